"""One game in play: the authority, whose hand is open, and the computers' turns."""
