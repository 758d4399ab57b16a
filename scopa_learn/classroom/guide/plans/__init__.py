"""The words of each meeting: one of an hour, and a course of seven of 90 minutes."""
