"""Which page a teacher finds under `#teach`, and a pupil under `#class`."""

from collections.abc import Callable

from scopa_learn.classroom.desk.classes import ClassesPage
from scopa_learn.classroom.desk.desk import Desk, DeskSection
from scopa_learn.classroom.desk.projector import open_projector
from scopa_learn.classroom.desk.teachers import open_teachers
from scopa_learn.classroom.guide.page import open_guide
from scopa_learn.classroom.printing.page import open_print
from scopa_learn.classroom.pupil.home import open_home
from scopa_learn.classroom.questions.page import open_question
from scopa_learn.classroom.room import Opener, Room, Visit
from scopa_learn.classroom.roster.page import open_pupils
from scopa_learn.classroom.tables.lobby import open_own_table
from scopa_learn.classroom.tables.page import open_tables
from scopa_learn.classroom.tasks.grid import open_grid
from scopa_learn.classroom.tasks.page import open_tasks
from scopa_learn.classroom.tasks.work import open_task
from scopa_learn.classroom.tournament.page import open_tournament
from scopa_learn.classroom.tournament.views import open_pupil_tournament
from scopa_learn.i18n import N_, _
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Notice, Page
from scopa_learn.store.classes import Group

# `#teach/<class>/<section>/...`, in the order of the tabs. The first is where a class opens.
TEACHER_SECTIONS: dict[str, DeskSection] = {
    "projector": DeskSection(N_("Joining"), open_projector),
    "pupils": DeskSection(N_("Pupils"), open_pupils),
    "tasks": DeskSection(N_("Tasks"), open_tasks),
    "grid": DeskSection(N_("Progress"), open_grid),
    "question": DeskSection(N_("Question"), open_question),
    "tables": DeskSection(N_("Tables"), open_tables),
    "tournament": DeskSection(N_("Tournament"), open_tournament),
    "print": DeskSection(N_("Print"), open_print),
    "guide": DeskSection(N_("Guide"), open_guide),
}
HUB_SECTIONS = {**TEACHER_SECTIONS, "teachers": DeskSection(N_("Teachers"), open_teachers)}

# `#class/<page>/...`. The empty name is `#class` itself.
PUPIL_PAGES: dict[str, Opener] = {
    "": open_home,
    "task": open_task,
    "table": open_own_table,
    "tournament": open_pupil_tournament,
}


def open_for_teacher(visit: Visit, address: list[str]) -> Page | None:
    if not address:
        return ClassesPage(visit)
    number, name, *rest = [*address, *TEACHER_SECTIONS][:2] + address[2:]
    store = visit.learner.store
    if not (class_id := read_id(number)) or not (group := store.classes.find(class_id, store.learner_id)):
        why = (
            _("It may have been deleted, or be another teacher's.")
            if visit.on_hub
            else _("It may have been deleted.")
        )
        return Notice(_("There is no such class"), why)
    return Desk.open(visit, group, HUB_SECTIONS if visit.on_hub else TEACHER_SECTIONS, name, rest)


def open_for_pupil(visit: Visit, group: Callable[[], Group], address: list[str]) -> Page | None:
    name, *rest = address or [""]
    return PUPIL_PAGES[name](Room(visit, group), rest) if name in PUPIL_PAGES else None
