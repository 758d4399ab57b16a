"""The cards in sight, in words, for someone who cannot see them. Each key reads out one part."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import TYPE_CHECKING

from scopa_learn.game import Card, Cards
from scopa_learn.i18n import _, ngettext

if TYPE_CHECKING:
    from scopa_learn.widgets.table import Table

Reading = dict[str, str]  # what is said, by the letter of its key
EVERYTHING, TABLE, HAND, SCORE, LAST_MOVES = "rthsl"


def read_table(table: Table, *, bare: bool = False, beside: Iterable[tuple[str, Cards]] = ()) -> Reading:
    """A `bare` table, as in a lesson, has no seats, stock or match. Hands `beside` it lie face up."""
    parts = {
        TABLE: _joined(_listed(_("Table"), table.view.table), _captures(table)),
        HAND: "" if table.watching else _listed(_("Your hand"), table.view.hand),
        SCORE: _piles(table) if bare else _joined(_match_score(table), _piles(table), _stock(table)),
    }
    if bare:
        return {EVERYTHING: _joined(*parts.values()), **parts}
    parts[HAND] = _joined(parts[HAND], *_open_hands(table), *starmap(_listed, beside))
    recent = table.view.history[-table.view.rules.players :]
    return {
        EVERYTHING: _joined(*parts.values(), _turn(table)),
        **parts,
        LAST_MOVES: _joined(*map(table.tell, recent)) or _("No card has been played yet."),
    }


def read_cards(rows: Mapping[str, Iterable[Card]], loose: Sequence[str] = ()) -> Reading:
    """Labelled rows, and the names of cards that are in none."""
    sentences = [_listed(label, cards) for label, cards in rows.items()]
    return {EVERYTHING: _joined(*sentences, "; ".join(loose))}


def read_places(places: Iterable[tuple[str, Cards]]) -> str:
    return _joined(*starmap(_listed, places))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _listed(label: str, cards: Iterable[Card]) -> str:
    """Lowest first, which is the easiest order to add up and to remember."""
    names = ", ".join(card.name for card in sorted(cards, key=lambda card: card.value))
    return f"{label}: {names or _('No cards').lower()}."


def _captures(table: Table) -> str:
    """What lights up on the table for the chosen card."""
    selection = table.selection
    if not (selection and selection.lit):
        return ""
    text = _("The {card} can take the {taken}.")
    return _joined(*(text.format(card=selection.card.name, taken=way.names) for way in selection.options))


def _open_hands(table: Table) -> list[str]:
    hands: dict[int, Cards] = {table.view.seat: table.view.hand} if table.watching else {}
    return [
        _listed(table.seating.name(seat), cards)
        for seat, cards in (hands | table.open_hands).items()
        if cards
    ]


def _match_score(table: Table) -> str:
    seating, totals = table.seating, table.view.totals
    scores = ", ".join(f"{seating.side_name(side)} {totals[side]}" for side in seating.sides)
    return f"{_('Match score:')} {scores}."


def _piles(table: Table) -> str:
    sentences = []
    for side in table.seating.sides:
        count, scope = len(table.view.piles[side]), table.view.scope[side]
        won = ngettext("{count} card won", "{count} cards won", count).format(count=count)
        if scope:
            won += ", " + ngettext("{count} scopa", "{count} scope", scope).format(count=scope)
        if count or scope:
            sentences.append(f"{table.seating.side_name(side)}: {won}.")
    return _joined(*sentences)


def _stock(table: Table) -> str:
    if not table.view.rules.has_stock:
        return ""
    return f"{_('Stock')}: {table.view.stock_size}." if table.view.stock_size else _("Last hand") + "."


def _turn(table: Table) -> str:
    if table.view.is_over:
        return ""
    if table.seating.is_you(table.view.turn):
        return _("Your turn.") if table.can_play else ""
    return _("To play: {name}.").format(name=table.seating.name(table.view.turn))
