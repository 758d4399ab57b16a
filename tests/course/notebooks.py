"""Small notebooks, as a teacher would save them."""

import json

IMPORTS = "from scopa_learn.course import *"


def pick(ask="Find it.", **more):
    extra = "".join(f", {name}={value!r}" for name, value in more.items())
    return f"Pick(cards='7d 2c', answer='7d', ask={ask!r}{extra})"


def save_lesson(path, text, *steps, attachments=None):
    """Some Markdown, and then the steps. As in copies of one template, the cells have the same ids."""
    cells = [{"cell_type": "markdown", "id": "text", "source": text, "attachments": attachments or {}}]
    for number, source in enumerate([IMPORTS, *(steps or [pick()])]):
        cells.append({"cell_type": "code", "id": f"step-{number}", "source": source})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells}), "utf-8")
    return path
