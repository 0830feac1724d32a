"""All that can be done to a contest."""
