"""A pupil's own pages, and what the teacher may put over them."""
