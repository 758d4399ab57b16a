"""The language, the starting point, the cards' look, the computer's pace, sound, and help at the table."""

from scopa_learn.app.settings.backups import BackupBox
from scopa_learn.app.settings.sound import Sound
from scopa_learn.app.welcome.welcome import choose_start
from scopa_learn.i18n import LANGUAGES, _, language, set_language
from scopa_learn.pages.learner import AIDS, PACES, Learner
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.pages.starts import STARTS
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.faces import CHOICES

_CHOICES = {"look": list(map(str, CHOICES)), "pace": list(PACES)}


class SettingsPage(PageWithMessage):
    languages = LANGUAGES
    backups: BackupBox | None = None  # a lone learner's shell adds it
    sound: Sound | None = None  # the shell's, as its header has a switch too

    def __init__(self, learner: Learner) -> None:
        self.title = _("Settings")
        self.message = Message(_("Changes are saved as you make them."))
        self._learner = learner
        self.starts = {} if learner.is_pupil else STARTS
        self._read()

    @property
    def shown_message(self) -> Message:
        if self.backups and not self.backups.storage.is_saving:
            return Message(_("Nothing is being saved."), "warning")
        return self.message

    def leave(self) -> None:
        super().leave()
        if self.backups:
            self.backups.job.cancel()

    def save(self, fields: Fields) -> None:
        """Save only what was changed here: another tab may have changed the rest."""
        if any(fields.get(name) not in choices for name, choices in _CHOICES.items()):
            return
        with self.showing_store_errors():
            for name, shown in (("look", self.look), ("pace", self.pace)):
                if fields[name] != shown:
                    self._learner.store.save_setting(name, fields[name])
            if fields.get("language") in LANGUAGES.keys() - {language()}:
                self._learner.store.save_setting("language", fields["language"])
                set_language(fields["language"])
            if self.starts.get(fields.get("start", ""), self.start) != self.start:
                choose_start(self._learner, fields["start"])
            for aid in self.aids ^ (fields.keys() & AIDS):
                self._learner.set_aid(aid, aid in fields)
            self._read()
            self.message = Message(_("Saved."), "success")

    def _read(self) -> None:
        self.look, self.pace, self.start = self._learner.look, self._learner.pace, self._learner.start
        self.aids = set(filter(self._learner.uses, AIDS))
