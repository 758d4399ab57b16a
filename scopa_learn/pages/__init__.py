"""What every page is built from: `Page`, the learner that it serves, and parts that several features use."""
