"""The page that asks who the pupil is and gives them their hand-in, and the page that its link opens."""

import re
from base64 import b64encode
from collections.abc import Hashable
from datetime import UTC, datetime

from scopa_learn.course.lessons.prose import Passage
from scopa_learn.game import ScopaError
from scopa_learn.homework.at_home.page import LinkedPage
from scopa_learn.homework.hand_in import LONGEST_NAME, BrokenHandIn, HandIn
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError
from scopa_learn.store.names import checked_name, name_words, without_accents
from scopa_learn.widgets.component import Fields, Message

_NAME_SETTING = "homework-name"


class HandingInPage(LinkedPage):
    longest_name = LONGEST_NAME
    typed = code = nameless_code = ""

    @property
    def moment(self) -> Hashable:
        return self.code

    @property
    def recap(self) -> Passage:
        """The teacher's closing words, once all is done. The course's own lead on to other lessons."""
        lesson = self.items.lesson
        return Passage(lesson.recap if lesson and self._is_in_link and self.kept.is_finished else ())

    @property
    def text(self) -> str:
        """What is sent: a line for whoever reads it, and the code."""
        line = _("Scopa homework from {name}: {title}").format(name=self.kept.name, title=self.title)
        return f"{line}\n{self.code}\n"

    @property
    def file(self) -> str:
        return f"data:text/plain;charset=utf-8;base64,{b64encode(self.text.encode()).decode()}"

    @property
    def file_name(self) -> str:
        words = re.findall("[a-z0-9]+", without_accents(f"{self.kept.name} {self.title}"))
        return "-".join(["scopa", *words[:8]]) + ".txt"

    @property
    def is_another_name(self) -> bool:
        """Whether these answers were handed in under another name, as by a brother or a sister."""
        return bool(self._earlier_name) and name_words(self._earlier_name) != name_words(self.kept.name)

    async def _begin(self) -> None:
        self._earlier_name = self.kept.name
        remembered = self.kept.typed_name or self.kept.name or self._store.settings().get(_NAME_SETTING)
        self.typed = remembered or (self.profile.name if self.profile else "")
        if self.kept.is_handed_in and not self.kept.typed_name:
            self.sign({"long-name": self.kept.name})

    def note_name(self, fields: Fields) -> None:
        self.typed = fields.get("long-name", "")
        with self.showing_store_errors():
            self.kept = self.kept.change(self._store, typed_name=self.typed[:LONGEST_NAME])

    def sign(self, fields: Fields) -> None:
        self.typed = fields.get("long-name", "")
        try:
            name, kept = checked_name(self.typed, LONGEST_NAME), self.kept.latest(self._store)
            hand_in = HandIn.of(kept.key, name, datetime.fromtimestamp(kept.answered_at, UTC), kept.answers)
            codes = hand_in.text, hand_in.nameless.text
            self.kept = kept.change(self._store, name=name, is_handed_in=True, typed_name="")
            self._store.save_setting(_NAME_SETTING, name)
        except (ScopaError, StoreError) as error:
            self.message = Message(str(error), "error")
        else:
            (self.code, self.nameless_code), self.message = codes, Message()

    def change_name(self) -> None:
        self.code = ""


class HandInLinkPage(Page):
    """Whoever taps a hand-in's link gets its code, since only the teacher's own computer can take it in."""

    def __init__(self, hand_in: HandIn | BrokenHandIn) -> None:
        self.title, self.hand_in = _("A pupil's hand-in"), hand_in
        self.problem = hand_in.problem if isinstance(hand_in, BrokenHandIn) else ""
