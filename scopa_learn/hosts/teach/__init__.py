"""`scopa-learn teach`: the app for a class on the local network."""
