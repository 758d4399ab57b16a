"""Training on the library of puzzles, and the rating that it earns."""
