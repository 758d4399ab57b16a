"""The slides of what a player at the table would know: the piles, the score and the moves before."""

from scopa_learn.course.steps.round_history import RoundHistory, by_suit, pile_name
from scopa_learn.game import Cards, Point
from scopa_learn.i18n import _
from scopa_learn.play.projector.slide import Slide, SlideRow
from scopa_learn.puzzles.board.standing import unseen_label
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.table import Table

HEADING = _("What you know")


def known_piles(table: Table) -> list[Slide]:
    """For a position whose piles are real."""
    view, seating = table.view, table.seating
    rows = [SlideRow(pile_name(seating, side), by_suit(view.piles[side])) for side in seating.sides]
    facts = []
    for label, counts in (
        (Point.SCOPE.label_in(view.rules) + ":", view.scope),
        (Point.DECLARATIONS.label + ":", view.declared),
        (_("Match score:"), view.totals),
    ):
        if any(counts):
            sides = ", ".join(f"{seating.side_name(side)} {counts[side]}" for side in seating.sides)
            facts.append(f"{label} {sides}.")
    if view.last_capture is not None and not view.stock_size:
        facts.append(_("Last capture: {name}.").format(name=seating.side_name(view.last_capture)))
    slides = [Slide(HEADING, Message(" ".join(facts)), rows=rows, rules=view.rules)]
    in_sight = [card for hand in table.open_hands.values() for card in hand]
    if unseen := view.unseen.without(in_sight):
        slides.append(
            Slide(HEADING, rows=[SlideRow(unseen_label(view, in_sight), by_suit(unseen))], rules=view.rules)
        )
    return slides


def known_gone(gone: Cards) -> list[Slide]:
    return [Slide(HEADING, rows=[SlideRow(_("Gone"), by_suit(gone))])] if gone else []


def known_in_lesson(record: RoundHistory | None) -> list[Slide]:
    if not record:
        return []
    rows = [SlideRow(label, cards) for label, cards in record.rows]
    slides = [Slide(HEADING, Message(" ".join(record.facts)), rows=rows)] if rows or record.facts else []
    for play in record.plays:
        cards = [SlideRow(record.seating.name(play.seat), [play.move.card, *play.move.taken])]
        slides.append(Slide(_("The moves before"), Message(record.tell(play)), rows=cards))
    return slides
