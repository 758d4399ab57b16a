"""The app as a class sees it: each page belongs to whoever signed in, and follows the teacher."""

import os
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from scopa_learn.app.environment import ADDRESS_VARIABLE, LINK_VARIABLE, VISITOR_VARIABLE
from scopa_learn.app.home.page import HomePage
from scopa_learn.app.sections import Section
from scopa_learn.app.shell import App, Shell
from scopa_learn.classroom.desk.last_class import LastClass
from scopa_learn.classroom.pupil.account import AccountPage, SignedOutPage
from scopa_learn.classroom.pupil.fair_play import FairPlay
from scopa_learn.classroom.pupil.home import PupilHome
from scopa_learn.classroom.pupil.pause import PauseCover
from scopa_learn.classroom.questions.cover import QuestionCover
from scopa_learn.classroom.room import ClassVisit, Room
from scopa_learn.classroom.routes import open_for_pupil, open_for_teacher
from scopa_learn.classroom.tables.lobby import TableCall
from scopa_learn.classroom.tasks.work import follow_lesson
from scopa_learn.coach.service.client import Coach
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.i18n import N_, _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.analysis.page import AnalysisPage
from scopa_learn.store import StoreError
from scopa_learn.store.profiles import Profile
from scopa_learn.store.sessions import Identity
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.screen import is_short_text

# A whole class polls, so only a page that is waiting for a move does it often.
TICK_SECONDS, QUICK_TICK_SECONDS = 0.7, 0.2


class ClassShell(Shell):
    """The shell of whoever holds the session whose token the server writes to `visitor_file`."""

    def __init__(self, data_dir: Path, coach: Coach, visitor_file: Path) -> None:
        super().__init__(data_dir, coach)
        self.identity: Identity | None = None
        self._visitor_file = visitor_file
        self._token, self._last_class = "", LastClass()
        self._call: TableCall | None = None
        self._pause: PauseCover | None = None
        self._question: QuestionCover | None = None
        self._fair_play: FairPlay | None = None  # for a pupil
        self._withheld: Component | None = None

    @property
    def moment(self) -> Hashable:
        return super().moment, self.cover and (self.cover, self.cover.moment)

    @property
    def sections(self) -> list[Section]:
        if self.identity is None:
            return []
        # On a phone, Puzzles makes way for Class.
        others = [
            replace(each, in_menu=True) if each.route == "puzzles" else each for each in super().sections
        ]
        return [Section(self._home, N_("Class")), *others]

    @property
    def cover(self) -> Component | None:
        """What is put over a pupil's page, which keeps its state and offers nothing."""
        if isinstance(self.page, AccountPage):  # no cover may hold a shared device
            return None
        return self._pause or self._question or self._withheld

    @property
    def banner(self) -> Component | None:
        if self._call and not self._call.is_answered_by(self.page):
            return self._call
        return self._fair_play.banner_for(self.page) if self._fair_play else None

    def check_fair_play(self) -> None:
        """Decide whether the page, as it now stands, would give a pupil an answer that they may not have."""
        self._withheld = self._fair_play.cover_for(self.page) if self._fair_play else None

    def read_session(self) -> bool:
        """Look the session up again, and follow what has changed. True if anything has."""
        before, self.identity = self.identity, None
        with suppress(OSError):
            self._token = self._token or self._visitor_file.read_text("ascii")
        try:
            self.identity = self.store.sessions.find(self._token)
        except StoreError:
            self.identity = before
            raise
        if self.identity == before and not (self._question and self._question.question.has_lapsed):
            return False
        self.learner_id = self.identity.learner_id if self.identity else None
        # The teacher may have merged this pupil into another.
        is_someone_else = before is not None and before.learner_id != self.learner_id
        if is_someone_else:
            self._question = self._fair_play = None
        try:
            self._choose_cover()
            self._call = TableCall.of(self.store, self.identity)
        except StoreError:
            self.identity = before  # so that the next tick meets this change again
            raise
        if self.identity and not is_someone_else:
            self._read_profile()
        else:
            self.go("")
        return True

    def tick(self) -> bool:
        try:
            changed = self.read_session()
            if withheld := self._withheld:  # its task may have been done in another tab
                self.check_fair_play()
                changed |= self._withheld != withheld
            return bool(self.page and self.page.tick()) or changed
        except StoreError:  # the next tick tries again, and the next click explains
            return False

    def quick_tick(self) -> bool:
        with suppress(StoreError):
            return bool(self.page and self.page.awaits_move and self.page.tick())
        return False

    def sign_out(self) -> None:
        self.store.sessions.end(self._token)
        self.read_session()

    def learner(self) -> Learner:
        if self.identity is None:
            raise StoreError(_("You are signed out."))
        return Learner(self.store.of(self.identity.learner_id), self._coach)

    @property
    def _home(self) -> str:
        return "teach" if self.identity and self.identity.is_teacher else "class"

    def _choose_cover(self) -> None:
        group = self.identity and self.identity.group
        self._pause = PauseCover() if group and group.paused else None
        self._question = (
            QuestionCover.of(self.learner(), group.id, self.lessons_folder, self._question) if group else None
        )
        if group:
            self._fair_play = self._fair_play or FairPlay(self.learner().store, group.id)
            self._fair_play.read_tables()

    def _read_profile(self) -> None:
        if self.identity and self.identity.group:
            pupil = self.store.pupils.find(self.identity.group.id, self.identity.learner_id)
            self.profile = Profile(pupil.id, pupil.label) if pupil else None
        elif self.identity:
            self.profile = Profile(self.identity.learner_id, _("Teacher"))

    def _open(self, route: str) -> Page:
        if self.identity is None:
            self.profile = None
            return SignedOutPage()
        self.route = route if route.strip("/") else self._home
        return super()._open(self.route)

    def _page_at(self, address: list[str], visit: Visit) -> Page | None:
        assert self.identity
        learner, login = visit.learner, self.identity.login or ""
        server = os.environ.get(ADDRESS_VARIABLE, "")
        link_base = os.environ.get(LINK_VARIABLE, server)
        visit = ClassVisit(**vars(visit), address=server, link_base=link_base, login=login)
        match address, self.identity.is_teacher:
            case ["profiles"], _:
                return AccountPage(learner.store, self.identity, self.sign_out)
            case ["teach", *rest], True:
                desk = open_for_teacher(visit, rest)
                self._last_class.note(desk, learner.store)
                return desk
            case ["teach", *_rest], False:
                return Notice(_("This page is for the teacher"), _("Your own work is on the Class page."))
            case ["class", *rest], False if group := self.identity.group:
                room = Room(visit, lambda: (self.identity and self.identity.group) or group)
                return open_for_pupil(room, rest)
        page = super()._page_at(address, visit)
        if isinstance(page, LessonPlayer) and self.identity.group:
            follow_lesson(page, learner.store, self.identity.group.id)
        if isinstance(page, HomePage) and (own_class := self.identity.group):
            page.has_tasks = PupilHome(Room(visit, lambda: own_class)).next is not None
        if isinstance(page, AnalysisPage) and self.identity.is_teacher:
            page.classes = self._last_class.and_the_others(learner.store)
        return page

    def _backup_box(self) -> None:
        """None: the data is everyone's, and only whoever runs the server may copy or replace it."""


class ClassApp(App):
    """What hosts/teach/class.ipynb shows. The session and its role are checked before each message."""

    shell: ClassShell

    def __init__(self, data_dir: Path | None = None, visitor_file: Path | None = None) -> None:
        self._visitor_file = visitor_file or Path(os.environ[VISITOR_VARIABLE])
        self._is_ticking = False
        super().__init__(data_dir)

    def _make_shell(self, data_dir: Path, coach: Coach) -> ClassShell:
        return ClassShell(data_dir, coach, self._visitor_file)

    @classmethod
    def style_folders(cls) -> tuple[str, ...]:
        return *super().style_folders(), "classroom"

    def redraw(self) -> None:
        self.shell.check_fair_play()
        super().redraw()

    def _handle(self, message: dict[Any, Any]) -> None:
        if self.shell.read_session():
            self.redraw()  # withdraws whatever is no longer on offer
        if not self._is_ticking:
            self._is_ticking = True
            self.repeat(TICK_SECONDS, self.shell.tick)
            self.repeat(QUICK_TICK_SECONDS, self.shell.quick_tick)
        super()._handle({**message, "profile": None})

    def _zone_in(self, message: dict[Any, Any]) -> tzinfo | None:
        """By its name if that is known here, since the clocks may change before a task is due."""
        if is_short_text(message.get("zone_name")):
            with suppress(LookupError, ValueError, OSError):
                return ZoneInfo(message["zone_name"])
        return super()._zone_in(message)
