"""Traits that take notation, and say what is wrong with a bad value."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import traitlets

from scopa_learn.game import Card, Cards, ScopaError
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.widgets.faces import Look

T = TypeVar("T")


class InvalidTrait(traitlets.TraitError, ScopaError):
    """A value that a widget cannot take. It is both what ipywidgets raises and what this package does."""


class Checked(traitlets.TraitType[T, Any]):
    """A trait that is drawn. `read` gives the value to keep, or raises a `ValueError` with the cause."""

    def __init__(
        self, read: Callable[[Any], T], default: Any = traitlets.Undefined, *, allow_none: bool = False
    ) -> None:
        super().__init__(default, allow_none=allow_none)
        self._read = read

    def validate(self, widget: traitlets.HasTraits, value: object) -> T:
        try:
            return self._read(value)
        except ValueError as error:
            raise self.refusal(widget, error) from None

    def refusal(self, widget: traitlets.HasTraits, cause: object) -> InvalidTrait:
        return InvalidTrait(f"{type(widget).__name__}.{self.name}: {cause}")


def of_type(kind: type[T], advice: str = "") -> Callable[[object], T]:
    """A reader that takes only a `kind`. The `advice` says how to get one."""

    def read(value: object) -> T:
        if not isinstance(value, kind):
            raise ValueError(f"Expected a {kind.__name__}, not {type(value).__name__}. {advice}".strip())
        return value

    return read


class _GameLook(Checked[Look]):
    def get(self, widget: Any, cls: Any = None) -> Look:
        return Look(super().get(widget, cls) or Look.CORNERS).in_game(widget.rules)


def look_trait() -> Checked[Look]:
    return Checked(_read_look, Look.CORNERS)


def game_look_trait() -> Checked[Look]:
    """For a widget with `rules`. It reads as their game is shown, so no face can stand for a wrong value."""
    return _GameLook(_read_look, Look.CORNERS)


def card_trait() -> Checked[Card | None]:
    return Checked(Card.of, None, allow_none=True)


def cards_trait() -> Checked[Cards]:
    return Checked(_read_cards, NO_CARDS)


def marked_trait() -> Checked[Cards]:
    """None marks nothing, so that it can be linked to another widget's `selected`."""
    return Checked(lambda cards: NO_CARDS if cards is None else Cards.of(_read_cards(cards)), NO_CARDS)


def names_trait() -> Checked[tuple[str, ...]]:
    return Checked(_read_names, ())


def check_selected(proposal: traitlets.Bunch, hand: Cards) -> Card | None:
    """The card that a cross-validator is offered, if it is in the hand."""
    card: Card | None = proposal.value
    if card is not None and card not in hand:
        raise proposal.trait.refusal(proposal.owner, f'{card} is not in the hand "{hand}".')
    return card


def _read_cards(cards: object) -> Cards:
    if not isinstance(cards, Card | Iterable):
        raise ValueError(f'Expected cards, such as "7d 3c" or view.hand, not {type(cards).__name__}.')
    return Cards.in_order(cards)


def _read_names(names: object) -> tuple[str, ...]:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise ValueError('Expected a list of texts, such as ["Anna", "Bruno"].')
    return tuple(names)


def _read_look(value: object) -> Look:
    if not isinstance(value, str) or value not in list(Look):
        raise ValueError(f"{repr(value)[:40]} is not a look. Choose from: {', '.join(Look)}.")
    return Look(value)
