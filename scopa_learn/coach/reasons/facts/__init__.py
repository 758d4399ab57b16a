"""What is true of one move, whichever move a search prefers."""
