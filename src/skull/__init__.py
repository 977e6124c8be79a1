"""Skull and Skull King for one table of friends, in the browser."""
