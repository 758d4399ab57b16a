"""The teacher's list of a class: adding, renaming, merging and removing pupils, and its own settings."""

from collections.abc import Hashable
from difflib import SequenceMatcher

from scopa_learn.classroom.desk.pupil_list import PupilListPage
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.roster.form import RosterForm
from scopa_learn.i18n import _, ngettext
from scopa_learn.store.codes import spaced
from scopa_learn.store.names import name_words
from scopa_learn.store.pupils import Pupil
from scopa_learn.widgets.component import Fields, Message


class PupilsPage(PupilListPage):
    spaced = staticmethod(spaced)

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.title = _("Pupils")
        self.form = RosterForm(room, self._added)
        self.chosen: int | None = None  # the pupil whose details are open
        self.asking = ""  # what is open beyond that: code, merge, remove, rename-class or delete-class
        self.twin: int | None = None  # the pupil to be merged with the chosen one

    @property
    def moment(self) -> Hashable:
        return self.chosen, self.asking, self.twin, self.form.moment

    def choose(self, learner_id: int | None) -> None:
        self.chosen, self.asking, self.message = learner_id, "", Message()

    def ask(self, what: str) -> None:
        self.asking, self.twin, self.message = what, None, Message()
        if what.endswith("class"):
            self.chosen = None

    def rename(self, fields: Fields) -> None:
        if self.chosen is not None:
            with self._changing():
                self.room.store.pupils.rename(self.group.id, self.chosen, fields.get("long-name", ""))
                self._done(_("Saved."))

    def reset(self, learner_id: int) -> None:
        with self._changing():
            self.room.store.pupils.reset(self.group.id, learner_id)
            self._done(
                _("The pupil is signed out, and can pick their name again.")
                if self.group.joining
                else _("The pupil is signed out. Open joining, so that they can pick their name again.")
            )

    def remove(self, learner_id: int) -> None:
        with self._changing():
            self.room.store.pupils.remove(self.group.id, learner_id)
            self._done(_("The pupil has been removed."))

    def others(self, pupil: Pupil) -> list[Pupil]:
        """The rest of the class, beginning with those whose names are most like this pupil's."""

        def likeness(other: Pupil) -> float:
            ours, theirs = (" ".join(name_words(each.name)) for each in (pupil, other))
            ratio = SequenceMatcher(None, ours, theirs).ratio()
            return ratio if ratio > 0.7 else 0  # those who are not alike stay in alphabetical order

        return sorted((other for other in self.pupils if other.id != pupil.id), key=likeness, reverse=True)

    def choose_twin(self, learner_id: int) -> None:
        self.twin = learner_id

    def merge(self, kept_id: int, merged_id: int) -> None:
        with self._changing():
            self.room.store.pupils.merge(self.group.id, kept_id, merged_id)
            self._done(_("The two are now one pupil, with the work of both."))

    def set_ranking(self, on: bool) -> None:
        with self._changing():
            self.room.store.classes.set_ranking(self.group.id, on)

    def rename_class(self, fields: Fields) -> None:
        with self._changing():
            self.room.store.classes.rename(self.group.id, fields.get("long-name", ""))
            self._done(_("Saved."))

    def delete_class(self) -> None:
        with self._changing():
            self.room.store.classes.delete(self.group.id)
            self.room.store.drafts.drop_about(self.group.key)
            self.room.visit.go("teach")

    def _added(self, names: list[str]) -> None:
        count = len(names)
        with self._changing():
            text = ngettext("Added {count} pupil to {name}.", "Added {count} pupils to {name}.", count)
            self._done(text.format(count=count, name=self.group.name))

    def _done(self, text: str) -> None:
        self.chosen, self.asking, self.message = None, "", Message(text, "success")


def open_pupils(room: Room, address: list[str]) -> PupilsPage | None:
    return None if address else PupilsPage(room)
