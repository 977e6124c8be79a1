"""A result as a link: sharing one, and adding one that was shared."""
