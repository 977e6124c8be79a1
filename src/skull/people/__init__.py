"""Who plays: their names and their seats."""
