"""Tasks for the tests to give."""

import json

from scopa_learn import paths
from scopa_learn.classroom.tasks.task import assign, assigned
from tests.databases import run_sql

PACK = """format = 1
title = "Mine"
[[puzzle]]
hand = "7d 2c 9b"
table = "2s 5b"
goal = "sweep"
"""


def give(school, task):
    folder = paths.lessons_dir(school.folder)
    task_id = assign(school.store, school.group.id, task, folder)
    return next(each for each in assigned(school.store, school.group.id, folder) if each.id == task_id)


def own_lesson(school, *steps):
    """Save a lesson of the teacher's own, and give its id."""
    sources = ["from scopa_learn.course import *", *steps]
    cells = [{"id": f"c{n}", "cell_type": "code", "source": source} for n, source in enumerate(sources)]
    folder = paths.lessons_dir(school.folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.ipynb").write_text(json.dumps({"cells": cells}))
    return "own-mine"


def rows_in(school, *tables):
    return [run_sql(school.folder, f"SELECT count(*) FROM {table}")[0][0] for table in tables]
