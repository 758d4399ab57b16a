"""Saved games, and the log of deals and moves that they share with live tables."""
