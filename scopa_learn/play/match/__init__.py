"""A match against the computer."""
