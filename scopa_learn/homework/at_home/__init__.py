"""A pupil's pages, from the link to the hand-in."""
