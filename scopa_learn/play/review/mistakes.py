"""Learn from your mistakes: the worst decisions again, with only what the learner could see then."""

from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum, auto

from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.nudges import nudge
from scopa_learn.coach.review import Decision
from scopa_learn.game import Move
from scopa_learn.i18n import _, joined
from scopa_learn.play.hints.lesson_links import LessonLinks
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.play.review.step import ReviewTable
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.table import Table

MOST = 5


class Stage(StrEnum):
    ASKING = auto()
    WRONG = auto()
    FOUND = auto()
    SHOWN = auto()
    DONE = auto()  # with all of them


class Mistakes(Component):
    """Asks for a better move in each of the `slips` in turn."""

    def __init__(
        self, slips: Sequence[Decision], look: Look, names: tuple[str, ...], stop: Callable[[], None]
    ) -> None:
        self.slips, self.look, self.stop = slips[:MOST], look, stop
        self._names = names
        self.place = 0
        self.found: set[int] = set()
        self.ask()

    @property
    def slip(self) -> Decision:
        return self.slips[self.place]

    @property
    def moment(self) -> Hashable:
        return self.place, self.stage

    @property
    def played(self) -> str:
        return self.table.tell(self.slip.view.played(self.slip.move))

    def ask(self) -> None:
        self.stage, self.lessons = Stage.ASKING, LessonLinks([self.slip])
        self.options: MoveList | None = None
        self.table = Table(self.slip.view, self._attempt, look=self.look)
        self.table.names = self._names
        with named_as(self.look):
            self.table.say(joined(" ", [_("In the game:"), self.played, _("Find a better move.")]))

    def hint(self) -> None:
        pointer = nudge(self.slip.view, self.slip.advice)
        self.table.say(str(pointer), "hint", pointer.cards)

    def show_answer(self) -> None:
        hint = explanation(self.slip.view, self.slip.advice, self.slip.move)
        text, marked = (
            joined(" ", [tell_advice(hint.best), *hint.reasons]),
            [hint.best.card, *hint.best.taken],
        )
        self._settle(Stage.SHOWN, None).say(text, "hint", marked, about=hint.marked)

    def carry_on(self) -> None:
        if self.place + 1 == len(self.slips):
            self.stage = Stage.DONE
        else:
            self.place += 1
            self.ask()

    def _attempt(self, move: Move) -> None:
        view, advice = self.slip.view, self.slip.advice
        verdict = grade(advice, move)
        if verdict in (Grade.BEST, Grade.GOOD):
            self.found.add(self.place)
            best = _("Yes, that is the best move. {why}").format(why=advice.options[0].reasons[0])
            good = _("Yes, that is about as good as the best move.")
            self._settle(Stage.FOUND, move).say(best if verdict is Grade.BEST else good, "success")
        else:
            again = move == self.slip.move
            lead = _("That is what you played in the game.") if again else _("Not quite.")
            self.stage, self.table = Stage.WRONG, ReviewTable(view, self.look, move, self._names)
            self.table.say(joined(" ", [lead, objection(view, advice, move)]), "error")

    def _settle(self, stage: Stage, lifted: Move | None) -> Table:
        table = ReviewTable(self.slip.view, self.look, lifted, self._names)
        self.stage, self.table = stage, table
        self.options = table.options(self.slip.advice, self.slip.move)
        return table
