"""One position put to the whole class."""
