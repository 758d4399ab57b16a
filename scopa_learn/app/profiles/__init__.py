"""The people who share one computer."""
