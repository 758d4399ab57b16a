"""What every form for a game's rules offers, and how its fields are read."""

from __future__ import annotations

from dataclasses import dataclass, replace
from types import MappingProxyType

from scopa_learn.game import Rules
from scopa_learn.game.house_rules import HOUSE_RULES, HouseRule, fixed, in_force, offered, rules_with
from scopa_learn.game.rules import MAX_TARGET, PRESETS
from scopa_learn.i18n import N_, _
from scopa_learn.widgets.component import Fields, read_choice
from scopa_learn.widgets.game_words import departures


@dataclass(frozen=True)
class GameChoice:
    """A form as it stands, which may hold rules that cannot be played. game_choice.html.j2 draws it."""

    name: str
    players: int
    target: str
    ticked: tuple[HouseRule, ...]

    presets, max_target = PRESETS, MAX_TARGET
    player_labels = MappingProxyType({2: N_("Two"), 3: N_("Three, each alone"), 4: N_("Four, in pairs")})

    @staticmethod
    def of(rules: Rules) -> GameChoice:
        return GameChoice(rules.name, rules.players, str(rules.target), in_force(rules))

    @property
    def usual(self) -> Rules:
        return Rules.preset(self.name)

    @property
    def switches(self) -> list[HouseRule]:
        """Those that suit the game and would make a difference, and any other that a link has turned on."""
        on, suited = {rule.switch for rule in self.ticked}, offered(self.name)
        shown = [rule for rule in suited if not rule.needs or rule.needs in on] + list(self.ticked)
        return [rule for rule in HOUSE_RULES if rule in shown and rule not in fixed(self.name)]

    @property
    def departures(self) -> list[str]:
        return departures(self.usual, self.ticked)

    @property
    def summary(self) -> str:
        match = _("{players} players, to {target}").format(players=self.players, target=self.target)
        return " · ".join([self.usual.title, match, *self.departures])

    def rules(self) -> Rules:
        """Raises `InvalidRules` if they cannot be played."""
        target = int(self.target) if self.target.isdecimal() else 0
        return rules_with(self.ticked, self.name, self.players, target)

    def after(self, fields: Fields) -> GameChoice:
        """The choice that a form's fields make of this one."""
        name = read_choice(fields, "preset", PRESETS, self.name)
        if fields.get("drawn-for", self.name) != self.name:  # sent before the new game's fields arrived
            return self._moved_to(name)
        typed = replace(self, target=fields.get("target", "").strip())._with(
            [rule for rule in HOUSE_RULES if rule.switch in fields]
        )
        choice = typed._moved_to(name)
        if typed.target != self.target:
            choice = replace(choice, target=typed.target)
        if name == self.name or fields.get("players") != str(self.players):
            counts = PRESETS[name].player_counts
            choice = replace(choice, players=read_choice(fields, "players", counts, choice.players))
        return choice

    def _moved_to(self, name: str) -> GameChoice:
        """The old game's own rules, target and number of players go with it. What was chosen stays."""
        if name == self.name:
            return self
        old, new = self.usual, Rules.preset(name)
        was_chosen = len(PRESETS[old.name].player_counts) > 1
        players = self.players if was_chosen and self.players in PRESETS[name].player_counts else new.players
        target = self.target if new.target == old.target else str(new.target)
        kept = [rule for rule in self.ticked if not rule.is_on(old) and rule in offered(name)]
        return GameChoice(name, players, target, ())._with([*kept, *in_force(new)])

    def _with(self, ticked: list[HouseRule]) -> GameChoice:
        on = {rule.switch for rule in (*ticked, *fixed(self.name))}
        in_order = (
            rule for rule in HOUSE_RULES if rule.switch in on and (not rule.needs or rule.needs in on)
        )
        return replace(self, ticked=tuple(in_order))
