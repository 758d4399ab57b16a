"""The analysis board on the projector."""

from collections.abc import Callable
from functools import partial

from scopa_learn.game import Round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import _, joined
from scopa_learn.pages.learner import Learner
from scopa_learn.play.analysis.board import AnalysisBoard, Switch
from scopa_learn.play.analysis.page import AnalysisPage
from scopa_learn.play.projector.page import SlideButton, SlidePage
from scopa_learn.play.projector.slide import Slide, SlideRow, sentences
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.narration import tell_advice


class ProjectedAnalysis(SlidePage, AnalysisPage):
    """The cards can still be played. The coach is silent at each position until it is asked."""

    board: AnalysisBoard
    _asked_at: Round | None = None

    def __init__(self, learner: Learner, code: str, set_route: Callable[[str], None]) -> None:
        super().__init__(learner, code, lambda route: set_route(route.replace("analysis", "projector", 1)))

    @property
    def way_out(self) -> str:
        return f"analysis/{self.code}"

    @property
    def slide(self) -> Slide:
        board, table = self.board, self.board.table
        if board.example.is_open:
            return Slide(board.example.banner, board.example.table.message, board.example.table)
        if board.sheet:
            return self._score()
        heading, message = _("What would you play?"), table.message
        if board.answer and not table.selection:
            heading = tell_advice(board.answer.advice.best)
            message = Message(sentences(board.answer.reason)[0], "hint", message.aside)
        elif Switch.COACH in board.switches and not table.selection and message.tone == "plain":
            message = Message(message.text, aside=_("Thinking…"))
        shown = (NO_CARDS, *table.shown_hands.values())
        others = [SlideRow(name, cards) for name, cards in board.hands if cards not in shown]
        return Slide(heading, message, table, other_hands=others)

    @property
    def back(self) -> SlideButton | None:
        board, example = self.board, self.board.example
        if example.is_open:
            return SlideButton(_("Back"), partial(example.step_by, -1) if example.step > 1 else example.close)
        if Switch.COACH in board.switches:
            return SlideButton(_("Back"), partial(board.flip, Switch.COACH))
        return SlideButton(_("Previous move"), partial(board.go_by, -1)) if board.analysis.ply else None

    @property
    def forward(self) -> SlideButton | None:
        board, example = self.board, self.board.example
        if example.is_open and example.step < example.last_step:
            return SlideButton(_("Next"), partial(example.step_by, 1))
        if example.is_open:
            return SlideButton(_("Close"), example.close)
        if board.answer:
            return SlideButton(_("Play this move"), partial(board.play, board.answer.advice.best))
        if board.analysis.next_move:
            return SlideButton(_("Next move"), partial(board.go_by, 1))
        return self._asking

    @property
    def extras(self) -> list[SlideButton]:
        board = self.board
        if board.example.is_open:
            return (
                [SlideButton(board.example.other, board.example.switch)] if board.example.examples[1:] else []
            )
        label = _("Hide the hands") if Switch.HANDS in board.switches else _("Show the hands")
        buttons = [SlideButton(label, partial(board.flip, Switch.HANDS))]
        if board.answer:
            buttons.append(SlideButton(_("Show me"), partial(board.example.open, board.answer.advice)))
        elif board.analysis.next_move and self._asking:
            buttons.append(self._asking)
        return buttons

    @property
    def _asking(self) -> SlideButton | None:
        if self.board.sheet or Switch.COACH in self.board.switches:
            return None
        return SlideButton(_("Show the best"), self._ask)

    def _ask(self) -> None:
        self._asked_at = self.board.analysis.round
        self.board.flip(Switch.COACH)

    def _note_address(self) -> None:
        """The board has changed. If that was a move, the coach's switch goes off before it can answer."""
        if self.board and self.board.analysis.round != self._asked_at:
            self.board.switches -= {Switch.COACH}
        super()._note_address()

    def _score(self) -> Slide:
        analysis, seating = self.board.analysis, self.board.table.seating
        score, sides = analysis.round.score(), []
        for side in seating.sides:
            won = [line.label for line in score.lines if line.points[side]]
            sides.append(joined(" · ", [f"{seating.side_name(side)} {score.points[side]}", *won]))
        caution = _("This score rests on guessed cards.") if analysis.guessed else ""
        if not analysis.setup.knows_piles:
            caution = _("Not every captured card was known, so the real points may differ.")
        return Slide(_("The round is over."), Message(caution), choices=sides)
