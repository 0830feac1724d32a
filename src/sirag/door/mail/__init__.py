"""E-mail, saved or pasted."""
