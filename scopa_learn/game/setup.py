"""A position known in part: a hand, the table, and perhaps a little more.

Typed cards, links, the puzzles of a pack and the positions of a lesson are all read into a `Setup`.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations
from typing import TypeVar

from scopa_learn.game.captures import captures
from scopa_learn.game.cards import DECK, NO_CARDS, Card, Cards, rank_name, require_distinct
from scopa_learn.game.declarations import declare
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.hidden import filled
from scopa_learn.game.match import match_winner
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.opening import dealer_scope, why_redealt
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.game.round import Round, View
from scopa_learn.game.rules import REDEAL_SIZE, Rules
from scopa_learn.i18n import _, ngettext

T = TypeVar("T")
MAX_COUNT = 9999  # of points in a match
FULLEST_TABLE = 13  # four of a kind from the deal, and one of every other value
SMALLEST_CAPTURE = 2  # the card played and one taken
MOST_OPENING_SCOPE = 2
QUIET_TRIES = 30  # to make up hands that will not be declared, which would show made-up cards as fact


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """What is known of a position, told from the chair of the player who is to move.

    Sides are counted from the player's own, which is 0. None stands for what was not said.
    It may be unfinished or impossible: `view` and `round` check it.
    """

    rules: Rules
    hand: Cards = NO_CARDS
    unsuited: tuple[int, ...] = ()  # the values of more cards in the hand, whose suits were not said
    table: Cards = NO_CARDS
    gone: Cards = NO_CARDS  # captured, but nobody remembers by whom
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    totals: tuple[int, ...]
    seat: int | None = None
    stock_size: int | None = None
    last_capture: int | None = None
    others: tuple[Cards, ...] = ()  # the known cards of each other hand, in playing order
    stock: Cards = NO_CARDS  # all of it, in order, if it is known
    # The chairs whose hands are declared, with the player's as 0. The others' cards are in `others`.
    # A new hand of the player's own is left out of these three, since it declares by itself.
    face_up: tuple[int, ...] = ()
    declared: tuple[int, ...] = ()  # each side's points for declared hands, or nothing if there are none
    matta_value: int = PLAIN
    # A lesson's picture is taken as it is, even if no game could come to it.
    # Its `others` are whole hands, unless one is declared.
    is_sketch: bool = False

    @staticmethod
    def empty(rules: Rules) -> Setup:
        """A position of this game with no card placed yet."""
        zeros = (0,) * rules.sides
        return Setup(rules=rules, piles=(NO_CARDS,) * rules.sides, scope=zeros, totals=zeros)

    @staticmethod
    def of(view: View) -> Setup:
        """All that `view` holds but its history. Its seat must be the one to play."""
        view = view.before_declaring()
        sides, face_up = rotated(range(view.rules.sides), view.seat), rotated(view.face_up, view.seat)
        return Setup(
            rules=view.rules,
            hand=view.hand,
            table=view.table,
            piles=rotated(view.piles, view.seat),
            scope=rotated(view.scope, view.seat),
            totals=rotated(view.totals, view.seat),
            seat=view.seat,
            stock_size=view.stock_size,
            last_capture=None if view.last_capture is None else sides.index(view.last_capture),
            others=face_up[1:] if any(face_up[1:]) else (),
            face_up=tuple(chair for chair, cards in enumerate(face_up) if cards),
            declared=rotated(view.declared, view.seat) if any(view.declared) else (),
            matta_value=view.matta_value,
        )

    @property
    def places(self) -> tuple[Cards, ...]:
        """The hand, the table, the cards gone, then each pile."""
        return self.hand, self.table, self.gone, *self.piles

    @property
    def knows_piles(self) -> bool:
        """Whether every captured card was named, with the side that has it."""
        return not self.gone and not self.view().unnamed

    @property
    def shown(self) -> Cards:
        """The known cards of the other hands."""
        return NO_CARDS.plus(chain(*self.others))

    @property
    def unplaced(self) -> Cards:
        """The cards whose place is not given."""
        return DECK.without(chain(*self.places, *self.others, self.stock))

    def with_rest(self, side: int, but: Cards = NO_CARDS) -> Setup:
        """The position with every unplaced card, apart from `but`, added to the pile of `side`."""
        piles = list(self.piles)
        piles[side] = piles[side].plus(self.unplaced.without(but))
        return replace(self, piles=tuple(piles))

    def with_places(self, places: list[Cards]) -> Setup:
        """The position with other cards in its `places`."""
        hand, table, gone, *piles = map(Cards.of, places)
        return replace(self, hand=hand, table=table, gone=gone, piles=tuple(piles))

    def view(self) -> View:
        """What the player sees at the earliest point of a round that fits, or else `ImpossiblePosition`."""
        if self.is_sketch:
            return self._view_at(self.seat or 0, self.stock_size)
        self._check_cards()
        if match_winner(self.rules, self.totals) is not None:
            raise ImpossiblePosition(
                _("With that score the match is over: it is played to {target}.").format(
                    target=self.rules.target
                )
            )
        seats = range(self.rules.players) if self.seat is None else [self.seat]
        moments = [(seat, stock) for seat in seats for stock in self._possible_stocks()]
        for seat, stock in moments:
            if not self._objection(seat, stock):
                return self._view_at(seat, stock)
        raise ImpossiblePosition(self._objection(*moments[-1]))

    def round(self) -> Round:
        """A round that can be played from `view`. The hidden cards are made up, the same way each time."""
        view = self.view()
        require_distinct(*self.places, *self.others, self.stock)
        hands = self._hands(view.seat)
        for seat, (hand, size) in enumerate(zip(hands, view.hand_sizes, strict=True)):
            if len(hand) > size:
                cause = _("Seat {seat} cannot hold {cards}: at this point its hand has only {count}.")
                raise ImpossiblePosition(cause.format(seat=seat + 1, cards=hand, count=size))
        for seed in range(QUIET_TRIES):
            spare = random.Random(seed).sample(self.unplaced, len(self.unplaced))
            whole = filled(hands, view.hand_sizes, reversed(spare))
            made_up = [hand for hand in whole if hand not in hands]
            if len(self.hand) == 1 and view.stock_size and not self.stock:
                made_up.append(Cards.of(spare[:REDEAL_SIZE]))  # the leader's, in the deal that comes next
            if not any(declare(self.rules, hand)[0] for hand in made_up):
                break
        return Round.from_cards(
            view.rules,
            whole,
            view.table,
            self.stock or spare[: view.stock_size],
            piles=view.piles,
            scope=view.scope,
            turn=view.seat,
            last_capture=view.last_capture,
            face_up=view.face_up,
            declared=view.declared,
            matta_value=view.matta_value,
        )

    def assumptions(self) -> list[str]:
        """Whatever `view` had to make up, in words."""
        return list(self._assumptions(self.view()))

    def _check_cards(self) -> None:
        rules = self.rules
        named = zip(self.places, _PLACES + _PILES[rules.sides], strict=True)
        for (cards, here), (others, there) in combinations(named, 2):
            for card in cards:
                if card in others:
                    message = _("The {card} ({notation}) cannot be both {here} and {there}.")
                    raise ImpossiblePosition(
                        message.format(card=card.name, notation=card, here=here, there=there)
                    )
        if self.unsuited:
            raise ImpossiblePosition(_("Your {rank} needs a suit.").format(rank=rank_name(self.unsuited[0])))
        if not self.hand:
            raise ImpossiblePosition(_("Your hand is empty, so there is nothing to play."))
        if len(self.hand) > rules.hand_size:
            message = _("Your hand has {count} cards, but {game} deals only {most} at a time.")
            raise ImpossiblePosition(
                message.format(count=len(self.hand), game=rules.title, most=rules.hand_size)
            )
        if len(self.table) > FULLEST_TABLE and self._missed_a_capture():
            message = _("The table cannot hold those {count} cards: some would have captured others.")
            raise ImpossiblePosition(message.format(count=len(self.table)))

    def _missed_a_capture(self) -> bool:
        """Lift off each card that could have been laid down last. Only the opening table may stay."""
        table = self.table

        def could_stay(card: Card) -> bool:
            return not captures(self.rules, card, table.without([card]), self.matta_value)

        while laid := list(filter(could_stay, table)):
            table = table.without(laid)
        return len(table) > self.rules.table_size

    def _possible_stocks(self) -> list[int]:
        sizes = stock_sizes(self.rules)
        if self.stock_size is None:
            return sizes
        if self.stock_size not in sizes:
            message = _("The stock cannot hold {count} cards in this game, only {sizes}.")
            raise ImpossiblePosition(message.format(count=self.stock_size, sizes=", ".join(map(str, sizes))))
        return [self.stock_size]

    def _objection(self, seat: int, stock: int) -> str:
        """Why it cannot be `seat`'s turn with this many cards in the stock, if there is a reason."""
        rules = self.rules
        out = len(DECK) - stock - (len(self.hand) * rules.players - seat)  # on the table or captured
        named = sum(map(len, self.places)) - len(self.hand)
        captured, moves = out - len(self.table), out - rules.table_size
        if named > out:
            return _(
                "Too many cards are on the table or captured: you name {named}, "
                "but the hands and the stock leave only {most}."
            ).format(named=named, most=out)
        for chair in self.face_up:
            if cause := self._face_up_objection(seat, chair):
                return cause
        if not moves:
            if captured and (self.table or not rules.dealer_takes_fifteen):
                return _("Before the first move the table has {dealt} cards, not {count}.").format(
                    dealt=rules.table_size, count=len(self.table)
                )
            if cause := self._opening_objection():
                return cause
        alone = rules.ace_takes_all and rules.ace_takes_itself  # an ace may go to a pile by itself
        if 0 < captured < SMALLEST_CAPTURE and not alone:
            return _("The count is out by one: a capture takes at least two cards, but only one is gone.")
        needed = 0
        for side, (pile, scope) in enumerate(zip(self.piles, self.scope, strict=True)):
            turns = len(range(rules.side_of(seat + side), moves, rules.sides))
            if rules.dealer_takes_fifteen and rules.side_of(seat + side) == rules.sides - 1:
                turns += MOST_OPENING_SCOPE
            captures_made = max(scope, bool(pile), side == self.last_capture)
            needed += max(len(pile), captures_made, SMALLEST_CAPTURE * (scope if alone else captures_made))
            if captures_made > turns or needed > captured:
                if scope:
                    return _("Too few cards have been captured for that many scope.")
                return _("Too few cards have been played for that side to have made its captures.")
        if captured and not self.table and self.last_capture not in (None, rules.sides - 1):
            return _("The table is empty, so the last capture was made by the player before you.")
        return ""

    def _opening_objection(self) -> str:
        """Why this cannot be the position before the first move, if there is a reason."""
        if self.table and dealer_scope(self.rules, self.table):
            return _("An opening table that totals 15 or 30 goes to the dealer.")
        if self.table or not self.rules.table_size:
            return why_redealt(self.rules, self.table)
        take = self.piles[-1].plus(self.gone)
        due = dealer_scope(self.rules, take) if len(take) == self.rules.table_size else self.scope[-1]
        if not due or due != self.scope[-1]:
            return _("Before the first move the table is empty only if the dealer has scored its 15 or 30.")
        return ""

    def _face_up_objection(self, seat: int, chair: int) -> str:
        """Why the hand at `chair` cannot lie face up while `seat` is to play, if there is a reason."""
        has_played = seat + chair >= self.rules.players
        size, cards = len(self.hand) - has_played, self._hands(0)[chair]
        if chair and size == self.rules.hand_size:
            return _("A hand is declared only when its player's turn comes.")
        if len(cards) != size:
            message = _("Name every card of a declared hand: it holds {size}, not {count}.")
            return message.format(size=size, count=len(cards))
        return ""

    def _hands(self, seat: int) -> tuple[Cards, ...]:
        """The known cards of each seat, if the player sits at `seat`."""
        return rotated([self.hand, *(self.others or [NO_CARDS] * (self.rules.players - 1))], -seat)

    def _view_at(self, seat: int, stock: int | None) -> View:
        face_up = [cards if chair in self.face_up else NO_CARDS for chair, cards in enumerate(self._hands(0))]
        is_whole = self.is_sketch and self.others and not self.face_up
        return View.from_cards(
            self.rules,
            hand=self.hand,
            table=self.table,
            piles=rotated(self._shared_piles(), -seat),
            scope=rotated(self.scope, -seat),
            totals=rotated(self.totals, -seat),
            seat=seat,
            hand_sizes=list(map(len, self._hands(seat))) if is_whole else None,
            stock_size=stock,
            last_capture=None if self.last_capture is None else self.rules.side_of(seat + self.last_capture),
            face_up=rotated(face_up, -seat),
            declared=rotated(self.declared, -seat) or None,
            matta_value=self.matta_value,
        )

    def _shared_piles(self) -> list[Cards]:
        """A view has no place for cards that are merely gone, so they go where they tip the races least."""
        piles = list(self.piles)
        for card in sorted(self.gone, key=lambda card: -PRIMIERA_VALUES[card.value]):
            needs = [(len(pile.of_suit(card.suit)), len(pile)) for pile in piles]
            side = needs.index(min(needs))
            piles[side] = piles[side].plus([card])
        return piles

    def _assumptions(self, view: View) -> Iterator[str]:
        if self.seat is None:
            yield _SEATS[-1 if view.seat == self.rules.players - 1 else view.seat]
        if self.stock_size is None and self.rules.has_stock:
            yield _("The stock has {count} cards, the most that fit this position.").format(
                count=view.stock_size
            )
        if self.gone:
            yield _("The cards gone are shared evenly between the piles, so the real points may differ.")
        if unnamed := view.unnamed:
            yield ngettext(
                "{count} captured card was not named. Such a card counts for nobody.",
                "{count} captured cards were not named. Such cards count for nobody.",
                unnamed,
            ).format(count=unnamed)
        if self.last_capture is None and not view.stock_size and (unnamed or any(view.piles)):
            yield _("Nobody is marked as capturing last, which matters for the cards left at the end.")
        if self._missed_a_capture():
            yield _("Somebody missed a capture: by the rules, these cards cannot all lie on the table.")


def rotated(entries: Sequence[T], first: int) -> tuple[T, ...]:
    """The entries of the seats or sides, going round the table from number `first`."""
    return tuple(entries[(first + step) % len(entries)] for step in range(len(entries)))


def stock_sizes(rules: Rules) -> list[int]:
    """What the stock holds during each deal of a round."""
    dealt = rules.table_size + rules.hand_size * rules.players
    return list(range(len(DECK) - dealt, -1, -REDEAL_SIZE * rules.players))


_PLACES = (_("in your hand"), _("on the table"), _("among the cards gone"))
_PILES = {
    2: (_("in your pile"), _("in their pile")),
    3: (_("in your pile"), _("in the next player's pile"), _("in the third player's pile")),
}
_SEATS = (
    _("You play first after each deal."),
    _("You play second after each deal."),
    _("You play third after each deal."),
    _("You are the dealer, and play last."),
)
