"""The analysis board: deal any position, play it on, and see what the coach thinks of each move."""
