"""The standings of the group, and sharing a result."""
