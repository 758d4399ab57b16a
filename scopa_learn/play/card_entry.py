"""The two ways of naming real cards: a deck to tap, and a field to type in."""

from collections.abc import Callable, Sized
from typing import Generic, TypeVar

from scopa_learn.game import DECK, Card, ImpossiblePosition, ScopaError, Suit
from scopa_learn.game.decks import Deck, by_deck, deck_in_sight
from scopa_learn.game.typed import MAX_LENGTH
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component, Fields, Message

Named = TypeVar("Named", bound=Sized)
DECK_ROWS = [(suit, DECK.of_suit(suit)) for suit in Suit]


def already_placed(card: Card, place: str) -> ImpossiblePosition:
    message = _("The {card} is already placed ({place}). The deck has only one.")
    return ImpossiblePosition(message.format(card=card.name, place=place))


class CardEntry(Component, Generic[Named]):
    """It hears every keystroke, so that the page's buttons can `settle` what is typed before they act.

    `read` and `on_cards` may refuse the cards with a `ScopaError`. The text then stays, to be put right.
    `on_submit` follows it when the cards were sent with Enter or Add.
    """

    most = MAX_LENGTH

    def __init__(
        self,
        label: Callable[[], str],
        read: Callable[[str], Named],
        on_cards: Callable[[Named], None],
        on_submit: Callable[[Named], None] = lambda cards: None,
    ) -> None:
        self.label, self._read, self._on_cards, self._on_submit = label, read, on_cards, on_submit
        self.text = ""
        self.problem = ""
        self.emptied = 0  # each time the field is drawn afresh
        self.has_focus = False

    @property
    def example(self) -> str:
        """It names the place, which a phone's keyboard may have pushed out of sight."""
        if deck_in_sight() is Deck.SPANISH:
            return _("{place}: type 7 oros, sota copas").format(place=self.label())
        return by_deck(_("{place}: type 7d, 3 cups"), _("{place}: type 7d, 3 hearts")).format(
            place=self.label()
        )

    @property
    def cards(self) -> Named | None:
        """What is in the field, or None if it cannot be read."""
        try:
            return self._read(self.text)
        except ScopaError:
            return None

    def note_typing(self, fields: Fields) -> None:
        if fields.get("emptied") == str(self.emptied):  # else it was typed in a field that has gone
            self.text = fields.get("long-cards", "").strip()

    def add_typed(self, fields: Fields) -> None:
        self.text = fields.get("long-cards", "").strip()
        cards = self.cards
        if self.settle() and cards:
            self._on_submit(cards)
        self.has_focus = True

    def settle(self) -> bool:
        """Hand over the cards in the field. False if they are refused, and then `problem` says why."""
        self.problem = ""
        if not self.text:
            return True
        try:
            if cards := self._read(self.text):
                self._on_cards(cards)
        except ScopaError as error:
            self.problem, self.has_focus = str(error), True
            return False
        self.empty()
        return True

    def make_way(self) -> bool:
        """Settle before another place is chosen. False only for a text that must be put right first.

        Cards that do not fit here may be meant for that other place, so they stay in the field.
        """
        return self.settle() or self.cards is not None

    def refusal(self) -> Message:
        """Hand the problem to the status line, which is in sight beside the button that could not act."""
        problem, self.problem = self.problem, ""
        return Message(problem, "error")

    def empty(self) -> None:
        self.text, self.emptied = "", self.emptied + 1
        self.rest()

    def rest(self) -> None:
        """The learner has turned to something else, so a phone's keyboard must not come back."""
        self.problem, self.has_focus = "", False
