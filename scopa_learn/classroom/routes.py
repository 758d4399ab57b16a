"""Which page a teacher finds under `#teach`, and a pupil under `#class`.

Each folder here declares its pages in a `routes.py`, whose `open_page` is given a `Room` and the address less
the class's number: `["teach", "tables", "7"]`, or `["class", "table"]`. A teacher's page is imported only
when it is opened, so that pupils' kernels start sooner.
"""

from scopa_learn.classroom.desk.classes import ClassesPage
from scopa_learn.classroom.desk.desk import TABS, Desk
from scopa_learn.classroom.room import ClassVisit, Room
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.routing import features_in

_FEATURES = features_in("classroom")


def open_for_teacher(visit: ClassVisit, address: list[str]) -> Page | None:
    """The page at `address`, which follows "teach": the class's number, the tab, and what the tab adds."""
    if not address:
        return ClassesPage(visit)
    number, *tab = address if address[1:] else [*address, next(iter(TABS))]
    store = visit.learner.store
    if not (class_id := read_id(number)) or not (group := store.classes.find(class_id, store.learner_id)):
        why = (
            _("It may have been deleted, or be another teacher's.")
            if visit.has_logins
            else _("It may have been deleted.")
        )
        return Notice(_("There is no such class"), why)
    desk = Desk(visit, group, tab[0])
    if not (page := _open(desk.room, ["teach", *tab])):
        return None
    desk.page, desk.title = page, page.title
    return desk


def open_for_pupil(room: Room, address: list[str]) -> Page | None:
    """The page at `address`, which follows "class"."""
    return _open(room, ["class", *address])


def _open(room: Room, address: list[str]) -> Page | None:
    return next(filter(None, (feature.open_page(room, address) for feature in _FEATURES)), None)
