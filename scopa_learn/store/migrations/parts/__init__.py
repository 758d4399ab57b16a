"""The parts of format 0011, each with an `upgrade()`."""
