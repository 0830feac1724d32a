"""Practice, puzzles, reviews and fair strings. Only a helper process loads the engine."""
