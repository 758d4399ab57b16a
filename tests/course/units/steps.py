"""The steps of the shipped lessons, by name."""

from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to

PLACES = {
    f"{lesson.id}/{part.id}": (lesson, place)
    for lesson in course()
    for place, part in enumerate(lesson.parts)
}


def step(name):
    """The step that "lesson-id/cell-id" names, new and unsolved."""
    return run_to(*PLACES[name])
