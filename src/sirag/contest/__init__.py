"""Pace, pairings, standings and rosters: pure functions, given the time."""

__all__: list[str] = []
