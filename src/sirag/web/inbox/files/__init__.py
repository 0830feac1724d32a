"""The work on files. It needs no Django, because it runs in a helper process."""
