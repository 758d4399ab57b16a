"""What a match against the computer and a live table share: the felt, and the help around it."""

from abc import ABC, abstractmethod
from typing import Protocol

from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Match, Move, View
from scopa_learn.i18n import _, joined
from scopa_learn.pages.learner import COUNTING, PACES, TUTOR
from scopa_learn.pages.page import Page
from scopa_learn.play.hints.advice_request import AdviceRequest
from scopa_learn.play.hints.counting_aid import CountingAid
from scopa_learn.play.hints.hints import Hints
from scopa_learn.play.hints.tutor import Tutor
from scopa_learn.play.match.round_end import RoundEnd
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.table import Table

# Seconds at the normal pace.
OWN_CAPTURE, THEIR_CAPTURE, BETWEEN_MOVES, AFTER_SCOPA, AFTER_NEWS = 0.55, 1.2, 0.75, 1.3, 2.6


class Person(Protocol):
    """Whoever sits at the table, with their settings: a `Learner`, or a `Guest` in a notebook."""

    @property
    def coach(self) -> Coach: ...

    @property
    def look(self) -> Look: ...

    @property
    def pace(self) -> str: ...

    def uses(self, aid: str) -> bool: ...

    def set_aid(self, aid: str, on: bool) -> None: ...

    def note_help(self, view: View, stopped: Move | None = None) -> None: ...


class GamePage(Page, ABC):
    """A page on which a match is played. The templates of its subclasses extend its own."""

    def __init__(self, learner: Person, view: View, *, helps: bool = True) -> None:
        self.helps = helps  # whether hints, the tutor and counting are on offer
        self._learner, self._pace = learner, PACES[learner.pace]
        self.table = Table(view, self._offer, look=learner.look, on_select=self._follow_tap)
        self._advice = AdviceRequest(learner.coach.advice, final=lambda advice: advice.searched)
        self.hints = Hints(self.table, self._advice)
        self.tutor = Tutor(self.table, self._advice, self._play, on=helps and learner.uses(TUTOR))
        self.tutor.on_stop = learner.note_help
        self.aid = CountingAid(self.table, learner.coach, on=helps and learner.uses(COUNTING))
        self.round_end: RoundEnd | None = None

    @property
    @abstractmethod
    def match(self) -> Match: ...

    @abstractmethod
    def _play(self, move: Move) -> None:
        """Make the learner's move, which the tutor has let through."""

    @property
    def is_your_turn(self) -> bool:
        return bool(self.table.view.legal_moves())

    @property
    def needs_coach(self) -> bool:
        return self.round_end is None

    @property
    def totals(self) -> list[tuple[str, int]]:
        """The match score before this round, the learner's side first."""
        seating, totals = self.table.seating, self.table.view.totals
        return [(seating.side_name(side), totals[side]) for side in seating.sides]

    def hint(self) -> None:
        if self.is_your_turn:
            self.tutor.let_go()
            self.aid.close_counts()
            self.hints.press()
            self._learner.note_help(self.table.view)

    def show_me(self) -> None:
        """The tutor keeps holding the move meanwhile, and asks again when the example is closed."""
        self.aid.close_counts()
        if self.tutor.advice:
            self.hints.show.open(self.tutor.advice, self.tutor.held)
        else:
            self.hints.show_me()

    def toggle_figures(self) -> None:
        advice = self.tutor.advice
        self.tutor.let_go()
        self.aid.close_counts()
        self.hints.toggle_figures(advice)

    def switch_tutor(self, on: bool) -> None:
        if self._remember(TUTOR, on):
            self.tutor.on = on
            self.tutor.rethink()
            self.tutor.prepare()
            news = _("The tutor is on, and will stop a bad move.") if on else _("The tutor is off.")
            self.table.say(news, marked=self.table.marked)

    def switch_counting(self, on: bool) -> None:
        if self._remember(COUNTING, on):
            self.aid.on = on
            self.aid.close_counts()
            self.aid.refresh()
            self.hints.close_list()

    def leave(self) -> None:
        super().leave()
        self.hints.reset()
        self.tutor.let_go()
        self._advice.drop()
        self.aid.stop()

    def _face(self, opponent: str) -> None:
        """Tell the coach which player moves for the computer."""
        coach = self._learner.coach.against(opponent)
        self._advice.ask = coach.advice
        self.aid.consult(coach)

    def _follow_position(self) -> None:
        self.hints.reset()
        self.tutor.let_go()
        self._advice.drop()
        self.tutor.prepare()
        self.aid.refresh()

    def _follow_tap(self) -> None:
        self.hints.close_list()
        self.aid.close_counts()
        self.tutor.rethink()  # its table is locked, so the card has been put back
        self.hints.follow_selection()

    def _offer(self, move: Move) -> None:
        self.hints.fall_silent()
        self.tutor.check(move)

    @property
    def _pause(self) -> float:
        """The seconds between a move's being shown and what the computer does next."""
        last = self.table.last_play
        if self.table.news:
            return self._pace * AFTER_NEWS
        return self._pace * (AFTER_SCOPA if last and last.scopa else BETWEEN_MOVES)

    async def _play_out(self) -> None:
        """Leave the last capture in sight for a moment, then say so if it is the learner's turn."""
        last, told = self.table.last_play, self.table.message
        own = last is not None and self.table.seating.is_you(last.seat)
        await self.table.play_out(self._pace * (OWN_CAPTURE if own else THEIR_CAPTURE))
        if self.is_your_turn and self.table.message is told:  # else the learner is ahead of us already
            if self.match.rules.players > 2:
                self.table.say(self.table.recap())
            self._call_your_turn()

    def _call_your_turn(self) -> None:
        if self.table.selection:
            self._add_to_status(self.table.selection.prompt())
        elif any(play.seat == self.table.view.seat for play in self.table.view.history):
            self._add_to_status(_("Your turn."))
        else:
            self._add_to_status(_("Your turn. Tap a card to see what it can take."))

    def _add_to_status(self, text: str) -> None:
        """Add to what was said last, so that the other players' move stays readable."""
        self.table.message = Message(joined(" ", filter(None, [self.table.message.text, text])))

    def _say_not_saved(self, error: StoreError) -> None:
        text = _("That could not be saved, so it did not count. {cause}")
        self.table.say(text.format(cause=error), "error")

    def _remember(self, aid: str, on: bool) -> bool:
        try:
            self._learner.set_aid(aid, on)
        except StoreError as error:
            self.table.say(str(error), "error")
            return False
        return True
