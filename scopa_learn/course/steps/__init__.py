"""The steps that lessons and drills are made of."""
