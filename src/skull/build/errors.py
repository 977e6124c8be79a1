class CommandError(Exception):
    """Something the user can put right. It is printed as it stands, with no traceback."""
