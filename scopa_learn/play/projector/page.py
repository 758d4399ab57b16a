"""What every page for the projector has: a slide, a way back and on, and a way out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.page import Fills, Page
from scopa_learn.play.projector.slide import Slide
from scopa_learn.widgets.faces import Look


class SlideButton(NamedTuple):
    label: str
    press: Callable[[], None]


class SlidePage(Page):
    """Fills the screen with `slide`. A clicker presses `back` and `forward`, and Escape goes to `way_out`."""

    @property
    def fills(self) -> Fills:
        return "screen"

    @property
    def slide(self) -> Slide:
        raise NotImplementedError

    @property
    def look_shown(self) -> Look | None:
        look, slide = super().look_shown or Look.CORNERS, self.slide
        rules = slide.table.rules if slide.table else slide.rules
        return look.in_game(rules) if rules else look

    @property
    def way_out(self) -> str:
        raise NotImplementedError

    @property
    def back(self) -> SlideButton | None:
        raise NotImplementedError

    @property
    def forward(self) -> SlideButton | None:
        raise NotImplementedError

    @property
    def extras(self) -> Sequence[SlideButton]:
        """Any other buttons."""
        return ()

    def press(self, name: str) -> None:
        """Press a button by its place, so that each of several quick presses moves on by one."""
        extras = {str(place): button for place, button in enumerate(self.extras)}
        if button := {"back": self.back, "forward": self.forward, **extras}.get(name):
            button.press()


class Chapter(NamedTuple):
    """Slides that are made only when they are reached. `label` is on the button that leads to them."""

    label: str
    slides: Callable[[], Sequence[Slide]]


class SlideShow(SlidePage):
    """Steps through `chapters`. Its place, such as "2-0", is in the address, so a reload comes back to it.

    Chapter 0 comes before the start. It holds what is known of the position, and may have no slides.
    """

    def __init__(self, route: str, place: str, follow: Callable[[str], None]) -> None:
        self.route, self._follow = route, follow
        chapter, _dash, step = place.partition("-")
        self._place = 0 if chapter == "0" else read_id(chapter) or 1, read_id(step) or 0

    @property
    def chapters(self) -> Sequence[Chapter]:
        raise NotImplementedError

    @property
    def slide(self) -> Slide:
        _chapter, step, slides = self._here()
        return slides[step]

    @property
    def chapter(self) -> int:
        return self._here()[0]

    @property
    def back(self) -> SlideButton | None:
        chapter, step, _slides = self._here()
        if step:
            return SlideButton(_("Back"), partial(self.turn_to, chapter, step - 1))
        if chapter > 1:
            return SlideButton(_("Back"), partial(self._turn_to_end, chapter - 1))
        if chapter and self.chapters[0].slides():
            return SlideButton(self.chapters[0].label, partial(self._turn_to_end, 0))
        return None

    @property
    def forward(self) -> SlideButton | None:
        chapter, step, slides = self._here()
        if step + 1 < len(slides):
            return SlideButton(_("Next"), partial(self.turn_to, chapter, step + 1))
        if later := self.chapters[chapter + 1 :]:
            return SlideButton(later[0].label, partial(self.turn_to, chapter + 1))
        return None

    def turn_to(self, chapter: int, step: int = 0) -> None:
        self._place = chapter, step
        self._follow(f"{self.route}/{chapter}-{step}")

    def _turn_to_end(self, chapter: int) -> None:
        self.turn_to(chapter, len(self.chapters[chapter].slides()) - 1)

    def _here(self) -> tuple[int, int, Sequence[Slide]]:
        """The nearest place that there is: an address may be old, and a translation has its own sentences."""
        (chapter, step), chapters = self._place, self.chapters
        if chapter >= len(chapters) or not (slides := chapters[chapter].slides()):
            chapter, step, slides = 1, 0, chapters[1].slides()
        return chapter, min(step, len(slides) - 1), slides
