"""The judge of a lesson's moves: the author's turns, replies and words, and the goal for the round's end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from scopa_learn.coach.players import classic, greedy
from scopa_learn.course.steps.endings import EndGoal
from scopa_learn.course.steps.goals import Listed
from scopa_learn.course.steps.position import Position
from scopa_learn.course.steps.step import Explanation, Hints, LessonError, Why, last_nudge, read_hints
from scopa_learn.course.steps.turn import FREE_TURN, Turn, by_move
from scopa_learn.exercises.exercise import Exercise, Judge
from scopa_learn.exercises.outcome import Hint, Outcome, Refutation, Remark, Verdict
from scopa_learn.game import Cards, IllegalMove, Move, Round, View
from scopa_learn.game.search import Minimax, final_margin, perfect_play
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.narration import tell_advice, tell_events, tell_others
from scopa_learn.widgets.seating import Seating

# Endings are solved in plain Python while the learner waits.
MOST_CARDS_FOR_PERFECT = 12
MOST_MOVES_TO_SOLVE = 6
GOAL_WORTH = 1000  # more than any lead in points
PLAYERS: dict[str, Callable[[View], Mapping[Move, float]]] = {
    "classic": classic.scores,
    "greedy": greedy.gains,
}


class LessonJudge(Judge):
    """Judges a `Line`. A move that misses its turn's goal is wrong at once.

    One that loses the `ending` is played on, and blamed when the round is over.
    """

    tests_rules = True

    def __init__(
        self,
        position: Position,
        turns: Sequence[Turn],
        ending: EndGoal | None = None,
        against: str = "classic",
        *,
        ask: str = "",
        hints: Hints = (),
        praise: Explanation = "",
        wrong: Mapping[str, Explanation] | None = None,
        notes: Mapping[str, Explanation] | None = None,
    ) -> None:
        self.position, self.turns, self.ending, self._against = position, turns, ending, against
        self.ask, self._first_hints, self.praise = ask, read_hints(hints), Why.of(praise)
        self.wrong, self.notes = by_move(wrong), by_move(notes)
        self.totals, self._side = position.totals, position.rules.side_of(position.seat)
        self._check_size()
        self._perfect = perfect_play(
            self._side, lambda end: final_margin(end, self._side) - GOAL_WORTH * bool(self._missed(end))
        )
        # The replies are fixed, so only the learner chooses.
        self._chances = Minimax[Round](
            moves=self._accepted,
            after=lambda now, move: self.after(now, move)[-1],
            result=lambda now: int(not self._missed(now)) if now.is_over else None,
            maximises=lambda _now: True,
        )
        self.start = position.round
        while self.start.turn != position.seat:
            self.start = self.start.play(self._reply(self.start))

    # The moves

    @property
    def can_be_lost(self) -> bool:
        """Whether there is a goal for the end of the round that can be missed."""
        return bool(self.ending and self.ending.can_fail)

    @property
    def length(self) -> int:
        """How many moves the learner makes."""
        view = self.position.view
        return len(view.hand) + view.stock_size // view.rules.players if self.ending else len(self.turns)

    def moves_made(self, now: Round) -> int:
        return sum(play.seat == self.position.seat for play in now.history[len(self.start.history) :])

    def turn(self, now: Round) -> Turn:
        """What is asked here. A turn that the learner's free choices have made impossible asks nothing."""
        made = self.moves_made(now)
        fits = made < len(self.turns) and self.turns[made].accepted(self.view(now))
        return self.turns[made] if fits else FREE_TURN

    def is_finished(self, now: Round) -> bool:
        return now.is_over or (not self.ending and self.moves_made(now) >= len(self.turns))

    def after(self, now: Round, move: Move) -> list[Round]:
        """The positions after an accepted move and after each reply, up to the learner's next turn."""
        line = self._follow(now, move, self.turn(now).reply)
        while not self.is_finished(line[-1]) and line[-1].turn != self.position.seat:
            line.append(line[-1].play(self._reply(line[-1])))
        return line

    def keeps_goal(self, now: Round, move: Move) -> bool:
        """Whether the goal for the end of the round can still be reached after `move`."""
        return not self.can_be_lost or self._chances.reaches(self.after(now, move)[-1], 1)

    def can_go_wrong(self, now: Round) -> bool:
        return bool(self.turn(now).goal or self.can_be_lost)

    def right_moves(self, now: Round) -> list[Move]:
        return [move for move in self._accepted(now) if self.keeps_goal(now, move)]

    def advice(self, now: Round) -> Move | None:
        """The author's first right move, or else the most natural."""
        goal, moves = self.turn(now).goal, self._accepted(now)
        if isinstance(goal, Listed):
            moves.sort(key=goal.moves.index)
        elif len(moves) > 1:
            scores = classic.scores(self.view(now))
            moves.sort(key=lambda move: -scores[move])
        return next((move for move in moves if self.keeps_goal(now, move)), None)

    def _accepted(self, now: Round) -> list[Move]:
        return self.turn(now).accepted(self.view(now))

    def _missed(self, end: Round) -> str | None:
        return self.ending.miss(end, self._side) if self.ending else None

    def _follow(self, now: Round, move: Move, replies: Sequence[Move]) -> list[Round]:
        try:
            return self.position.follow(now, [move, *replies])
        except IllegalMove:  # they were written for another move, or need a card that is in no given hand
            return [now.play(move)]

    def _reply(self, now: Round) -> Move:
        if self._against not in PLAYERS:
            return self._perfect.best_moves(now)[0]
        scores = PLAYERS[self._against](now.view(now.turn, self.totals))
        return max(scores, key=scores.__getitem__)

    # The words

    def task(self, now: Round) -> str:
        return self.turn(now).ask or self.ask

    def hints(self, now: Round) -> list[Why]:
        """The author's hints for this turn. The line's own are for its first."""
        return self.turn(now).hints or ([] if self.moves_made(now) else self._first_hints)

    def nudge(self, now: Round) -> str:
        if self.hints(now) or not self.can_go_wrong(now) or not (moves := self.right_moves(now)):
            return ""
        if all(move.taken for move in moves):
            return last_nudge(_("Look for a capture: what can each of your cards take?"))
        return last_nudge(_("Think of each card in turn: what would it leave on the table?"))

    def hint(self, exercise: Exercise, given: int) -> Hint:
        """The author's hints in turn, and then the answer, which counts as a slip."""
        now = exercise.round
        if given < len(hints := self.hints(now)):
            return Hint(hints[given].text, marked=hints[given].mark, is_slip=False)
        is_slip = given == len(hints) and self.can_go_wrong(now)
        if move := self.advice(now):
            return Hint(tell_advice(move), move.card, move, move.taken.plus([move.card]), is_slip)
        refutation, said = self._blame(exercise.decisions, _("From here the goal is out of reach."))
        return Hint(said.text, marked=said.marked, is_slip=is_slip, refutation=refutation)

    def respond(self, exercise: Exercise, move: Move) -> Outcome:
        now, turn = exercise.round, self.turn(exercise.round)
        if miss := turn.miss(self.view(now), move):
            why = self._why(now, move)
            line = self._follow(now, move, why.reply or ([miss.reply] if miss.reply else []))
            said = Remark(why.text or miss.explanation, "error", why.mark)
            moves = tuple(then.history[-1].move for then in line)
            refutation = Refutation(len(exercise.decisions), now, moves, said.text)
            return Outcome(Verdict.WRONG, tuple(line), said, refutation=refutation)
        rounds = tuple(self.after(now, move))
        if not self.is_finished(rounds[-1]):
            return Outcome(Verdict.RIGHT, rounds, last=self._comment(now, rounds))
        if not self.ending:
            praise = self.praise if self.praise.text else turn.praise
            said = Remark(praise.text or _("That's right."), "success", praise.mark)
            return Outcome(Verdict.SOLVED, rounds, said)
        if missed := self._missed(rounds[-1]):
            refutation, said = self._blame([*exercise.decisions, (now, move)], missed)
            return Outcome(Verdict.WRONG, rounds, last=said, refutation=refutation, shows_score=True)
        usual = _("You did it!") if self.can_be_lost else _("The round is over. Here is the score.")
        said = Remark(self.praise.text or usual, "success", self.praise.mark)
        return Outcome(Verdict.SOLVED, rounds, last=said, shows_score=True)

    def _why(self, now: Round, move: Move) -> Why:
        turn = self.turn(now)
        return turn.wrong.get(move) or self.wrong.get(move) or turn.otherwise

    def _blame(self, decisions: Sequence[tuple[Round, Move]], result: str) -> tuple[Refutation, Remark]:
        """The move that let the goal slip, and its explanation."""
        place = next(n for n, decision in enumerate(decisions) if not self.keeps_goal(*decision))
        now, move = decisions[place]
        why = self._why(now, move)
        cause = why.text or _("It slipped away when you played the {card}.").format(card=move.card.name)
        text = joined(" ", [result, cause])
        return Refutation(place, now, (move,), text), Remark(text, "error", why.mark)

    def _comment(self, now: Round, line: Sequence[Round]) -> Remark:
        """The author's notes on these moves, or else what the other seats did."""
        notes = [self.turn(now).praise, *(self.notes.get(then.history[-1].move, Why("")) for then in line)]
        seating, plies = Seating(now.rules, now.turn), [len(then.history) for then in line]
        told = [tell_others(line[-1].history, seating)]
        if len(line[-1].stock) < len(now.stock):
            told.append(_("New cards are dealt."))
        sentences = [note.text for note in notes if note.text] or [*filter(None, told)]
        sentences += tell_events(self.view(line[-1]), seating, plies)
        marked = Cards.of({card for note in notes for card in note.mark})
        return Remark(joined(" ", sentences), "plain", marked, _("Your turn."))

    # The author's mistakes

    def check_first_turn(self) -> None:
        """Refuse a first turn that cannot be played as it is written. The tests walk the later ones."""
        first, now = self.turns[0] if self.turns else FREE_TURN, self.start
        for move in first.goal.moves if isinstance(first.goal, Listed) else ():
            now.play(move)
        accepted = first.accepted(self.view(now))
        if not any(self.keeps_goal(now, move) for move in accepted):
            raise LessonError(_("No legal move meets this scenario's goal."))
        for move, why in first.wrong.items():
            if move not in now.legal_moves() or (move in accepted and self.keeps_goal(now, move)):
                text = _("{move} is listed as wrong, but it is right or not legal.")
                raise LessonError(text.format(move=move))
            self.position.follow(now, [move, *why.reply])

    def _check_size(self) -> None:
        view = self.position.view
        if self._against not in (*PLAYERS, "perfect"):
            raise LessonError(_('against must be "classic", "greedy" or "perfect".'))
        if not self.turns and not self.ending:
            raise LessonError(_("A line needs turns, or a goal for the end of the round."))
        if (self.can_be_lost or self._against == "perfect") and not self.position.knows_hands:
            raise LessonError(_("Give the other hands, as others=[...]."))
        if self._against == "perfect" and view.cards_left > MOST_CARDS_FOR_PERFECT:
            text = _("Perfect replies need an ending of at most {count} cards.")
            raise LessonError(text.format(count=MOST_CARDS_FOR_PERFECT))
        if self.can_be_lost and self.length > MOST_MOVES_TO_SOLVE:
            text = _("A goal for the end of the round must be at most {count} moves away.")
            raise LessonError(text.format(count=MOST_MOVES_TO_SOLVE))
