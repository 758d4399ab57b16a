"""The explained main line, and the reader's place in it."""

from scopa_learn.i18n import language
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.explaining import Explained
from scopa_learn.puzzles.themes import THEMES


class Solution:
    def __init__(self, attempt: Attempt) -> None:
        self.place: int | None = None
        self._attempt = attempt
        self._by_language: dict[str, tuple[Explained, ...]] = {}

    @property
    def steps(self) -> tuple[Explained, ...]:
        if language() not in self._by_language:
            self._by_language[language()] = self._attempt.solution()
        return self._by_language[language()]

    @property
    def themes(self) -> list[str]:
        return [THEMES[theme].name for theme in self._attempt.puzzle.themes if theme in THEMES]
