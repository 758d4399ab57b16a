"""A class's tournament: its pairings, results and standings."""
