"""Run Scopa Learn, installing it into `.venv` first if need be. Arguments go to `scopa-learn`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

if __name__ == "__main__":
    environment.ensure(dev=False, site=sys.argv[1:2] == ["site"])
    environment.hand_over("-P", "-m", "scopa_learn", *sys.argv[1:])
