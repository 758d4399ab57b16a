"""The app as a static site hosts it. `static/app_worker.js` calls `run`."""

import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from scopa_learn import paths, slow
from scopa_learn.app.shell import App, Shell
from scopa_learn.coach.service.client import Coach
from scopa_learn.hosts.site.device.app_runner import CoachLink, WorkerRunner
from scopa_learn.hosts.site.device.coach import DeviceCoach
from scopa_learn.hosts.site.device.storage.gate import Gate, Post
from scopa_learn.hosts.site.device.storage.notes import Rescue, StorageNote
from scopa_learn.hosts.site.device.storage.shelf import Shelf
from scopa_learn.hosts.site.device.storage.storage import DeviceStorage
from scopa_learn.widgets.component import Component


class SiteShell(Shell):
    storage: DeviceStorage

    def __init__(self, storage: DeviceStorage, coach: Coach, runner: WorkerRunner) -> None:
        super().__init__(storage.folder, coach)
        self.storage = storage
        self._note, self._rescue = StorageNote(storage, self), Rescue(storage, self)
        self.lessons_folder = paths.notebooks_dir() / "lessons"  # those that the site was built with
        self._runner = runner

    @property
    def cover(self) -> Component | None:
        return self._rescue if self.storage.fault else None

    @property
    def banner(self) -> Component | None:
        return self._note

    @property
    def waiting(self) -> str:
        return self._runner.waiting


class SiteApp(App):
    """Gives `post` what Jupyter would send to the page, and its slow work to the coach's worker."""

    def __init__(self, post: Post, link: CoachLink, storage: DeviceStorage) -> None:
        self._post, self._runner, self._storage = post, WorkerRunner(link), storage
        super().__init__(storage.folder)
        self.observe(self._post_frame, "frame")

    def send(self, content: object, buffers: object = None) -> None:
        self._post({"type": "custom", "content": content})

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        with slow.run_by(self._runner), super().in_charge():
            yield

    def _post_frame(self, _change: object) -> None:
        self._post({"type": "frame", "frame": self.frame, "pictures": self.pictures})

    def _make_shell(self, data_dir: Path, coach: Coach) -> Shell:
        return SiteShell(self._storage, DeviceCoach(), self._runner)

    def _warm_up(self) -> None:
        """Do nothing: the visitor is waiting already."""


async def run(
    post: Callable[[str], None],
    listen: Callable[[Callable[[str], None]], None],
    link: CoachLink,
    shelf: Shelf,
    load_later: Callable[[], Awaitable[bool]],
) -> None:
    """Run the app until it fails. `listen` is given what takes the page's messages, which are JSON."""
    storage = DeviceStorage(Path(mkdtemp()), shelf, load_later)
    await storage.load()
    gate = Gate(storage)
    app = SiteApp(gate.send, link, storage)
    listen(lambda message: gate.receive(json.loads(message)))
    await gate.run(app, lambda message: post(json.dumps(message)))
