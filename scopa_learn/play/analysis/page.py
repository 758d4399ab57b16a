"""Setting up any position and asking the coach about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from scopa_learn.coach.advice import for_setup
from scopa_learn.game import Card, Cards, ImpossiblePosition, Rules, ScopaError, View
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.pages.position_link import read_setup, write_setup
from scopa_learn.pages.rules_form import RulesForm
from scopa_learn.play.analysis.answer import CoachAnswer
from scopa_learn.play.analysis.details import Details, under_rules
from scopa_learn.play.analysis.history import History
from scopa_learn.play.card_entry import DECK_ROWS, CardEntry
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.store import StoreError
from scopa_learn.store.classes import SchoolClass
from scopa_learn.widgets import reading
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.narration import tell_advice

HAND, TABLE, GONE = range(3)  # as in `Setup.places`, where the piles follow


class AnalysisPage(Page):
    suits = DECK_ROWS

    def __init__(self, learner: Learner, code: str, set_route: Callable[[str], None]) -> None:
        self.title, self.look = _("Ask the coach"), learner.look
        self._coach, self._set_route = learner.coach, set_route
        self._history = History(learner.store)
        self._altered: list[int] = []  # the places that the last thing done has changed
        self.answer: CoachAnswer | None = None
        self.classes: list[SchoolClass] = []  # that the position can be put to, for a teacher
        self.rules_form = RulesForm(lambda: self.setup.rules, self._set_rules)
        self.details = Details(lambda: self.setup, self._change)
        self.entry = CardEntry(lambda: self.labels[self.place], self._put_typed, self._move_on)
        self._card_by_card = False  # the last thing done was to type a single card into the hand
        self.place = TABLE if self.setup.hand else HAND
        self.message = self._prompt()
        if code:
            self._follow_link(code)

    @property
    def setup(self) -> Setup:
        return self._history.setup

    @property
    def linked(self) -> Setup | None:
        """What the page's links carry: with any cards still in the field, or None if those are refused."""
        try:
            return None if (typed := self.entry.cards) is None else self._with_typed(typed)
        except ImpossiblePosition:
            return None

    @property
    def code(self) -> str:
        return write_setup(self.linked or self.setup)

    @property
    def labels(self) -> list[str]:
        others = [_("Their pile")] if self.setup.rules.sides == 2 else [_("Next pile"), _("Third pile")]
        return [_("Your hand"), _("Table"), _("Gone"), _("Your pile"), *others]

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or bool(self.entry.text)

    @property
    def spoken(self) -> reading.Reading:
        filled = [place for place, cards in enumerate(self.setup.places) if cards and place >= GONE]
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
        return next((place for place, cards in enumerate(self.setup.places) if card in cards), None)

    # What the learner does

    def choose(self, place: int) -> None:
        if self.entry.make_way():
            self._turn_to(place)

    def tap(self, card: Card) -> None:
        """Put a card of the deck in the chosen place, or take it back from there."""
        if self.place_of(card) == self.place:
            self.remove(card)
        elif self.settle():
            try:
                self._put(self._with(Cards([card]), self.place))
            except ImpossiblePosition as error:
                self.message = Message(str(error), "error")

    def remove(self, card: Card) -> None:
        if (place := self.place_of(card)) is not None and self.entry.make_way():
            self.place = place
            self._change(self.setup.with_places([cards.without([card]) for cards in self.setup.places]))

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
        self.job.cancel()
        typed = self.entry.cards
        if not self.settle():
            return
        if typed:
            self._move_on(typed)
        self.entry.rest()
        try:
            view = self.setup.view()
        except ImpossiblePosition as error:
            self.message = Message(str(error), "error")
        else:
            self.message = Message(_("Thinking…"))
            self.job.start(self._advise(view))

    def leave(self) -> None:
        self.entry.settle()
        super().leave()

    def _turn_to(self, place: int) -> None:
        self.place, self._altered, self._card_by_card = place, [], False
        self.entry.rest()
        if not self.answer and not self.job.is_running:
            self.message = self._prompt()

    # What is typed

    def settle(self) -> bool:
        """Lay out the cards that are still in the field. If they are refused, no earlier advice stands."""
        if self.entry.settle():
            return True
        self.answer, self.message = None, self.entry.refusal()
        return False

    def _move_on(self, typed: Cards) -> None:
        """Several cards are a whole hand, so the table comes next. After a single one, more may follow."""
        if self.place == HAND:
            self._card_by_card = len(typed) == 1
            self.place = HAND if self._card_by_card else TABLE
            if self.message.tone != "error":
                self.message = self._prompt()

    def _place_for(self, typed: Cards) -> int:
        return TABLE if self._card_by_card and len(typed) > 1 else self.place

    def _put_typed(self, typed: Cards) -> None:
        setup, self.place = self._with_typed(typed), self._place_for(typed)
        self._put(setup)

    def _with_typed(self, typed: Cards) -> Setup:
        there = self._place_for(typed)
        for card in typed:
            if (place := self.place_of(card)) is not None:
                message = _("The {card} is already placed ({here}), so it cannot be added ({there}).")
                raise ImpossiblePosition(
                    message.format(card=card.name, here=self.labels[place], there=self.labels[there])
                )
        return self._with(typed, there)

    # The position

    def _with(self, new: Cards, place: int) -> Setup:
        """The position with these cards in that place."""
        places = [cards.without(new) for cards in self.setup.places]
        places[place] = places[place].plus(new)
        if new and place == HAND and len(places[HAND]) > (room := self.setup.rules.hand_size):
            raise ImpossiblePosition(_("A hand in this game holds {most} cards at most.").format(most=room))
        return self.setup.with_places(places)

    def _put(self, setup: Setup) -> None:
        if self.place == HAND and len(setup.hand) == setup.rules.hand_size:
            self.place = TABLE
        self._change(setup)

    def _set_rules(self, rules: Rules) -> None:
        self.entry.settle()
        self._change(under_rules(self.setup, rules))

    def _change(self, setup: Setup) -> None:
        if setup != self.setup:
            self._step(lambda: self._history.add(setup))

    def _step(self, step: Callable[[], None]) -> None:
        before, problem = self.setup, None
        try:
            step()
        except StoreError as error:
            text = _("This position could not be saved, but you can still ask about it. {cause}")
            problem = Message(text.format(cause=error), "error")
        pairs = zip(before.places, self.setup.places, strict=False)
        self._altered = [place for place, (old, new) in enumerate(pairs) if old != new]
        self.job.cancel()
        self.entry.rest()
        self._card_by_card = False
        self.answer, self.place = None, min(self.place, len(self.setup.places) - 1)
        self.message = problem or self._prompt()
        self._set_route(f"analysis/{write_setup(self.setup)}")

    def _follow_link(self, code: str) -> None:
        try:
            self._change(read_setup(code))
        except ScopaError as error:
            self.message = Message(str(error), "error")
        else:
            self._turn_to(TABLE if self.setup.hand else HAND)
            if self.setup.hand:
                self.ask()

    def _read(self, *places: int) -> str:
        return reading.read_places((self.labels[place], self.setup.places[place]) for place in places)

    def _prompt(self) -> Message:
        if self._card_by_card:
            return Message(_("Type the next card of your hand, or all the cards on the table at once."))
        prompts = (
            _("Tap the cards of the deck that you hold in your hand."),
            _("Tap the cards that lie on the table, then ask for the best move."),
            _("Tap any cards that you remember being captured, whoever took them."),
        )
        pile = _("Tap any cards that you know are in this pile.")
        return Message(prompts[self.place] if self.place <= GONE else pile)

    async def _advise(self, view: View) -> None:
        def wait() -> None:
            self.message = Message(_("The coach is warming up, and will answer as soon as it is ready."))

        if found := await searched_advice(self._coach, view, wait):
            advice = for_setup(found, self.setup)
            self.answer = CoachAnswer(self.setup, advice, self.look)
            self.message = Message(tell_advice(advice.best) + " " + self.answer.reason, "hint")
        else:
            self.message = Message(_("The coach is not answering. Try again, or restart the app."), "error")
