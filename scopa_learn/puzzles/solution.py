"""The explained main line, and the reader's place in it."""

from scopa_learn.i18n import language
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.explanations.moves import Explained
from scopa_learn.puzzles.themes import THEMES
from scopa_learn.widgets.faces import Look, named_look


class Solution:
    def __init__(self, attempt: Attempt) -> None:
        self.place: int | None = None
        self._attempt = attempt
        self._worded: dict[tuple[str, Look], tuple[Explained, ...]] = {}

    @property
    def steps(self) -> tuple[Explained, ...]:
        wording = language(), named_look()
        if wording not in self._worded:
            self._worded[wording] = self._attempt.solution()
        return self._worded[wording]

    @property
    def themes(self) -> list[str]:
        return [THEMES[theme].name for theme in self._attempt.puzzle.themes if theme in THEMES]
