"""What the reports of a duel and of a round robin share, in plain text that any console can show."""

import math
from collections.abc import Sequence

from scopa_learn.coach.arena.intervals import Interval
from scopa_learn.game import Rules
from scopa_learn.game.notation import write_rules
from scopa_learn.i18n import _, decimal, ngettext


def game_name(rules: Rules) -> str:
    return " ".join([rules.title, *write_rules(rules).split()[1:]])


def terms(rules: Rules, count: int, *, matches: bool) -> list[str]:
    """The lines that say how much was played, and how it is counted."""
    if matches:
        played = ngettext(
            "{count} match to {target}, played from every side.",
            "{count} matches to {target}, each played from every side.",
            count,
        )
    else:
        played = ngettext(
            "{count} deal, played from every side.", "{count} deals, each played from every side.", count
        )
    lines = [played.format(count=count, target=rules.target)]
    if rules.a_perdere:
        lines.append(_("In a perdere fewer points win, so a plus means fewer points."))
    return lines


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table as lines."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def points_text(margin: Interval) -> str:
    reach = margin.high - margin.value
    return decimal(margin.value, "+z.2f") + (" +/- " + decimal(reach, ".2f") if math.isfinite(reach) else "")
