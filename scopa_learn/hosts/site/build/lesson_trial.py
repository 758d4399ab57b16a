"""Runs a teacher's lessons in Pyodide, under Node. `own_lessons.py` starts it."""

import pickle
import sys
from pathlib import Path


def lesson_faults(files: dict[str, bytes]) -> dict[str, bytes]:
    """Why each lesson that fails does so, by its name, given the app's bundle."""
    for name, data in files.items():
        Path(sys.path[-1], name).parent.mkdir(parents=True, exist_ok=True)
        Path(sys.path[-1], name).write_bytes(data)
    sys.path_importer_cache.clear()

    from scopa_learn.course.lessons.own import own_notebooks
    from scopa_learn.course.lessons.runner import check
    from scopa_learn.course.steps.step import LessonError
    from scopa_learn.paths import notebooks_dir

    faults = {}
    for notebook in own_notebooks(notebooks_dir() / "lessons"):
        try:
            check(notebook.read())
        except LessonError as error:
            faults[notebook.name] = str(error).partition("\n")[0].encode()
    return faults


if __name__ == "__main__":
    _function, given = pickle.loads(Path("/job/given").read_bytes())
    Path("/job/made").write_bytes(pickle.dumps(lesson_faults(given), 5))
