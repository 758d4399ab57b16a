"""A hand of which some suits were not said. It has an answer only if that is the same whatever they are."""

from dataclasses import replace
from itertools import chain, combinations, product
from math import comb, prod

from scopa_learn.game.cards import Card, Cards, rank_name
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.moves import Move
from scopa_learn.game.round import View
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _

MOST_HANDS = 64  # any three cards. Each hand costs a search


class EverySuit:
    """Tries each hand that `setup` could be. `note` the best move in each of `views`, then read `answer`.

    It raises `ImpossiblePosition`, naming the card, as soon as a suit is seen to matter.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._best: tuple[Card | int, Cards] | None = None  # the card, or only its value, and what it takes
        views = self._possible_views()
        self._first = views[0].hand
        # Those that differ in one card come first, so that a change of mind is laid to the right card.
        self.views = sorted(views, key=lambda view: len(view.hand.without(self._first)))

    def note(self, view: View, best: Move) -> None:
        card, is_named = best.card, best.card in self._setup.hand
        if not is_named and self._setup.unsuited.count(card.value) > 1:
            raise _suit_matters(card.value)  # "play a 3" would not say which
        found = (card if is_named else card.value, best.taken)
        if self._best not in (None, found):
            raise _suit_matters(view.hand.without(self._first)[0].value)
        self._best = found

    @property
    def answer(self) -> str:
        assert self._best
        card, taken = self._best
        text = (
            _("Whatever the suits, play the {card} and take the {taken}.")
            if taken
            else _("Whatever the suits, play the {card}.")
        )
        return text.format(card=card.name if isinstance(card, Card) else rank_name(card), taken=taken.names)

    def _possible_views(self) -> list[View]:
        setup, values = self._setup, self._setup.unsuited
        choices = [(setup.unplaced.of_value(value), values.count(value)) for value in sorted(set(values))]
        for value in values:
            if values.count(value) > len(setup.unplaced.of_value(value)):
                raise ImpossiblePosition(_("The deck has only four cards worth {value}.").format(value=value))
        if prod(comb(len(cards), count) for cards, count in choices) > MOST_HANDS:
            message = _("Too many suits are missing to try them all. Begin with that of your {rank}.")
            raise ImpossiblePosition(message.format(rank=rank_name(values[0])))
        hands = [setup.hand.plus(chain(*way)) for way in product(*(combinations(*each) for each in choices))]
        views, causes = [], []
        for hand in hands:
            try:
                views.append(replace(setup, hand=hand, unsuited=()).view())
            except ImpossiblePosition as error:
                causes.append(error)
        if views:
            return views
        # A cause that varies would speak of suits that nobody typed.
        raise causes[0] if len(set(map(str, causes))) == 1 else _suit_matters(values[0])


def _suit_matters(value: int) -> ImpossiblePosition:
    message = _("Your {rank} needs a suit: the best move depends on it.")
    return ImpossiblePosition(message.format(rank=rank_name(value)))
