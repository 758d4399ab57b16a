"""The rules of Scopa and Scopone, written to be read: pure Python, with no input or output.

`captures` says what a card takes, `public` plays a move, `scoring` and `points` count the piles, `races` says
which points are certain, and `house_rules` describes each variant. `coach.compiled` is the only other engine.
"""

from scopa_learn.game.captures import CaptureKind, captures
from scopa_learn.game.cards import DECK, SETTEBELLO, Card, Cards, Suit
from scopa_learn.game.declarations import Declaration
from scopa_learn.game.errors import ImpossiblePosition, InvalidRules, ScopaError, UnreadableNotation
from scopa_learn.game.legality import IllegalMove, Rule
from scopa_learn.game.match import Draw, Match, draw_for_partners
from scopa_learn.game.matta import MATTA
from scopa_learn.game.moves import Move, PlayedMove
from scopa_learn.game.notation import read_round, write_round
from scopa_learn.game.points import primiera
from scopa_learn.game.round import Round, View
from scopa_learn.game.rules import Rules
from scopa_learn.game.scoring import Point, Score, ScoreLine, score

__all__ = [
    "DECK",
    "MATTA",
    "SETTEBELLO",
    "CaptureKind",
    "Card",
    "Cards",
    "Declaration",
    "Draw",
    "IllegalMove",
    "ImpossiblePosition",
    "InvalidRules",
    "Match",
    "Move",
    "PlayedMove",
    "Point",
    "Round",
    "Rule",
    "Rules",
    "ScopaError",
    "Score",
    "ScoreLine",
    "Suit",
    "UnreadableNotation",
    "View",
    "captures",
    "draw_for_partners",
    "primiera",
    "read_round",
    "score",
    "write_round",
]
