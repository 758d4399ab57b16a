"""Homework with no server: the link that holds a task, a pupil's work on it, and the hand-in."""
