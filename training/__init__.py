"""Trains the strategy of Skull's `hard` bot. Not shipped; run it with `python -m training`."""
