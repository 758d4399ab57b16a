"""Check that installing compiles nothing, on each kind of computer and each supported Python.

    python -m scripts.check_wheels

It asks the package index, and installs nothing.
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from scripts.environment import NEWEST_ON_INTEL_MAC, OLDEST, ROOT

_NEWEST = (3, 15)
_NEWEST_FOR_RL = (3, 14)  # PettingZoo supports no later one
# By uv's names, each with the newest Python that it is supported on.
COMPUTERS = {
    "x86_64-manylinux_2_28": _NEWEST,
    "x86_64-pc-windows-msvc": _NEWEST,
    "aarch64-apple-darwin": _NEWEST,
    "x86_64-apple-darwin": NEWEST_ON_INTEL_MAC,
}


def fault(project: Path, computer: str, python: str, *options: str, extras: Sequence[str] = ()) -> str:
    """Why pip would compile something, or fail, when it installs `project`. Empty if it would not."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    command += ["--python", sys.executable]  # or uv searches for that version, which is slow
    command += ["--python-platform", computer, "--python-version", python, *options]
    # pip takes the newest version of each package, wheel or no wheel. So choose as it would, and then look.
    wanted = [str(project), *(f"--extra={extra}" for extra in extras)]
    done = subprocess.run([*command, *wanted], capture_output=True, text=True)
    if not done.returncode:
        command += ["--only-binary=:all:", "--no-deps", "-"]
        done = subprocess.run(command, input=done.stdout, capture_output=True, text=True)
    return done.stderr if done.returncode else ""


def main() -> int:
    faults = 0
    for computer, newest in COMPUTERS.items():
        for minor in range(OLDEST[1], newest[1] + 1):
            extras = ["site", "rl"] if (3, minor) <= _NEWEST_FOR_RL else ["site"]
            found = fault(ROOT / "pyproject.toml", computer, f"3.{minor}", extras=extras)
            print(f"Python 3.{minor} on {computer}: {found or 'wheels only'}", flush=True)
            faults += bool(found)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
