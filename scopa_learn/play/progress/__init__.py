"""Learning from one's own games: `grader` grades finished rounds, and `track_record` sums up them."""
