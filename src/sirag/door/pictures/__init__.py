"""Pictures, opened. Importing any module here loads Pillow."""
