"""What the shell expects of a page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Literal

from scopa_learn.i18n import _
from scopa_learn.pages.onward import Onward
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.screen import Job

Fills = Literal["", "desk", "window", "screen"]


class Page(Component):
    """What the shell shows under its header. A feature's `routes.py` opens it."""

    title = ""
    filed_under = ""  # the header's link to mark, if it is not the `SECTION` of the page's feature
    for_next_profile = ""  # the route to open for someone who chooses their profile from this page
    behind = ""  # the route for Back, while it shows a screen that it has opened from another of its own
    awaits_grades = False  # whether finished rounds should be graded at once
    onward: Callable[[], Onward] | None = None  # where its end leads, as a part of today's session

    @cached_property
    def job(self) -> Job:
        """The page's work in the background, which ends when the page is left."""
        return Job()

    @property
    def fills(self) -> Fills:
        """What makes way for the page: nothing, the teacher's tabs, the header too, or all else."""
        return ""

    @property
    def awaits_move(self) -> bool:
        """Whether someone else's move is due, which should show at once."""
        return False

    @property
    def needs_coach(self) -> bool:
        """Whether a search may be wanted at any moment, so that grading in the background must wait."""
        return False

    def follow_grades(self) -> bool:
        """Take in a round that has just been graded. True if the page should be drawn again."""
        return False

    def tick(self) -> bool:
        """In a class, look for what others have changed. True if the page should be drawn again."""
        return False

    def leave(self) -> None:
        """Stop any work in the background: the learner has gone elsewhere."""
        self.job.cancel()


class PageWithMessage(Page):
    """A page whose status line says how the last change went."""

    message = Message()

    @contextmanager
    def showing_store_errors(self) -> Iterator[None]:
        """A `StoreError` ends the block, and becomes the page's `message`."""
        try:
            yield
        except StoreError as error:
            self.message = Message(str(error), "error")


class Notice(Page):
    """A page that only says something, such as why another cannot be opened."""

    def __init__(self, title: str, text: str, *, is_unknown: bool = False) -> None:
        self.title, self.text, self.is_unknown = title, text, is_unknown


def unknown_link(title: str) -> Notice:
    """The page for a link that leads nowhere. On seeing it, the static site looks for a newer version."""
    return Notice(title, _("The link may be mistyped, or from another version."), is_unknown=True)
