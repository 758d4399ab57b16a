"""The page on which a teacher pastes or drops hand-ins, and sees what became of each."""

from collections.abc import Callable, Sequence

from scopa_learn.classroom.hand_ins.files import MOST_BYTES, MOST_FILES, MOST_MEGABYTES, hand_ins_in
from scopa_learn.classroom.hand_ins.intake import Intake, earliest_first, replaced
from scopa_learn.classroom.hand_ins.waiting import explain
from scopa_learn.classroom.progress.grid import is_late
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.game import ScopaError
from scopa_learn.homework.hand_in import MOST_HAND_INS, MOST_PASTED, BrokenHandIn, HandIn, find_hand_ins
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.slow import run_slow
from scopa_learn.store.hand_ins import Fate, ItemsNow, Received
from scopa_learn.widgets.component import Fields, Message, read_uploads
from scopa_learn.widgets.screen import redraw

AT_A_TIME = 20  # rows of a long list
PASTED = "pasted-hand-ins"  # the kind of draft. Its key is the class's.


class HandInsPage(PageWithMessage):
    most_pasted, most_hand_ins = MOST_PASTED, MOST_HAND_INS
    most_files, most_bytes, most_megabytes = MOST_FILES, MOST_BYTES, MOST_MEGABYTES
    title_of, is_late = staticmethod(title_of), staticmethod(is_late)

    def __init__(self, room: Room) -> None:
        self.room, self.title = room, _("Hand-ins")
        self._kept, self._class_id = room.store.hand_ins, room.group.id
        # Only as the page opens: a whole chat is too long to send back at each keystroke.
        self.unsent = room.store.drafts.load(PASTED, str, room.group.key) or ""
        self.pastes = 0  # a new number gives a new, empty box
        self.batch: dict[int, bool] = {}  # the latest to arrive, and whether each had been counted before
        self.part_read: float | None = None  # of those that are being replayed
        self.bad_files: list[tuple[str, str]] = []
        self.asking: tuple[str, int] | None = None  # a question, and the hand-in that it is about
        self.shown = {"waiting": AT_A_TIME, "earlier": AT_A_TIME}
        self._read()
        self._read_the_unread()  # those that a closed page left

    def note_text(self, fields: Fields) -> None:
        with self.showing_store_errors():
            self.room.store.drafts.keep_text(PASTED, fields.get("huge-text", ""), self.room.group.key)

    def paste(self, fields: Fields) -> None:
        self.batch, self.bad_files = {}, []
        try:
            found = find_hand_ins(fields.get("huge-text", ""))
        except ScopaError as error:
            self.message = Message(str(error), "error")
        else:
            if self._receive(found):
                self.pastes, self.unsent = self.pastes + 1, ""
                self.note_text({})
        self._read()

    def open_files(self, fields: Fields) -> None:
        files = read_uploads(fields)
        if len(files) > MOST_FILES:
            self.message = Message(_("Choose up to {most} files at a time.").format(most=MOST_FILES), "error")
        else:
            self.batch, self.bad_files, self.message = {}, [], Message(_("Reading the files…"), "hint")
            self.job.start(self._open(files))

    def ask(self, question: str = "", hand_in: int = 0) -> None:
        self.asking = (question, hand_in) if question else None

    def show_more(self, part: str) -> None:
        self.shown[part] += AT_A_TIME
        self._read()

    def give(self, hand_in: int, pupil: int) -> None:
        done = _("It now counts for {name}.").format(name=self.labels.get(pupil, ""))
        self._change(done, lambda: self._kept.give(self._class_id, hand_in, pupil, self._items_of(hand_in)))

    def take_back(self, hand_in: int) -> None:
        done = _("Taken back. It is waiting for you to say whose it is.")
        self._change(done, lambda: self._kept.take_back(self._class_id, hand_in, self._items_of(hand_in)))

    def move(self, hand_in: int, to_class: int) -> None:
        if other := self.room.store.classes.find(to_class, self.room.store.learner_id):
            done = _("Moved. Open Hand-ins in {name} to take it in.").format(name=other.name)
            self._change(done, lambda: self._kept.move(self._class_id, hand_in, to_class))

    def discard(self, *hand_ins: int) -> None:
        self._change(_("Discarded."), lambda: self._kept.discard(self._class_id, hand_ins))

    def try_again(self, hand_in: int) -> None:
        with self.showing_store_errors():
            self._kept.hold(self._class_id, hand_in, Fate.UNREAD)
            self.batch = {hand_in: False}
            self._read_the_unread()

    def tick(self) -> bool:
        if self.job.is_running or self._seen == self.room.group.changes:
            return False
        self._read()
        return True

    def _change(self, done: str, change: Callable[[], None]) -> None:
        with self.showing_store_errors():
            change()
            self._drop_the_replaced()
            self.message = Message(done, "success")
        self.asking = None
        self._read()

    def _items_of(self, hand_in: int) -> ItemsNow:
        for each in self._kept.among(self._class_id, [hand_in]):
            if task := self.tasks.get(each.topic or ""):
                return class_items(self.room.store, self._class_id, task, self.room.visit.lessons_folder).ids
        return None

    async def _open(self, files: Sequence[tuple[str, bytes | None]]) -> None:
        found = []
        for name, data in files:
            try:
                if data is None:
                    text = _("It did not fit in {size} MB. Choose it alone, or export a chat without media.")
                    raise ScopaError(text.format(size=MOST_MEGABYTES))
                found += await run_slow(hand_ins_in, name, data, here=True)
            except ScopaError as error:
                self.bad_files.append((name, str(error)))
        self.part_read = None  # a replay that was under way has stopped, and starts again
        self._receive(found)
        self._read()

    def _receive(self, found: Sequence[HandIn | BrokenHandIn]) -> bool:
        """Keep them before any is replayed, so that closing the page loses none. False if none was kept."""
        names_by_code = {each.text: each.name for each in found}
        if not found:
            self.message = Message(_("No hand-in was found. A code begins with SCOPAHW."), "error")
        elif len(names_by_code) > MOST_HAND_INS:
            text = _("Paste up to {most} hand-ins at a time.")
            self.message = Message(text.format(most=MOST_HAND_INS), "error")
        else:
            with self.showing_store_errors():
                self.batch = self._kept.receive(self._class_id, names_by_code)
        self._read_the_unread()
        return bool(self.batch)

    def _read_the_unread(self) -> None:
        unread = [each for each in self._kept.waiting(self._class_id) if each.standing == Fate.UNREAD]
        if unread or self.batch:
            self.batch |= {each.id: False for each in unread}
            self.job.start(self._take_in(unread))

    async def _take_in(self, unread: Sequence[Received]) -> None:
        intake = Intake(self.room)
        self.message = Message(_("Checking the answers…"), "hint")
        with self.showing_store_errors():
            for number, each in enumerate(earliest_first(unread)):
                self.part_read = number / len(unread)
                redraw()
                await intake.read(each)
            self._drop_the_replaced()
            self.message = self._summary()
        self.part_read = None
        self._read()

    def _drop_the_replaced(self) -> None:
        if wholes := replaced(self.room):
            self._kept.discard(self._class_id, wholes)
        for broken in wholes.keys() & self.batch.keys():
            del self.batch[broken]
            self.batch.setdefault(wholes[broken], True)

    def _summary(self) -> Message:
        rows = self._kept.among(self._class_id, self.batch)
        waiting = sum(each.standing != Fate.COUNTED for each in rows)
        before = sum(self.batch.values())
        new = len(rows) - waiting - before
        parts = [
            (new, ngettext("{count} hand-in taken in.", "{count} hand-ins taken in.", new)),
            (before, ngettext("{count} was in already.", "{count} were in already.", before)),
            (waiting, ngettext("{count} is waiting for you.", "{count} are waiting for you.", waiting)),
        ]
        text = joined(" ", (words.format(count=count) for count, words in parts if count))
        return Message(text, "warning" if waiting or self.bad_files else "success")

    def _read(self) -> None:
        store, class_id, kept = self.room.store, self._class_id, self._kept
        self._seen = self.room.group.changes
        self.labels = store.pupils.labels(class_id)
        self.tasks = {task.topic: task for task in store.assignments.of(class_id)}
        held = [each for each in reversed(kept.waiting(class_id)) if each.standing != Fate.UNREAD]
        self.waiting_ids = [each.id for each in held]
        self.waiting = [explain(self.room, each) for each in held[: self.shown["waiting"]]]
        self.latest = [each for each in kept.among(class_id, self.batch) if each.learner_id]
        counted = kept.counted(class_id, self.shown["earlier"] + len(self.batch) + 1)
        self.earlier = [each for each in counted if each.id not in self.batch]
