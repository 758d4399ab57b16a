"""The player that goes by the book: the traditional principles, each with a name and a weight.

`principles` is the file to study. `reading` is what a good player remembers, and `choice` what a move leaves.
"""

import math
from collections.abc import Sequence

from scopa_learn.coach.players import greedy
from scopa_learn.coach.players.classic.choice import Choice
from scopa_learn.coach.players.classic.principles import weighted
from scopa_learn.coach.players.classic.reading import Reading
from scopa_learn.game import Move, View
from scopa_learn.game.scoring import prizes


def opinions(view: View, moves: Sequence[Move] = ()) -> dict[Move, dict[str, float]]:
    """For `moves`, or else all that are legal, what each principle adds to the score, if it adds anything."""
    reading, principles = Reading(view), weighted(view.rules)
    choices = (Choice(reading, move) for move in moves or view.legal_moves())
    return {
        choice.move: {rule.__name__: weight * says for rule, weight in principles if (says := rule(choice))}
        for choice in choices
    }


def scores(view: View, moves: Sequence[Move] = ()) -> dict[Move, float]:
    """How conventional each legal move is. Higher is better, in a perdere too; only differences matter."""
    return {move: math.fsum(said.values()) for move, said in opinions(view, moves).items()}


def customary(view: View, equal: Sequence[Move]) -> Move:
    """Which of some equal moves a good player makes: points at once, the plain move, then by the book."""
    prize = prizes(view.rules)
    points = {
        move: view.is_scopa(move) + sum(prize.get(card, 0) for card in view.won_by(move)) for move in equal
    }
    most = (min if view.rules.a_perdere else max)(points.values())
    richest = [move for move in equal if points[move] == most]
    if not richest[1:]:
        return richest[0]
    gains = greedy.gains(view)
    plain = [move for move in richest if gains[move] >= max(map(gains.__getitem__, richest)) - greedy.ALIKE]
    return max(plain, key=scores(view, plain).__getitem__)
