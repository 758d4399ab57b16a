"""Where a card can be dealt, by number: the hand, the table, the cards gone, the piles, other hands."""

from dataclasses import replace

from scopa_learn.game import Card, Cards, ImpossiblePosition, Rules
from scopa_learn.game.cards import NO_CARDS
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


def with_cards(setup: Setup, new: Cards, place: int | None) -> Setup:
    """The position with these cards in that place, or in none."""
    places, first_other = [cards.without(new) for cards in places_of(setup)], len(setup.places)
    if new and place is not None:
        places[place] = places[place].plus(new)
        if (place == HAND or place >= first_other) and len(places[place]) > (room := setup.rules.hand_size):
            raise ImpossiblePosition(_("A hand in this game holds {most} cards at most.").format(most=room))
    others = tuple(places[first_other:])
    return replace(setup.with_places(places[:first_other]), others=others if any(others) else ())
