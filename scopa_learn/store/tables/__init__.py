"""Live tables and their play."""
