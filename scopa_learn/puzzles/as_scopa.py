"""A related game's puzzle, with the same cards played as standard Scopa."""

from scopa_learn.game import Cards, Point, Round, Rules
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.scoring import sheet_of
from scopa_learn.puzzles.goals import POINT_OF, Aim, Goal
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle


def best_in_scopa(puzzle: Puzzle) -> Cards:
    """The cards that are best for points there. Empty unless every card is known."""
    if puzzle.proof is not Proof.EXACT:
        return NO_CARDS
    return _right_cards(Search.of(_as_scopa(puzzle.round), puzzle.shown, Goal(Aim.BEST)).aiming_at_best())


def departs_from_scopa(puzzle: Puzzle) -> bool:
    """Whether the answer's cards are wrong there: for the goal, if Scopa has it, and for points."""
    round_, goal, right = _as_scopa(puzzle.round), puzzle.goal, set(best_in_scopa(puzzle))
    if goal.aim is not Aim.MARGIN and POINT_OF.get(goal.aim, Point.SCOPE) in sheet_of(round_.rules):
        right.update(_right_cards(Search.of(round_, puzzle.shown, goal)))
    return right.isdisjoint(move.card for move in puzzle.answers)


def _right_cards(search: Search) -> Cards:
    return Cards.of({move.card for move in search.answers(search.start)})


def _as_scopa(round_: Round) -> Round:
    return Round.from_cards(
        Rules.preset("scopa", players=round_.rules.players),
        round_.hands,
        round_.table,
        round_.stock,
        piles=round_.piles,
        scope=round_.scope,
        turn=round_.turn,
        last_capture=round_.last_capture,
    )
