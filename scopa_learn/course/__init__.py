"""What lesson notebooks are written with."""

from scopa_learn.course.steps.endings import captures_last, collects, finishes, leads_by, wins
from scopa_learn.course.steps.goals import (
    all_of,
    any_of,
    avoids,
    best,
    discards,
    keeps,
    leaves_no_sweep,
    plays,
    sweeps,
    takes,
)
from scopa_learn.course.steps.line import Line
from scopa_learn.course.steps.position import Position
from scopa_learn.course.steps.quiz import Number, Pick, Question, Show
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.score_pile import ScorePile
from scopa_learn.course.steps.solve import Solve
from scopa_learn.course.steps.step import Why
from scopa_learn.course.steps.turn import Turn

__all__ = [
    "Line",
    "Number",
    "Pick",
    "Position",
    "Question",
    "Scenario",
    "ScorePile",
    "Show",
    "Solve",
    "Turn",
    "Why",
    "all_of",
    "any_of",
    "avoids",
    "best",
    "captures_last",
    "collects",
    "discards",
    "finishes",
    "keeps",
    "leads_by",
    "leaves_no_sweep",
    "plays",
    "sweeps",
    "takes",
    "wins",
]
