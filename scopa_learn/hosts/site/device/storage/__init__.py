"""The data folder in a browser: in memory for SQLite, and in IndexedDB between visits."""
