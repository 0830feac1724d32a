"""How often a visitor may do things, and how much a request may hold."""
