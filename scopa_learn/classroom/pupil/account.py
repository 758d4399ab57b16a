"""Who is signed in, their personal code, and signing out."""

from collections.abc import Callable

from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.store import Store
from scopa_learn.store.codes import spaced
from scopa_learn.store.sessions import Identity


class AccountPage(Page):
    def __init__(self, store: Store, identity: Identity, sign_out: Callable[[], None]) -> None:
        self.title, self.group, self.sign_out = _("Signed in"), identity.group, sign_out
        self.pupil = self.group and store.pupils.find(self.group.id, identity.learner_id)
        self.login = identity.login
        self.code = spaced(self.pupil.code) if self.pupil and self.pupil.code else ""


class SignedOutPage(Page):
    def __init__(self) -> None:
        self.title = _("You are signed out")
