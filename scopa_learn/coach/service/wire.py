"""What kernels and the coach's pool say to each other: one line of JSON each way."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import repeat
from typing import Any, TypeAlias

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.forecast import Forecast, Playout
from scopa_learn.game import DECK, Cards, Move, PlayedMove, View
from scopa_learn.game.cards import RE
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.notation import read_rules, write_rules

HOST = "127.0.0.1"
PORT_VARIABLE, TOKEN_VARIABLE = "SCOPA_LEARN_COACH_PORT", "SCOPA_LEARN_COACH_TOKEN"
LONGEST_REQUEST = 16_384  # bytes
PATIENCE = 20.0  # seconds that a kernel waits for an answer

Job: TypeAlias = str
SEARCHERS = ("instinct", "master", "partner")  # the job is that player's move
JOBS = (*SEARCHERS, "advice", "beliefs")  # most urgent first


def line(message: object) -> bytes:
    """The message as one line of JSON."""
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def write_view(view: View) -> str:
    """The view as JSON. Equal views give equal text, which so serves as a seed and as a cache key."""
    return json.dumps(
        {
            "rules": write_rules(view.rules),
            "seat": view.seat,
            "turn": view.turn,
            "hand": str(view.hand),
            "table": str(view.table),
            "piles": list(map(str, view.piles)),
            "scope": view.scope,
            "last_capture": view.last_capture,
            "hand_sizes": view.hand_sizes,
            "stock_size": view.stock_size,
            "history": [(play.seat, str(play.move), bool(play.scopa)) for play in view.history],
            "totals": view.totals,
            **_rarer_fields(view),
        }
    )


def _rarer_fields(view: View) -> dict[str, Any]:
    """Only those that say something, so that they change the seed of no other game."""
    plays = [(play.took_itself, play.face_up, play.matta_value) for play in view.history]
    fields = {
        "face_up": any(view.face_up) and list(map(str, view.face_up)),
        "declared": any(view.declared) and view.declared,
        "matta_value": view.matta_value != PLAIN and view.matta_value,
        "opening_take": str(view.opening_take),
        "plays": any(play != (False, False, PLAIN) for play in plays) and plays,
    }
    return {name: value for name, value in fields.items() if value}


def read_view(text: str) -> View:
    fields = json.loads(text)
    rules, plays = (
        read_rules(fields["rules"]),
        zip(fields["history"], fields.get("plays", repeat(())), strict=False),
    )
    return View(
        rules=rules,
        seat=fields["seat"],
        turn=fields["turn"],
        hand=Cards.of(fields["hand"]),
        table=Cards.of(fields["table"]),
        piles=tuple(map(Cards.of, fields["piles"])),
        scope=tuple(fields["scope"]),
        last_capture=fields["last_capture"],
        hand_sizes=tuple(fields["hand_sizes"]),
        stock_size=fields["stock_size"],
        history=tuple(PlayedMove(seat, Move.of(move), scopa, *more) for (seat, move, scopa), more in plays),
        totals=tuple(fields["totals"]),
        face_up=tuple(map(Cards.of, fields.get("face_up", [""] * rules.players))),
        declared=tuple(fields.get("declared", [0] * rules.sides)),
        matta_value=fields.get("matta_value", PLAIN),
        opening_take=Cards.of(fields.get("opening_take", "")),
    )


def write_beliefs(beliefs: Beliefs) -> list[Any]:
    return [beliefs.cards, beliefs.values]


def write_advice(estimates: Sequence[Estimate], beliefs: Beliefs) -> list[Any]:
    return [list(map(_write_estimate, estimates)), write_beliefs(beliefs)]


def _write_estimate(each: Estimate) -> list[Any]:
    row: list[Any] = [str(each.move), each.margin, each.error, each.loss, each.loss_error]
    return [*row, each.forecast.numbers(), each.playout] if each.forecast else row


# The readers give None for anything unexpected: once a pool has gone, another program may take its port.


def read_beliefs(answer: Any, view: View) -> Beliefs | None:
    with suppress(TypeError, ValueError):
        cards, values = (tuple(tuple(map(float, row)) for row in rows) for rows in answer)
        shapes = [[len(row) for row in rows] for rows in (cards, values)]
        if shapes == [[size] * view.rules.players for size in (len(DECK), RE)]:
            return Beliefs(cards, values)
    return None


def read_advice(answer: Any, view: View) -> tuple[list[Estimate], Beliefs] | None:
    with suppress(TypeError, ValueError, LookupError, ArithmeticError):
        rows, chances = answer
        estimates = [_read_estimate(view, *row) for row in rows]
        beliefs = read_beliefs(chances, view)
        if beliefs and sorted(each.move for each in estimates) == sorted(view.legal_moves()):
            return estimates, beliefs
    return None


def _read_estimate(view: View, text: str, *row: Any) -> Estimate:
    move, figures = Move.of(text), map(float, row[:4])
    if len(row) == 4:
        return Estimate(move, *figures)
    numbers, parts = row[4:]
    forecast, playout = Forecast.of(view, move, *numbers), Playout(*(tuple(map(int, part)) for part in parts))
    return Estimate(move, *figures, outlook=forecast.outlook(), forecast=forecast, playout=playout)
