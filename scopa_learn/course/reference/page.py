"""The rules, questions and glossary, with a search box."""

from collections.abc import Callable
from urllib.parse import quote

from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.reference import SECTIONS, search
from scopa_learn.course.reference.entry import Entry
from scopa_learn.game.rules import PRESETS, Rules
from scopa_learn.i18n import _, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.widgets.component import Component, Fields
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.screen import MAX_TEXT

LONGEST_QUERY = 80


class Illustration(Component):
    """The cards of an entry, drawn and named in the `look` of its game."""

    def __init__(self, entry: Entry, look: Look) -> None:
        self.entry, self.look = entry, look


class ReferencePage(Page):
    sections, longest_query = SECTIONS, LONGEST_QUERY

    def __init__(
        self, learner: Learner, follow: Callable[[str], None], section: str = "rules", query: str = ""
    ) -> None:
        self.title = _("Rules and words")
        # Its words describe the Italian deck, as the lessons' do.
        self.look = Look.CORNERS if learner.look == Look.FRENCH else learner.look
        self.lessons = {lesson.id: lesson for lesson in course()}
        self.section, self.typed, self._follow = section, query[:LONGEST_QUERY], follow

    @property
    def query(self) -> str:
        return self.typed.strip()

    @property
    def found(self) -> list[tuple[str, str, list[Entry]]]:
        """The entries to show, after their section's name and title. A search looks through every section."""
        names = list(SECTIONS) if self.query else [self.section]
        found = ((name, search(SECTIONS[name][1], self.query)) for name in names)
        return [(name, _(SECTIONS[name][0]), entries) for name, entries in found if entries]

    def rules_of(self, section: str) -> Rules:
        """The game that a section describes."""
        return Rules.preset(section) if section in PRESETS else Rules()

    def illustration(self, entry: Entry, rules: Rules) -> Illustration:
        return Illustration(entry, self.look.in_game(rules))

    @property
    def summary(self) -> str:
        count = sum(len(entries) for _name, _title, entries in self.found)
        if not count:
            return _("Nothing matches. Try one short word, such as primiera.")
        return ngettext("{count} entry", "{count} entries", count).format(count=count)

    def look_up(self, fields: Fields) -> None:
        self.typed = fields.get("query", "")[:LONGEST_QUERY]
        self._keep_in_address()

    def show(self, section: str) -> None:
        self.section, self.typed = section, ""
        self._keep_in_address()

    def _keep_in_address(self) -> None:
        """Put as much of the search as fits in the address, so that Back and a reload return to it."""
        letters = [quote(letter, safe="", errors="replace") for letter in self.query]
        while len(address := f"reference/{self.section}/{''.join(letters)}") > MAX_TEXT:
            letters.pop()
        self._follow(address.rstrip("/"))
