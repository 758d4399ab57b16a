"""The teacher's guide, with a plan for each meeting."""
