"""What comes in for a contest's games: filed, read on the worker, and accepted or mended."""
