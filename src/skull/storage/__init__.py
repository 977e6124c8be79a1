"""All that the device keeps: the save format, the saved games, backups and settings."""
