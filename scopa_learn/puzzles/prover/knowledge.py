"""A position as the solver knows it, and the game that is played on that knowledge.

A seat with hidden cards may play any unseen card. Nobody is ever obliged to choose a particular card, so
every line of this game fits some layout, and every line of every layout is a line of this game. The proofs
read nothing else, which is why they cannot depend on where an unseen card lies.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scopa_learn.game import Cards, Move, Round, Rules, captures
from scopa_learn.game.captures import is_scopa
from scopa_learn.game.rules import REDEAL_SIZE
from scopa_learn.puzzles.prover.masks import card_of, cards_of, mask_of

Step: TypeAlias = tuple[int, int]  # a move in bits: the card, and what it takes
MANY_MOVES = 40  # only a crowded table offers more
_MOST_REMEMBERED = 30_000


class KnownState(NamedTuple):
    turn: int
    table: int
    hands: tuple[int, ...]  # the cards known to be in each hand
    hidden: tuple[int, ...]  # how many more each hand holds
    unseen: int
    stock: int  # its size
    piles: tuple[int, ...]
    scope: tuple[int, ...]
    last_capture: int | None
    turns_left: int  # the solver's

    @staticmethod
    def of(round_: Round, shown: Cards) -> KnownState:
        """What the seat to play knows, with all that counting the cards tells them."""
        seat, face_up = round_.turn, mask_of(shown)
        held = list(map(mask_of, round_.hands))
        hands = [hand if other == seat else hand & face_up for other, hand in enumerate(held)]
        hidden = [(hand ^ known).bit_count() for hand, known in zip(held, hands, strict=True)]
        unseen = mask_of(round_.view(seat).unseen) & ~sum(hands)
        if max(hidden) == unseen.bit_count():
            hands, hidden = held, [0] * len(held)
        return KnownState(
            turn=seat,
            table=mask_of(round_.table),
            hands=tuple(hands),
            hidden=tuple(hidden),
            unseen=unseen if round_.stock or any(hidden) else 0,
            stock=len(round_.stock),
            piles=tuple(map(mask_of, round_.piles)),
            scope=round_.scope,
            last_capture=round_.last_capture,
            turns_left=len(round_.hands[seat]),
        )

    @property
    def is_open(self) -> bool:
        """Whether every card that is still to be played is known."""
        return not self.unseen

    @property
    def is_over(self) -> bool:
        return not (self.hands[self.turn] or self.hidden[self.turn])

    @property
    def uncaptured(self) -> int:
        return 0 if self.is_over else self.table | self.unseen | sum(self.hands)

    @property
    def shown(self) -> Cards:
        """The known cards of the seats that are not to play."""
        return cards_of(sum(self.hands) - self.hands[self.turn])


def step_of(move: Move) -> Step:
    return 1 << move.card.index, mask_of(move.taken)


def move_of(step: Step) -> Move:
    return Move(card_of(step[0]), cards_of(step[1]))


class KnownGame:
    """The moves between states. What a card takes, and what is a scopa, it asks of `game` and remembers."""

    def __init__(self, rules: Rules, solver: int, next_deal: tuple[int, ...] | None = None) -> None:
        self.rules, self.solver, self.next_deal = rules, solver, next_deal
        self.side = rules.side_of(solver)
        self.sides = [rules.side_of(seat) for seat in range(rules.players)]
        self._takes = _remembered_takes(rules)

    def steps(self, state: KnownState, alike: tuple[int, ...] = ()) -> list[Step]:
        """Sweeps first, then other captures. Of unseen cards that are `alike`, one stands for all."""
        table, cards = state.table, state.hands[state.turn]
        if state.hidden[state.turn]:
            cards |= _one_of_each(state.unseen, alike) if alike else state.unseen
        sweeps, takes, discards = [], [], []
        while cards:
            card = cards & -cards
            cards ^= card
            # Suits never matter to a capture, so the four cards of a value share an entry.
            key = table << 4 | (card.bit_length() - 1) >> 2
            for taken in self._takes.get(key) or self._remember(key, card, table):
                if not taken:
                    discards.append((card, taken))
                elif taken == table:
                    sweeps.append((card, taken))
                else:
                    takes.append((card, taken))
        return sweeps + takes + discards

    def after(self, state: KnownState, step: Step) -> KnownState:
        seat, table, hands, hidden, unseen, stock, piles, scope, last, turns_left = state
        card, taken = step
        if card & unseen:
            hidden, unseen = _added(hidden, seat, -1), unseen ^ card
        else:
            hands = _added(hands, seat, -card)
        goes_on = any(hands) or any(hidden)
        if taken:
            last = self.sides[seat]
            piles = _added(piles, last, card | taken)
            if taken == table and _scores(self.rules, card, table, not (goes_on or stock)):
                scope = _added(scope, last, 1)
            table ^= taken
        else:
            table |= card
        turn, players = 0, len(hands)
        if goes_on:
            turn = (seat + 1) % players
            while not (hands[turn] or hidden[turn]):
                turn = (turn + 1) % players
        elif stock:
            stock -= REDEAL_SIZE * players
            if self.next_deal:
                hands, unseen = self.next_deal, unseen ^ sum(self.next_deal)
            else:
                hidden = (REDEAL_SIZE,) * players
        elif last is not None:
            piles, table = _added(piles, last, table), 0
        turns_left -= seat == self.solver
        return KnownState(turn, table, hands, hidden, unseen, stock, piles, scope, last, turns_left)

    def _remember(self, key: int, card: int, table: int) -> tuple[int, ...]:
        if len(self._takes) > _MOST_REMEMBERED:
            self._takes.clear()
        found = tuple(map(mask_of, captures(self.rules, card_of(card), cards_of(table)))) or (0,)
        if len(found) <= MANY_MOVES:
            self._takes[key] = found
        return found


@lru_cache(maxsize=1024)
def _one_of_each(cards: int, kinds: tuple[int, ...]) -> int:
    """The last of each kind, so that a line shows no coin where any suit would do."""
    return sum(1 << (cards & kind).bit_length() >> 1 for kind in kinds)


@lru_cache(maxsize=3)
def _remembered_takes(rules: Rules) -> dict[int, tuple[int, ...]]:
    return {}


@lru_cache(maxsize=4096)
def _scores(rules: Rules, card: int, table: int, last_card: bool) -> bool:
    return is_scopa(rules, move_of((card, table)), cards_of(table), last_card=last_card)


def _added(entries: tuple[int, ...], place: int, amount: int) -> tuple[int, ...]:
    changed = list(entries)
    changed[place] += amount
    return tuple(changed)
