"""The coach's answer to a class question: which moves count as right, and how its figures are stored."""

import json

from scopa_learn.classroom.questions.sources import QuestionError
from scopa_learn.coach import Advice
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.service import wire
from scopa_learn.game import Move
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _


def good_moves(advice: Advice) -> list[Move]:
    """The best move, then all that are about as good."""
    moves = (option.move for option in advice.options)
    return [move for move in moves if grade(advice, move) in (Grade.FORCED, Grade.BEST, Grade.GOOD)]


def write_analysis(advice: Advice, setup: Setup) -> str:
    """The coach's figures as JSON. Each screen puts them into words in its own language."""
    beliefs = advice.beliefs or Beliefs.by_counting(setup.view())
    return json.dumps(wire.write_advice(advice.options, beliefs))


def read_analysis(text: str, setup: Setup) -> Advice:
    """The advice that `write_analysis` stored."""
    view = setup.view()
    if not (found := wire.read_advice(json.loads(text), view)):
        raise QuestionError(_("The coach's analysis of this position cannot be read."))
    return advice_from(view, *found, searched=True, knows_piles=setup.knows_piles)
