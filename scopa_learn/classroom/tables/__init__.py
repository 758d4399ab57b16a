"""Live tables, at which pupils play each other."""
