"""One task's due date and link, with the link's QR code for the wall and its slips for paper."""

from collections.abc import Hashable
from datetime import date, timedelta

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks import homework
from scopa_learn.classroom.tasks.site_address import doubt_about, read_site_address
from scopa_learn.classroom.tasks.task import LEVEL_NAMES, assigned
from scopa_learn.course.lessons.own import OwnNotebook
from scopa_learn.game import ScopaError
from scopa_learn.homework.link import HomeworkError, write_link
from scopa_learn.homework.titles import due_of, title_of
from scopa_learn.i18n import _
from scopa_learn.pages.page import Fills, Notice, Page, PageWithMessage
from scopa_learn.store.assignments import Assignment
from scopa_learn.widgets.component import Fields, Message

_YEARS = range(2000, 2100)
TYPED_ADDRESS = "site-address"


class GivenTaskPage(PageWithMessage):
    """What the three views of a task's link share. They follow a change that is made in another tab."""

    levels, due_of = LEVEL_NAMES, staticmethod(due_of)
    longest_in_qr, longest_to_send = homework.LONGEST_IN_QR, homework.LONGEST_TO_SEND

    def __init__(self, room: Room, task: Assignment) -> None:
        self.room, self.task, self.route = room, task, room.teacher_route("tasks", task.id)
        self.folder = room.visit.lessons_folder
        self._read()

    @property
    def today(self) -> date:
        return self.room.visit.now().date()

    def tick(self) -> bool:
        if self._stamp() == self._seen:
            return False
        if (task := _task(self.room, self.task.id)) is None:
            self.room.visit.go(self.room.teacher_route("tasks"))
        else:
            self.task = task
            self._read()
        return True

    def _stamp(self) -> Hashable:
        return self.room.group.changes, self.notebook and self.notebook.version

    def _read(self) -> None:
        store, task = self.room.store, self.task
        self.title, self.address = title_of(task), store.assignments.site_address(self.room.visit.login)
        self.link, self.qr, self.squares, self.holds_task, self.problem = "", "", 0, False, ""
        self.notebook: OwnNotebook | None = None
        try:
            self.notebook = homework.own_notebook(store, task, self.folder)
            given = homework.homework_of(store, self.room.group, task, self.folder)
            code, self.holds_task = write_link(given), bool(given.content)
            self.link = self.address and f"{self.address}#homework/{code}"
        except ScopaError as error:
            self.problem = str(error)
        self._seen = self._stamp()
        if self.link and (qr := homework.qr_code(self.link)):
            self.qr, self.squares = homework.picture_of(qr), len(qr.matrix)


class GiveHomeworkPage(GivenTaskPage):
    def __init__(self, room: Room, task: Assignment) -> None:
        super().__init__(room, task)
        # None while it is not being changed
        self.typed_address = room.store.drafts.load(TYPED_ADDRESS, str) or (None if self.address else "")
        self.typed_day: str | None = None  # a day that was refused
        self.address_problem = ""

    @property
    def moment(self) -> Hashable:
        return self.typed_address is None

    @property
    def doubt(self) -> str:
        return doubt_about(self.address, self.room.visit.address)

    def type_day(self, fields: Fields) -> None:
        typed = fields.get("due", "")
        try:
            day = date.fromisoformat(typed) if typed else None
            if day and day.year not in _YEARS:
                raise ValueError(typed)
        except ValueError:
            self.typed_day = typed
            self.message = Message(_("Choose a day, with all four digits of its year."), "warning")
        else:
            self._set_due(day)

    def due_in(self, days: int | None) -> None:
        self._set_due(None if days is None else self.today + timedelta(days))

    def change_address(self, on: bool) -> None:
        self.typed_address, self.address_problem = self.address if on else None, ""
        self._keep_address("")

    def type_address(self, fields: Fields) -> None:
        self.typed_address = fields.get("long-address", "")
        self._keep_address(self.typed_address)

    def save_address(self, fields: Fields) -> None:
        self.type_address(fields)
        try:
            address = read_site_address(self.typed_address or "")
        except HomeworkError as error:
            self.address_problem = str(error)
            return
        with self.showing_store_errors():
            self.room.store.assignments.set_site_address(self.room.visit.login, address)
            self.change_address(False)
            self._read()

    def _keep_address(self, text: str) -> None:
        with self.showing_store_errors():
            self.room.store.drafts.keep_text(TYPED_ADDRESS, text)

    def _set_due(self, day: date | None) -> None:
        with self.showing_store_errors():
            self.room.store.assignments.set_due(self.room.group.id, self.task.id, day, self.room.zone)
            self.task, self.typed_day = _task(self.room, self.task.id) or self.task, None
            self._read()
            if day and day < self.today:
                self.message = Message(_("That day has passed, so work done now is marked late."), "warning")
            else:
                self.message = Message(_("Saved.") if day else _("The task has no due date."), "success")


class WallCodePage(GivenTaskPage):
    @property
    def fills(self) -> Fills:
        return "window"


class LinkSlipsPage(GivenTaskPage):
    @property
    def rows(self) -> int:
        """How many pairs of slips fit a page, with no square of the code under 0.6 mm."""
        return 4 if self.squares <= 65 else 2


def open_given(room: Room, task_id: int | None, view: list[str]) -> Page | None:
    if (task := _task(room, task_id)) is None:
        return Notice(_("That task is no longer assigned."), _("The class's tasks are on the Tasks tab."))
    kind = {"": GiveHomeworkPage, "qr": WallCodePage, "slips": LinkSlipsPage}.get("/".join(view))
    page = kind(room, task) if kind else None
    return GiveHomeworkPage(room, task) if page and view and not page.qr else page


def _task(room: Room, task_id: int | None) -> Assignment | None:
    tasks = assigned(room.store, room.group.id, room.visit.lessons_folder)
    return next((task for task in tasks if task.id == task_id), None)
