"""Games online: their events, the actions that write them, the pages and the API."""
