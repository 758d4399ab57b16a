"""The pages of a class: the teacher's desk, and what pupils see."""
