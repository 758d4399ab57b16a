"""What lesson notebooks are written with."""

from scopa_learn.course.endings import captures_last, collects, finishes, leads_by, wins
from scopa_learn.course.goals import (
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
from scopa_learn.course.line import Line
from scopa_learn.course.plan import Turn
from scopa_learn.course.position import Position
from scopa_learn.course.quiz import Number, Pick, Question, Show
from scopa_learn.course.scenario import Scenario
from scopa_learn.course.score_pile import ScorePile
from scopa_learn.course.solve import Solve
from scopa_learn.course.step import Why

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
