"""A folded form for the game and its house rules, for pages where they may change at any time."""

from collections.abc import Callable

from scopa_learn.game import InvalidRules, Rules
from scopa_learn.pages.game_choice import GameChoice
from scopa_learn.widgets.component import Component, Fields


class RulesForm(Component):
    """Shows the rules that `current()` gives, and calls `on_change` only with rules that can be played."""

    player_counts: tuple[int, ...] = (2, 3, 4)  # those that are offered

    def __init__(self, current: Callable[[], Rules], on_change: Callable[[Rules], None]) -> None:
        self.current, self._on_change = current, on_change
        self.problem = ""
        self.refusals = 0  # each one draws the fields afresh, which puts back what was refused

    @property
    def choice(self) -> GameChoice:
        return GameChoice.of(self.current())

    def set_rules(self, fields: Fields) -> None:
        try:
            rules = self._read(fields)
        except InvalidRules as error:
            self.problem, self.refusals = error.reason, self.refusals + 1
        else:
            self.problem = ""
            self._on_change(rules)

    def put_back(self) -> None:
        """Show `current()` again, since the change that was asked for has been called off."""
        self.refusals += 1

    def _read(self, fields: Fields) -> Rules:
        return self.choice.after(fields).rules()
