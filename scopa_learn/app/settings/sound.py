"""Whether a learner hears the table, and the Italian names of their cards."""

from contextlib import suppress

from scopa_learn.pages.learner import Learner
from scopa_learn.store import StoreError


class Sound:
    """The two switches, which the header and the settings share. Each is kept with the profile."""

    def __init__(self, learner: Learner) -> None:
        self._learner, settings = learner, learner.store.settings()
        # Thirty devices in one room would be a din, so a pupil has to ask for sound.
        self.is_on = settings.get("sound", "off" if learner.is_pupil else "on") == "on"
        self.says_names = settings.get("names") == "on"

    def switch_sound(self, on: bool) -> None:
        self.is_on = on
        self._keep("sound", on)

    def switch_names(self, on: bool) -> None:
        self.says_names = on
        self._keep("names", on)

    def _keep(self, name: str, on: bool) -> None:
        with suppress(StoreError):  # then it lasts as long as the page
            self._learner.store.save_setting(name, "on" if on else "off")
