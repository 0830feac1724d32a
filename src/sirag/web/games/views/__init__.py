"""A game over HTTP: JSON for the app, and pages for grown-ups."""
