"""One game in play: its seats, its log, whose hand is open, and how it is kept."""
