"""What one seat knows. Players, hints and the page get this, never the round."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from scopa_learn.game.arguments import (
    read_counts,
    read_groups,
    read_last_capture,
    read_number,
    require_whole_deals,
)
from scopa_learn.game.captures import is_scopa, legal_moves
from scopa_learn.game.cards import DECK, Cards, CardsLike, require_distinct
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.moves import Move, PlayedMove
from scopa_learn.game.pictures import position_svg
from scopa_learn.game.rules import REDEAL_SIZE, Rules, require_rules
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class View:
    """A round as one seat sees it. Two views are equal when their seats know the same."""

    rules: Rules
    seat: int
    turn: int
    hand: Cards
    table: Cards
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    last_capture: int | None
    hand_sizes: tuple[int, ...]
    stock_size: int
    history: tuple[PlayedMove, ...]
    totals: tuple[int, ...]  # the match score before this round, by side

    @staticmethod
    def from_cards(
        rules: Rules,
        *,
        hand: CardsLike,
        table: CardsLike = "",
        piles: Sequence[CardsLike] | None = None,
        scope: Sequence[int] | None = None,
        seat: int = 0,
        last_capture: int | None = None,
        hand_sizes: Sequence[int] | None = None,
        stock_size: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> View:
        """A position known only in part, with `seat` to play.

        By default the seats that have played in this turn hold one card fewer, and the stock holds as many
        deals as the unseen cards allow. Unseen cards beyond those are out of play and count for nobody.
        """
        require_rules(rules)
        hand, table, won = Cards.of(hand), Cards.of(table), read_groups(piles, rules.sides, "piles")
        seat = read_number(seat, rules.players, "seat")
        if not hand:
            raise ImpossiblePosition(_("The hand is empty, so there is nothing to play."))
        if hand_sizes is None:
            hand_sizes = [len(hand) - (other < seat) for other in range(rules.players)]
        sizes = read_counts(hand_sizes, rules.players, "hand_sizes")
        if stock_size is None:
            spare = len(DECK) - len(table) - sum(map(len, won)) - sum(sizes)
            stock_size = spare - spare % (REDEAL_SIZE * rules.players) if rules.has_stock else 0
        view = View(
            rules=rules,
            seat=seat,
            turn=seat,
            hand=hand,
            table=table,
            piles=won,
            scope=read_counts(scope, rules.sides, "scope"),
            last_capture=last_capture,
            hand_sizes=sizes,
            stock_size=stock_size,
            history=(),
            totals=read_counts(totals, rules.sides, "totals"),
        )
        view.check()
        return view

    def check(self) -> None:
        """Raise `ImpossiblePosition` unless the fields agree. A view built field by field is unchecked."""
        rules = self.rules
        sizes = read_counts(self.hand_sizes, rules.players, "hand_sizes")
        held = sizes[read_number(self.seat, rules.players, "seat")]
        read_number(self.turn, rules.players, "turn")
        read_counts(self.totals, rules.sides, "totals")
        read_counts(self.scope, rules.sides, "scope")
        read_last_capture(rules, self.last_capture)
        require_distinct(self.hand, self.table, *read_groups(self.piles, rules.sides, "piles"))
        if held != len(self.hand):
            raise ImpossiblePosition(_("hand_sizes does not agree with the hand that was given."))
        spare = len(self.unseen) - (sum(sizes) - held)
        if spare < 0:
            raise ImpossiblePosition(_("Too few cards are left for the other players' hands."))
        require_whole_deals(rules, read_number(self.stock_size, spare + 1, "stock_size"))

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def unseen(self) -> Cards:
        """The cards that are not in the hand, on the table or in a pile."""
        return DECK.without(card for cards in (self.hand, self.table, *self.piles) for card in cards)

    @property
    def unnamed(self) -> int:
        """How many of the `unseen` cards were captured already, in a position that does not say which."""
        return len(self.unseen) - (self.cards_left - len(self.hand))

    @property
    def cards_left(self) -> int:
        """How many cards are still to be played in the round."""
        return sum(self.hand_sizes) + self.stock_size

    @property
    def is_over(self) -> bool:
        return not self.cards_left

    def legal_moves(self) -> list[Move]:
        """The moves that this seat may make: none when it is another's turn."""
        return legal_moves(self.rules, self.hand, self.table) if self.turn == self.seat else []

    def is_scopa(self, move: Move) -> bool:
        """Whether this legal move would score a scopa."""
        return is_scopa(self.rules, move, self.table, last_card=self.cards_left == 1)

    def __repr__(self) -> str:
        return f'<View of {self.rules.name} from seat {self.seat}: hand "{self.hand}", table "{self.table}">'

    def _repr_svg_(self) -> str:
        hands = [self.hand if seat == self.seat else size for seat, size in enumerate(self.hand_sizes)]
        return position_svg(hands, self.table, self.piles, self.scope, self.stock_size, self.turn)
