"""The themes by which puzzles are sorted. `tagging` says which a puzzle has."""

from dataclasses import dataclass

from scopa_learn.i18n import N_, _


@dataclass(frozen=True, slots=True)
class Theme:
    id: str
    _name: str
    _description: str
    lessons: tuple[str, ...]  # the ids of those that teach it

    @property
    def name(self) -> str:
        return _(self._name)

    @property
    def description(self) -> str:
        return _(self._description)


def _themes(*rows: tuple[str, str, str, str]) -> dict[str, Theme]:
    return {id_: Theme(id_, name, about, tuple(lessons.split())) for id_, name, about, lessons in rows}


THEMES = _themes(
    ("sweep", N_("Sweep"), N_("Your side clears the table for a scopa."), "the-scopa"),
    (
        "set-up-sweep",
        N_("Set up a sweep"),
        N_("Prepare the table now, and the scopa comes later."),
        "the-last-hand mulinello",
    ),
    ("deny-sweep", N_("Deny the sweep"), N_("A careless move would give them a scopa."), "safe-tables"),
    (
        "win-settebello",
        N_("Win the settebello"),
        N_("Bring the settebello to your pile."),
        "the-settebello",
    ),
    (
        "save-settebello",
        N_("Save the settebello"),
        N_("The settebello is in danger. Keep it from them."),
        "the-settebello",
    ),
    ("primiera", N_("Primiera"), N_("The best card of each suit decides a point."), "primiera sevens"),
    ("coins-race", N_("Coins race"), N_("The point for coins is still open."), "cards-and-coins two-races"),
    ("cards-race", N_("Cards race"), N_("The point for cards is still open."), "cards-and-coins two-races"),
    (
        "last-capture",
        N_("Last capture"),
        N_("Capture last, and whatever is left is yours."),
        "the-last-capture end-of-the-round",
    ),
    (
        "spariglio",
        N_("Spariglio"),
        N_("Take a sum that unpairs a rank, and your side captures last."),
        "spariglio",
    ),
    (
        "feed-partner",
        N_("Feed your partner"),
        N_("Lay down a card for your partner to take."),
        "partnerships scopone-endings",
    ),
    (
        "decline-capture",
        N_("Decline a capture"),
        N_("You could take something, but a discard is better."),
        "safe-tables the-last-hand",
    ),
    (
        "choose-capture",
        N_("Choose the capture"),
        N_("The right card can capture in several ways, and it matters which."),
        "capturing two-races",
    ),
    (
        "right-discard",
        N_("The right discard"),
        N_("Nothing can be taken. Which card do you let go?"),
        "safe-tables counting-cards",
    ),
    (
        "sacrifice",
        N_("Sacrifice"),
        N_("Pass up a scopa, or allow one, for something better."),
        "the-last-hand",
    ),
    (
        "variants",
        N_("Around Italy"),
        N_("Other rules, from Napola to Scopa a 15."),
        "house-rules napola-and-re-bello a-perdere asso-piglia-tutto scopa-a-15",
    ),
    (
        "judgement",
        N_("Judgement"),
        N_("Nothing is certain yet, but one move does clearly best."),
        "safe-tables sevens",
    ),
)
