"""Opens the class app as the server would for someone who has signed in."""

from itertools import count

from scopa_learn.app.class_shell import ClassApp
from tests.visitor import Visitor


class School:
    def __init__(self, folder, store):
        self.folder, self.store = folder, store
        self.group = store.classes.create("3B")
        self._kernels = count()

    def open(self, token, route=""):
        visitor_file = self.folder / f"visitor-{next(self._kernels)}"
        app = ClassApp(self.folder, visitor_file)
        app.repeat = lambda seconds, look: None  # time passes only with `Visitor.tick`
        visitor_file.write_text(token)
        visitor = Visitor(app)
        visitor.go(route)
        return visitor

    def teacher(self, section=None):
        """The teacher at a section of the class, or else at the list of classes."""
        route = "" if section is None else f"teach/{self.group.id}/{section}"
        return self.open(self.store.sessions.start(self.store.learner_id, teacher=True), route)

    def join(self, name):
        return self.store.pupils.join_as(self.group.id, name)

    def pupil(self, who, route=""):
        """A page of a pupil. `who` is a name to join under, or a `Pupil` who has joined."""
        pupil = self.join(who) if isinstance(who, str) else who
        return self.open(self.store.sessions.start(pupil.id), route)
