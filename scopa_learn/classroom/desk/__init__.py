"""The teacher's classes, and the frame around the pages of each."""
