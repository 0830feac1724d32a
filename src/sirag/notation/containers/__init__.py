"""One reader for each thing that a game arrives in. `notation.sources` chooses among them."""
