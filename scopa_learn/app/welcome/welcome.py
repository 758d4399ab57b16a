"""A newcomer's one question, for the home page to show."""

from contextlib import suppress

from scopa_learn.course.lessons.map import LAST_LESSON
from scopa_learn.pages.learner import START, Learner
from scopa_learn.pages.starts import STARTS
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY
from scopa_learn.widgets.component import Component


class Welcome(Component):
    """The question while it `is_asking`. After that, until the learner has begun, a way to change the answer.

    The answers are links, so the static site can take one before Python has started.
    """

    starts = STARTS

    def __init__(self, learner: Learner) -> None:
        self.start, self.is_newcomer = learner.start, is_newcomer(learner)
        self.is_asking = self.is_newcomer and self.start is None


def is_newcomer(learner: Learner) -> bool:
    """Whether they are yet to do a step, a puzzle, a drill or a game. A pupil never counts as one."""
    store = learner.store
    return not (
        learner.is_pupil
        or store.course_progress()
        or store.archive.count()
        or store.attempts.marks(LIBRARY)
        or not store.memory.is_empty()
    )


def choose_start(learner: Learner, name: str) -> None:
    """Keep an answer, and take up the course at its lesson."""
    learner.store.save_setting(START, name)
    learner.store.save_setting(LAST_LESSON, STARTS[name].lesson)


def follow_answer(learner: Learner, route: str) -> str:
    """Where `route` leads: an answer such as "start/new" to its page. Only a newcomer has it kept."""
    match route.strip("/").split("/"):
        case ["start", name] if name in STARTS:
            with suppress(StoreError):  # not worth refusing the page for
                if is_newcomer(learner):
                    choose_start(learner, name)
            return STARTS[name].route
    return route
