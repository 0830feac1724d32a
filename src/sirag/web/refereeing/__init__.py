"""Pages that referee what is pasted or uploaded. They store nothing."""
