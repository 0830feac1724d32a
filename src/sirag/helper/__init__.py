"""Runs heavy work in another process, which can be watched, stopped, and ended when idle."""
