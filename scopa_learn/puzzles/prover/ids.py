"""A puzzle's id, which is made from its position. Ids are stored and linked to, so they must not change."""

import hashlib
from dataclasses import replace
from itertools import permutations

from scopa_learn.game import DECK, Cards, Round, Suit
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.notation import write_rules
from scopa_learn.game.setup import rotated
from scopa_learn.puzzles.prover.knowledge import KnownState, as_number

_COINS = as_number(DECK.of_suit(Suit.COINS))


def id_of(round_: Round, shown: Cards = NO_CARDS) -> str:
    """Ten characters, shared by positions that differ only in hidden cards or a swap of suits but coins."""
    state, seat, rules = KnownState.of(round_, shown), round_.turn, round_.rules
    side, public = rules.side_of(seat), state.public
    groups = (public.table, *rotated(state.hands, seat), *rotated(public.piles, side))
    numbers = list(map(as_number, groups))
    cards = min([_with_suits(number, order) for number in numbers] for order in permutations((1, 2, 3)))
    last = None if public.stock_size else public.last_capture
    counts = (
        *rotated(state.hidden, seat),
        *rotated(public.scope, side),
        public.stock_size,
        seat if public.stock_size else 0,  # it decides who leads after the next deal
        -1 if last is None else (last - side) % rules.sides,
    )
    if rules.declarations:
        counts += (*rotated(state.declared, side), public.matta_value)
    played_by = write_rules(replace(rules, target=11, clockwise=False, redeal_kings=True))
    key = f"{played_by}|{'.'.join(f'{group:x}' for group in cards)}|{'.'.join(map(str, counts))}"
    return hashlib.sha256(key.encode()).hexdigest()[:10]


def _with_suits(cards: int, order: tuple[int, ...]) -> int:
    """The number of some cards, with the suits after coins put in this order."""
    return sum((cards >> old & _COINS) << new for new, old in enumerate((0, *order)))
