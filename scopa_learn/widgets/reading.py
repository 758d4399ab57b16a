"""The cards in sight, in words, for someone who cannot see them. Each key reads out one part."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, starmap

from scopa_learn.game import Card, Cards, View
from scopa_learn.game.matta import PLAIN, value_of
from scopa_learn.i18n import _, ngettext
from scopa_learn.widgets.faces import name_of
from scopa_learn.widgets.game_words import scopa_word
from scopa_learn.widgets.narration import tell_events, tell_play
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.selection import Selection

Reading = dict[str, str]  # what is said, by the letter of its key
EVERYTHING, TABLE, HAND, SCORE, LAST_MOVES = "rthsl"


@dataclass(frozen=True, slots=True)
class TableReader:
    """Words what a `Table` shows."""

    view: View
    seating: Seating
    selection: Selection | None
    open_hands: Mapping[int, Cards]
    can_play: bool
    guessed: Cards

    def read_bare(self) -> Reading:
        """The reading of a table as in a lesson, which has no seats, stock or match."""
        parts = {TABLE: self._table(), HAND: self._hand(), SCORE: self._piles()}
        return {EVERYTHING: _joined(*parts.values()), **parts}

    def read_all(self, beside: Iterable[tuple[str, Cards]] = ()) -> Reading:
        """The reading of a whole table, and of any hands that lie face up `beside` it."""
        read = [set(cards) for cards in self.open_hands.values()]  # a declared hand is in both places
        beside = [(name, cards) for name, cards in beside if set(cards) not in read]
        parts = {
            TABLE: self._table(),
            HAND: _joined(self._hand(), *self._open_hands(), read_places(beside)),
            SCORE: _joined(self._match_score(), self._piles(), self._stock()),
        }
        history, recent = self.view.history, []
        for ply in range(max(len(history) - self.view.rules.players, 0), len(history) + 1):
            recent += tell_events(self.view, self.seating, [ply])
            recent += [tell_play(play, self.seating) for play in history[ply : ply + 1]]
        return {
            EVERYTHING: _joined(*parts.values(), self._guesses(), self._turn()),
            **parts,
            LAST_MOVES: _joined(*recent) or _("No card has been played yet."),
        }

    def _table(self) -> str:
        """Its cards, and then those that light up for the chosen card."""
        sentences = [_listed(_("Table"), self.view.table, self.view.matta_value)]
        if (chosen := self.selection) and chosen.lit:
            text = _("The {card} can take the {taken}.")
            sentences += [text.format(card=chosen.card.name, taken=way.names) for way in chosen.options]
        return _joined(*sentences)

    def _hand(self) -> str:
        return "" if self.seating.watching else _listed(_("Your hand"), self.view.hand, self.view.matta_value)

    def _open_hands(self) -> list[str]:
        watched = (
            {self.view.seat: self.view.hand or self.view.face_up[self.view.seat]}
            if self.seating.watching
            else {}
        )
        hands = {**watched, **self.open_hands}
        return [
            _listed(self.seating.name(seat), cards, self.view.matta_value)
            for seat, cards in hands.items()
            if cards
        ]

    def _guesses(self) -> str:
        in_sight = chain(self.view.table, self.view.hand, *self.open_hands.values())
        guesses = [card for card in in_sight if card in self.guessed]
        return _listed(_("Guesses"), guesses) if guesses else ""

    def _match_score(self) -> str:
        seating, totals = self.seating, self.view.totals
        scores = ", ".join(f"{seating.side_name(side)} {totals[side]}" for side in seating.sides)
        return f"{_('Match score:')} {scores}."

    def _piles(self) -> str:
        sentences = []
        for side in self.seating.sides:
            count, scope = len(self.view.piles[side]), self.view.scope[side]
            won = ngettext("{count} card won", "{count} cards won", count).format(count=count)
            if scope:
                won += f", {scope} {scopa_word(self.view.rules, scope)}"
            if declared := self.view.declared[side]:
                won += ", " + _("{points} points declared").format(points=declared)
            if count or scope or declared:
                sentences.append(f"{self.seating.side_name(side)}: {won}.")
        return _joined(*sentences)

    def _stock(self) -> str:
        if not self.view.rules.has_stock:
            return ""
        return f"{_('Stock')}: {self.view.stock_size}." if self.view.stock_size else _("Last hand") + "."

    def _turn(self) -> str:
        if self.view.is_over:
            return ""
        if self.seating.is_you(self.view.turn):
            return _("Your turn.") if self.can_play else ""
        return _("To play: {name}.").format(name=self.seating.name(self.view.turn))


def read_cards(rows: Mapping[str, Iterable[Card]], loose: Sequence[str] = ()) -> Reading:
    """The reading of labelled rows, and of the names of cards that are in none."""
    sentences = [_listed(label, cards) for label, cards in rows.items()]
    return {EVERYTHING: _joined(*sentences, "; ".join(loose))}


def read_places(places: Iterable[tuple[str, Cards]]) -> str:
    return _joined(*starmap(_listed, places))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _listed(label: str, cards: Iterable[Card], matta_value: int = PLAIN) -> str:
    """The cards' names, lowest first: the easiest order in which to add up and to remember them."""
    in_order = sorted(cards, key=lambda card: value_of(card, matta_value))
    names = ", ".join(name_of(card, matta_value) for card in in_order)
    return f"{label}: {names or _('No cards').lower()}."
