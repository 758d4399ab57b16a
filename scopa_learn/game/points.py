"""The kinds of line on a score sheet: how each counts a pile, who scores it, and the words for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, Self

from scopa_learn.game.cards import DECK, Card, Cards, CardsLike, Suit
from scopa_learn.game.decks import Wordings, for_deck
from scopa_learn.i18n import N_, _

PRIMIERA_VALUES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
_BEST_FIRST = [sorted(DECK.of_suit(suit), key=lambda card: -PRIMIERA_VALUES[card.value]) for suit in Suit]


def primiera_cards(cards: CardsLike) -> Cards:
    """The best card of each suit that is present, in suit order."""
    return _best_of_suits(Cards.of(cards))


def primiera(cards: CardsLike) -> int | None:
    """The primiera total of a pile, or None when a suit is missing."""
    return _primiera_total(primiera_cards(cards))


def _best_of_suits(pile: Cards) -> Cards:
    is_held = set(pile).__contains__
    return Cards([best for suit in _BEST_FIRST if (best := next(filter(is_held, suit), None))])


def _primiera_total(best: Cards) -> int | None:
    return sum([PRIMIERA_VALUES[card.value] for card in best]) if len(best) == len(_BEST_FIRST) else None


@dataclass(frozen=True, kw_only=True)
class ScoreRule(ABC):
    """A line that the piles decide. Its words are in English, and are translated when they are shown."""

    name: str  # the value of its `Point`
    label: str  # on the score sheet
    phrase: str  # within a sentence
    question: str  # that a lesson asks about it
    cards: Cards = DECK  # those that can count towards it
    note: str = ""  # beside its figures while the round is played

    def worded(self, own_words: Callable[[str], str]) -> Self:
        """The same line, with each of its texts as `own_words` gives it."""

        def reworded(part: Any) -> Any:
            if type(part) is tuple:
                return tuple(map(own_words, part))
            return own_words(part) if isinstance(part, str) else part

        return replace(self, **{each.name: reworded(getattr(self, each.name)) for each in fields(self)})

    def counted(self, pile: Cards) -> Cards:
        """The cards of `pile` that count."""
        return pile if self.cards is DECK else Cards(filter(self._counts, pile))

    @cached_property
    def _counts(self) -> Callable[[Card], bool]:
        return frozenset(self.cards).__contains__

    def figure(self, counted: Cards) -> int | None:
        """The number that the score sheet shows for those cards."""
        return len(counted)

    @abstractmethod
    def strength(self, pile: Cards) -> int:
        """What the points depend on. One more card must never lower it."""

    @abstractmethod
    def points(self, piles: Sequence[Cards]) -> tuple[int, ...]:
        """Each side's points."""

    @abstractmethod
    def sure(self, piles: Sequence[Cards], loose: Cards) -> int | None:
        """The side that scores whoever takes the `loose` cards, if there is one."""

    @abstractmethod
    def why(self, counted: Sequence[Cards]) -> str:
        """The sentence that explains who scored, given each side's counted cards."""

    def note_for(self, sides: int) -> str:
        return _(self.note)


@dataclass(frozen=True, kw_only=True)
class Bonus(ScoreRule):
    """Points for holding certain cards, whatever the other sides hold."""

    worth: Callable[[Cards], int] = len  # the points for the counted cards
    scored: Wordings
    unscored: Wordings = ()  # said instead when nobody scores

    @property
    def needs(self) -> Cards:
        """The cards without which it cannot score."""
        return Cards(card for card in self.cards if not self.strength(self.cards.without([card])))

    def strength(self, pile: Cards) -> int:
        return self.worth(self.counted(pile))

    def points(self, piles: Sequence[Cards]) -> tuple[int, ...]:
        return tuple(map(self.strength, piles))

    def sure(self, piles: Sequence[Cards], loose: Cards) -> int | None:
        return next((side for side, pile in enumerate(piles) if self.strength(pile)), None)

    def why(self, counted: Sequence[Cards]) -> str:
        return _(for_deck(self.scored if any(map(self.worth, counted)) else self.unscored or self.scored))


class Run(Bonus):
    """A bonus that counts its cards only as far as the first one that is missing."""

    def counted(self, pile: Cards) -> Cards:
        return Cards(takewhile(pile.__contains__, self.cards))


@dataclass(frozen=True, kw_only=True)
class Most(ScoreRule):
    """One point to the side with the most of its cards, and none if the lead is shared."""

    won: str  # with the blanks {best} and {next}

    def strength(self, pile: Cards) -> int:
        return self.figure(self.counted(pile)) or 0

    def points(self, piles: Sequence[Cards]) -> tuple[int, ...]:
        strengths, points = list(map(self.strength, piles)), [0] * len(piles)
        if strengths.count(best := max(strengths)) == 1:
            points[strengths.index(best)] = 1
        return tuple(points)

    def sure(self, piles: Sequence[Cards], loose: Cards) -> int | None:
        strengths = list(map(self.strength, piles))
        leader = strengths.index(best := max(strengths))
        for side, pile in enumerate(piles):
            if side != leader and self.strength(Cards(pile + loose)) >= best:
                return None
        return leader

    def why(self, counted: Sequence[Cards]) -> str:
        return _contest([self.figure(cards) or 0 for cards in counted], self.won)

    def note_for(self, sides: int) -> str:
        return _(self.note) if sides == 2 else ""  # it tells how many are more than half


class Primiera(Most):
    """The best card of each suit, added up. A pile that lacks a suit cannot win."""

    def counted(self, pile: Cards) -> Cards:
        return _best_of_suits(pile)

    def figure(self, counted: Cards) -> int | None:
        return _primiera_total(counted)

    def why(self, counted: Sequence[Cards]) -> str:
        complete = [cards for cards in counted if self.figure(cards)]
        if not complete:
            return _("Every side lacks a suit, so nobody scores.")
        return super().why(complete) if complete[1:] else _("It goes only to a side with all four suits.")


class Sevens(Most):
    """The most sevens, and among those who are level, the most sixes."""

    def counted(self, pile: Cards) -> Cards:
        return Cards(pile.of_value(7) + pile.of_value(6))

    def figure(self, counted: Cards) -> int:
        return len(counted.of_value(7))

    def strength(self, pile: Cards) -> int:
        return (len(Suit) + 1) * len(pile.of_value(7)) + len(pile.of_value(6))

    def why(self, counted: Sequence[Cards]) -> str:
        most = max(map(self.figure, counted))
        sixes = [len(cards) - most for cards in counted if self.figure(cards) == most]
        if len(sixes) == 1:
            return super().why(counted)
        if not any(self.points(counted)):
            return _("Level on sevens and on sixes, so nobody scores.")
        return _contest(sixes, N_("Level on sevens, so the sixes decide: {best} against {next}."))

    def note_for(self, sides: int) -> str:
        return _(self.note)


def _contest(figures: Sequence[int], won: str) -> str:
    best, following, *_rest = sorted(figures, reverse=True)
    text = _("Level at {best}, so nobody scores.") if best == following else _(won)
    return text.format(best=best, next=following)
