"""Hints in steps: what to look at, then the card, then every move."""

from __future__ import annotations

from enum import IntEnum

from scopa_learn.coach import Advice
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.nudges import nudge
from scopa_learn.coach.review import Decision
from scopa_learn.game import Move
from scopa_learn.i18n import _, joined
from scopa_learn.play.hints.advice_request import AdviceRequest, Wait
from scopa_learn.play.hints.lesson_links import LessonLinks
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.play.hints.show_me import ShowMe
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.status_line import fit
from scopa_learn.widgets.table import Table

_PRESS_AGAIN = _("Press Hint again for every move.")
_PICK_A_MOVE = _("Pick a move in the list to try it.")
_RULE_OF_THUMB = _("(A rule of thumb, while the coach warms up.)")


class HintStep(IntEnum):
    NONE = 0
    NUDGE = 1
    CARD = 2
    EVERY_MOVE = 3


class Hints:
    """The Hint button. It writes in the status line, and shows nothing before its step is asked for."""

    def __init__(self, table: Table, request: AdviceRequest[Advice]) -> None:
        self._table, self._wait = table, Wait(request)
        self.step = HintStep.NONE
        self.moves: MoveList | None = None
        self.is_open = False  # on a small screen, the list takes room from the felt
        self.show, self.lesson = ShowMe(table), LessonLinks([])
        self._advice: Advice | None = None

    @property
    def has_more(self) -> bool:
        """Whether the search has named the card, so that there is a line to show, and figures."""
        return self.step >= HintStep.CARD and self._advice is not None and self._advice.searched

    @property
    def shows_figures(self) -> bool:
        return self.is_open and self.moves is not None and self.moves.shows_figures

    def reset(self) -> None:
        self._wait.cancel()
        self.show.close()
        self.step, self.moves, self.is_open, self._advice = HintStep.NONE, None, False, None

    def show_me(self) -> None:
        if self._advice:
            self.close_list()
            self.show.open(self._advice, self._in_mind(self._advice))

    def toggle_figures(self, advice: Advice | None = None) -> None:
        """Open the list at its figures, or put them away. The tutor brings its own `advice`."""
        was_shown = self.shows_figures
        if advice := advice or self._advice:
            self.step = HintStep.EVERY_MOVE
            self._show(advice, with_figures=not was_shown)

    def press(self) -> None:
        self.open_at(HintStep(min(self.step + 1, HintStep.EVERY_MOVE)))

    def open_at(self, step: HintStep) -> None:
        self.step = step
        self._table.catch_up()
        self._table.say(_("Thinking…"), marked=self._table.marked)
        with named_as(self._table.look):  # a page that reopens a hint does so without a tap
            self._wait.then(self._table.view, self._show)

    def fall_silent(self) -> None:
        """Drop a hint that has not come yet, so that it does not overwrite the tutor's words."""
        self._wait.cancel()

    def close_list(self) -> None:
        self.is_open = False
        if str((message := self._table.message).aside) == str(_PICK_A_MOVE):
            self._table.say(message.text, message.tone, self._table.marked, aside=_PRESS_AGAIN)

    def follow_selection(self) -> None:
        """Once the best card is known, choosing another asks how the two compare."""
        advice, selection = self._advice, self._table.selection
        if advice is None or self.step < HintStep.CARD:
            return
        move = self._in_mind(advice)
        if self.moves:
            self.moves.picked = move
        if selection and move and move != advice.best and advice.searched:
            self._recommend(advice, move, aside=selection.prompt())

    def _show(self, advice: Advice, with_figures: bool = False) -> None:
        self._advice, move = advice, self._in_mind(advice)
        weighed = move if advice.searched else None  # a rule of thumb is no ground for a verdict
        if self.step is HintStep.NUDGE:
            self._nudge(advice, weighed)
        elif self.step is HintStep.CARD:
            self._recommend(advice, weighed, aside=_PRESS_AGAIN)
        else:
            self.moves, self.is_open = MoveList(advice, self._table.look, on_pick=self._pick), True
            self.moves.picked, self.moves.shows_figures, self.moves.has_buttons = move, with_figures, False
            self._recommend(advice, weighed, aside=_PICK_A_MOVE)

    def _pick(self, move: Move) -> None:
        if (advice := self._advice) and self._table.can_play:
            self._table.choose(move)
            self.is_open = self.shows_figures  # they now compare this move
            aside = _("Tap the card in your hand to play it.")
            self._recommend(advice, move if advice.searched else None, aside)

    def _in_mind(self, advice: Advice) -> Move | None:
        """The best move that the chosen cards can still become."""
        if not (selection := self._table.selection):
            return None
        moves = (option.move for option in advice.options if option.move.card == selection.card)
        return next((move for move in moves if not selection.picked.without(move.taken)), None)

    # The words

    def _nudge(self, advice: Advice, move: Move | None) -> None:
        pointer = nudge(self._table.view, advice)
        sentences = [str(pointer)]
        if move and grade(advice, move) in (Grade.BEST, Grade.GOOD):
            sentences.insert(0, _("The {card} is a good card to play.").format(card=move.card.name))
        elif move and _is_weaker(advice, move):
            sentences[:0] = self._verdict(advice, move), str(objection(self._table.view, advice, move))
        aside = _("Press Hint again to see the card.")
        self._table.say(fit(sentences), _tone(advice), pointer.cards, aside=aside)

    def _recommend(self, advice: Advice, move: Move | None, aside: str) -> None:
        """Name the best move, and weigh it against `move` or else its likeliest rival."""
        view, best = self._table.view, advice.best
        hint = explanation(view, advice, move)
        sentences = [tell_advice(best), *([] if advice.searched else [_RULE_OF_THUMB]), *hint.reasons]
        if move and _is_weaker(advice, move):
            sentences.insert(0, self._verdict(advice, move))
        marked = [best.card, *best.taken]
        self._table.say(joined(" ", sentences), _tone(advice), marked, aside=aside, about=hint.marked)
        self.lesson = LessonLinks([Decision(view, hint.rival, advice)] if hint.rival else [], as_button=True)

    def _verdict(self, advice: Advice, move: Move) -> str:
        if sum(option.move.card == move.card for option in advice.options) == 1:
            text = _("The {card} is weaker.")
        else:
            text = _("Taking the {taken} with the {card} is weaker.")
        return text.format(card=move.card.name, taken=move.taken.names)


def _is_weaker(advice: Advice, move: Move) -> bool:
    option = advice.option(move)
    return option.is_behind and not option.is_close


def _tone(advice: Advice) -> str:
    return "hint" if advice.searched else "quick-hint"
