"""The addresses of lessons."""

from itertools import zip_longest

from scopa_learn.course.lessons.lesson import course, introduction
from scopa_learn.course.lessons.own import offered_notebooks
from scopa_learn.course.lessons.page import BrokenLessonPage, IntroductionPage, PuzzleLessonPage
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.lessons.renaming import id_from_name
from scopa_learn.course.steps.step import LessonError
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "learn"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["learn", name]:
            return _shipped_lesson(visit, name) or _own_lesson(visit, name)
        case ["puzzles", "introduction"]:
            return IntroductionPage(visit.learner)
    return None


def _shipped_lesson(visit: Visit, name: str) -> Page | None:
    for series, page_type in ((course(), LessonPlayer), (introduction(), PuzzleLessonPage)):
        for lesson, following in zip_longest(series, series[1:]):
            if lesson.id == name:
                following = None if following and following.is_optional else following
                return page_type(lesson, visit.learner.store, following, visit.learner.look)
    return None


def _own_lesson(visit: Visit, name: str) -> Page | None:
    """The lesson's page or, if running it through fails, the fault, so that no pupil meets one halfway."""
    store = visit.learner.store
    notebooks = offered_notebooks(visit.lessons_folder, store)
    # A renamed lesson is at its old address, and at the one that its new name gives if that is free.
    addresses = [own.id for own in notebooks] + [id_from_name(own.name) for own in notebooks]
    if name not in addresses:
        return None
    notebook, *later = notebooks[addresses.index(name) % len(notebooks) :]
    try:
        lesson = notebook.checked(store)
    except LessonError as error:
        return BrokenLessonPage(notebook, error)
    following = next(filter(None, (own.lesson() for own in later)), None)
    return LessonPlayer(lesson, store, following, visit.learner.look)
