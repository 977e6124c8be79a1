"""Who plays: the crew, their names and looks, and their seats."""
