"""Reviews, the practice partner and fair strings. Only the worker loads the engine."""
