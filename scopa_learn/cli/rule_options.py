"""Reading the options that name a game and its house rules."""

import re
from collections.abc import Sequence

from scopa_learn.game import Rules
from scopa_learn.game.notation import read_rules
from scopa_learn.game.rules import PRESETS
from scopa_learn.i18n import _

GAMES_HELP = _("One of {games}.").format(games=", ".join(PRESETS))
_TRUTHS = {"": "true", "yes": "true", "on": "true", "no": "false", "off": "false"}


def read_rule_options(game: str | None, switches: Sequence[str] | None, **numbers: int | None) -> Rules:
    """The rules named. `switches` are as typed: "napola", "single-first=no", or several with commas."""
    settings = ["-".join((game or "").split()) or "scopa"]
    settings += [f"{name}={number}" for name, number in numbers.items() if number is not None]
    for rule in ",".join(switches or ()).lower().split(","):
        switch, _equals, value = map(str.strip, rule.partition("="))
        if switch:
            settings.append(f"{re.sub('[ -]', '_', switch[:40])}={_TRUTHS.get(value, value)}")
    return read_rules(" ".join(settings))
