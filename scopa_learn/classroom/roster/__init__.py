"""The pupils of a class."""
