"""What a visitor sees while Python starts, drawn by the app itself."""

import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_learn.app.shell import App
from scopa_learn.i18n import language, set_language
from scopa_learn.paths import DATABASE_VARIABLE, PUBLISHED_LESSONS


@dataclass(frozen=True, slots=True)
class FirstPaint:
    """The HTML of the `header` with no page under it, and of a newcomer's `home` page."""

    header: str
    home: str


def first_paint(code: str, lessons: dict[str, bytes]) -> FirstPaint:
    """The paint in one language, of a site that has these files as a teacher's own `lessons`."""
    os.environ.pop(DATABASE_VARIABLE, None)  # or the publisher's own progress would be drawn
    spoken = language()
    with TemporaryDirectory() as data_dir:
        set_language(code)
        app = App(Path(data_dir))
        app.shell.lessons_folder = Path(data_dir, PUBLISHED_LESSONS)
        try:
            for name, data in lessons.items():
                (app.shell.lessons_folder / name).parent.mkdir(parents=True, exist_ok=True)
                (app.shell.lessons_folder / name).write_bytes(data)
            header = app.frame["html"]
            app.receive({"sender": "build", "count": 1, "languages": code, "route": ""})
            return FirstPaint(header, app.frame["html"])
        finally:
            app.shell.store.close()
            set_language(spoken)
