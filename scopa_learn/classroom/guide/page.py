"""The teacher's guide: how to begin, and a plan for each meeting."""

from scopa_learn.classroom.guide.meeting import Demonstration, Meeting, assign_meeting, unassigned
from scopa_learn.classroom.guide.plans.one_hour import HOUR
from scopa_learn.classroom.guide.plans.period import PERIOD
from scopa_learn.classroom.guide.plans.rules import COURSE
from scopa_learn.classroom.printing.page import SHEETS
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.task import Task, lessons
from scopa_learn.game import ScopaError
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.pages.position_link import write_setup
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.widgets.component import Message

SINGLE_MEETINGS = {"period": PERIOD, "hour": HOUR}
MEETINGS = SINGLE_MEETINGS | {str(number): meeting for number, meeting in enumerate(COURSE, 1)}
LINKS = {
    "projector": _("Show the code"),
    "grid": _("Open Progress"),
    "tables": _("Open Tables"),
    "tournament": _("Open Tournament"),
}


class GuidePage(Page):
    meetings, singles, links, sheets = MEETINGS, SINGLE_MEETINGS, LINKS, SHEETS

    def __init__(self, room: Room, name: str) -> None:
        self.title, self.room, self.name = _("Teacher's guide"), room, name
        self.meeting: Meeting | None = MEETINGS.get(name)
        self.problem = Message()
        self.is_assigned = self._has_every_task()
        self._lessons = lessons(None)

    def assign(self) -> None:
        assert self.meeting
        try:
            assign_meeting(self.room.store, self.room.group.id, self.meeting)
            self.problem, self.is_assigned = Message(), True
        except (ScopaError, StoreError) as error:
            self.problem = Message(str(error), "error")

    def title_of(self, task: Task) -> str:
        title = self._lessons[task.subject].title if task.kind == TaskKind.LESSON else ""
        return title_of(Assignment(task.kind, task.subject, task.level, task.count, title))

    def question_route(self, example: Demonstration) -> str:
        return self.room.teacher_route("question", write_setup(example.setup))

    def _has_every_task(self) -> bool:
        return bool(self.meeting and not unassigned(self.room.store, self.room.group.id, self.meeting))
