"""The class question and a common mistake, on the projector."""
