"""The live grid of pupils by task, what lies behind its cells, and the results to download."""

import base64
import re

from scopa_learn.classroom.progress.grid import Grid, GridCell, accuracy, latest
from scopa_learn.classroom.progress.mistake_page import open_mistake
from scopa_learn.classroom.progress.mistakes import MistakeDescriber
from scopa_learn.classroom.progress.report import write_report
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import LEVEL_NAMES, assigned
from scopa_learn.homework.titles import due_of, title_of
from scopa_learn.i18n import _, language
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Notice, Page
from scopa_learn.store.assignments import Assignment
from scopa_learn.store.attempts import AttemptRecord, Work
from scopa_learn.store.pupils import Pupil

COLUMNS = 8  # tasks at a time
TICKS_PER_LOOK = 5
ROWS_PER_TICK = 20  # a larger class is looked at less often
MISTAKES_BESIDE_GRID, MISTAKES_OF_TASK = 5, 20


class WorkPage(Page):
    """A page of the class's work. It reads again, about once a second, if anything has changed."""

    title_of, accuracy, levels = staticmethod(title_of), staticmethod(accuracy), LEVEL_NAMES
    due_of = staticmethod(due_of)

    def __init__(self, room: Room, title: str) -> None:
        self.room, self.title = room, title
        self._describers: dict[Assignment, MistakeDescriber] = {}
        self._wait, self._ticks_per_look = 0, TICKS_PER_LOOK
        self._seen = self._state()
        self._read()

    def tick(self) -> bool:
        self._wait -= 1
        if self._wait > 0 or (state := self._state()) == self._seen:
            return False
        self._read()
        self._seen, self._wait = state, self._ticks_per_look
        return True

    def describer(self, task: Assignment) -> MistakeDescriber:
        if task not in self._describers:
            room = self.room
            self._describers[task] = MistakeDescriber(
                class_items(room.store, room.group.id, task, room.visit.lessons_folder)
            )
        return self._describers[task]

    def _state(self) -> tuple[int, int]:
        return self.room.group.changes, self.room.store.class_work.latest()

    def _read_grid(self) -> Grid:
        store, class_id = self.room.store, self.room.group.id
        grid = Grid(store, class_id, assigned(store, class_id, self.room.visit.lessons_folder))
        self._ticks_per_look = max(TICKS_PER_LOOK, len(grid.rows) // ROWS_PER_TICK)
        return grid

    def _read(self) -> None:
        raise NotImplementedError


class GridPage(WorkPage):
    def __init__(self, room: Room) -> None:
        self._first: int | None = None
        super().__init__(room, _("Progress"))

    def turn(self, pages: int) -> None:
        self._first = self.places.start + pages * COLUMNS
        self._choose_columns()

    def _read(self) -> None:
        self.grid = self._read_grid()
        # Only at the task that each is on: trouble that was left behind weeks ago needs no help now.
        current = {pupil: latest(cells) for pupil, cells in self.grid.rows.items()}
        self.stuck = {pupil: cell for pupil, cell in current.items() if cell and cell.state == "stuck"}
        if self._first is None and (cell := latest(filter(None, current.values()))):
            self._first = self.grid.tasks.index(cell.task) - COLUMNS // 2
        self._choose_columns()

    def _choose_columns(self) -> None:
        tasks = self.grid.tasks
        first = max(min(self._first or 0, len(tasks) - COLUMNS), 0)
        self.places = range(first, min(first + COLUMNS, len(tasks)))
        by_topic = {tasks[place].topic: tasks[place] for place in self.places}
        found = self.room.store.class_work.commonest(self.room.group.id, list(by_topic), MISTAKES_BESIDE_GRID)
        self.mistakes = [(by_topic[mistake.topic], mistake) for mistake in found]


class TaskMistakesPage(WorkPage):
    def __init__(self, room: Room, task: Assignment) -> None:
        self.task = task
        super().__init__(room, title_of(task))

    def _read(self) -> None:
        self.mistakes = self.room.store.class_work.commonest(
            self.room.group.id, [self.task.topic], MISTAKES_OF_TASK
        )


class PupilTriesPage(WorkPage):
    def __init__(self, room: Room, task: Assignment, pupil: Pupil) -> None:
        self.task, self.pupil = task, pupil
        super().__init__(room, title_of(task))

    def _read(self) -> None:
        store, pupil, topic = self.room.store, self.pupil.id, self.task.topic
        self.cell = GridCell(
            self.task, store.class_work.of(self.room.group.id, pupil).get((pupil, topic), Work())
        )
        self.hand_ins = store.hand_ins.counted(self.room.group.id, learner_id=pupil, topic=topic)
        self.by_item: dict[str, list[AttemptRecord]] = {}
        for tried in store.of(pupil).attempts.first_goes(topic):
            self.by_item.setdefault(tried.item, []).append(tried)


class ResultsPage(WorkPage):
    def __init__(self, room: Room) -> None:
        super().__init__(room, _("Download the results"))

    @property
    def separators(self) -> str:
        """The separator that Excel expects in this language, and then the other."""
        return ";," if language() == "it" else ",;"

    @property
    def file_name(self) -> str:
        today = self.room.visit.now().date()
        return "-".join(["scopa", *re.findall(r"\w+", self.room.group.name), f"{today}.csv"])

    def address(self, separator: str) -> str:
        report = write_report(self.grid, separator, _("name"), self.room.zone)
        return f"data:text/csv;charset=utf-8;base64,{base64.b64encode(report).decode()}"

    def _read(self) -> None:
        self.grid = self._read_grid()


def open_grid(room: Room, address: list[str]) -> Page | None:
    if not address:
        return GridPage(room)
    if address == ["results"]:
        return ResultsPage(room)
    tasks = assigned(room.store, room.group.id, room.visit.lessons_folder)
    task = next((task for task in tasks if str(task.id) == address[0]), None)
    if task is None:
        return Notice(_("That task is no longer assigned."), _("It may have been deleted."))
    match address[1:]:
        case []:
            return TaskMistakesPage(room, task)
        case ["pupil", number]:
            pupil = room.store.pupils.find(room.group.id, read_id(number) or 0)
            return PupilTriesPage(room, task, pupil) if pupil else None
        case ["mistake", number] if (mistake := read_id(number)) is not None:
            return open_mistake(room, task, mistake)
    return None
