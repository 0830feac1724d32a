"""The arbiter's desk: contests, from the roster to the diplomas."""
