"""The SQLite file as a whole: its health, its copies, its failures, and swapping it for another."""
