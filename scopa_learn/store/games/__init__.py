"""A learner's saved games: `saved` plays and reads one, and `archive` lists and imports them."""
