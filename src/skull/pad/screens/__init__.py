"""The pad's screens."""
