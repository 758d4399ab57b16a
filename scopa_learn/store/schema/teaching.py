"""What a class is assigned, and what its pupils tried."""
