"""How a position looks in a notebook."""

from collections.abc import Sequence

from scopa_learn import art
from scopa_learn.game.cards import Cards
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
    rows: list[tuple[str, Cards | int]] = [(_("Table (stock: {size})").format(size=stock_size), table)]
    for seat, hand in enumerate(hands):
        if hand:
            caption = _("Seat {seat}, to play") if seat == turn else _("Seat {seat}")
            rows.append((caption.format(seat=seat), hand))
    for side, pile in enumerate(piles):
        if pile:
            rows.append(
                (_("Pile of side {side} (scope: {scope})").format(side=side, scope=scope[side]), pile)
            )
    return art.rows_svg(
        [(caption, _faces(row)) for caption, row in rows],
        label="; ".join(f"{caption}: {row if isinstance(row, int) else row.names}" for caption, row in rows),
    )


def _faces(row: Cards | int) -> list[str | None]:
    return [None] * row if isinstance(row, int) else [str(card) for card in row]
