"""Setting up a position, by dealing cards onto the felt or by typing them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, ImpossiblePosition, Rules, ScopaError
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.cards import rank_name
from scopa_learn.game.setup import Setup
from scopa_learn.game.typed import Unsuited, all_suited, read_loosely
from scopa_learn.i18n import _, joined
from scopa_learn.pages.rules_form import RulesForm
from scopa_learn.play.analysis.details import Details, under_rules
from scopa_learn.play.analysis.history import DRAFT, History
from scopa_learn.play.analysis.places import GONE, HAND, TABLE, labels_of, place_of, places_of, with_cards
from scopa_learn.play.card_entry import CardEntry, already_placed
from scopa_learn.store import Store, StoreError
from scopa_learn.widgets import reading
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.faces import Look, named_as

Typed = list[Card | Unsuited]


class Dealing(Component):
    """A felt with a place for each group of cards. `on_ready` gets the position once it can be played."""

    draft = DRAFT
    ready_label = _("Best move")
    table_prompt = _("Deal the cards that lie on the table, then ask for the best move.")
    rank_name = staticmethod(rank_name)
    on_unsuited: Callable[[], None] | None = (
        None  # answers a hand that lacks suits. Without it they are needed
    )

    def __init__(
        self, store: Store, look: Look, on_change: Callable[[], None], on_ready: Callable[[Analysis], None]
    ) -> None:
        self._look, self._on_change, self._on_ready = look, on_change, on_ready
        self._history = History(store, self.draft)
        self._altered: list[int] = []  # the places that the last thing done has changed
        self.rules_form = RulesForm(lambda: self.setup.rules, self._set_rules)
        self.details = Details(lambda: self.setup, self._change)
        self.entry = CardEntry(
            lambda: self.labels[self.place], self._read_typed, self._put_typed, self._move_on
        )
        self._card_by_card = False  # the last thing done was to type a single card into the hand
        self.value = SETTEBELLO.value  # of the four cards on offer
        self._wants_more = False
        self.place = TABLE if self._held else HAND
        self.message = self._prompt()

    @property
    def setup(self) -> Setup:
        return self._history.setup

    @property
    def look(self) -> Look:
        return self._look.in_game(self.setup.rules)

    @property
    def _held(self) -> int:
        return len(self.setup.hand) + len(self.setup.unsuited)

    @property
    def linked(self) -> Setup | None:
        """What the page's links carry: with any cards still in the field, or None if those are refused."""
        try:
            return None if (typed := self.entry.cards) is None else self._with_typed(typed)
        except ScopaError:
            return None

    @property
    def places(self) -> tuple[Cards, ...]:
        return places_of(self.setup)

    @property
    def labels(self) -> list[str]:
        return labels_of(self.setup.rules)

    @property
    def shows_more(self) -> bool:
        """Whether the piles and the other hands are on the felt."""
        return self._wants_more or self.place >= GONE or any(self.places[GONE:])

    @property
    def offered(self) -> Cards:
        return DECK.of_value(self.value)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or bool(self.entry.text)

    @property
    def spoken(self) -> reading.Reading:
        filled = [place for place, cards in enumerate(self.places) if cards and place >= GONE]
        return {
            reading.EVERYTHING: self._read(TABLE, HAND, *filled),
            reading.TABLE: self._read(TABLE),
            reading.HAND: self._read(HAND),
        }

    @property
    def news(self) -> str:
        """What a tap has done, which the prompt does not say."""
        return self._read(*self._altered) if self.message == self._prompt() else ""

    def place_of(self, card: Card) -> int | None:
        return place_of(self.setup, card)

    # What the learner does

    def choose(self, place: int) -> None:
        if self.entry.make_way():
            self._turn_to(place)

    def show_more(self) -> None:
        self._wants_more = True

    def offer(self, value: int) -> None:
        self.value = value
        self.entry.rest()

    def offer_suits(self, value: int) -> None:
        self.choose(HAND)
        self.offer(value)
        self.message = Message(_("Tap the suit of your {rank}.").format(rank=rank_name(value)))

    def tap(self, card: Card) -> None:
        """Deal a card to the chosen place, or take it back from there."""
        if self.place_of(card) == self.place:
            self.remove(card)
        elif self.settle():
            try:
                self._put(with_cards(self.setup, Cards([card]), self.place))
            except ImpossiblePosition as error:
                self.message = Message(str(error), "error")

    def remove(self, card: Card) -> None:
        if (place := self.place_of(card)) is not None and self.entry.make_way():
            self.place = place
            self._change(with_cards(self.setup, Cards([card]), None))

    def clear(self) -> None:
        """The round goes. The game, the seat and the match score stay."""
        self.entry.empty()
        self._turn_to(HAND)
        self._change(replace(Setup.empty(self.setup.rules), seat=self.setup.seat, totals=self.setup.totals))

    def undo(self) -> None:
        if self.entry.text:
            self.entry.empty()
        elif self.can_undo:
            self._step(self._history.undo)

    def ask(self) -> None:
        typed = self.entry.cards
        if not self.settle():
            return
        if typed:
            self._move_on(typed)
        self.entry.rest()
        if self.setup.unsuited and self.on_unsuited:
            self.on_unsuited()
            return
        try:
            with named_as(self.look):
                analysis = Analysis.of_setup(self.setup)
        except ImpossiblePosition as error:
            self.message = Message(str(error), "error")
        else:
            self._on_ready(analysis)

    def set_out(self, setup: Setup) -> None:
        """Put another position on the felt. Undo brings back the one that was there."""
        self._turn_to(TABLE if setup.hand or setup.unsuited else HAND)
        self._change(setup)

    def _turn_to(self, place: int) -> None:
        self.place, self._altered, self._card_by_card = place, [], False
        self.entry.rest()
        self.message = self._prompt()

    # What is typed

    def settle(self) -> bool:
        """Lay out the cards that are still in the field. False if they are refused."""
        if self.entry.settle():
            return True
        self.message = self.entry.refusal()
        return False

    def _read_typed(self, text: str) -> Typed:
        return read_loosely(text, self.setup.rules, DECK.without(self.setup.unplaced))

    def _move_on(self, typed: Typed) -> None:
        """Several cards are a hand, so an empty table comes next. After a single one, more may follow."""
        if self.place == HAND and not self.setup.table:
            self._card_by_card = len(typed) == 1
            self.place = HAND if self._card_by_card else TABLE
            if self.message.tone != "error":
                self.message = self._prompt()

    def _place_for(self, typed: Typed) -> int:
        return TABLE if self._card_by_card and len(typed) > 1 else self.place

    def _put_typed(self, typed: Typed) -> None:
        setup, self.place = self._with_typed(typed), self._place_for(typed)
        self._put(setup)

    def _with_typed(self, typed: Typed) -> Setup:
        there = self._place_for(typed)
        unsuited = [
            card for card in typed if isinstance(card, Unsuited) and there == HAND and self.on_unsuited
        ]
        cards = all_suited([card for card in typed if card not in unsuited])
        for card in cards:
            if (place := self.place_of(card)) is not None:
                raise already_placed(card, self.labels[place])
        return with_cards(self.setup, cards, there, [card.value for card in unsuited])

    # The position

    def _put(self, setup: Setup) -> None:
        if self.place == HAND and len(setup.hand) + len(setup.unsuited) == setup.rules.hand_size:
            self.place = TABLE
        self._change(setup)

    def _set_rules(self, rules: Rules) -> None:
        self._change(under_rules(self.setup, rules))
        with named_as(self.look):
            self.entry.settle()  # as the game just chosen names its cards

    def _change(self, setup: Setup) -> None:
        if setup != self.setup:
            self._step(lambda: self._history.add(setup))

    def _step(self, step: Callable[[], None]) -> None:
        before, problem = self.places, None
        try:
            step()
        except StoreError as error:
            text = _("This position could not be saved, but you can still ask about it. {cause}")
            problem = Message(text.format(cause=error), "error")
        pairs = zip(before, self.places, strict=False)
        self._altered = [place for place, (old, new) in enumerate(pairs) if old != new]
        self.entry.rest()
        self._card_by_card = False
        self.place = min(self.place, len(self.places) - 1)
        self.message = problem or self._prompt()
        self._on_change()

    def _read(self, *places: int) -> str:
        read = reading.read_places((self.labels[place], self.places[place]) for place in places)
        if HAND not in places or not self.setup.unsuited:
            return read
        ranks = joined(", ", map(rank_name, self.setup.unsuited))
        return joined(" ", [read, _("In your hand, with no suit: {ranks}.").format(ranks=ranks)])

    def _prompt(self) -> Message:
        if self._card_by_card:
            return Message(_("Type the next card of your hand, or all the cards on the table at once."))
        if self.place >= len(self.setup.places) and self.setup.rules.declarations:
            return Message(_("Deal what is left of this hand. If it was declared, mark it under Details."))
        prompts = (
            _("Deal the cards in your hand: tap a number, then the card."),
            self.table_prompt,
            _("Deal any cards that you remember being captured, whoever took them."),
        )
        return Message(
            prompts[self.place] if self.place <= GONE else _("Deal any cards that you know are here.")
        )
