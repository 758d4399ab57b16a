"""A match against the computer.

`game_page` is the table in play, which a class's live tables share, and `computer_page` adds the computer's
turns. `page` is the app's match, which is saved. `guest_page` is a notebook's, and `widget` shows it as
`Play`. `opponents` names the levels, and `coach/players/` chooses their moves.
"""
