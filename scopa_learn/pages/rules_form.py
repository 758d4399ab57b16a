"""A folded form for the game and its house rules, for pages where they may change at any time."""

from collections.abc import Callable
from typing import Any

from scopa_learn.game import InvalidRules, Rules
from scopa_learn.game.rules import MAX_TARGET, PRESETS
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component, Fields
from scopa_learn.widgets.house_rules import HOUSE_RULES, in_force


class RulesForm(Component):
    """It shows `current()`, and calls `on_change` only with rules that can be played."""

    presets, house_rules, max_target = PRESETS, HOUSE_RULES, MAX_TARGET
    player_counts: tuple[int, ...] = (2, 3, 4)  # those that are offered

    def __init__(self, current: Callable[[], Rules], on_change: Callable[[Rules], None]) -> None:
        self.current, self._on_change = current, on_change
        self.problem = ""
        self.refusals = 0  # each one draws the fields afresh, which puts back what was refused

    @property
    def summary(self) -> str:
        rules = self.current()
        match = _("{players} players, to {target}").format(players=rules.players, target=rules.target)
        return " · ".join([rules.title, match, *(_(rule.title) for rule in in_force(rules))])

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
        old, new = Rules.preset(self.current().name), Rules.preset(fields.get("preset", ""))
        ticked = [rule for rule in HOUSE_RULES if rule.switch in fields]
        counts = {str(count): count for count in PRESETS[new.name].player_counts}
        players = counts.get(fields.get("players", ""), new.players)
        if new != old:  # the old game's own switches and number of players go with it
            ticked = [rule for rule in ticked if not rule.is_on(old)] + in_force(new)
            players = players if old.has_stock else new.players
        switches: dict[str, Any] = {rule.switch: rule.value for rule in ticked}
        target = fields.get("target", "").strip()
        return Rules(
            name=new.name, players=players, target=int(target) if target.isdecimal() else 0, **switches
        )
