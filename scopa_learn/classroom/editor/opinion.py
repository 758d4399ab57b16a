"""What the coach thinks of a teacher's answer, and what it would tell a pupil who plays another move."""

from dataclasses import dataclass
from itertools import accumulate
from zlib import crc32

from scopa_learn.coach import Advice
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.contrast import contrast, objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.course.written.model import MoveStep
from scopa_learn.game import Move, Round, View
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.position_link import write_setup
from scopa_learn.play.hints.move_rows import move_name
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.narration import tell_advice

_SOUND = Grade.FORCED, Grade.BEST, Grade.GOOD


def pupil_views(step: MoveStep) -> list[View]:
    """What the pupil sees at each of their turns. The coach is told no more, so it cites no guess."""
    start = step.setup.round()
    line = [move for turn in step.turns[:-1] for move in (turn.right[0], *turn.reply)]
    rounds = list(accumulate(line, Round.play, initial=start))[:: start.rules.players]
    return [each.view(start.turn, rotated(step.setup.totals, -start.turn)) for each in rounds]


@dataclass
class TurnOpinion:
    """One of the pupil's turns. Until there is `advice`, the coach has nothing to say of it."""

    step: MoveStep
    number: int
    view: View
    advice: Advice | None = None

    @property
    def answer(self) -> Move:
        return self.step.turns[self.number].right[0]

    @property
    def others(self) -> list[Move]:
        return [move for move in self.view.legal_moves() if move != self.answer]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.step.turns) - 1

    @property
    def is_in_the_dark(self) -> bool:
        """Whether the pupil is shown hands that the coach, which never looks, cannot work out."""
        view = self.view
        is_deducible = view.rules.players == 2 and len(view.unseen) == view.hand_sizes[1 - view.seat]
        return self.step.show_hands and not is_deducible

    def field(self, name: str, move: Move) -> str:
        """The name of a field about a move. Words written for another position may be false in this."""
        return f"{name}-{crc32(write_setup(Setup.of(self.view)).encode()):x}-{move}"

    def is_sound(self, move: Move) -> bool:
        """Whether the coach finds the move best, or about as good."""
        return bool(self.advice and not self.is_in_the_dark and grade(self.advice, move) in _SOUND)

    def proposal(self, move: Move) -> str:
        """What to tell a pupil who plays `move`. Empty if it is no worse than a poor answer."""
        if not self.advice or self.is_in_the_dark:
            return ""
        if self.is_sound(move):
            return _("That is a good move too, but not the one that is asked for.")
        loses_more = self.advice.option(move).loss > self.advice.option(self.answer).loss
        is_worse = self.is_sound(self.answer) or loses_more
        if not is_worse:
            return ""
        first = objection(self.view, self.advice, move, names_prize=True)
        cause = contrast(self.view, self.advice, move)[0]
        # The pupil is to try again, so a cause that names the right card is left out.
        adds = first.topic is Topic.PASSED_POINT and str(self.advice.best.card.name) not in str(cause)
        return str(joined(" ", [first, cause] if adds else [first]))

    def praise(self, accepted: list[Move]) -> str:
        """Why the answer is right. The coach's reasons fit its own move, and no other that is `accepted`."""
        advice = self.advice
        if not advice or self.is_in_the_dark or accepted or not self.others or self.answer != advice.best:
            return ""
        return str(joined(" ", [_("That's right."), *explanation(self.view, advice).reasons]))

    def verdict(self, accepted: list[Move]) -> Message | None:
        """What the teacher should know of the answer, and of the moves that are `accepted` beside it."""
        if self.is_in_the_dark:
            return Message(
                _("The coach never looks at the other hands, so it cannot judge this one."), "hint"
            )
        if not (advice := self.advice):
            return None
        if not self.others:
            return Message(_("This is the only legal move here."), "hint")
        if not self.is_sound(self.answer):
            against = str(contrast(self.view, advice, self.answer)[0])
            text = _("Your answer is not the best. {cause} The coach says: {advice}")
            return Message(text.format(cause=against, advice=tell_advice(advice.best)), "warning")
        if poor := [move for move in accepted if not self.is_sound(move)]:
            text = _("You also accept what the coach finds worse: {moves}.")
            return Message(text.format(moves=joined("; ", map(move_name, poor))), "warning")
        if rivals := [move for move in self.others if self.is_sound(move) and move not in accepted]:
            text = ngettext(
                "Another move is as good, and would be marked wrong: {moves}.",
                "Other moves are as good, and would be marked wrong: {moves}.",
                len(rivals),
            )
            return Message(text.format(moves=joined("; ", map(move_name, rivals))), "warning")
        return Message(_("The coach agrees with your answer."), "success")
