"""Builds the static site from a checkout. Needs Node; a wheel carries the result instead."""
