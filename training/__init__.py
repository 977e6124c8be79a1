"""Trains Skull's bots. Not shipped; run it with `python -m training`."""
