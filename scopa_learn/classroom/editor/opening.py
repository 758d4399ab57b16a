"""Which of the editor's pages an address under `#teach/<class>/lessons` opens."""

from scopa_learn.classroom.editor.editing import Editing, shelf_of
from scopa_learn.classroom.editor.forms import FORMS
from scopa_learn.classroom.editor.lesson_list import LessonListPage
from scopa_learn.classroom.editor.outline import OutlinePage
from scopa_learn.classroom.editor.preview import PreviewPage
from scopa_learn.classroom.room import Room
from scopa_learn.pages.page import Page


def open_editor(room: Room, address: list[str]) -> Page | None:
    match address:
        case []:
            return LessonListPage(room)
        case ["add", *position]:
            return LessonListPage(room, "/".join(position))
    lesson_id, *rest = address
    shelf = shelf_of(room)
    if not (saved := shelf.get(lesson_id)):
        page = LessonListPage(room)
        page.say_gone()
        return page
    editing = Editing(room, shelf, saved)
    match rest:
        case ["preview", *place] if not saved.is_changed_by_hand and saved.lesson.steps:
            return PreviewPage(editing, "".join(place))
        case [kind, *key] if kind in FORMS and not editing.refusal:
            return FORMS[kind](editing, "".join(key))
    return OutlinePage(editing)
