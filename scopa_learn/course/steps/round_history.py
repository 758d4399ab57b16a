"""What a player at the table would remember: the score, the moves, and the cards that have gone."""

from collections.abc import Collection

from scopa_learn.course.steps.position import Position
from scopa_learn.game import Card, Cards, PlayedMove, Round, Suit
from scopa_learn.game.rules import REDEAL_SIZE
from scopa_learn.i18n import _
from scopa_learn.puzzles.board.standing import unseen_label
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_play
from scopa_learn.widgets.seating import Seating


def by_suit(cards: Cards) -> Cards:
    """The same cards, grouped by suit."""
    return Cards(card for suit in Suit for card in cards.of_suit(suit))


class RoundHistory(Component):
    """The panel beside a step. It is false when it has nothing to show."""

    def __init__(
        self,
        position: Position,
        now: Round,
        look: Look,
        marked: Collection[Card],
        names: tuple[str, ...] = (),
    ) -> None:
        self.look, self.marked = look, marked
        self.seating = seating = Seating(position.rules, position.seat, names)
        view = position.seen(now)
        # The table shows the latest move, but only until the next one.
        self.plays = position.round.history
        self.facts: list[str] = []
        self.rows: list[tuple[str, Cards]] = []
        if any(view.totals):
            totals = ", ".join(f"{seating.side_name(side)} {view.totals[side]}" for side in seating.sides)
            self.facts.append(_("Match score: {totals}.").format(totals=totals))
            self.facts.append(_("Played to {target}.").format(target=view.rules.target))
        is_ending = not position.round.stock and len(position.view.hand) <= REDEAL_SIZE
        if is_ending and position.round.last_capture is not None and view.last_capture is not None:
            self.facts.append(_("Last capture: {name}.").format(name=seating.side_name(view.last_capture)))
        if position.show_hands:
            label = _("{name} holds")
            hidden = (seat for seat in seating.seats[1:] if not now.face_up[seat])  # the table has the rest
            self.rows += [(label.format(name=seating.name(seat)), now.hands[seat]) for seat in hidden]
        if position.show_unseen and view.unseen:
            self.rows.append((unseen_label(view), view.unseen))
        if position.show_piles:
            self.rows += [(pile_name(seating, side), by_suit(view.piles[side])) for side in seating.sides]

    def tell(self, play: PlayedMove) -> str:
        return tell_play(play, self.seating)

    def __bool__(self) -> bool:
        return bool(self.plays or self.facts or self.rows)


def pile_name(seating: Seating, side: int) -> str:
    if side == seating.sides[0]:
        return _("Your pile")
    return _("Their pile") if seating.rules.sides == 2 else seating.side_name(side)
