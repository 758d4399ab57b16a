"""The puzzles of a worksheet: which they are, what the paper must show of each, and their answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from scopa_learn.classroom.tasks.task import distance_from
from scopa_learn.game import Cards
from scopa_learn.game.house_rules import as_told
from scopa_learn.game.setup import rotated
from scopa_learn.i18n import _
from scopa_learn.puzzles import Attempt, Puzzle
from scopa_learn.puzzles.board.standing import unnamed_note, unseen_label
from scopa_learn.puzzles.feedback import instruction
from scopa_learn.puzzles.library import offered, volume

# The other players in playing order, by how many play.
_OTHERS = {
    2: (_("Your opponent"),),
    3: (_("Next player"), _("Player before you")),
    4: (_("Next player"), _("Your partner"), _("Player before you")),
}


def puzzles_for(theme: str, level: int) -> list[Puzzle]:
    """The puzzles of a level and a theme, if any, in a fixed order, so that a key printed later still fits.

    The first volume comes first; in it the usual rules, and for beginners the game for two.
    An unrated puzzle has no level.
    """

    def fits(puzzle: Puzzle) -> bool:
        if puzzle.rating is None:
            return theme == "judgement"
        return distance_from(level, puzzle) == 0

    def order(puzzle: Puzzle) -> tuple[bool, bool, bool, str]:
        is_crowded = level == 1 and puzzle.round.rules.players > 2
        return puzzle.id not in first, "variants" in puzzle.themes, is_crowded, puzzle.id

    first = {puzzle.id for puzzle in volume("first")}
    return sorted(filter(fits, offered(theme)), key=order)


class PrintedHand(NamedTuple):
    name: str
    shown: Cards
    hidden: int


class PrintedPile(NamedTuple):
    name: str
    cards: Cards
    scope: int


@dataclass(frozen=True)
class Problem:
    """A puzzle on paper, where nothing can be tapped to find out more."""

    number: int
    puzzle: Puzzle

    @property
    def others(self) -> list[PrintedHand]:
        round_, hands = self.puzzle.round, []
        for step, name in enumerate(_OTHERS[round_.rules.players], 1):
            held = round_.hands[(round_.turn + step) % round_.rules.players]
            shown = Cards(sorted(card for card in held if card in self.puzzle.shown))
            if held:
                hands.append(PrintedHand(name, shown, len(held) - len(shown)))
        return hands

    @property
    def piles(self) -> list[PrintedPile]:
        view = self.puzzle.view
        names = [_("Your pile"), *(_OTHERS[3] if view.rules.sides == 3 else [_("Their pile")])]
        return list(map(PrintedPile, names, rotated(view.piles, view.side), rotated(view.scope, view.side)))

    @property
    def unseen(self) -> Cards:
        return self.puzzle.view.unseen.without(self.puzzle.shown)

    @property
    def unseen_label(self) -> str:
        return unseen_label(self.puzzle.view, self.puzzle.shown)

    @property
    def notes(self) -> list[str]:
        view = self.puzzle.view
        notes = [*(_(rule.meaning) for rule in as_told(view.rules) if rule.affects_play), *self.puzzle.notes]
        if view.unnamed:
            notes.append(unnamed_note(view))
        if view.stock_size:
            notes.append(_("Cards left in the stock: {count}.").format(count=view.stock_size))
        return notes

    @property
    def answers(self) -> list[str]:
        """Every accepted first move, beginning with the one that `line` explains."""
        main = self.puzzle.solution[0]
        return [instruction(move) for move in sorted(self.puzzle.answers, key=lambda move: move != main)]

    @property
    def line(self) -> str:
        """The solution in words."""
        return " ".join(step.text for step in Attempt(self.puzzle).solution())
