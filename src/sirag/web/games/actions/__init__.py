"""All that can be done to a game. The pages and the API call these, and only these write events."""
