"""Who is told of what in a game: in the app always, and on the channels that they asked for."""
