"""One coach for many learners: the pool that searches, and the client that asks it."""
