"""Hand-ins as pupils' devices write them, and a teacher who takes them in."""

import base64
from datetime import UTC, datetime

from scopa_learn.homework.hand_in import HandIn
from scopa_learn.store.assignments import task_key

FRIDAY = datetime(2025, 3, 14, 12, tzinfo=UTC)
TWO_PUZZLES = 'format = 1\ntitle = "Mine"\n' + "".join(
    f'[[puzzle]]\nhand = "7d 2c {other}"\ntable = "2s 5b"\ngoal = "sweep"\n' for other in ("9b", "10b")
)
RIGHT, SLIP = ["7d:2s+5b", "done"], ["2c:2s", "retry"]


def hand_in(school, task, name, goes=None, at=FRIDAY, group=None):
    group = group or school.group
    key = task_key(task.kind, task.subject, school.store.assignments.content(group.id, task.id))
    return HandIn.of(group.key + key, name, at, goes or {"1": RIGHT})


def paste(teacher, *texts):
    teacher.fill("submit", **{"huge-text": "\n".join(getattr(text, "text", text) for text in texts)})


def drop(teacher, files):
    """A file of None is one that the page found too large to send."""
    fields = {f"name-{place}": name for place, name in enumerate(files)}
    for place, data in enumerate(files.values()):
        if data is not None:
            fields[f"vast-{place}"] = base64.b64encode(data).decode()
    teacher.deliver(teacher.message(action="open_files", fields=fields))


def rows(teacher, section):
    found = teacher.page.select(f"[data-key={section}] li > div:first-child")
    return [" ".join(each.get_text(" ").split()) for each in found]
