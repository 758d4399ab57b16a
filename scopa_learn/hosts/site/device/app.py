"""The app as a static site hosts it. `static/app_worker.js` calls `start`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scopa_learn import paths, slow
from scopa_learn.app.shell import App, Shell
from scopa_learn.coach.service.client import Coach
from scopa_learn.hosts.site.device.app_runner import CoachLink, WorkerRunner
from scopa_learn.hosts.site.device.coach import DeviceCoach

Post = Callable[[dict[str, Any]], None]


class SiteShell(Shell):
    def __init__(self, data_dir: Path, coach: Coach, runner: WorkerRunner) -> None:
        super().__init__(data_dir, coach)
        self.lessons_folder = paths.notebooks_dir() / "lessons"  # those that the site was built with
        self._runner = runner

    @property
    def waiting(self) -> str:
        return self._runner.waiting


class SiteApp(App):
    """Gives `post` what Jupyter would send to the page, and its slow work to the coach's worker."""

    def __init__(self, post: Post, link: CoachLink, data_dir: Path | None = None) -> None:
        self._post, self._runner = post, WorkerRunner(link)
        super().__init__(data_dir)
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
        return SiteShell(data_dir, DeviceCoach(), self._runner)

    def _warm_up(self) -> None:
        """Do nothing: the visitor is waiting already."""


async def start(post: Callable[[str], None], link: CoachLink) -> Callable[[str], None]:
    """Make the app, and return what takes the page's messages. Both ways they are JSON."""
    app = SiteApp(lambda message: post(json.dumps(message)), link)
    return lambda message: app.receive(json.loads(message))
