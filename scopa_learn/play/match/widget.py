"""A whole match with hints, as an ipywidget."""

import operator
from collections.abc import Hashable
from typing import Any

import traitlets

from scopa_learn.coach.arena.bots import Bot, BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.checks import read_seed
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Match, Rules
from scopa_learn.pages.opponents import DEFAULT_OPPONENT, OPPONENTS
from scopa_learn.play.match.computer_page import YOU
from scopa_learn.play.match.guest_page import Guest, GuestPage, has_event_loop
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.traits import Checked, look_trait, of_type


def _entrant(opponent: str | Bot) -> Entrant:
    """The player of that name, which may be the title of one of the app's levels."""
    levels = {str(level.title).lower(): name for name, level in OPPONENTS.items()}
    return Entrant.of(levels.get(opponent.lower(), opponent) if isinstance(opponent, str) else opponent)


def _read_opponent(opponent: Any) -> Any:
    _entrant(opponent)
    return opponent


class Play(ComponentWidget):
    """A match in which you are player 0, with hints, the tutor and the counting aid. Nothing is saved.

    `opponent` is a level ("Club player"), one of the coach's players ("master", "ismcts:4000") or a
    function from a `View` to a move. The same `seed` gives the same deals. `match` follows every move, and
    setting it, or `opponent`, plays on from there.
    """

    styled_by = "pages", "play/hints", "play/match"

    match = Checked(of_type(Match, "Match.start(rules) deals one."))
    opponent = Checked(_read_opponent, DEFAULT_OPPONENT)
    look = look_trait()

    page: GuestPage | None = None

    def __init__(
        self,
        rules: Rules | None = None,
        opponent: str | Bot = DEFAULT_OPPONENT,
        *,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        self._seed, self._guest = read_seed(seed), Guest(Coach())
        if "match" not in traits:
            first_deal = None if seed is None else operator.index(seed)
            traits["match"] = Match.start(Rules() if rules is None else rules, first_deal)
        elif rules is not None:
            raise TypeError("Give Play the rules or a match, not both.")
        super().__init__(opponent=opponent, **traits)
        self._set_table()
        if has_event_loop():
            self._guest.coach.warm_up()  # so that the first hint is more than a rule of thumb

    @property
    def moment(self) -> Hashable:
        return self.page and self.page.moment

    def notify_change(self, change: traitlets.Bunch) -> None:
        is_setting = change["name"] in ("match", "opponent", "look")
        if self.page and is_setting and change["new"] is not self.page.match:
            self._set_table()
        super().notify_change(change)

    def redraw(self) -> None:
        """Draw the page, and tell the observers of `match` if it has moved on."""
        if self.page is None or self.match == self.page.match:
            super().redraw()
            return
        try:
            self.match = self.page.match
        except Exception:  # an observer's, which must not stop the computer halfway through its turn
            self._report_fault()

    def close(self) -> None:
        if self.page:
            self.page.leave()
        super().close()

    def still(self) -> str | None:
        if self.page is None:
            return None
        return (self.page.round_end.sheet if self.page.round_end else self.page.table).still()

    def __repr__(self) -> str:
        match, view = self.match, self.match.view(YOU)
        return (
            f"<Play of {match.rules.name}: round {len(match.rounds)}, totals {match.totals}, "
            f'hand "{view.hand}", table "{view.table}">'
        )

    def _format_fault(self, error: BaseException | None) -> str:
        """For a bot's fault, its own traceback and the position: the way to it from here is of no use."""
        if not isinstance(error, BotError):
            return super()._format_fault(error)
        return f"{super()._format_fault(error.__cause__)}\n{error}" if error.__cause__ else str(error)

    def _set_table(self) -> None:
        if self.page:
            self.page.leave()
        self._guest.look, self._traceback = self.look, ""
        with self.in_charge(), named_as(self.look.in_game(self.match.rules)):
            self.page = GuestPage(self._guest, self.match, _entrant(self.opponent), self._seed)
