"""A folded form for the game and its house rules, for pages where they may change at any time."""

from collections.abc import Callable, Iterable
from types import MappingProxyType

from scopa_learn.game import InvalidRules, Rules
from scopa_learn.game.house_rules import HOUSE_RULES, HouseRule, in_force, rules_with
from scopa_learn.game.rules import MAX_TARGET, PRESETS
from scopa_learn.i18n import N_, _
from scopa_learn.widgets.component import Component, Fields


class RuleChoices:
    """What any form for the rules offers, and how its fields are read."""

    presets, house_rules, max_target = PRESETS, HOUSE_RULES, MAX_TARGET
    player_labels = MappingProxyType({2: N_("Two"), 3: N_("Three, each alone"), 4: N_("Four, in pairs")})

    @staticmethod
    def ticked_in(fields: Fields) -> list[HouseRule]:
        return [rule for rule in HOUSE_RULES if rule.switch in fields]

    @staticmethod
    def players_in(fields: Fields, game: str, default: int) -> int:
        return {str(count): count for count in PRESETS[game].player_counts}.get(
            fields.get("players", ""), default
        )

    @staticmethod
    def target_in(fields: Fields) -> int:
        """0, which the rules refuse, for anything but a number."""
        target = fields.get("target", "").strip()
        return int(target) if target.isdecimal() else 0

    @staticmethod
    def carried_over(ticked: Iterable[HouseRule], old: Rules, new: Rules) -> list[HouseRule]:
        """The house rules after a change of game: the old game's own go with it, and the player's stay."""
        kept = [rule for rule in ticked if not rule.is_on(old)]
        return [rule for rule in HOUSE_RULES if rule in kept or rule.is_on(new)]


class RulesForm(RuleChoices, Component):
    """Shows the rules that `current()` gives, and calls `on_change` only with rules that can be played."""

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
        ticked, players = self.ticked_in(fields), self.players_in(fields, new.name, new.players)
        if new != old:
            ticked = self.carried_over(ticked, old, new)
            players = players if old.has_stock else new.players  # Scopone's four were not chosen
        return rules_with(ticked, new.name, players, self.target_in(fields))
