"""The one door for files: bytes go in, and messages, pictures and tables come out."""
