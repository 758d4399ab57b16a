"""The page of the analysis board: first the cards are dealt, then they are played."""

from collections.abc import Callable, Hashable

from scopa_learn.game import ScopaError
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.setup import Setup
from scopa_learn.game.unsuited import EverySuit
from scopa_learn.i18n import _
from scopa_learn.pages.board_company import computer_of, letter_in, level_of
from scopa_learn.pages.board_link import MAX_CODE, lines_in, read_board, read_dealt, write_board, write_dealt
from scopa_learn.pages.learner import PACES, Learner
from scopa_learn.pages.page import Page
from scopa_learn.pages.position_link import write_setup
from scopa_learn.play.analysis.board import AnalysisBoard, Switch
from scopa_learn.play.analysis.dealing import Dealing
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.store.classes import SchoolClass
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.screen import Job, redraw

POSITION_PARTS, DEALT_PARTS = 5, 7  # of a link, between its slashes
DEALING_TITLE = _("Ask the coach")


class AnalysisPage(Page):
    """Shows the `board` if there is one, and else the `dealing`. The address always says what is shown."""

    needs_coach = True

    def __init__(self, learner: Learner, code: str, set_route: Callable[[str], None]) -> None:
        self.title, self.look = DEALING_TITLE, learner.look
        self._coach, self._pace, self._set_route = learner.coach, PACES[learner.pace], set_route
        self.classes: list[SchoolClass] = []  # that the position can be put to, for a teacher
        self.board: AnalysisBoard | None = None
        self._job = Job()
        self._company = ""  # as in `board_company`
        self.dealing = Dealing(learner.store, self.look, self._note_address, self._leave_dealing)
        self.dealing.on_unsuited = lambda: self._job.start(self._try_every_suit())
        try:
            self._follow_link(code)
        except ScopaError as error:
            self.dealing.message = Message(str(error), "error")
        if code:
            set_route(f"analysis/{code}")  # as it was given, until something changes

    @property
    def moment(self) -> Hashable:
        return self.board and self.board.moment

    @property
    def setup(self) -> Setup | None:
        """The position that the page's links carry. None while typed cards cannot join it."""
        return self.board.analysis.known if self.board else self.dealing.linked

    @property
    def position(self) -> str:
        """The position alone, as puzzles and class questions take it."""
        return write_setup(self.setup or self.dealing.setup)

    @property
    def dealt(self) -> str:
        return write_dealt(self.setup or self.dealing.setup)

    @property
    def code(self) -> str:
        """What follows "analysis/" in the address."""
        if not self.board:
            return self.dealt
        return write_board(self.board.analysis, "".join(sorted(self.board.switches)) + self._company)

    @property
    def drops_lines(self) -> bool:
        return self.board is not None and lines_in(self.code) < len(self.board.analysis.lines)

    @property
    def followed(self) -> str:
        """The position with only the moves that have been made, as a lesson takes it."""
        return write_board(self.board.analysis.so_far()) if self.board else self.dealt

    def clear(self) -> None:
        self.leave()
        self.title, self.board, self.behind, self._company = DEALING_TITLE, None, "", ""
        self.dealing.clear()
        self._note_address()

    def leave(self) -> None:
        self._job.cancel()
        if self.board:
            self.board.stop()
        else:
            self.dealing.entry.settle()

    def _follow_link(self, code: str) -> None:
        parts = code.count("/") + 1
        if parts > DEALT_PARTS or len(code) > MAX_CODE:
            analysis, letters = read_board(code)
            self._company = letter_in(letters)
            self._open_board(analysis, frozenset(switch for switch in Switch if switch in letters))
        elif code:
            self.dealing.set_out(setup := read_dealt(code))
            if parts == POSITION_PARTS and setup.hand:
                self.dealing.ask()

    def _leave_dealing(self, analysis: Analysis) -> None:
        self.behind = f"analysis/{self.dealt}"
        self._open_board(analysis)

    def _open_board(
        self, analysis: Analysis, switches: frozenset[Switch] = frozenset([Switch.COACH])
    ) -> None:
        coach, level = self._coach.against(computer_of(self._company)), level_of(self._company)
        self.board = AnalysisBoard(
            analysis, coach, self.look, switches=switches, pace=self._pace, level=level
        )
        self.title, self.board.on_change = _("Analysis board"), self._note_address
        self._note_address()

    async def _try_every_suit(self) -> None:
        """Answer a hand that lacks suits. The board stays shut, since it would have to make them up."""
        dealing = self.dealing
        try:
            with named_as(dealing.look):
                trial = EverySuit(dealing.setup)
                dealing.message = Message(_("The coach is trying every suit…"))
                redraw()
                for view in trial.views:
                    if not (advice := await searched_advice(self._coach, view, lambda: None)):
                        raise ScopaError(_("The coach is not answering. Try again, or restart the app."))
                    trial.note(view, advice.best)
                aside = _("Give the suits to see why, and to play on.")
                dealing.message = Message(trial.answer, "hint", aside)
        except ScopaError as error:
            dealing.message = Message(str(error), "error")

    def _note_address(self) -> None:
        self._job.cancel()  # it was about other cards
        self._set_route(f"analysis/{self.code}")
