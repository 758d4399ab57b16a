"""A position as the solver knows it, and the game that is played on that knowledge.

A seat with hidden cards may play any unseen card. Nobody is ever obliged to choose a particular card, so
every line of this game fits some layout, and every line of every layout is a line of this game. The proofs
read nothing else, which is why they cannot depend on where an unseen card lies.

A hand that is known whole is declared when its turn comes. A hidden one is taken not to be: `may_declare`
tells when that could matter.

No rule is decided here: `game` says what a card takes and what a move does, and the answers are remembered.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache, partial
from itertools import chain, compress
from operator import add
from typing import NamedTuple

from scopa_learn.game import DECK, Card, Cards, Move, Round, Rules
from scopa_learn.game.captures import capture_options
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.declarations import declare
from scopa_learn.game.matta import MATTA, value_of
from scopa_learn.game.public import PublicRound, put
from scopa_learn.game.rules import REDEAL_SIZE

_Split = tuple[PublicRound, tuple[int, ...], tuple[int, ...]]
_Hands = tuple[Cards, ...]
_BITS = {card: 1 << card.index for card in DECK}
_move = lru_cache(maxsize=8192)(Move)


class KnownState(NamedTuple):
    """What every seat sees, and what the solver knows of the other cards.

    The winnings are kept apart from `bare`, as no move depends on them. Many states then share one `bare`,
    and the engine is asked only once what a move does to it.
    """

    bare: PublicRound  # with empty piles and no scope
    won: tuple[int, ...]  # each pile `as_number`
    scope: tuple[int, ...]
    hands: tuple[Cards, ...]  # the cards known to be in each hand
    unseen: Cards
    turns_left: int  # the solver's
    declared: tuple[int, ...]  # each side's points for declared hands

    @staticmethod
    def of(round_: Round, shown: Cards) -> KnownState:
        """What the seat to play knows, with all that counting the cards tells them."""
        seat = round_.turn
        shown = shown.plus(card for hand in round_.face_up for card in hand if card not in shown)
        hands = tuple(Cards(card for card in hand if card in shown) for hand in round_.hands)
        hands = put(hands, seat, round_.hands[seat])
        unseen = round_.view(seat).unseen.without(shown)
        state = KnownState(*_split(round_.public), hands, unseen, len(hands[seat]), round_.declared)
        if max(state.hidden) == len(unseen) or not (round_.stock or any(state.hidden)):
            return state._replace(hands=round_.hands, unseen=NO_CARDS)
        return state

    @property
    def public(self) -> PublicRound:
        """What every seat sees, piles and scope included."""
        return self.bare._replace(piles=as_piles(self.won), scope=self.scope)

    @property
    def turn(self) -> int:
        return self.bare.turn

    @property
    def hidden(self) -> tuple[int, ...]:
        """How many cards of each hand are not known."""
        return tuple(size - len(hand) for size, hand in zip(self.bare.hand_sizes, self.hands, strict=True))

    @property
    def is_open(self) -> bool:
        """Whether every card that is still to be played is known."""
        return not self.unseen

    @property
    def is_matta_hidden(self) -> bool:
        """Whether the matta may come in a hand that is not known whole."""
        partly_known = compress(self.hands, self.hidden)
        return MATTA in self.unseen or any(MATTA in hand for hand in partly_known)

    @property
    def loose(self) -> Cards:
        """The cards that a side could still win, in no order."""
        return NO_CARDS if self.bare.is_over else Cards(chain(self.bare.table, self.unseen, *self.hands))

    @property
    def shown(self) -> Cards:
        """The known cards of the seats that are not to play."""
        return NO_CARDS.plus(chain(*put(self.hands, self.turn, NO_CARDS)))


class KnownGame:
    """The moves between states."""

    next_deal: _Hands = ()

    def __init__(self, rules: Rules, solver: int) -> None:
        self.rules, self.solver, self.side = rules, solver, rules.side_of(solver)
        # By the table, what the matta counts for, and then the cards or the value played.
        self._moves: dict[tuple[Cards, int, Cards], tuple[Move, ...]] = {}
        self._takes: dict[tuple[Cards, int, int], list[Cards]] = {}
        self._effect = cache(partial(_effect, rules))

    def dealing(self, next_deal: _Hands) -> KnownGame:
        """The same game, in which the hands that will be dealt next are known too."""
        game = copy(self)
        game.next_deal = next_deal
        return game

    def is_ours(self, state: KnownState) -> bool:
        """Whether the solver's side is to play."""
        return self.rules.side_of(state.turn) == self.side

    def moves(self, state: KnownState, alike: tuple[Cards, ...] = ()) -> tuple[Move, ...]:
        """Sweeps first, then other captures. Of each group of unseen cards in `alike`, one stands for all."""
        bare, cards = state.bare, state.hands[state.bare.turn]
        if len(cards) < bare.hand_sizes[bare.turn]:
            cards = _playable(cards, state.unseen, alike)
        key = bare.table, bare.matta_value, cards
        return self._moves.get(key) or self._moves.setdefault(key, self._list_moves(*key))

    def after(self, state: KnownState, move: Move) -> KnownState:
        before, won, scope, hands, unseen, turns_left, declared = state
        bare, gained, scored = self._effect(before, move.card, move.taken)
        if gained:
            won, scope = tuple(map(add, won, gained)), tuple(map(add, scope, scored))
        hands, unseen = _played(hands, unseen, before.turn, move.card)
        if self.next_deal and bare.stock_size < before.stock_size:
            hands, unseen = self.next_deal, unseen.without(chain(*self.next_deal))
        turns_left -= before.turn == self.solver
        state = KnownState(bare, won, scope, hands, unseen, turns_left, declared)
        return self.declaring(state) if self.rules.declarations else state

    def declaring(self, state: KnownState) -> KnownState:
        """The state once the seat whose turn has just come has declared its hand, if it is known to score."""
        hand, side = state.hands[state.turn], self.rules.side_of(state.turn)
        points, matta_value = declare(self.rules, hand)
        if not points:
            return state
        bare = state.bare._replace(matta_value=matta_value) if MATTA in hand else state.bare
        return state._replace(bare=bare, declared=put(state.declared, side, state.declared[side] + points))

    def may_declare(self, start: KnownState) -> bool:
        """Whether a hidden hand could be declared before the solver's turns are up."""
        sizes = compress(start.bare.hand_sizes, start.hidden)
        meets_next_deal = self.solver and start.turns_left == len(start.hands[self.solver])
        return self.rules.declarations and bool(
            REDEAL_SIZE in sizes or (start.bare.stock_size and meets_next_deal)
        )

    def _list_moves(self, table: Cards, matta_value: int, cards: Cards) -> tuple[Move, ...]:
        sweeps, takes, discards = [], [], []
        for card in cards:
            key = table, matta_value, value_of(card, matta_value)  # cards of one value capture alike
            if (options := self._takes.get(key)) is None:
                options = self._takes[key] = capture_options(self.rules, card, table, matta_value)
            if not options:
                discards.append(_move(card, NO_CARDS))
            for taken in options:
                if taken == table:
                    sweeps.append(_move(card, taken))
                else:
                    takes.append(_move(card, taken))
        return (*sweeps, *takes, *discards)


def as_number(cards: Iterable[Card]) -> int:
    """A bit for each card, which is quicker to add to and to hash than the cards themselves."""
    return sum(map(_BITS.__getitem__, cards))


def as_piles(numbers: tuple[int, ...]) -> tuple[Cards, ...]:
    """The cards that `as_number` turned into each of these."""
    return tuple(map(_as_cards, numbers))


@lru_cache(maxsize=4096)
def _as_cards(number: int) -> Cards:
    return Cards(compress(DECK, map("1".__eq__, reversed(f"{number:b}"))))


def _effect(rules: Rules, bare: PublicRound, card: Card, taken: Cards) -> _Split:
    """The bare round after a move, and what each side gains: nothing at all for most discards."""
    after = bare.after(rules, _move(card, taken))
    return (after, (), ()) if after.piles == bare.piles and after.scope == bare.scope else _split(after)


def _split(public: PublicRound) -> _Split:
    """The round without its winnings, then its piles as numbers, then its scope."""
    table, piles, scope, last_capture, turn, sizes, stock_size, matta_value = public
    sides = len(piles)
    bare = PublicRound(
        table, (NO_CARDS,) * sides, (0,) * sides, last_capture, turn, sizes, stock_size, matta_value
    )
    return bare, tuple(map(as_number, piles)), scope


@lru_cache(maxsize=4096)
def _played(hands: _Hands, unseen: Cards, seat: int, card: Card) -> tuple[_Hands, Cards]:
    """The known hands and the unseen cards once `seat` has played `card`."""
    if card in hands[seat]:
        return put(hands, seat, hands[seat].without([card])), unseen
    return hands, unseen.without([card])


@lru_cache(maxsize=1024)
def _playable(known: Cards, unseen: Cards, alike: tuple[Cards, ...]) -> Cards:
    """The cards to try. The last of a group stands for it, so lines show no coin where any suit does."""
    if not alike:
        return known.plus(unseen)
    is_unseen = set(unseen).__contains__
    return known.plus(last for group in alike if (last := next(filter(is_unseen, reversed(group)), None)))
