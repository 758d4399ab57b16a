"""Pasting or choosing a class list, and looking it over before it is saved."""

from collections.abc import Callable, Hashable
from typing import Any

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.roster.reader.class_list import Choices, ClassList, Roster
from scopa_learn.classroom.roster.reader.entries import Exclusion
from scopa_learn.classroom.roster.reader.rows import MOST_BYTES, RosterError
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.pupils import Pupil
from scopa_learn.widgets.component import Component, Fields, read_upload

TYPED_LIST = "class-list"


class RosterForm(Component):
    most_bytes = MOST_BYTES
    most_left_out = 500  # that are shown for one reason
    # Whatever is left out for these reasons is shown without being asked for.
    pressing = (Exclusion.HIDDEN, Exclusion.NOT_A_PUPIL, Exclusion.REPEATED, Exclusion.NOT_A_NAME)

    def __init__(self, room: Room, on_added: Callable[[list[str]], None]) -> None:
        self._room, self._on_added = room, on_added
        self._list: ClassList | None = None
        self.choices = Choices()
        self.roster: Roster | None = None
        self.problem = ""
        self.previews = 0
        self.saves = 0  # a new number gives a new, empty box
        # Only as the page opens: a whole register is too long to send back at each keystroke.
        self.unsent = room.store.drafts.load(TYPED_LIST, str, room.group.key) or ""

    @property
    def moment(self) -> Hashable:
        return self.previews, self.roster is None

    @property
    def entries(self) -> list[tuple[str, Pupil | None]]:
        """Each name, and the pupil who already has it in the class."""
        names = self.roster.names if self.roster else []
        return list(zip(names, self._room.store.pupils.matching(self._room.group.id, names), strict=True))

    def note_text(self, fields: Fields) -> None:
        try:
            self._room.store.drafts.keep_text(TYPED_LIST, fields.get("huge-text", ""), self._room.group.key)
        except StoreError as error:
            self.problem = str(error)

    def preview_text(self, fields: Fields) -> None:
        self._open(fields.get("huge-text", ""))

    def preview_file(self, fields: Fields) -> None:
        if (data := read_upload(fields)) is None:
            self.problem = _("The file could not be read. Choose it again.")
        else:
            self._open(data)

    def answer(self, choice: str, place: int) -> None:
        """Read the list again with this answer, dropping later ones, which were about another reading."""
        assert self.roster
        doubt = next(each for each in self.roster.doubts if each.choice == choice)
        kept: list[Any] = [*self.choices[: Choices._fields.index(choice)], list(doubt.answers)[place]]
        self._read(Choices(*kept))

    def swap(self) -> None:
        assert self.roster
        self._read(self.choices._replace(surname_first=not self.roster.surname_first))

    def save(self, fields: Fields) -> None:
        entries = list(enumerate(self.entries))
        names = [name for place, (name, known) in entries if known or f"keep-{place}" in fields]
        namesakes = [name for place, (name, _known) in entries if f"again-{place}" in fields]
        try:
            added = self._room.store.pupils.add_list(self._room.group.id, names, namesakes)
        except StoreError as error:
            self.problem = str(error)
        else:
            self.saves, self.unsent = self.saves + 1, ""
            self.discard()
            self.note_text({})
            self._on_added(added)

    def discard(self) -> None:
        self._list, self.roster, self.problem = None, None, ""

    def _open(self, source: bytes | str) -> None:
        try:
            self._list = ClassList(source, self._room.group.name)
        except RosterError as error:
            self.problem = str(error)
        else:
            self._read(Choices())

    def _read(self, choices: Choices) -> None:
        assert self._list
        try:
            self.roster, self.choices, self.problem = self._list.read(choices), choices, ""
            self.previews += 1
        except RosterError as error:
            self.problem = str(error)
