"""The link from a finished puzzle or lesson step to the analysis board."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from scopa_learn.exercises.board import Board
from scopa_learn.game import Cards, Move, Round, ScopaError
from scopa_learn.game.analysis import Analysis, guesses_in
from scopa_learn.game.round import with_past
from scopa_learn.pages.board_link import read_board, write_board


def exercise_link(board: Board) -> str:
    """The `href` of an exercise, with its solution as the line. Empty until it is finished."""
    if not board.done:
        return ""
    judge, line = board.judge, [step.round.history[-1].move for step in board.solution]
    return link_without_secrets(judge.start, judge.face_up, judge.totals, line)


def link_without_secrets(
    start: Round, face_up: Cards, totals: Sequence[int] | None, line: Sequence[Move] = ()
) -> str:
    """The `href` of `start` as the seat to play knows it. Empty if the board cannot play that position.

    A later step may ask about the hidden cards, so they are dealt afresh, but for those that `line` plays.
    """
    hidden = start.view(start.turn).unseen.without(face_up)
    now = _redealt(start, hidden.without(move.card for move in line))
    guessed = guesses_in(now, hidden)
    # The coach reads the moves that came before, so they go too, unless no game could have had them.
    for history in now.history, ():
        with suppress(ScopaError):
            past = with_past(replace(now, history=history))
            end = reduce(Round.play, line, past)
            analysis = Analysis.of_round(end, seat=now.turn, ply=len(history), totals=totals, guessed=guessed)
            if read_board(code := write_board(analysis))[0].round == now:
                return f"#analysis/{code}"
    return ""


def _redealt(round_: Round, cards: Cards) -> Round:
    spare = iter(random.Random(0).sample(cards, len(cards)))
    *hands, stock = (
        [next(spare) if card in cards else card for card in group] for group in (*round_.hands, round_.stock)
    )
    return replace(round_, hands=tuple(map(Cards.of, hands)), stock=Cards(stock), previous=None)
