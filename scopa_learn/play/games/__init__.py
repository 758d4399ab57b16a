"""The list of a learner's matches."""
