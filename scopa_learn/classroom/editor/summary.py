"""A step in a few words and a small picture."""

from typing import NamedTuple

from scopa_learn.course.written.model import MoveStep, Paragraph, PickStep, PuzzleStep, WrittenStep
from scopa_learn.game import Cards
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import _
from scopa_learn.puzzles.library import find


class StepSummary(NamedTuple):
    words: str
    rows: tuple[Cards, ...] = ()  # from the top: a table and a hand, or a spread
    marked: Cards = NO_CARDS  # the cards of its answer


def summary_of(step: WrittenStep) -> StepSummary:
    if isinstance(step, Paragraph):
        return StepSummary(step.heading or step.text)
    if isinstance(step, PuzzleStep):
        if not (puzzle := find(step.puzzle)):
            return StepSummary(_("This puzzle is no longer in the library."))
        words, view, move = puzzle.task, puzzle.view, puzzle.solution[0]
        return StepSummary(words, (view.table, view.hand), move.taken.plus([move.card]))
    rows = (step.setup.table, step.setup.hand) if step.setup else ()
    if isinstance(step, MoveStep):
        move = step.turns[0].right[0]
        return StepSummary(step.ask, rows, move.taken.plus([move.card]))
    marked = step.answer if isinstance(step, PickStep) else NO_CARDS
    return StepSummary(step.ask, (step.cards,) if step.cards else rows, marked)
