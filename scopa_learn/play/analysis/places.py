"""Where a card can be dealt, by number: the hand, the table, the cards gone, the piles, other hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from scopa_learn.game import Card, Cards, ImpossiblePosition, Rules
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.matta import MATTA, PLAIN
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _

HAND, TABLE, GONE = range(3)  # as in `Setup.places`


def places_of(setup: Setup) -> tuple[Cards, ...]:
    return *setup.places, *(setup.others or [NO_CARDS] * (setup.rules.players - 1))


def place_of(setup: Setup, card: Card) -> int | None:
    return next((place for place, cards in enumerate(places_of(setup)) if card in cards), None)


def labels_of(rules: Rules) -> list[str]:
    piles = [_("Their pile")] if rules.sides == 2 else [_("Next pile"), _("Third pile")]
    hands = {
        2: [_("Their hand")],
        3: [_("Next hand"), _("Third hand")],
        4: [_("Next hand"), _("Partner's hand"), _("Fourth hand")],
    }
    return [_("Your hand"), _("Table"), _("Gone"), _("Your pile"), *piles, *hands[rules.players]]


def with_cards(setup: Setup, new: Cards, place: int | None, unsuited: Sequence[int] = ()) -> Setup:
    """The position with these cards in that place, or in none, and the `unsuited` values in the hand.

    A card that goes to the hand is the suit of a value that was waiting there for one.
    """
    places, first_other = [cards.without(new) for cards in places_of(setup)], len(setup.places)
    waiting = Counter(setup.unsuited) - Counter(card.value for card in new if place == HAND)
    values = (*waiting.elements(), *unsuited)
    if (new or unsuited) and place is not None:
        places[place] = places[place].plus(new)
        held = len(places[place]) + len(values) * (place == HAND)
        if (place == HAND or place >= first_other) and held > (room := setup.rules.hand_size):
            raise ImpossiblePosition(_("A hand in this game holds {most} cards at most.").format(most=room))
    others = tuple(places[first_other:])
    setup = setup.with_places(places[:first_other])
    return without_stale(replace(setup, others=others if any(others) else (), unsuited=values), setup)


def may_set_matta(setup: Setup) -> bool:
    """Whether the matta lies where it can have kept another value. In a new hand it finds its own."""
    is_begun = len(setup.hand) + len(setup.unsuited) < setup.rules.hand_size
    return setup.rules.matta and MATTA in (*setup.table, *setup.shown, *(setup.hand if is_begun else ()))


def without_stale(setup: Setup, before: Setup) -> Setup:
    """The position less whatever was said of declared hands `before` that its cards or rules now rule out."""
    if not setup.rules.declarations:
        return replace(setup, face_up=(), declared=(), matta_value=PLAIN)
    now = places_of(setup)[len(setup.places) :]
    gone = {chair + 1 for chair, cards in enumerate(before.others) if cards and not now[chair]}
    if len(setup.hand) + len(setup.unsuited) == setup.rules.hand_size:
        gone.add(0)  # a new hand declares by itself
    return replace(
        setup,
        face_up=tuple(chair for chair in setup.face_up if chair not in gone),
        matta_value=setup.matta_value if may_set_matta(setup) else PLAIN,
    )
