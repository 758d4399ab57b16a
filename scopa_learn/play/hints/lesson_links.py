"""Links from a mistake in a game to the lesson that covers it."""

from collections.abc import Iterable

from scopa_learn.coach.review import Decision
from scopa_learn.course.lessons.for_mistakes import lessons_for
from scopa_learn.widgets.component import Component


class LessonLinks(Component):
    """The links, if any lesson applies. `as_button` hides the title, which could give a move away."""

    def __init__(self, slips: Iterable[Decision], *, as_button: bool = False) -> None:
        self.lessons, self.as_button = lessons_for(slips), as_button
