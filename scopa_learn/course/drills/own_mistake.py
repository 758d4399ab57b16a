"""A mistake from one of the learner's own games, as an exercise. The coach judges it afresh each time."""

import asyncio
from contextlib import suppress

from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.nudges import nudge
from scopa_learn.coach.review import Decision
from scopa_learn.coach.service.client import Coach
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.position import Position
from scopa_learn.course.steps.round_history import RoundHistory
from scopa_learn.exercises.board import Board
from scopa_learn.exercises.exercise import Exercise, Judge
from scopa_learn.exercises.outcome import Hint, Outcome, Refutation, Remark, Verdict
from scopa_learn.game import Move, Round, Rules, View, read_round
from scopa_learn.i18n import _, joined
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.slow import run_slow
from scopa_learn.store import SavedGame, Store, StoreError
from scopa_learn.store.memory import Item
from scopa_learn.widgets.narration import tell_advice

PAUSE = 1.0  # seconds between questions to a coach that is warming up


def source_of(store: Store, item: Item) -> SavedGame | None:
    """The game in which the mistake was made, if it can still be opened."""
    with suppress(StoreError):
        if game_id := store.grades.source_of(item):
            return store.games.load(game_id)
    return None


class CoachJudge(Judge):
    """Accepts any move that the review would not call a slip."""

    verdicts: Advice  # set before the table is unlocked

    def __init__(self, position: Position, seen: View, played: Move) -> None:
        self.start, self.totals = position.round, position.totals
        self.seen, self._played = seen, played

    def task(self, now: Round) -> str:
        return _("From one of your games: find a good move.")

    def right_moves(self, now: Round) -> list[Move]:
        moves = (option.move for option in self.verdicts.options)
        return [move for move in moves if not Decision(self.seen, move, self.verdicts).is_slip]

    def advice(self, now: Round) -> Move:
        return self.verdicts.best

    def respond(self, exercise: Exercise, move: Move) -> Outcome:
        now, best = exercise.round, self.verdicts.best
        if move not in self.right_moves(now):
            lead = _("That is what you chose in the game.") if move == self._played else _("Not quite.")
            said = Remark(joined(" ", [lead, objection(self.seen, self.verdicts, move)]), "error")
            refutation = Refutation(0, now, (move,), said.text)
            return Outcome(Verdict.WRONG, (now.play(move),), said, refutation=refutation)
        reasons = explanation(self.seen, self.verdicts, self._played).reasons
        words = [_("That's right."), *reasons]
        if move != best:
            own_choice = _("The coach would play the {card}.").format(card=best.card.name)
            words = [_("Yes, that is about as good as the best move."), own_choice, *reasons[:1]]
        return Outcome(Verdict.SOLVED, (now.play(move),), Remark(joined(" ", words), "success"))

    def hint(self, exercise: Exercise, given: int) -> Hint:
        if not given:
            pointer = nudge(self.seen, self.verdicts)
            return Hint(str(pointer), marked=pointer.cards, is_slip=False)
        best = self.verdicts.best
        return Hint(tell_advice(best), best.card, best, best.taken.plus([best.card]), is_slip=given == 1)


class OwnMistake(BoardStep):
    """The position as the learner saw it, with every earlier move. The hidden cards are made up."""

    def __init__(self, item: Item) -> None:
        at, (played, *totals) = read_round(item.subject), item.detail.split()
        seen = at.view(at.turn, list(map(int, totals)))
        self._position = Position.of(seen)
        self.judge = CoachJudge(self._position, seen, Move.of(played))
        super().__init__(self.judge.task(at), Board(Exercise(self.judge)))
        self._earlier: list[str] | None = []  # actions to repeat once the coach has answered
        self.table.locked = True
        self.table.say(_("The coach is looking at the position…"))

    def name_players(self, opponent: str) -> None:
        """Call the others what they were called in the game against `opponent`."""
        seen = self.judge.seen
        if opponent in OPPONENTS:
            self.table.names = OPPONENTS[opponent].names(seen.rules, seen.seat)
        elif seen.rules.players == 2:
            self.table.names = (_("Opponent"),) * 2

    async def consult(self, coach: Coach) -> None:
        """Wait for the search, and then let the learner play. Raises as `restore` does."""
        while not (advice := await run_slow(coach.advice, self.judge.seen)).searched:
            await asyncio.sleep(PAUSE)
        self.judge.verdicts, self.table.locked = advice, False
        self.table.say("")
        earlier, self._earlier = self._earlier, None
        super().restore(earlier or [])

    @property
    def record(self) -> RoundHistory | None:
        table = self.table
        return RoundHistory(self._position, self.judge.start, table.look, table.marked, table.names) or None

    @property
    def rules(self) -> Rules:
        return self._position.rules

    def saved(self) -> list[str]:
        return super().saved() if self._earlier is None else list(self._earlier)

    def restore(self, saved: list[str]) -> None:
        self._earlier = saved
