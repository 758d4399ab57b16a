"""The teacher's Print tab: choices beside a preview, which is all that the browser's dialog prints."""

from scopa_learn.classroom.printing.problems import Problem, puzzles_for
from scopa_learn.classroom.printing.sheets import (
    BlankScoreSheet,
    DeckSheets,
    RulesSheet,
    SumsSheet,
    Worksheet,
)
from scopa_learn.classroom.printing.sums import SHEET_NUMBERS, SUM_LEVELS
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.task import LEVEL_NAMES
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.puzzles import THEMES, Puzzle
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Component, Fields, Message, read_choice
from scopa_learn.widgets.faces import CHOICES, Look

SHEETS = {
    "puzzles": _("Puzzle worksheet"),
    "sums": _("Sheets of sums"),
    "rules": _("Rules and primiera"),
    "scores": _("Score sheet"),
    "deck": _("Deck to cut out"),
}
_PACK = "pack-"


class PrintPage(Page):
    kinds, themes, numbers, counts = SHEETS, THEMES, SHEET_NUMBERS, (3, 6, 12)

    def __init__(self, room: Room, kind: str) -> None:
        self.title, self.room, self.kind = SHEETS[kind], room, kind
        self.packs = {f"{_PACK}{number}": title for number, title in room.store.packs.titles().items()}
        self.source, self.count, self.part = "", 6, "both"
        self.level = 2 if kind == "sums" else 1  # the first level of sums has only pairs
        self.levels = (
            SUM_LEVELS if kind == "sums" else {level: _(name) for level, name in LEVEL_NAMES.items()}
        )
        self.number, self.sides, self.with_backs = 1, 2, False
        self.look = Look.FRENCH if room.visit.learner.look is Look.FRENCH else Look.CORNERS
        self.first = 0
        self.puzzles: list[Puzzle] = []
        self.message = Message()
        if kind == "puzzles":
            self._find_puzzles()

    @property
    def sheet(self) -> Component | None:
        match self.kind:
            case "sums":
                return SumsSheet(
                    self.level, self.number, self.part != "key", self.part != "puzzles", self.look
                )
            case "rules":
                return RulesSheet()
            case "scores":
                return BlankScoreSheet(self.sides)
            case "deck":
                return DeckSheets(self.look, self.with_backs)
        chosen = self.puzzles[self.first : self.first + self.count]
        problems = [Problem(number, puzzle) for number, puzzle in enumerate(chosen, self.first + 1)]
        if not problems:
            return None
        return Worksheet(self._heading, problems, self.part != "key", self.part != "puzzles", self.look)

    @property
    def has_levels(self) -> bool:
        return self.source not in (*self.packs, "judgement")

    def edit(self, fields: Fields) -> None:
        """Follow the form's choices. A value that is not on offer changes nothing."""
        before = self.source, self.level
        self.source = read_choice(fields, "source", ["", *THEMES, *self.packs], self.source)
        self.level = read_choice(fields, "level", self.levels, self.level)
        self.number = read_choice(fields, "number", self.numbers, self.number)
        self.count = read_choice(fields, "count", self.counts, self.count)
        self.part = read_choice(fields, "part", ["both", "puzzles", "key"], self.part)
        self.sides = read_choice(fields, "sides", [2, 3], self.sides)
        self.look = read_choice(fields, "look", CHOICES, self.look)
        self.with_backs = "backs" in fields
        self.first -= self.first % self.count
        if self.kind == "puzzles" and (self.source, self.level) != before:
            self._find_puzzles()
        if self.kind == "sums":
            self.room.visit.follow(self.room.teacher_route("print", "sums", self.level, self.number))

    def turn(self, by: int) -> None:
        if 0 <= (first := self.first + by * self.count) < len(self.puzzles):
            self.first = first

    @property
    def _heading(self) -> str:
        if self.source in self.packs:
            return self.packs[self.source]
        name = THEMES[self.source].name if self.source else _("Mixed puzzles")
        return f"{name} · {self.levels[self.level]}" if self.has_levels else name

    def _find_puzzles(self) -> None:
        self.job.cancel()
        self.first, self.puzzles, self.message = 0, [], Message()
        if self.source in self.packs:
            self.message = Message(_("Working out the answers…"))
            self.job.start(self._prove(int(self.source.removeprefix(_PACK))))
            return
        self.puzzles = puzzles_for(self.source, self.level)
        if not self.puzzles:
            self.message = Message(
                _("This theme has no puzzles at that level. Try another level."), "warning"
            )

    async def _prove(self, pack_id: int) -> None:
        try:
            pack = parse_pack(self.room.store.packs.load(pack_id).text)
            if not pack.entries:
                raise ScopaError(_("That pack has no puzzles yet."))
            self.puzzles, self.message = await run_slow(list, pack.proofs(), here=True), Message()
        except (ScopaError, StoreError) as error:
            self.message = Message(str(error), "error")
