"""Work too long for a request: a row that the worker takes up, and a page that waits for it."""
