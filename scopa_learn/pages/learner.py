"""What every page works with: the learner's store, their settings and the coach."""

from contextlib import suppress
from dataclasses import dataclass

from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Move, View
from scopa_learn.i18n import LANGUAGES
from scopa_learn.pages.starts import STARTS, Start
from scopa_learn.store import Store, StoreError
from scopa_learn.widgets.faces import CHOICES, Look

# How long the table dwells on each move, as a multiple of the usual time.
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.3}
# Help at the table. Each is off until it is asked for.
AIDS = TUTOR, COUNTING = "tutor", "counting"
START = "start"  # the setting that names a newcomer's answer


@dataclass(frozen=True, slots=True)
class Learner:
    """One learner's store and settings, with the coach. An unknown stored setting reads as the default."""

    store: Store
    coach: Coach

    @property
    def look(self) -> Look:
        stored = self.store.settings().get("look")
        return next((look for look in CHOICES if look == stored), Look.CORNERS)

    @property
    def pace(self) -> str:
        stored = self.store.settings().get("pace", "")
        return stored if stored in PACES else "normal"

    @property
    def language(self) -> str | None:
        """The chosen language's code. While it is None, the browser's language is used."""
        stored = self.store.settings().get("language")
        return stored if stored in LANGUAGES else None

    @property
    def start(self) -> Start | None:
        """What they answered as a newcomer, if they did."""
        return STARTS.get(self.store.settings().get(START, ""))

    @property
    def is_pupil(self) -> bool:
        return self.store.profiles.find(self.store.learner_id) is None

    def uses(self, aid: str) -> bool:
        return self.store.settings().get(aid) == "on"

    def set_aid(self, aid: str, on: bool) -> None:
        self.store.save_setting(aid, "on" if on else "off")

    def note_help(self, view: View, stopped: Move | None = None) -> None:
        """Note a hint, or a move that the tutor has `stopped`. Help is not refused if that fails."""
        with suppress(StoreError):
            self.store.grades.note_help(view, stopped)
