"""The shell around every page, and the few pages that belong to no feature."""
