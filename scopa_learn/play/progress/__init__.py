"""Learning from one's own games: `grader` grades finished rounds, and `standing` says what they show."""
