"""Where each idea is taught and practised."""

from dataclasses import dataclass, replace

from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.course.lessons.for_mistakes import has_own_lesson, in_this_game
from scopa_learn.game import Rules
from scopa_learn.game.captures import ranks_pair_up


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
    lesson, theme = in_this_game(rules, usual.lesson), rules.name if has_own_lesson(rules) else "variants"
    if lesson == "primiera-by-sevens":
        return Remedy(lesson, None, "win-settebello")
    if lesson != usual.lesson:
        return Remedy(lesson, None, theme)
    if idea is Idea.LAST_HAND and not rules.has_stock:
        return replace(usual, lesson="scopone-endings")
    return replace(usual, theme=theme) if has_own_lesson(rules) and not ranks_pair_up(rules) else usual
