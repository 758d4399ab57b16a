"""The whole app as one widget: a header, and the page that the address asks for."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from pathlib import Path
from typing import Any

from scopa_learn import paths
from scopa_learn.app.home.today import Today, lead_on
from scopa_learn.app.profiles.page import ProfilesPage
from scopa_learn.app.sections import SECTIONS, SHORTCUTS, Section
from scopa_learn.app.settings.backups import BackupBox
from scopa_learn.app.settings.page import SettingsPage
from scopa_learn.app.settings.sound import Sound
from scopa_learn.app.storage import Storage
from scopa_learn.app.welcome.welcome import follow_answer
from scopa_learn.coach.service.client import Coach
from scopa_learn.course import spaced_repetition
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.map import CourseMap
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import LANGUAGES, _, language, set_language
from scopa_learn.i18n.choosing import best_language
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page, unknown_link
from scopa_learn.pages.routing import Visit, features_in
from scopa_learn.play.progress.grader import Grader
from scopa_learn.store import Store, StoreError
from scopa_learn.store.profiles import Profile
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.screen import MAX_ROUTE, Screen, is_short_text

_FEATURE_PACKAGES = "course", "puzzles", "play", "homework", "app"
_FEATURES = features_in(*_FEATURE_PACKAGES)


class Shell(Component):
    """The header, and under it the page at `route`."""

    languages, shortcuts = LANGUAGES, SHORTCUTS

    def __init__(self, data_dir: Path, coach: Coach) -> None:
        self.route = ""
        self.visits = 0
        self._for_next_profile = ""
        self.page: Page | None = None  # until the browser says where it is
        # Each tab keeps to its own profile, whatever is chosen in another.
        self.learner_id: int | None = None
        self.profile: Profile | None = None
        self.sound: Sound | None = None
        self.browser_language = language()
        self.browser_zone: tzinfo | None = None  # until it is told, this computer's
        self.learners_look = Look.CORNERS
        self.lessons_folder = paths.lessons_dir(data_dir)
        self.storage, self._coach = Storage(data_dir), coach

    @property
    def moment(self) -> Hashable:
        return self.visits, self.page and self.page.moment

    @property
    def sections(self) -> list[Section]:
        """What the header links to. A phone has room for three that are not in the menu."""
        return list(SECTIONS)

    @property
    def cover(self) -> Component | None:
        """What is shown in place of the page, if anything."""
        return None

    @property
    def banner(self) -> Component | None:
        """What is shown above the page, if anything."""
        return None

    @property
    def waiting(self) -> str:
        """Why the page's work has not begun, if the host is holding it up."""
        return ""

    def go(self, route: str) -> None:
        if self.page:
            self.page.leave()
            self._for_next_profile = self.page.for_next_profile
        self.route, self.visits = route, self.visits + 1
        try:
            self.page = self._open(route)
        except (StoreError, LessonError) as error:
            self.page = Notice(_("This page cannot be opened"), str(error))

    @property
    def store(self) -> Store:
        return self.storage.store

    def learner(self) -> Learner:
        return Learner(self.store.of(self.learner_id or self.store.profiles.last_used()), self._coach)

    def visit(self, learner: Learner) -> Visit:
        return Visit(learner, self.lessons_folder, _lesson_titles, self.go, self._follow, self.now)

    def now(self) -> datetime:
        return spaced_repetition.wall_clock().astimezone(self.browser_zone)

    def switch_profile(self, learner_id: int) -> None:
        self.learner_id = learner_id
        self.go(self._for_next_profile)

    def open_restored(self) -> None:
        """Carry on with the profiles of a backup that has just been restored."""
        self.learner_id = None
        self.go("settings")
        if isinstance(self.page, SettingsPage):
            self.page.message = Message(_("The backup has been restored."), "success")

    def switch_language(self, code: str) -> None:
        """Change language, and leave the page as it is."""
        set_language(code)
        try:
            self.learner().store.save_setting("language", code)
        except StoreError:  # then it lasts as long as the tab
            self.browser_language = code

    def _read_profile(self) -> None:
        store = self.learner().store
        self.learner_id, self.profile = store.learner_id, store.profiles.find(store.learner_id)
        if store.profiles.last_used() != store.learner_id:
            with suppress(StoreError):  # not worth refusing a page for
                store.profiles.use(store.learner_id)

    def _follow(self, route: str) -> None:
        """Change the address and stay on the page."""
        self.route = route

    def _open(self, route: str) -> Page:
        set_language(self.browser_language)  # in case the store cannot be read
        self.store.pin_edition()
        self._read_profile()
        learner = self.learner()
        set_language(learner.language or self.browser_language)
        if self.profile is None:  # deleted: carrying on as someone else would mix their data
            route = self.route = "profiles"
        route = self.route = follow_answer(learner, route)
        self.learners_look, self.sound = learner.look, Sound(learner)
        with named_as(self.learners_look):
            visit = self.visit(learner)
            if route.strip("/") == "today":
                route = self.route = Today(visit).start()
            if page := self._page_at(route.strip("/").split("/"), visit):
                lead_on(page, route.strip("/"), visit)
        return page or unknown_link(_("There is no such page"))

    def _page_at(self, address: list[str], visit: Visit) -> Page | None:
        if address == ["profiles"]:
            return ProfilesPage(visit.learner.store, self.switch_profile, self._read_profile)
        for feature in _FEATURES:
            page: Page | None = feature.open_page(visit, address)
            if page:
                page.filed_under = page.filed_under or feature.SECTION
                if isinstance(page, SettingsPage):
                    page.backups, page.sound = self._backup_box(), self.sound
                return page
        return None

    def _backup_box(self) -> BackupBox | None:
        return BackupBox(self.storage, self.open_restored)


class App(Screen):
    """What notebooks/app.ipynb shows."""

    def __init__(self, data_dir: Path | None = None) -> None:
        self.shell = self._make_shell(data_dir or paths.data_dir(), Coach())
        self._grader = Grader(self.shell.learner, lambda: self.shell.page, self.shell.storage.write_aside)
        super().__init__(self.shell)
        self._warm_up()

    def _warm_up(self) -> None:
        """A preheated kernel has time now, and its visitor will not."""
        with suppress(StoreError, LessonError):  # the first page will meet these again, and explain
            CourseMap(self.shell.store, own_notebooks(self.shell.lessons_folder, self.shell.store))
            self.shell.store.games.latest()

    def _make_shell(self, data_dir: Path, coach: Coach) -> Shell:
        return Shell(data_dir, coach)

    def __repr__(self) -> str:
        return "<Scopa Learn>"

    @classmethod
    def style_folders(cls) -> tuple[str, ...]:
        return "exercises", "pages", *_FEATURE_PACKAGES

    def poll(self, check: Callable[[], bool]) -> None:
        with named_as(self.shell.learners_look):
            super().poll(check)

    def play_sound(self, name: str) -> None:
        if self.shell.sound and self.shell.sound.is_on and not self.shell.cover:
            self.send({"sound": name})

    def pronounce(self, words: str) -> None:
        if self.shell.sound and self.shell.sound.says_names:
            self.send({"say": words})

    def _frame_extras(self) -> dict[str, Any]:
        page = self.shell.page
        title = f"{page.title} · Scopa Learn" if page and page.title else "Scopa Learn"
        return {
            "route": self.shell.route,
            "behind": page.behind if page else "",
            "visits": self.shell.visits,
            "title": title,
            "language": language() if page else None,
            "profile": self.shell.learner_id,
        }

    def _handle(self, message: dict[Any, Any]) -> None:
        if isinstance(message.get("route"), str) and len(message["route"]) <= MAX_ROUTE:
            remembered = message.get("profile")  # the tab's profile before it was reloaded
            if self.shell.learner_id is None and type(remembered) is int and 0 < remembered < 2**31:
                self.shell.learner_id = remembered
            if is_short_text(message.get("languages")):
                self.shell.browser_language = best_language(message["languages"])
            self.shell.browser_zone = self._zone_in(message) or self.shell.browser_zone
            self.shell.go(message["route"])
        else:
            super()._handle(message)
        self._grader.make_way()

    def _zone_in(self, message: dict[Any, Any]) -> tzinfo | None:
        if type(minutes := message.get("zone")) is int and abs(minutes) < 24 * 60:
            return timezone(timedelta(minutes=minutes))
        return None


def _lesson_titles() -> dict[str, str]:
    return {lesson.id: lesson.title for lesson in course()}
