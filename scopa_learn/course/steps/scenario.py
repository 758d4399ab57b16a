"""A position with a move to find."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Unpack

from scopa_learn.course.steps.goals import Goal
from scopa_learn.course.steps.line import Line
from scopa_learn.course.steps.position import Layout, Position
from scopa_learn.course.steps.step import Explanation, Hints, MovesLike
from scopa_learn.course.steps.turn import Turn
from scopa_learn.game import Cards


class Scenario(Line):
    """Make a move that meets `goal`: a line of one turn.

    `wrong` explains particular wrong moves, by their notation, and `otherwise` the rest. `reply` is played
    after a right move. Unless `guided`, nothing lights up and the learner picks each card to take.
    """

    def __init__(
        self,
        *,
        goal: Goal,
        ask: str,
        hints: Hints = (),
        praise: Explanation = "",
        wrong: Mapping[str, Explanation] | None = None,
        otherwise: Explanation = "",
        reply: MovesLike = "",
        guided: bool = True,
        look: str | None = None,
        position: Position | None = None,
        **layout: Unpack[Layout],
    ) -> None:
        turns = [Turn(goal, wrong=wrong, otherwise=otherwise, reply=reply)]
        super().__init__(
            ask=ask,
            turns=turns,
            hints=hints,
            praise=praise,
            guided=guided,
            look=look,
            position=position,
            **layout,
        )
        self.solutions = self.judge.right_moves(self.judge.start)

    @property
    def needs_memory(self) -> bool:
        """Whether the answer depends on captured cards that are not shown with it."""
        position, start = self.position, self.judge.start
        if position.show_piles or position.show_unseen:
            return False
        told = {card for play in start.history for card in (play.move.card, *play.move.taken)}
        view = position.seen(start)
        in_sight = replace(view, piles=tuple(Cards.of(told.intersection(pile)) for pile in view.piles))
        return self.judge.turns[0].accepted(in_sight) != self.solutions
