"""The form of a move to find: deal the cards, play the answer on the analysis board, and write the words."""

from collections.abc import Hashable
from dataclasses import replace
from functools import reduce
from itertools import chain

from scopa_learn.classroom.editor.editing import Editing
from scopa_learn.classroom.editor.opinion import TurnOpinion, pupil_views
from scopa_learn.classroom.editor.step_form import StepForm
from scopa_learn.coach import Advice
from scopa_learn.coach.advice import advice_from
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.checks import MOST_TURNS
from scopa_learn.course.written.model import MoveStep, WrittenStep, WrittenTurn, WrongMove
from scopa_learn.game import Move, View
from scopa_learn.game.analysis import Analysis
from scopa_learn.i18n import _
from scopa_learn.pages.board_link import read_board, read_dealt, write_board, write_dealt
from scopa_learn.pages.learner import PACES
from scopa_learn.play.analysis.board import AnalysisBoard, Switch
from scopa_learn.play.analysis.dealing import Dealing
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.play.hints.move_rows import move_name
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.screen import redraw

DEAL, PLAY, WORDS = "deal", "play", "words"
STAGES = {DEAL: _("The cards"), PLAY: _("The answer"), WORDS: _("The words")}


class LessonDealing(Dealing):
    draft = "lesson-dealing"  # apart from the positions of Real table
    ready_label = _("Next")
    table_prompt = _("Deal the cards that lie on the table, then press Next.")


class MoveForm(StepForm):
    """Its fields hold the `stage`, the cards `dealt` and the `board` as links write them, and the words."""

    kind, makes = "move", MoveStep
    name, about = _("Move to find"), _("Deal a position and play the right move, or a whole line.")
    stages, move_name = STAGES, staticmethod(move_name)

    def __init__(self, editing: Editing, key: str = "") -> None:
        super().__init__(editing, key)
        self._learner = editing.room.visit.learner
        self.stage = DEAL
        self.dealing: Dealing | None = None
        self.board: AnalysisBoard | None = None
        self._plays_on = False
        self.opinions: list[TurnOpinion] = []
        self.waiting = ""  # why the coach has not spoken yet
        self._advice: dict[View, Advice] = {}
        with self.trying():
            self._open(self.text("stage"))
        if not (self.dealing or self.board or self.opinions):
            self._open(PLAY if self.text("board") else DEAL)

    @property
    def moment(self) -> Hashable:
        return self.stage, self.board and self.board.moment, self.is_answered

    @property
    def is_answered(self) -> bool:
        """Whether one move has been played, and the teacher has not asked to go on from it."""
        if not self.board or self._plays_on or Switch.COMPUTER in self.board.switches:
            return False
        return self.board.analysis.ply == 1

    @property
    def needs_coach(self) -> bool:
        return True

    @property
    def analysis(self) -> Analysis:
        return read_board(self.text("board"))[0]

    def leave(self) -> None:
        super().leave()
        if self.board:
            self.board.stop()
        if self.dealing:
            self.dealing.entry.settle()

    # The three stages

    def turn_to(self, stage: str) -> None:
        if self.dealing:
            self.dealing.ask()
            return
        with self.trying():
            self._open(stage)
            self.put({"stage": stage})

    def play_on(self) -> None:
        self._plays_on = True

    def start_here(self) -> None:
        assert self.board
        self._plays_on = False
        self.board.show(self.board.analysis.from_here())

    def _open(self, stage: str) -> None:
        """Raises if the position or its line will not do for that stage."""
        step = self._line() if stage == WORDS else None
        analysis = self.analysis if stage in (PLAY, WORDS) else None
        self.leave()
        self.dealing, self.board, self.opinions = None, None, []
        self.stage = stage if analysis else DEAL
        if step:
            self._consult(step)
        elif analysis:
            pace, coach = PACES[self._learner.pace], self._learner.coach
            self.board = AnalysisBoard(
                analysis, coach, self.look, switches=frozenset([Switch.COACH]), pace=pace
            )
            self.board.on_change, self._plays_on = self._note_board, len(analysis.line) > 1
        else:
            dealing = LessonDealing(self._learner.store, self.look, self._note_dealt, self._take_position)
            if self.text("dealt") or self.text("board"):
                dealing.set_out(
                    read_dealt(self.text("dealt")) if self.text("dealt") else self.analysis.at(0).known
                )
            else:
                dealing.clear()
            self.dealing = dealing

    def _note_dealt(self) -> None:
        if self.dealing:
            self.put({"dealt": write_dealt(self.dealing.setup)})

    def _note_board(self) -> None:
        assert self.board
        self.put({"board": write_board(self.board.analysis), "dealt": ""})

    def _take_position(self, analysis: Analysis) -> None:
        assert self.dealing
        if analysis.setup.gone:
            self.dealing.message = Message(_GONE, "error")
            return
        is_same = self.text("board") and self.analysis.at(0).known == analysis.known
        self.put({"stage": PLAY} if is_same else {"stage": PLAY, "board": write_board(analysis)})
        self._open(PLAY)

    def _line(self) -> MoveStep:
        """The position and the moves that have been played on the board, with no words."""
        analysis = self.analysis
        if analysis.setup.gone:
            raise LessonError(_GONE)
        if not analysis.ply:
            raise LessonError(_("First play the right move on the table."))
        if analysis.ply > MOST_TURNS * analysis.start.rules.players:
            text = _(
                "A pupil can be asked for {most} moves at most. Step back, or start from a later position."
            )
            raise LessonError(text.format(most=MOST_TURNS))
        line, shows = analysis.so_far().line, self.shows_hands
        return MoveStep.of_line(analysis.start, line, analysis.view().totals, show_hands=shows)

    # The words

    @property
    def can_show_hands(self) -> bool:
        """Whether the teacher has dealt every other hand, so that no guess would be shown as a fact."""
        analysis = self.analysis
        return not any(card in analysis.guessed for card in chain(*analysis.start.hands))

    @property
    def shows_hands(self) -> bool:
        return bool(self.text("hands")) and self.can_show_hands

    def show_hands(self, on: bool) -> None:
        self.put({"hands": "on" if on else ""})
        self._consult(self._line())

    def accept(self, field: str, on: bool) -> None:
        self.put({field: "on" if on else ""})

    def drop_words(self, field: str) -> None:
        self.put({field: ""})

    def use_proposal(self, field: str) -> None:
        self.fields = {name: text for name, text in self.fields.items() if name != field}
        self.put({})

    def explanation(self, opinion: TurnOpinion, move: Move) -> str:
        return self.fields.get(opinion.field("why", move), opinion.proposal(move))

    def praise(self, last: TurnOpinion) -> str:
        return self.fields.get(last.field("praise", last.answer), last.praise(self.accepted(last)))

    def accepted(self, opinion: TurnOpinion) -> list[Move]:
        """The moves that count as right beside the answer."""
        return [move for move in opinion.others if opinion.is_last and self.text(opinion.field("also", move))]

    def _consult(self, step: MoveStep) -> None:
        self.line, self.waiting = step, _("The coach is looking at the other moves…")
        self.opinions = [TurnOpinion(step, number, view) for number, view in enumerate(pupil_views(step))]
        self.job.start(self._hear_coach())

    async def _hear_coach(self) -> None:
        def wait() -> None:
            self.waiting = _("The coach is warming up, and will answer as soon as it is ready.")

        for opinion in self.opinions:
            if (view := opinion.view) not in self._advice:
                redraw()
                if not (found := await searched_advice(self._learner.coach, view, wait)):
                    self.waiting = _("The coach is not answering. Try again, or restart the app.")
                    return
                if found.beliefs and view.unnamed:
                    found = advice_from(view, found.options, found.beliefs, searched=True, knows_piles=False)
                self._advice[view] = found
            opinion.advice = self._advice[view]
        self.waiting = ""

    # The step

    def fields_of(self, step: WrittenStep) -> Fields:
        assert isinstance(step, MoveStep)
        line = (move for turn in step.turns for move in (turn.right[0], *turn.reply))
        analysis = reduce(Analysis.play, line, Analysis.of_setup(step.setup))
        fields = {"stage": WORDS, "board": write_board(analysis), "hands": "on" if step.show_hands else ""}
        for number, (turn, view) in enumerate(zip(step.turns, pupil_views(step), strict=True)):
            opinion, texts = TurnOpinion(step, number, view), {each.move: each.text for each in turn.wrong}
            fields |= {opinion.field("why", move): texts.get(move, "") for move in opinion.others}
            fields |= {opinion.field("also", move): "on" for move in turn.right[1:]}
        return fields | {
            "ask": step.ask,
            "hint": step.hint,
            opinion.field("praise", opinion.answer): step.praise,
        }

    def step(self) -> MoveStep:
        turns = tuple(map(self._turn, self.line.turns, self.opinions))
        praise = self.praise(self.opinions[-1])
        return replace(self.line, turns=turns, ask=self.text("ask"), hint=self.text("hint"), praise=praise)

    def _turn(self, turn: WrittenTurn, opinion: TurnOpinion) -> WrittenTurn:
        also = self.accepted(opinion)
        texts = {move: str(self.explanation(opinion, move)) for move in opinion.others if move not in also}
        wrong = tuple(WrongMove(move, text) for move, text in texts.items() if text.strip())
        return replace(turn, right=(opinion.answer, *also), wrong=wrong)


_GONE = _(
    "Pupils see whose pile each captured card is in. Move the cards under Gone to a pile, or take them away."
)
