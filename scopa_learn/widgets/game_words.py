"""A game's rules and sweeps, in its players' own words."""

from collections.abc import Sequence

from scopa_learn.game import Point, Rules
from scopa_learn.game.house_rules import HouseRule, in_force
from scopa_learn.i18n import _


def departures(rules: Rules, chosen: Sequence[HouseRule] | None = None) -> list[str]:
    """How the house rules in force, or those `chosen`, differ from the game as it is usually played."""
    usual, chosen = in_force(Rules.preset(rules.name)), in_force(rules) if chosen is None else chosen
    titles = {rule: _(rule.in_words_of(rules).title) for rule in (*usual, *chosen)}
    dropped = [_("{rule}: off").format(rule=titles[rule]) for rule in usual if rule not in chosen]
    return [titles[rule] for rule in chosen if rule not in usual] + dropped


def scopa_cry(rules: Rules) -> str:
    """What a player calls out at a sweep: "Scopa!"."""
    return f"{rules.scopa_name.capitalize()}!"


def scopa_word(rules: Rules, count: int) -> str:
    """The word that follows a number of sweeps: "scopa" or "scope"."""
    return rules.scopa_name if count == 1 else Point.SCOPE.label_in(rules).lower()
