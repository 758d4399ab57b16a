"""What a homework link opens: what to do and by when. And the list of a learner's homework."""

import json
from collections.abc import Hashable
from dataclasses import replace

from scopa_learn.course.steps.step import LessonError
from scopa_learn.homework.at_home.kept import KeptHomework
from scopa_learn.homework.items import TaskItems, items_of
from scopa_learn.homework.link import Homework, HomeworkError, NewerHomework
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _, ngettext
from scopa_learn.pages.page import Notice, Page, PageWithMessage
from scopa_learn.pages.routing import Visit
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import TaskKind


def refusal(error: Exception) -> Notice:
    """Why a link cannot be opened. If a newer version might open it, the site looks for one."""
    title = _("This homework cannot be opened")
    return Notice(title, str(error), is_unknown=isinstance(error, NewerHomework))


class LinkedPage(PageWithMessage):
    """A page of the homework in a link. It keeps that on the device, and then calls `_begin`."""

    items: TaskItems
    kept: KeptHomework

    def __init__(self, visit: Visit, link: str, homework: Homework) -> None:
        self.task, self.title = homework.task, title_of(homework.task)
        self.for_next_profile, self.today = f"homework/{link}", visit.now().date()
        self.is_ready, self._is_in_link = False, bool(homework.content)
        self.refusal: Notice | None = None
        self._visit, self._store = visit, visit.learner.store
        self.profile = self._store.profiles.find(self._store.learner_id)
        self.kept = KeptHomework.load(self._store, homework.key) or KeptHomework(homework.key, link)
        self.job.start(self._prepare(link, homework))

    async def _prepare(self, link: str, homework: Homework) -> None:
        homework = replace(homework, content=self.kept.exercises or homework.content)
        try:
            self.items = items = await run_slow(items_of, homework, self._visit.lessons_folder, here=True)
            is_drill = self.task.kind == TaskKind.DRILL
            exercises = json.dumps(list(map(items.exercise, items.ids))) if is_drill else ""
            self.kept = self.kept.change(self._store, link=link, ids=items.ids, exercises=exercises)
        except (HomeworkError, LessonError, StoreError) as error:
            self.refusal = refusal(error)
            return
        self.is_ready = True
        await self._begin()

    async def _begin(self) -> None:
        pass


class HomeworkPage(LinkedPage):
    """What to do, by when, and how much is done."""

    is_removing = False

    @property
    def moment(self) -> Hashable:
        return self.is_removing

    @property
    def amount(self) -> str:
        count = len(self.items.ids)
        if self.items.has_puzzles:
            text = ngettext("{count} puzzle to solve", "{count} puzzles to solve", count)
        elif self.items.lesson:
            text = ngettext("A lesson of {count} step", "A lesson of {count} steps", count)
        else:
            text = ngettext("{count} exercise to do", "{count} exercises to do", count)
        return text.format(count=count)

    def ask_to_remove(self, is_asking: bool) -> None:
        self.is_removing = is_asking

    def remove(self) -> None:
        with self.showing_store_errors():
            self.kept.remove(self._store)
            self._visit.go("homework")


class HomeworkListPage(Page):
    def __init__(self, visit: Visit) -> None:
        self.title, self.today = _("Homework"), visit.now().date()
        self.homework = KeptHomework.all(visit.learner.store)
