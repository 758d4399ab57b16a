"""Where each idea is taught and practised."""

from dataclasses import dataclass, replace

from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.game import Rules


@dataclass(frozen=True, slots=True)
class Remedy:
    """The ids of a lesson, a drill and a theme of puzzles."""

    lesson: str
    drill: str | None
    theme: str


_REMEDIES = {
    Idea.SAFE_TABLES: Remedy("safe-tables", "safe-discards", "deny-sweep"),
    Idea.SEVENS: Remedy("sevens", "primiera", "primiera"),
    Idea.RACES: Remedy("two-races", "memory", "coins-race"),
    Idea.PAIRING: Remedy("spariglio", "memory", "spariglio"),
    Idea.LAST_HAND: Remedy("the-last-hand", "memory", "last-capture"),
    Idea.CAPTURES: Remedy("the-scopa", "captures", "sweep"),
}


def remedy(idea: Idea, rules: Rules) -> Remedy:
    """What treats an idea under these rules. Drills are of the standard game, and would mislead in some."""
    usual = _REMEDIES[idea]
    if rules.a_perdere:
        return Remedy("a-perdere", None, "variants")
    if idea in (Idea.SAFE_TABLES, Idea.CAPTURES, Idea.PAIRING) and (rules.fifteen or rules.ace_takes_all):
        return Remedy("scopa-a-15" if rules.fifteen else "asso-piglia-tutto", None, "variants")
    if idea is Idea.SEVENS and rules.primiera == "sevens":
        return Remedy("primiera-by-sevens", None, "win-settebello")
    if idea is Idea.LAST_HAND and not rules.has_stock:
        return replace(usual, lesson="scopone-endings")
    return usual
