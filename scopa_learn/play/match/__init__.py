"""A match against the computer.

`page` opens it and asks the coach for the computer's moves. `game_page` is the table in play, which a class's
live tables share. `opponents` names the levels, and `coach/players/` chooses their moves.
"""
