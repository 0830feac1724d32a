"""Notices: in the app always, and by e-mail for those who ask."""
