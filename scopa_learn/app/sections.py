"""The parts of the app that the header links to."""

from dataclasses import dataclass

from scopa_learn.i18n import N_


@dataclass(frozen=True, slots=True)
class Section:
    route: str
    label: str
    also: tuple[str, ...] = ()  # how the addresses of its other pages begin
    in_menu: bool = False  # on a narrow screen

    def holds(self, route: str) -> bool:
        return route == self.route or route in self.also


SECTIONS = (
    Section("learn", N_("Learn"), ("drills", "reference")),
    Section("play", N_("Play"), ("new",)),
    Section("puzzles", N_("Puzzles"), ("puzzle", "packs", "make")),
    Section("games", N_("Games"), ("review",), in_menu=True),
    Section("analysis", N_("Real table"), ("score",), in_menu=True),
    Section("settings", N_("Settings"), in_menu=True),
)

# On a narrow screen these lie far down the course map, so the menu leads to them too.
SHORTCUTS = (Section("drills", N_("Drills")), Section("reference", N_("Rules and glossary")))
