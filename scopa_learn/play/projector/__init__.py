"""Full-screen views that the back row of a classroom can read."""
