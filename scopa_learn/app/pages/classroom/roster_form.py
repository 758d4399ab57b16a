"""Pasting or choosing a class list, and looking it over before it is saved."""

from base64 import b64decode
from collections.abc import Callable, Hashable

from scopa_learn.classroom.roster import ClassList, Roster
from scopa_learn.classroom.roster_files import MOST_BYTES, RosterError
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.pupils import Pupil
from scopa_learn.widgets.component import Component, Fields


class RosterForm(Component):
    template = "app/templates/classroom/roster_form.html.j2"
    most_bytes = MOST_BYTES

    def __init__(
        self,
        class_name: str,
        present: Callable[[list[str]], list[Pupil | None]],
        add: Callable[[list[str]], None],
    ) -> None:
        self._class_name, self._present, self._add = class_name, present, add
        self._list: ClassList | None = None
        self.roster: Roster | None = None
        self.problem = ""
        self.previews = 0
        self.saves = 0  # a new number gives a new, empty box

    @property
    def moment(self) -> Hashable:
        return self.previews, self.roster is None

    @property
    def entries(self) -> list[tuple[str, bool]]:
        """Each name, and whether it is new to the class."""
        names = self.roster.names if self.roster else []
        return [(name, not pupil) for name, pupil in zip(names, self._present(names), strict=True)]

    def preview_text(self, fields: Fields) -> None:
        self._open(fields.get("huge-text", ""))

    def preview_file(self, fields: Fields) -> None:
        try:
            data = b64decode(fields["huge-file"], validate=True)
        except (KeyError, ValueError):
            self.problem = _("The file could not be read. Choose it again.")
        else:
            self._open(data)

    def show_sheet(self, place: int) -> None:
        assert self.roster
        self._read(self.roster.sheets[place])

    def swap(self) -> None:
        assert self.roster
        self._read(self.roster.sheet, not self.roster.surname_first)

    def save(self, fields: Fields) -> None:
        entries = enumerate(self.entries)
        try:
            self._add([name for place, (name, is_new) in entries if f"keep-{place}" in fields or not is_new])
        except StoreError as error:
            self.problem = str(error)
        else:
            self.saves += 1
            self.discard()

    def discard(self) -> None:
        self._list, self.roster, self.problem = None, None, ""

    def _open(self, source: bytes | str) -> None:
        try:
            self._list = ClassList(source)
        except RosterError as error:
            self.problem = str(error)
        else:
            self._read(self._list.likeliest_sheet(self._class_name))

    def _read(self, sheet: str, surname_first: bool | None = None) -> None:
        assert self._list
        try:
            self.roster, self.problem = self._list.read(sheet, surname_first), ""
            self.previews += 1
        except RosterError as error:
            self.problem = str(error)
