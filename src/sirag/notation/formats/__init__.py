"""The forms in which Sirag writes a game down: its file, the sheet's code, GCG and JSON."""
