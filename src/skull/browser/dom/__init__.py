"""Patches the page, moves things across it, and listens to it."""
