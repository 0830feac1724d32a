"""The pages of a game, a module for each subject."""
