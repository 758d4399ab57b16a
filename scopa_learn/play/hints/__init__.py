"""The coach's help during a game: hints, the tutor and the counting aid."""
