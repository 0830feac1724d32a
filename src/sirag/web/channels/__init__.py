"""How people are reached: their channels, what is on its way to them, and the transports."""
