"""The parts of the app that the header links to."""

from dataclasses import dataclass

from scopa_learn.i18n import N_


@dataclass(frozen=True, slots=True)
class Section:
    route: str
    label: str
    in_menu: bool = False  # on a narrow screen


SECTIONS = (
    Section("learn", N_("Learn")),
    Section("play", N_("Play")),
    Section("puzzles", N_("Puzzles")),
    Section("progress", N_("Progress"), in_menu=True),
    Section("games", N_("Games"), in_menu=True),
    Section("analysis", N_("Real table"), in_menu=True),
    Section("settings", N_("Settings"), in_menu=True),
)

# On a narrow screen these lie far down the course map, so the menu leads to them too.
SHORTCUTS = (Section("drills", N_("Drills")), Section("reference", N_("Rules and glossary")))
