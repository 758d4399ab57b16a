"""The teacher's pages for writing lessons without code."""
