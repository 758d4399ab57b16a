"""Tasks that a teacher assigns, the pupils' work on them, and its results."""
