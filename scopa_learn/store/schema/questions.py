"""Positions put to a whole class, and the answers."""
