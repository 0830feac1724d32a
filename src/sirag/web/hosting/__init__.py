"""Running the web app: its processes, its set-up, and its upkeep."""
