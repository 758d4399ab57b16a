"""The themes by which puzzles are sorted. `tagging` says which a puzzle has."""

from dataclasses import dataclass

from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Theme:
    """A kind of puzzle, such as saving the settebello."""

    id: str
    name: str
    description: str
    lessons: tuple[str, ...]  # the ids of those that teach it


def _themes(*rows: tuple[str, str, str, str]) -> dict[str, Theme]:
    return {id_: Theme(id_, name, about, tuple(lessons.split())) for id_, name, about, lessons in rows}


THEMES = _themes(
    ("sweep", _("Sweep"), _("Your side clears the table for a scopa."), "the-scopa"),
    (
        "set-up-sweep",
        _("Set up a sweep"),
        _("Prepare the table now, and the scopa comes later."),
        "the-last-hand mulinello",
    ),
    ("deny-sweep", _("Deny the sweep"), _("A careless move would give them a scopa."), "safe-tables"),
    (
        "win-settebello",
        _("Win the settebello"),
        _("Bring the settebello to your pile."),
        "the-settebello",
    ),
    (
        "save-settebello",
        _("Save the settebello"),
        _("The settebello is in danger. Keep it from them."),
        "the-settebello",
    ),
    ("primiera", _("Primiera"), _("The best card of each suit decides a point."), "primiera sevens"),
    ("coins-race", _("Coins race"), _("The point for coins is still open."), "cards-and-coins two-races"),
    ("cards-race", _("Cards race"), _("The point for cards is still open."), "cards-and-coins two-races"),
    (
        "last-capture",
        _("Last capture"),
        _("Capture last, and whatever is left is yours."),
        "the-last-capture end-of-the-round",
    ),
    (
        "spariglio",
        _("Spariglio"),
        _("Take a sum that unpairs a rank, and your side captures last."),
        "spariglio",
    ),
    (
        "feed-partner",
        _("Feed your partner"),
        _("Lay down a card for your partner to take."),
        "partnerships scopone-endings",
    ),
    (
        "decline-capture",
        _("Decline a capture"),
        _("You could take something, but a discard is better."),
        "safe-tables the-last-hand",
    ),
    (
        "choose-capture",
        _("Choose the capture"),
        _("The right card can capture in several ways, and it matters which."),
        "capturing two-races",
    ),
    (
        "right-discard",
        _("The right discard"),
        _("Nothing can be taken. Which card do you let go?"),
        "safe-tables counting-cards",
    ),
    (
        "sacrifice",
        _("Sacrifice"),
        _("Pass up a scopa, or allow one, for something better."),
        "the-last-hand",
    ),
    (
        "long-ending",
        _("Long endings"),
        _("Four or five moves of Scopone, with every hand open."),
        "scopone-endings spariglio",
    ),
    (
        "variants",
        _("Around Italy"),
        _("Other rules, from Napola to Scopa a 15."),
        "house-rules napola-and-re-bello a-perdere asso-piglia-tutto scopa-a-15",
    ),
    (
        "judgement",
        _("Judgement"),
        _("Nothing is certain yet, but one move does clearly best."),
        "safe-tables sevens",
    ),
)
# Scopa's relatives, by their presets. Each is a theme, and its puzzles come only to those who choose it.
GAMES = _themes(
    ("escoba", _("Escoba"), _("Your card and those it takes must make 15."), "escoba"),
    ("chkobba", _("Chkobba"), _("The bermila goes to the most sevens, or else the most sixes."), "chkobba"),
    (
        "cirulla",
        _("Cirulla"),
        _("You may also make 15, an Ace sweeps, and the piccola and the grande score."),
        "cirulla",
    ),
)
THEMES |= GAMES
