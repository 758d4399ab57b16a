"""Laying out the unseen cards: so that a line can be played, or so that a move is punished.

A layout is the unseen cards of each hand and then, if there is a stock, of each hand of the next deal.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, compress, islice

from scopa_learn.game import Card, Cards, Move, Round, Rules
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.declarations import declare
from scopa_learn.game.hidden import filled
from scopa_learn.game.rules import REDEAL_SIZE
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState, as_number
from scopa_learn.puzzles.prover.search import Search

LAYOUTS_TRIED = 60


def laid_round(search: Search, round_: Round, line: Sequence[Move], held: Sequence[Cards] = ()) -> Round:
    """The puzzle's opening, with the unseen cards where `line` needs them. It keeps no history.

    `held` gives whole hands as they stand after the line, and then those of the next deal.
    """
    start, players = search.start, round_.rules.players
    layout, end = _needed(search.game, start, line)
    dealt = players if end.bare.stock_size < start.bare.stock_size else 0
    for place, cards in enumerate(held[: len(layout) - dealt], dealt):
        layout[place] = layout[place].plus(card for card in cards if card in start.unseen)
    # Filled in order, the lowest cards would always come next.
    layout, spare = _filled(round_.rules, layout, start, random.Random(as_number(start.unseen)))
    stock = Cards(islice(chain(*layout[players:], spare), start.bare.stock_size))
    return replace(round_, hands=_hands(start, layout), stock=stock, history=(), previous=None)


def punishing_layout(search: Search, state: KnownState) -> tuple[Search, KnownState] | None:
    """A layout in which the goal is lost from `state`, even with all cards face up and a partner's help.

    It comes as the search of that open game and its state. None means that none was found.
    """
    if search.start.is_open:
        return search, state
    shuffler, tried, players = random.Random(0), [], len(state.hands)
    for _attempt in range(LAYOUTS_TRIED):
        needed, _end = _needed(search.game, state, _losing_line(search, state, shuffler))
        layout, _spare = _filled(search.game.rules, needed, state, shuffler)
        if layout in tried:
            continue
        tried.append(layout)
        unseen = state.unseen.without(chain(*layout[:players]))
        laid = state._replace(hands=_hands(state, layout), unseen=unseen)
        game = search.game.dealing(tuple(layout[players:]))
        if state.hidden[state.turn]:  # a hand that was known has been declared already
            laid = game.declaring(laid)
        face_up = Search(game, search.start, search.goal, search.budget, is_face_up=True)
        if not face_up.reaches(laid):
            return face_up, laid
    return None


def _losing_line(search: Search, state: KnownState, shuffler: random.Random) -> list[Move]:
    """One way in which the goal slips away, at random. Its cards are a likely start for a layout."""
    line = []
    while search.result(state) is None:
        moves = list(search.game.moves(state))
        shuffler.shuffle(moves)
        line.append(next(move for move in moves if not search.reaches(search.game.after(state, move))))
        state = search.game.after(state, line[-1])
    return line


def _needed(game: KnownGame, start: KnownState, line: Iterable[Move]) -> tuple[list[Cards], KnownState]:
    """The part of a layout that `line` plays, and the state at its end."""
    players, stock_size, state = len(start.hands), start.bare.stock_size, start
    layout = [NO_CARDS] * (2 * players if stock_size else players)
    for move in line:
        if move.card in start.unseen:
            place = state.turn + players * (state.bare.stock_size < stock_size)
            layout[place] = layout[place].plus([move.card])
        state = game.after(state, move)
    return layout, state


def _filled(
    rules: Rules, layout: list[Cards], state: KnownState, shuffler: random.Random
) -> tuple[list[Cards], list[Card]]:
    """The layout with its hands made whole from the other unseen cards, and the cards left over.

    If it can be helped, no hidden hand is one that would be declared.
    """
    cards, players = list(state.unseen.without(chain(*layout))), len(state.hands)
    for _attempt in range(LAYOUTS_TRIED):
        shuffler.shuffle(cards)
        spare = iter(cards)
        whole = filled(layout, [*state.hidden, *[REDEAL_SIZE] * players], spare)
        hidden = (*compress(_hands(state, whole), state.hidden), *whole[players:])
        if not any(declare(rules, hand)[0] for hand in hidden):
            break
    return whole, list(spare)


def _hands(state: KnownState, layout: list[Cards]) -> tuple[Cards, ...]:
    return tuple(known.plus(more) for known, more in zip(state.hands, layout, strict=False))
