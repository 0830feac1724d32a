"""Accounts, for the owner and the arbiters. Players have none."""
