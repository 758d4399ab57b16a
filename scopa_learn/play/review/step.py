"""One step of a review: what is on the table, and what is said of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.grading import Grade
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.review import Decision, PlayedRound
from scopa_learn.game import Card, Cards, Move, View
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.matta import PLAIN
from scopa_learn.i18n import _, joined
from scopa_learn.pages.board_link import board_link
from scopa_learn.play.hints.lesson_links import LessonLinks
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.play.hints.move_rows import GRADE_WORDS, move_name
from scopa_learn.play.hints.show_me import ShowMe
from scopa_learn.play.review.players import Players
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.narration import tell_advice, tell_leftovers
from scopa_learn.widgets.selection import Selection
from scopa_learn.widgets.table import Table

# As chess players write them, so that colour is never the only cue.
GRADE_SYMBOLS = {
    Grade.BEST: "★",
    Grade.GOOD: "✓",
    Grade.DOUBTFUL: "?!",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}
_VERDICTS = {
    Grade.BEST: _("That was the best move."),
    Grade.GOOD: _("That was about as good as the best move."),
    Grade.DOUBTFUL: _("That was doubtful."),
    Grade.MISTAKE: _("That was a mistake."),
    Grade.BLUNDER: _("That was a blunder."),
}


class ReviewTable(Table):
    """A table to look at, with the cards of one move lifted."""

    def __init__(
        self, view: View, look: Look, lifted: Move | None = None, names: tuple[str, ...] = ()
    ) -> None:
        super().__init__(view, look=look, locked=True)
        self.names, self.example = names, ShowMe(self)
        if lifted:
            self.selection = Selection(view, lifted.card, guided=False, picked=lifted.taken)

    def put_back(self) -> None:
        """A tap on the felt changes nothing."""

    def options(self, advice: Advice, played: Move) -> MoveList:
        """Every move, each of which can be picked out on this table."""

        def point_at(move: Move) -> None:
            self.example.close()
            text = _("Marked in blue: {move}.").format(move=move_name(move))
            self.say(text, "hint", [move.card, *move.taken])

        return MoveList(advice, self.look, played=played, on_pick=point_at, on_show=self.example.open)


class ReviewStep:
    """One move. The learner's own is shown before it is made, with the other choices still in sight."""

    def __init__(
        self, replay: PlayedRound, players: Players, number: int, decision: Decision | None, look: Look
    ) -> None:
        self.number, self.decision, self._end_of_round = number, decision, replay.positions[-1]
        self.lessons = LessonLinks([decision] if decision and decision.is_slip else [])
        self.position = replay.positions[max(number - 1, 0)]
        self.view = replay.views[max(number - 1, 0)]
        self.play = replay.views[number].history[-1] if 0 < number < len(replay.views) else None
        self.is_own = self.play is not None and players.is_own(self.play)
        lifted = self.play.move if self.play and self.is_own else None
        seating = players.seating_at(self.play)
        self.table = ReviewTable(self.view, look, lifted, seating.names)
        self.table.watching = seating.watching
        self.options: MoveList | None = None
        self.reasons: tuple[Reason, ...] = ()  # for the best move, after a slip
        with named_as(look):  # a step is also made when an answer comes, and not only at a tap
            self._tell(replay, players)

    def _tell(self, replay: PlayedRound, players: Players) -> None:
        # The learner's move is shown before it is made, so what it brought on is told with the next.
        is_untold = self.view.history and players.is_own(self.view.history[-1])
        before = self.table.news if is_untold else []
        if not self.play:
            self.table.say(self._end() if self.view.is_over else joined(" ", self.table.news))
        elif self.is_own:
            self._judge(joined(" ", [*before, players.tell(self.play)]))
        else:
            self.table.advance(replay.views[self.number])
            self.table.say(joined(" ", [*before, players.tell(self.play), *self.table.news]))
            if not self.table.capture:
                self.position = replay.positions[self.number]

    @property
    def is_forced(self) -> bool:
        return self.is_own and len(self.view.legal_moves()) == 1

    @property
    def word(self) -> str:
        return GRADE_WORDS[self.decision.grade if self.decision else Grade.FORCED]

    @property
    def better(self) -> str:
        return tell_advice(self.decision.advice.best) if self.decision else ""

    def show_example(self) -> None:
        if self.options:
            self.options.show_me()

    def link(self, company: str) -> str:
        """The analysis board, just before this move."""
        view = self.view
        analysis = Analysis.of_round(
            self._end_of_round, seat=view.seat, ply=len(view.history), totals=view.totals
        )
        return board_link(analysis, company)

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        """What the others hold, from left to right."""
        seating, played = self.table.seating, [self.play.move.card] if self.play else []
        seats = sorted(
            seating.seats[1:], key=lambda seat: ("left", "top", "right").index(seating.place(seat))
        )
        return [(seating.name(seat), self.position.hands[seat].without(played)) for seat in seats]

    def _judge(self, told: str) -> None:
        if not (decision := self.decision):
            self.table.say(joined(" ", [told, _("It was your only move.")]) if self.is_forced else told)
            return
        tone = "error" if decision.grade.is_bad else "plain" if decision.is_slip else "success"
        said, best = joined(" ", [told, _VERDICTS[decision.grade]]), decision.advice.best
        if decision.is_slip:
            hint = explanation(decision.view, decision.advice, decision.move)
            self.reasons, said = hint.reasons, joined(" ", [said, _("The best move is marked in blue.")])
            self.table.say(said, tone, [best.card, *best.taken], about=hint.marked)
        else:
            self.table.say(said, tone)
        self.options = self.table.options(decision.advice, decision.move)

    def _end(self) -> str:
        cards, side = self.position.leftovers, self.position.last_capture
        leftovers = [tell_leftovers(cards, side, self.table.seating)] if cards and side is not None else []
        return joined(" ", [_("The round is over."), *leftovers])


@dataclass(frozen=True, slots=True)
class MoveMark:
    """A move in the strip under the table."""

    step: int
    card: Card | None  # None lies face down
    is_own: bool
    grade: Grade | None
    label: str
    matta_value: int = PLAIN

    @property
    def symbol(self) -> str:
        return GRADE_SYMBOLS[self.grade] if self.grade else ""


def marks(replay: PlayedRound, players: Players, decisions: Mapping[int, Decision]) -> list[MoveMark]:
    """Every move of the round, with its grade if it has one yet."""
    found = []
    for step, play in enumerate(replay.views[-1].history, 1):
        grade = decisions[step].grade if step in decisions else None
        label = " ".join([f"{step}.", players.tell(play), str(GRADE_WORDS[grade]) if grade else ""]).strip()
        found.append(MoveMark(step, play.move.card, players.is_own(play), grade, label, play.matta_value))
    return found
