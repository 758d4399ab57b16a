"""Any round, move by move, as an ipywidget."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

import traitlets

from scopa_learn.coach.review import PlayedRound
from scopa_learn.game import Round, Rules, read_round
from scopa_learn.i18n import _, joined
from scopa_learn.play.review.players import Players
from scopa_learn.play.review.step import MoveMark, ReviewStep, marks
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.traits import Checked, game_look_trait, names_trait, of_type


def _read_round(round_: object) -> Round:
    if isinstance(round_, str):
        return read_round(round_)
    return of_type(Round, "Give a round, such as match.round, or the text that write_round makes.")(round_)


def _read_whole(number: object) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise ValueError(f"Expected a whole number, not {repr(number)[:40]}.")
    return int(number)


class Replay(ComponentWidget):
    """A round to step through, given as a `Round` or as its text.

    `step` is 0 for the deal, then the number of the move shown, and `last_step` for the score sheet.
    `seat` is whose hand is in sight, or None for all. `names` are those of the seats, or of the sides.
    """

    styled_by = "pages", "play/review"

    round = Checked(_read_round)
    step = Checked(_read_whole, 0)
    seat: Checked[int | None] = Checked(_read_whole, None, allow_none=True)
    names = names_trait()
    look = game_look_trait()

    def __init__(
        self,
        round: Round | str,
        *,
        step: int = 0,
        seat: int | None = None,
        names: Sequence[str] = (),
        **traits: Any,
    ) -> None:
        self._chair = 0  # the seat at the bottom, which stays there when all hands are turned up
        super().__init__(round=round, **traits)
        self.step, self.seat, self.names = step, seat, names

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def last_step(self) -> int:
        """The step after the last move."""
        return len(self.round.history) + 1

    @property
    def position(self) -> Round:
        """The round just after the move shown."""
        return self._played.positions[min(self.step, self.last_step - 1)]

    def still(self) -> str:
        if sheet := self.sheet:
            return sheet.still()
        step = self.shown
        if self.shows_hands:
            step.table.open_hands = dict(enumerate(self.position.hands))
        return step.table.still()

    def __repr__(self) -> str:
        return f"<Replay of {self.round.rules.name}: step {self.step} of {self.last_step}>"

    # Traits

    @traitlets.validate("step", "seat")
    def _check_range(self, proposal: traitlets.Bunch) -> Any:
        last = self.last_step if proposal.trait.name == "step" else self.round.rules.players - 1
        if proposal.value is not None and not 0 <= proposal.value <= last:
            raise proposal.trait.refusal(self, f"Expected a number from 0 to {last}, not {proposal.value}.")
        return proposal.value

    @traitlets.validate("names")
    def _check_names(self, proposal: traitlets.Bunch) -> Any:
        if not self._can_name(proposal.value):
            cause = f"The round has {self.round.rules.players} seats, and the names are for"
            raise proposal.trait.refusal(self, f"{cause} {len(proposal.value)}.")
        return proposal.value

    def _can_name(self, names: Sequence[str]) -> bool:
        return len(names) in (0, self.round.rules.players, self.round.rules.sides)

    def notify_change(self, change: traitlets.Bunch) -> None:
        if change["name"] == "seat" and self.seat is not None:
            self._chair = self.seat
        if change["name"] == "round":
            self._start_over()
        super().notify_change(change)

    def _start_over(self) -> None:
        """Go to the deal of a new round, and drop what does not fit its number of players."""
        with self.hold_trait_notifications():
            self.step = 0
            if self._chair >= self.round.rules.players:
                self._chair, self.seat = 0, None if self.shows_hands else 0
            if not self._can_name(self.names):
                self.names = ()

    # The buttons

    @property
    def moment(self) -> Hashable:
        """What makes a click stale. The step does not, or keys pressed quickly would be dropped."""
        return self.round

    def go_to(self, number: int) -> None:
        self.step = min(max(number, 0), self.last_step)

    def go_by(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def toggle_hands(self) -> None:
        self.seat = self._chair if self.shows_hands else None

    # What the template draws

    @property
    def shows_hands(self) -> bool:
        return self.seat is None

    @property
    def shown(self) -> ReviewStep:
        step = ReviewStep(self._played, self._players, self.step, None, self.look)
        if self.step == 0 and self.round.history:
            step.table.say(joined(" ", [*step.table.news, _("Step forward to see each move.")]))
        return step

    @property
    def marks(self) -> list[MoveMark]:
        """Every move. From one seat, those still to come lie face down: they would give the hands away."""
        return [
            mark
            if self.shows_hands or mark.step <= self.step
            else replace(mark, card=None, label=f"{mark.step}.")
            for mark in marks(self._played, self._players, {})
        ]

    @property
    def sheet(self) -> ScoreSheet | None:
        if self.step < self.last_step or not self.round.is_over:
            return None
        return ScoreSheet(self.round.score(), seating=self._players.seating, look=self.look)

    @property
    def _played(self) -> PlayedRound:
        return PlayedRound.seen_from(self.round, self._chair)

    @property
    def _players(self) -> Players:
        rules, names = self.round.rules, self.names
        called = (
            names[seat % len(names)] if names else _("Seat {seat}").format(seat=seat)
            for seat in range(rules.players)
        )
        return Players(Seating(rules, self._chair, tuple(called), watching=True))
