"""Reviews, the practice partner and fair strings. Only a helper process loads the engine."""
