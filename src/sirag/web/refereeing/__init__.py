"""Pages that referee what is pasted or uploaded, and the mending table. They store nothing."""
