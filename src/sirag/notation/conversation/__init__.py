"""Messages to utterances: the moves in them, the talk between, and where each game begins."""
