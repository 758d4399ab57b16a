"""What a line asks at each turn, how the other seats answer, and which moves still reach its goal."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence

from scopa_learn.coach.players import classic, greedy
from scopa_learn.course.steps.endings import EndGoal, lead
from scopa_learn.course.steps.goals import Goal, Listed, Miss
from scopa_learn.course.steps.position import Position
from scopa_learn.course.steps.step import Hints, LessonError, MovesLike, Text, Why, read_hints, read_moves
from scopa_learn.game import IllegalMove, Move, Round, View
from scopa_learn.i18n import _

# Endings are solved in plain Python while the learner waits.
MOST_CARDS_FOR_PERFECT = 12
MOST_MOVES_TO_SOLVE = 6
GOAL_WORTH = 1000  # more than any lead in points
PLAYERS: dict[str, Callable[[View], Mapping[Move, float]]] = {
    "classic": classic.scores,
    "greedy": greedy.gains,
}


def by_move(texts: Mapping[str, Text] | None) -> dict[Move, Why]:
    """A key may name several moves that share one text."""
    whys = {moves: Why.of(text) for moves, text in (texts or {}).items()}
    return {move: why for moves, why in whys.items() for move in read_moves(moves)}


class Turn:
    """One of the learner's moves in a `Line`. Any move will do if there is no `goal`."""

    def __init__(
        self,
        goal: Goal | None = None,
        *,
        ask: str = "",
        hints: Hints = (),
        praise: Text = "",
        wrong: Mapping[str, Text] | None = None,
        otherwise: Text = "",
        reply: MovesLike = "",
    ) -> None:
        self.goal, self.ask, self.hints, self.praise = goal, ask, read_hints(hints), Why.of(praise)
        self.wrong, self.otherwise, self.reply = by_move(wrong), Why.of(otherwise), read_moves(reply)

    def miss(self, view: View, move: Move) -> Miss | None:
        return self.goal(view, move) if self.goal else None

    def accepted(self, view: View) -> list[Move]:
        return [move for move in view.legal_moves() if not self.miss(view, move)]


FREE_TURN = Turn()


class Plan:
    def __init__(
        self, position: Position, turns: Sequence[Turn], ending: EndGoal | None, against: str
    ) -> None:
        self.position, self.turns, self.ending, self._against = position, turns, ending, against
        self._side = position.rules.side_of(position.seat)
        self._winning: dict[tuple[Round, Move], bool] = {}
        self._perfect: dict[Round, Move] = {}
        self._check_size()
        self.start = position.round
        while self.start.turn != position.seat:
            self.start = self.start.play(self._choice(self.start))

    @property
    def can_be_lost(self) -> bool:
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
        fits = made < len(self.turns) and self.turns[made].accepted(self.position.seen(now))
        return self.turns[made] if fits else FREE_TURN

    def is_finished(self, now: Round) -> bool:
        return now.is_over or (not self.ending and self.moves_made(now) >= len(self.turns))

    def after(self, now: Round, move: Move) -> list[Round]:
        """The positions after an accepted move and after each reply, up to the learner's next turn."""
        try:
            line = self.position.follow(now, [move, *self.turn(now).reply])
        except IllegalMove:  # the script was written for another move
            line = [now.play(move)]
        while not self.is_finished(line[-1]) and line[-1].turn != self.position.seat:
            line.append(line[-1].play(self._choice(line[-1])))
        return line

    def right_moves(self, now: Round) -> list[Move]:
        accepted = self.turn(now).accepted(self.position.seen(now))
        return [move for move in accepted if self.keeps_goal(now, move)]

    def advice(self, now: Round) -> Move | None:
        """A right move: the author's first, or else the most natural. None once the goal is out of reach."""
        goal, view = self.turn(now).goal, self.position.seen(now)
        moves = self.turn(now).accepted(view)
        if isinstance(goal, Listed):
            moves.sort(key=goal.moves.index)
        elif len(moves) > 1:
            scores = classic.scores(view)
            moves.sort(key=lambda move: -scores[move])
        return next((move for move in moves if self.keeps_goal(now, move)), None)

    def keeps_goal(self, now: Round, move: Move) -> bool:
        if not (self.ending and self.ending.can_fail):
            return True
        if (now, move) not in self._winning:
            then = self.after(now, move)[-1]
            moves = self.turn(then).accepted(self.position.seen(then))
            self._winning[now, move] = (
                not self.ending.miss(then, self._side)
                if then.is_over
                else any(self.keeps_goal(then, following) for following in moves)
            )
        return self._winning[now, move]

    def _choice(self, now: Round) -> Move:
        if self._against in PLAYERS:
            scores = PLAYERS[self._against](now.view(now.turn, self.position.totals))
            return max(scores, key=scores.__getitem__)
        if now not in self._perfect:
            self._perfect[now] = self._search(now, -math.inf, math.inf)[1]
        return self._perfect[now]

    def _search(self, now: Round, floor: float, ceiling: float) -> tuple[float, Move]:
        """Alpha-beta with every card in sight: for or against the goal first, and then for points."""
        ours = now.rules.side_of(now.turn) == self._side
        moves = sorted(now.legal_moves(), key=lambda move: -len(move.taken))
        chosen = moves[0]
        for move in moves:
            then = now.play(move)
            worth = self._worth(then) if then.is_over else self._search(then, floor, ceiling)[0]
            if ours and worth > floor:
                floor, chosen = worth, move
            elif not ours and worth < ceiling:
                ceiling, chosen = worth, move
            if floor >= ceiling:
                break
        return floor if ours else ceiling, chosen

    def _worth(self, end: Round) -> int:
        missed = self.ending and self.ending.miss(end, self._side)
        return lead(end, self._side) - GOAL_WORTH * bool(missed)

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
