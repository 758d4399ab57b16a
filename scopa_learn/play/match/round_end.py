"""What is shown when a round is over: the verdict, the score sheet and, if asked for, the whole deal."""

from scopa_learn.game import Cards, Match, Round
from scopa_learn.i18n import _, ngettext
from scopa_learn.store.tables.live_table import TableResult
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_leftovers
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.seating import Seating


class RoundEnd:
    def __init__(
        self,
        match: Match,
        player: int,
        look: Look,
        *,
        seating: Seating | None = None,
        result: TableResult | None = None,
    ) -> None:
        """`result` is for a live table, which may stop short of the target."""
        self.match, self.look = match, look
        self.revealed = False
        self.is_secret = False  # while another live table has yet to finish the same deal
        view, score = match.view(player), match.round.score()
        self.sheet = ScoreSheet(score, view, look=look, seating=seating)
        self.seating = self.sheet.seating
        self._points = score.points[view.side]
        self._is_last = result is not None or match.is_over
        self._winner = result.winner if result else match.winner

    def reveal(self) -> None:
        self.revealed = not self.revealed

    @property
    def heading(self) -> str:
        match = self.match
        if not self._is_last:
            return _("End of round {number}").format(number=len(match.rounds))
        if self._winner is None:
            return _("The match is a draw")
        side = match.rules.side_of(match.seat_of(self._winner))
        if self.seating.is_yours(side):
            return _("You win the match!")
        text = _("{name} win the match") if match.rules.players == 4 else _("{name} wins the match")
        return text.format(name=self.seating.side_name(side))

    @property
    def summary(self) -> str:
        match = self.match
        scored = ngettext(
            "You scored {count} point this round.", "You scored {count} points this round.", self._points
        )
        totals = zip(self.seating.sides, self.sheet.totals, strict=True)
        standing = ", ".join(f"{self.seating.side_name(side)} {total}" for side, total in totals)
        sentences = [] if self.seating.watching else [scored.format(count=self._points)]
        sentences.append(_("Match score: {totals}.").format(totals=standing))
        if self.sheet.cappotto:
            sentences.insert(0, _("Cappotto") + "! " + self.sheet.cappotto)
        elif not self._is_last and max(match.totals) >= match.rules.target:
            sentences.append(_("The target is reached but the match is level, so there is another round."))
        return " ".join(sentences)

    @property
    def leftovers(self) -> str:
        cards, side = self.match.round.leftovers, self.match.round.last_capture
        return tell_leftovers(cards, side, self.seating) if cards and side is not None else ""

    @property
    def deals(self) -> list[tuple[Cards, ...]]:
        """Every seat's hand at each deal of the round."""
        deals: dict[int, tuple[Cards, ...]] = {}
        position: Round | None = self.match.round
        while position:  # backwards, so the last hands seen with each size of stock are those dealt
            deals[len(position.stock)] = position.hands
            position = position.previous
        return list(reversed(deals.values()))
