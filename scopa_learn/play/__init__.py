"""Playing and studying whole games: against the computer, or with real cards."""
