"""The checkout's `.venv`, made and filled on demand.

This runs before anything is installed, on whatever Python the user typed. So it uses only the
standard library, and syntax old enough to reach the version check.
"""

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST = (3, 11)
NEWEST_ON_INTEL_MAC = (3, 13)  # numba, which the coach needs, has no later wheels there

# What pip prints, and what it means. With no connection it also finds no package, so the order matters.
_CAUSES = {
    r"No space left|Errno 28|not enough space": "The disk is full. Free about 1 GB, and try again.",
    r"Long Path": "This folder's path is too long for Windows. Move it to a short one, such as C:\\scopa.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate was not trusted. A school's network may be inspecting it: try another."
    ),
    r"(?si)(retrying|connection|timed out).*(from versions: none|Exception|OSError)": (
        "The packages could not be downloaded. Check the internet connection, and try again."
    ),
    r"Permission denied|Access is denied": (
        "A file could not be written. Stop Scopa Learn if it is running, and check that this folder is yours."
    ),
    r"No matching distribution found for (?P<package>[\w.-]+)": (
        "No ready-made {package} was found for {system}.\n"
        "Try Python 3.13, 64-bit, from https://www.python.org/downloads/."
    ),
    r"ResolutionImpossible": (
        "No set of ready-made packages fits {system}.\n"
        "Try Python 3.13, 64-bit, from https://www.python.org/downloads/."
    ),
}


def ensure(dev: bool, site: bool = False) -> None:
    """Install the package, with the tools to test it or to build a site, unless that is up to date."""
    version = platform.python_version()
    if sys.version_info < OLDEST:
        sys.exit(
            f"Scopa Learn needs Python 3.11 or newer, and this is Python {version}.\n"
            "Get a newer one at https://www.python.org/downloads/ and run this command with it."
        )
    newest = NEWEST_ON_INTEL_MAC if (sys.platform, platform.machine()) == ("darwin", "x86_64") else (3, 99)
    extra = "dev" if dev else "site" if site else ""
    stamp = VENV / (f"scopa-learn-{extra}.stamp" if extra else "scopa-learn.stamp")
    # An editable install points at its folder, so a moved checkout needs installing again.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    is_suitable = f"import sys; sys.exit(not {OLDEST} <= sys.version_info[:2] <= {newest})"
    target = f".[{extra}]" if extra else "."
    try:
        if not _succeeds(PYTHON, "-c", is_suitable):
            if sys.version_info[:2] > newest:
                sys.exit(
                    f"On an Intel Mac, Scopa Learn needs Python 3.11 to 3.13, not {version}.\n"
                    "Get 3.13 at https://www.python.org/downloads/macos/ and run this with python3.13."
                )
            _install_afresh(target)
        elif stamp.exists() and stamp.read_text() == wanted:
            return
        else:
            _install(target)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to install.")
    stamp.write_text(wanted)
    (VENV / "scopa-learn.stamp").write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Replace this process with the environment's Python, so that signals reach it."""
    command = [PYTHON, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. The child gets Ctrl-C from the console, and we wait for it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def _install_afresh(target: str) -> None:
    """Make the environment and fill it, or leave none."""
    if find_spec("venv") is None:
        sys.exit(_missing("venv"))
    if VENV.is_dir() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").exists():
        sys.exit(f"{VENV} is not a Python environment. Move it away and run this command again.")
    try:
        if subprocess.call([sys.executable, "-m", "venv", "--clear", "--without-pip", str(VENV)]):
            sys.exit(f"Could not create {VENV}. Is its folder read-only?")
        _install(target)
    except BaseException:
        shutil.rmtree(VENV, ignore_errors=True)
        raise


def _install(target: str) -> None:
    if _succeeds(PYTHON, "-c", "import pip") or _succeeds(PYTHON, "-m", "ensurepip"):
        pip = [PYTHON, "-m", "pip"]
    elif find_spec("pip"):  # Debian and Ubuntu leave ensurepip out
        pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    else:
        sys.exit(_missing("ensurepip"))
    print(f"Installing into {VENV}. The first time, this takes a few minutes.", flush=True)
    # Few computers can compile a package, so pip takes an older version if the newest has no wheel.
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", "--editable", target]
    command, said = [*pip, "install", *options], ""
    with subprocess.Popen(command, cwd=str(ROOT), stderr=subprocess.PIPE, errors="replace") as process:
        for line in process.stderr or ():
            print(line, end="", file=sys.stderr, flush=True)
            said += line
    if process.returncode:
        sys.exit(f"\nThe installation failed. {_cause(said)}")


def _cause(said: str) -> str:
    system = f"Python {platform.python_version()} on {platform.platform(terse=True)} ({platform.machine()})"
    for pattern, cause in _CAUSES.items():
        found = re.search(pattern, said)
        if found:
            return cause.format(system=system, **found.groupdict())
    return "The lines above say why."


def _missing(module: str) -> str:
    return (
        f"This Python has no `{module}` module, so it cannot set up an environment.\n"
        "On Debian or Ubuntu, install the package python3-venv."
    )


def _succeeds(*command: str) -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False
