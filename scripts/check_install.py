"""Install Scopa Learn as its users do, each time in a new environment, and use it in a browser.

    python -m scripts.check_install [--python PATH] [--oldest] [wheel] [git] [binder]

It downloads every dependency and compiles the coach, so it takes minutes. It checks the last commit.
"""

import argparse
import os
import re
import shutil
import stat
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts import tour
from scripts.binder import Binder
from scripts.harness import ClassServer, Server, launch_browser

ROOT = Path(__file__).resolve().parent.parent
DATA_FOLDER = "Dati di Niccolò 100% (3ª B)"
_WAYS = ("wheel", "git", "binder")
_IS_ROOT = sys.platform != "win32" and os.geteuid() == 0
# Root may write anywhere, so the product runs as someone who may not.
_NOBODY = 65534
_AS_USER = ["setpriv", f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"] if _IS_ROOT else []


def build_wheel(source: Path, folder: Path) -> Path:
    # With neither --sdist nor --wheel, `build` makes the one from the other.
    _run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source)
    return next(folder.glob("*.whl"))


def oldest_versions(project: Path) -> list[str]:
    """Each dependency, pinned to its lower bound."""
    dependencies = tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]
    everywhere = [dependency for dependency in dependencies if ";" not in dependency]
    return [re.sub(r">=([^,]+).*", r"==\1", dependency) for dependency in everywhere]


@contextmanager
def read_only(folder: Path) -> Iterator[None]:
    """Takes away the right to write, and fails if anything in `folder` has changed all the same."""

    def state() -> set[tuple[Path, int, int]]:
        return {(path, path.lstat().st_size, path.lstat().st_mtime_ns) for path in folder.rglob("*")}

    modes = {path: path.stat().st_mode for path in [folder, *folder.rglob("*")] if not path.is_symlink()}
    for path, mode in modes.items():
        path.chmod(mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    try:
        before = state()
        yield
        if changed := sorted({str(path) for path, _size, _time in before ^ state()}):
            raise RuntimeError(f"The installation was written to: {changed}")
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def use(browser: Browser, command: Sequence[str], home: Path, environment: Mapping[str, str]) -> None:
    """A hint in the terminal, which compiles the coach if need be, then the app, then a class."""
    environment, data = {**environment, "LANGUAGE": "en"}, home / DATA_FOLDER
    hint = [*command, "hint", "--hand", "7d 3c 1b", "--table", "3s 4b"]
    if "7d:" not in (advice := _run(*hint, cwd=home, environment=environment)):
        raise RuntimeError(f"The hint does not weigh the settebello's capture:\n{advice}")
    with Server(data, command, environment, cwd=home) as server, _watched(server), _tab(browser) as page:
        page.goto(server.url, timeout=0)
        tour.learn_and_play(page)
    with (
        ClassServer(data, command=command, environment=environment, cwd=home) as server,
        _watched(server),
        _tab(browser) as teacher,
        _tab(browser) as pupil,
    ):
        tour.teach(server, teacher, pupil)


@contextmanager
def _watched(server: Server) -> Iterator[None]:
    try:
        yield
        if "Traceback" in server.output + server.log:
            raise RuntimeError("The server logged a traceback")
    finally:
        print(server.log, end="", flush=True)


@contextmanager
def _tab(browser: Browser) -> Iterator[Page]:
    with browser.new_context(locale="en-GB", reduced_motion="reduce") as context:
        yield context.new_page()


def _run(*command: str | Path, cwd: Path | None = None, environment: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, env={**os.environ, **(environment or {})}, capture_output=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def check(way: str, python: str, pins: Sequence[str], work: Path, cache: Path) -> None:
    clone, venv, home = work / "clone", work / f"{way} è qui", work / "home"
    programs = venv / ("Scripts" if sys.platform == "win32" else "bin")
    _run(python, "-m", "venv", venv)
    if way == "wheel":
        wanted = [str(build_wheel(clone, work / "dist"))]
    else:
        wanted = [f"git+{clone.as_uri()}"] if way == "git" else ["-r", "binder/requirements.txt"]
    _run(programs / "python", "-m", "pip", "install", *wanted, *pins, cwd=clone)
    print(f"{way}: installed on {_run(programs / 'python', '--version').strip()}", flush=True)
    environment = {"HOME": str(home), "XDG_CACHE_HOME": str(cache), "PYTHONPATH": ""}
    with read_only(venv), sync_playwright() as playwright, launch_browser(playwright) as browser:
        if way == "binder":
            with Binder(clone, programs, work / "jupyter", environment) as binder, _tab(browser) as page:
                binder.visit(page)
        else:
            use(browser, [*_AS_USER, str(programs / "scopa-learn")], home, environment)
            shutil.rmtree(home / DATA_FOLDER)
    print(f"{way}: passed", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ways", nargs="*", metavar="WAY", help="wheel, git or binder; by default, all")
    parser.add_argument("--python", default=sys.executable, help="as root, one that any user can read")
    parser.add_argument("--oldest", action="store_true", help="pin each dependency to its lower bound")
    parser.add_argument("--cache", type=Path, help="keep the compiled coach here for the next run (Linux)")
    options = parser.parse_args()
    if unknown := set(options.ways) - set(_WAYS):
        parser.error(f"choose from {', '.join(_WAYS)}, not {', '.join(unknown)}")
    with tempfile.TemporaryDirectory(prefix="scopa-install-") as name:
        work = Path(name)
        work.chmod(0o755)
        cache = (options.cache or work / "cache").resolve()
        for folder in (work / "home", cache):
            if not folder.exists():
                folder.mkdir(parents=True)
                if _IS_ROOT:
                    shutil.chown(folder, _NOBODY, _NOBODY)
        _run("git", "clone", ROOT, work / "clone")
        pins = oldest_versions(work / "clone/pyproject.toml") if options.oldest else []
        for way in options.ways or _WAYS:
            check(way, options.python, pins, work, cache)


if __name__ == "__main__":
    main()
