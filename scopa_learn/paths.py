"""Where the notebooks, the learner's data and the caches live."""

import os
import sys
from pathlib import Path

import platformdirs

DATA_DIR_VARIABLE = "SCOPA_LEARN_DATA_DIR"
DATABASE_VARIABLE = "SCOPA_LEARN_DATABASE_URL"  # PostgreSQL, in place of the file in the data folder
PUBLISHED_LESSONS = "scopa_learn/notebooks/lessons/"  # where a static site has a teacher's own
_APP = "scopa-learn"


def notebooks_dir() -> Path:
    """The shipped notebooks: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def data_dir() -> Path:
    if chosen := os.environ.get(DATA_DIR_VARIABLE):
        return Path(chosen)
    usual = platformdirs.user_data_path(_APP, appauthor=False)
    return _clear_of_the_store(usual) if sys.platform == "win32" else usual


def _clear_of_the_store(usual: Path) -> Path:
    """Python from the Microsoft Store has a hidden AppData of its own, which is deleted along with it.

    So its data lives in the home folder, where any later Python finds it too.
    """
    own = Path.home() / "Scopa Learn data"
    if own.exists():
        return own
    if "PythonSoftwareFoundation.Python." not in sys.base_prefix:
        return usual
    if usual.exists():
        try:
            usual.resolve().rename(own)
        except OSError:  # it is in use, and is moved another time
            return usual.resolve()
    return own


def database_url() -> str:
    """Empty unless PostgreSQL is to be used."""
    return os.environ.get(DATABASE_VARIABLE, "").strip()


def working_copy_dir(data: Path) -> Path:
    """The notebooks that `scopa-learn lab` opens."""
    return data / "notebooks"


def lessons_dir(data: Path) -> Path:
    """The user's own lessons, in the working copy so that JupyterLab can save there."""
    return working_copy_dir(data) / "lessons"


def cache_dir() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False)
