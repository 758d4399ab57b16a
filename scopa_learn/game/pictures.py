"""How a position looks in a notebook."""

from collections.abc import Iterable, Sequence

from scopa_learn import art
from scopa_learn.game.cards import Card, Cards
from scopa_learn.i18n import _


def position_svg(
    hands: Sequence[Cards | int],
    table: Cards,
    piles: Sequence[Cards],
    scope: Sequence[int],
    stock_size: int,
    turn: int,
) -> str:
    """The table, hands and piles as one SVG. A hand given as a number is drawn face down."""
    rows = [card_row(_("Table (stock: {size})").format(size=stock_size), table)]
    for seat, hand in enumerate(hands):
        if hand:
            caption = (_("Seat {seat}, to play") if seat == turn else _("Seat {seat}")).format(seat=seat)
            rows.append(card_row(caption, hidden=hand) if isinstance(hand, int) else card_row(caption, hand))
    for side, pile in enumerate(piles):
        if pile:
            caption = _("Pile of side {side} (scope: {scope})").format(side=side, scope=scope[side])
            rows.append(card_row(caption, pile))
    return art.rows_svg(rows, label=describe_rows(rows))


def card_row(
    caption: str, cards: Iterable[Card] = (), look: str = "corners", *, hidden: int = 0
) -> art.PanelRow:
    """A row of a picture: `cards` face up, and then `hidden` more face down."""
    return art.PanelRow(str(caption), [*map(str, cards), *[None] * hidden], look)


def describe_rows(rows: Iterable[art.PanelRow]) -> str:
    """A picture in words: each caption, with its cards' names or else how many there are."""
    described = (": ".join(filter(None, [row.caption, _names(row.cards)])) for row in rows)
    return "; ".join(filter(None, described))


def _names(cards: Sequence[str | None] | None) -> str:
    if cards is None:
        return ""
    return str(Cards.in_order(filter(None, cards)).names) if any(cards) else str(len(cards))
