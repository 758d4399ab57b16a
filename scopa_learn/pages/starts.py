"""The answers to a newcomer's one question, and where each of them starts."""

from dataclasses import dataclass

from scopa_learn.i18n import N_

FIRST_LESSON = "first-capture"


@dataclass(frozen=True, slots=True)
class Start:
    """An answer. It opens `route`, takes up the course at `lesson` and chooses the first `opponent`."""

    answer: str
    promise: str
    card: str
    route: str
    lesson: str
    opponent: str


# By the name that the profile keeps.
STARTS = {
    "new": Start(
        N_("I'm new to it"), N_("Win your first cards"), "1d", f"learn/{FIRST_LESSON}", FIRST_LESSON, "random"
    ),
    "rules": Start(
        N_("I know the rules"), N_("Learn to play well"), "8c", "learn/safe-tables", "safe-tables", "greedy"
    ),
    "strong": Start(
        N_("I play well"), N_("Take on a club player"), "10s", "play", "counting-cards", "instinct"
    ),
    "cards": Start(
        N_("I have real cards here"), N_("Get help at your table"), "3b", "analysis", "the-deal", "greedy"
    ),
}
