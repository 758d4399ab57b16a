"""A learner's games: `saved` plays one, `archive` lists and imports them, `grades` keeps their grades."""
