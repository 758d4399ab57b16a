"""The question that a newcomer is asked."""
