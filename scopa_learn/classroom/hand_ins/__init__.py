"""Taking homework in: what a teacher pastes or drops, replayed and given to its pupils."""
