"""Lessons that are written without code: as data, as a lesson to play, and as a notebook in the folder."""
