"""Lesson notebooks: finding, reading, running and playing them."""
