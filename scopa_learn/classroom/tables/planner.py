"""The form that seats people at new tables."""

from collections.abc import Callable

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tables.seating_plan import SeatingPlan
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Component


class Planner(Component):
    """A seating plan to edit. The teacher's starts with all who are free, and a pupil's has one table."""

    def __init__(self, room: Room, on_open: Callable[[], None], *, by_pupil: bool) -> None:
        self._room, self._on_open, self.by_pupil = room, on_open, by_pupil
        self.me = room.store.learner_id
        self.plan = SeatingPlan()
        self.picked: int | None = None  # the place that is to be swapped
        self.problem = ""
        self._choices = {self.me: by_pupil}
        self._by_default = not by_pupil
        self.refresh()

    def refresh(self) -> None:
        store, class_id = self._room.store, self._room.group.id
        self.rules = store.tables.settings(class_id)[0].rules
        joined = {pupil.id: pupil.label for pupil in store.pupils.of(class_id) if pupil.code}
        playing = store.tables.playing(class_id)
        self.has_pupils = bool(joined)
        self._labels = dict(sorted(joined.items(), key=lambda pupil: pupil[1].casefold()))
        self.free = [person for person in {self.me: "", **self._labels} if person not in playing]
        self._seat()

    def name(self, person: int | None) -> str:
        return _("Computer") if person is None else _("You") if person == self.me else self._labels[person]

    @property
    def has_a_choice(self) -> bool:
        """False while every pupil is at a table."""
        return not self.has_pupils or any(person != self.me for person in self.free)

    @property
    def is_full(self) -> bool:
        return self.by_pupil and len(self.plan.people) >= self.rules.players

    def choose(self, person: int, plays: bool) -> None:
        self._choices[person] = plays
        self._seat()

    def choose_all(self, play: bool) -> None:
        self._choices, self._by_default = {self.me: play and self._choices[self.me]}, play
        self._seat()

    def pick(self, place: int) -> None:
        if self.picked is None:
            self.picked = place
        else:
            self.plan.swap(self.picked, place)
            self.picked = None

    def shuffle(self) -> None:
        self.picked = None
        self.plan.shuffle()

    def deal(self) -> None:
        try:
            self._room.store.tables.open_all(self._room.group.id, self.plan.tables, by_pupil=self.by_pupil)
            self.problem = ""
            self._on_open()
        except StoreError as error:
            self.problem = str(error)

    def _seat(self) -> None:
        chosen = [person for person in self.free if self._choices.get(person, self._by_default)]
        before = self.plan.tables
        self.plan.seat(chosen[: self.rules.players] if self.by_pupil else chosen, self.rules.players)
        if self.plan.tables != before:
            self.picked = None
