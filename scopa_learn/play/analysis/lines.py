"""The moves of the line being followed, and the other lines that have been tried."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.coach.grading import Grade
from scopa_learn.game import Move
from scopa_learn.game.analysis import Analysis
from scopa_learn.play.hints.move_rows import GRADE_WORDS, move_name
from scopa_learn.play.review.step import MoveMark
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_play
from scopa_learn.widgets.seating import Seating


@dataclass(frozen=True)
class LineList(Component):
    analysis: Analysis
    seating: Seating
    look: Look
    grade_of: Callable[[int], Grade | None]
    go_to: Callable[[int], None]
    follow: Callable[[int], None]

    name_of = staticmethod(move_name)

    @property
    def marks(self) -> list[MoveMark]:
        marks = []
        for ply, play in enumerate(self.analysis.rounds[-1].history):
            grade = self.grade_of(ply)
            label = (
                f"{ply + 1}. {tell_play(play, self.seating)} {GRADE_WORDS[grade] if grade else ''}".strip()
            )
            shown = None if grade is Grade.FORCED else grade
            is_own = play.seat == self.analysis.seat
            marks.append(MoveMark(ply + 1, play.move.card, is_own, shown, label, play.matta_value))
        return marks

    @property
    def others(self) -> list[tuple[int, Move]]:
        """For each other line, the number of the move at which it differs, and that move."""
        forks = ((self.analysis.fork(line), line) for line in self.analysis.lines[1:])
        return [(ply + 1, line[ply]) for ply, line in forks]
