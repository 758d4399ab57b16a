"""The tasks that a teacher assigns, and a pupil's work on them. `classroom/progress/` shows the results."""
