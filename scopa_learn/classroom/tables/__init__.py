"""Live tables, at which pupils play each other.

- `page` is the teacher's list of tables, and `lobby` a pupil's way to one. Both seat people with `planner`.
- `live_page` shows a table as it is played, and `seat_page` lets one of its players move.
- `feed` keeps a page up to date, and `seated_player` moves for the computer and for those who have gone.

They are saved by `store/tables/`.
"""
