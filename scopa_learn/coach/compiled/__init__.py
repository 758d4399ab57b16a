"""A bitmask twin of `scopa_learn.game`, and the searches that run on it. All numba code is here.

`captures` and `engine` are the twin, and the only modules here that decide a rule. `master` and `ismcts` are
the ways in. They load numba, so the rest of the package imports them on first use. `master` reaches numba
only through `entry_points`, so it also runs where there is none.
"""
