"""A class's tournament.

- `pairing` pairs a round: who plays whom, in a Swiss tournament or a round robin.
- `rounds` starts and undoes rounds, and records results.
- `standings` counts points, tie-breaks and places; `records` sums them up for each pupil.
- `setup`, `desk` and `views` are the pages: to create one, to run it, and for pupils and the projector.

It is saved by `store/tournaments/`.
"""
