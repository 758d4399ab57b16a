"""Choosing a position to put to the class: a puzzle, a lesson's step, or typed cards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar

from scopa_learn.classroom.questions.sources import askable_step, pick_puzzle, puzzle_source, step_source
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.puzzles import assigned_puzzles
from scopa_learn.classroom.tasks.task import LEVEL_NAMES, lessons
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.solve import Solve
from scopa_learn.game import Cards, Rules, ScopaError
from scopa_learn.game.setup import Setup
from scopa_learn.game.typed import MAX_LENGTH, read_cards
from scopa_learn.i18n import _
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles.themes import THEMES
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Component, Fields
from scopa_learn.widgets.faces import named_as

GAMES = ("scopa", "scopone", "escoba", "chkobba", "cirulla")
TYPED_CARDS = "question-cards"


class Picker(Component):
    """Lists what can be asked. `on_pick` is given the choice, and may refuse it with a `ScopaError`."""

    shelves: ClassVar = {"puzzles": _("Puzzles"), "lessons": _("Lessons"), "cards": _("Your own cards")}
    games: ClassVar = {name: Rules.preset(name) for name in GAMES}
    levels, themes, most = LEVEL_NAMES, THEMES, MAX_LENGTH

    def __init__(self, room: Room, on_pick: Callable[[str], None]) -> None:
        self._room, self._on_pick = room, on_pick
        self.shelf, self.level, self.theme, self.problem = "puzzles", min(LEVEL_NAMES), "", ""
        self.lessons = lessons(room.visit.lessons_folder, room.store)
        self.lesson = ""
        self.steps: dict[str, Scenario | Solve] = {}
        self.typed: Fields = room.store.drafts.load(TYPED_CARDS, dict) or {"game": GAMES[0]}
        self._seen: set[str] = set()

    def open_shelf(self, shelf: str) -> None:
        self.shelf, self.problem, self.lesson = shelf, "", ""

    def set_level(self, level: int) -> None:
        self.level = level

    def draw_puzzle(self, theme: str) -> None:
        self.theme = theme
        with self._refusing():
            store, class_id = self._room.store, self._room.group.id
            avoid = self._seen | store.questions.sources(class_id)
            avoid.update(map(puzzle_source, assigned_puzzles(store, class_id)))  # the reveal would spoil them
            self._seen.add(drawn := puzzle_source(pick_puzzle(theme, self.level, avoid)))
            self._on_pick(drawn)

    def open_lesson(self, lesson_id: str) -> None:
        lesson = self.lessons[lesson_id]
        steps = {part.id: askable_step(lesson, place) for place, part in enumerate(lesson.parts)}
        self.lesson, self.steps = lesson_id, {name: step for name, step in steps.items() if step}

    def pick_step(self, step_id: str) -> None:
        with self._refusing():
            self._on_pick(step_source(self.lesson, step_id))

    def keep(self, fields: Fields) -> None:
        self.typed = fields
        with self._refusing():
            self._room.store.drafts.keep(TYPED_CARDS, fields)

    def set_out(self, fields: Fields) -> None:
        self.typed = fields
        rules = self.games.get(fields.get("game", ""), Rules())
        with self._refusing(), named_as(self._room.visit.learner.look.in_game(rules)):
            table = Cards.of(read_cards(fields.get("long-table", ""), rules))
            hand = Cards.of(read_cards(fields.get("long-hand", ""), rules, table))
            setup = replace(Setup.empty(rules), hand=hand, table=table)
            setup.view()  # a code could not tell of a card that is in both places
            self._on_pick(write_setup(setup))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        self.problem = ""
        try:
            yield
        except (ScopaError, StoreError) as error:
            self.problem = str(error)
