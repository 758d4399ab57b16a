"""Laying out the unseen cards: so that a line can be played, or so that a move is punished."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from scopa_learn.game import Cards, Round
from scopa_learn.game.rules import REDEAL_SIZE
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState, Step
from scopa_learn.puzzles.prover.masks import bits_of, card_of, cards_of
from scopa_learn.puzzles.prover.search import Search

LAYOUTS_TRIED = 60


def laid_round(search: Search, round_: Round, line: Sequence[Step], held: Sequence[int] = ()) -> Round:
    """The puzzle's opening, with the unseen cards where `line` needs them. It keeps no history.

    `held` gives whole hands as they stand after the line, and then those of the next deal.
    """
    start, players = search.start, round_.rules.players
    places, end = _places(search.game, start, line)
    dealt = players if end.stock < start.stock else 0
    for place, cards in enumerate(held[: len(places) - dealt], dealt):
        places[place] |= cards & start.unseen
    spare = list(bits_of(start.unseen & ~sum(places)))
    # Filled in order, the lowest cards would always come next.
    random.Random(start.unseen).shuffle(spare)
    places = _filled(places, start, spare)
    stock = [card for hand in places[players:] for card in cards_of(hand)]
    stock += [card_of(bit) for bit in spare if not bit & sum(places)]
    hands = tuple(cards_of(known | more) for known, more in zip(start.hands, places, strict=False))
    return replace(round_, hands=hands, stock=Cards(stock[: start.stock]), history=(), previous=None)


def punishing_layout(search: Search, state: KnownState) -> tuple[Search, KnownState] | None:
    """A layout in which the goal is lost from `state`, even with all cards face up and a partner's help.

    It comes as the search of that open game and its state. None means that none was found.
    """
    if search.start.is_open:
        return search, state
    shuffler, tried, players = random.Random(0), set(), len(state.hands)
    for _attempt in range(LAYOUTS_TRIED):
        places, _end = _places(search.game, state, _losing_line(search, state, shuffler))
        spare = list(bits_of(state.unseen & ~sum(places)))
        shuffler.shuffle(spare)
        layout = tuple(_filled(places, state, spare))
        if layout in tried:
            continue
        tried.add(layout)
        laid = state._replace(
            hands=tuple(known | more for known, more in zip(state.hands, layout, strict=False)),
            hidden=(0,) * players,
            unseen=state.unseen ^ sum(layout[:players]),
        )
        game = KnownGame(search.game.rules, search.game.solver, layout[players:] or None)
        face_up = Search(game, search.start, search.goal, search.budget, partner_helps=True)
        if not face_up.reaches(laid):
            return face_up, laid
    return None


def _losing_line(search: Search, state: KnownState, shuffler: random.Random) -> list[Step]:
    """One way in which the goal slips away, at random. Its cards are a likely start for a layout."""
    line = []
    while search.result(state) is None:
        steps = search.game.steps(state)
        shuffler.shuffle(steps)
        line.append(next(step for step in steps if not search.reaches(search.game.after(state, step))))
        state = search.game.after(state, line[-1])
    return line


def _places(game: KnownGame, start: KnownState, line: Iterable[Step]) -> tuple[list[int], KnownState]:
    """The unseen cards that `line` puts in each hand and then in each hand of the next deal, and its end."""
    players, state = len(start.hands), start
    places = [0] * (2 * players if start.stock else players)
    for step in line:
        places[state.turn + players * (state.stock < start.stock)] |= step[0] & start.unseen
        state = game.after(state, step)
    return places, state


def _filled(places: list[int], state: KnownState, spare: Iterable[int]) -> list[int]:
    cards, sizes = iter(spare), [*state.hidden, *[REDEAL_SIZE] * len(state.hands)]
    return [
        place | sum(islice(cards, size - place.bit_count()))
        for place, size in zip(places, sizes, strict=False)
    ]
