"""Why a puzzle's moves are right or wrong, in words."""
