"""Backups of a data folder: making and restoring one, and its file format."""
