"""The end of a round solved exactly, with every hand open, and what a finished round is worth."""

import math

from scopa_learn.coach.compiled.bits import jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.engine import lead, play, score, side_of
from scopa_learn.coach.compiled.layout import CAPPOTTO, MATCH_WORTH, Array, Record

_POINTS_A_ROUND = 3.0  # roughly, for the side ahead in Scopa
_SPREAD = 1.6  # a lead of this much, with one round to go, makes the odds e to 1


@jitted
def match_chance(rules: Record, totals: Array, points: Array, side: int) -> float:
    """The chance that `side` wins the match: exact if `points` end it, else a guess from the lead."""
    if points[CAPPOTTO]:
        return 1.0 if points[CAPPOTTO] == side + 1 else 0.0
    highest, best, level = 0, -(1 << 30), 0
    for other in range(rules.sides):
        total = totals[other] + points[other]
        highest = max(highest, total)
        level = 1 if rules.aim * total > best else level + (rules.aim * total == best)
        best = max(best, rules.aim * total)
    own = rules.aim * (totals[side] + points[side])
    if highest >= rules.target and level == 1:
        return 1.0 if own == best else 0.0
    spread = (
        rules.pace * _SPREAD * math.sqrt(max(1.0, (rules.target - highest) / rules.pace / _POINTS_A_ROUND))
    )
    odds = 0.0
    for other in range(rules.sides):
        odds += math.exp((rules.aim * (totals[other] + points[other]) - best) / spread)
    return math.exp((own - best) / spread) / odds


@jitted
def payoff(rules: Record, plan: Record, points: Array, side: int) -> float:
    """What a finished round is worth to `side`: its margin, and near the target its chance of the match."""
    worth = lead(rules, points, side)
    if plan.for_match:
        worth += MATCH_WORTH * (match_chance(rules, plan.totals, points, side) - 0.5)
    return worth


@jitted
def solve(rules: Record, plan: Record, line: Array, moves: Array) -> None:
    """Set the points of `line[0].world`, which has no stock, to those that perfect play ends with.

    Each side plays for its own payoff. With two sides that is minimax, pruned by alpha-beta. `line` is
    the stack, with room for every card left, and `moves` holds the moves of all its steps. That play is left
    in `line[0].path`.
    """
    depth, fresh = 0, True
    line[0].first = 0
    line[0].assured[0] = line[0].assured[1] = -math.inf
    while depth >= 0:
        step = line[depth]
        world = step.world
        if fresh:
            step.next = step.last = step.first
            step.best = -math.inf
            if world.cards_left:
                step.last += legal_moves(
                    rules, world.hands[world.turn], world.table, world.matta, moves[step.first :]
                )
            else:
                score(rules, world)
        else:
            side, points = side_of(rules, world.turn), line[depth + 1].world.points
            found = payoff(rules, plan, points, side)
            if found > step.best:
                step.best = found
                for place in range(world.cards_left - 1):
                    step.path[place] = line[depth + 1].path[place]
                step.path[world.cards_left - 1] = moves[step.next - 1]
                for other in range(CAPPOTTO + 1):
                    world.points[other] = points[other]
                if rules.sides == 2:
                    step.assured[side] = max(step.assured[side], found)
                    if found >= -step.assured[1 - side]:  # the other side has a better way round
                        step.next = step.last
        fresh = step.next < step.last
        if fresh:
            step.next += 1
            depth += 1
            below = line[depth]
            below.world, below.first = world, step.last
            below.assured[0], below.assured[1] = step.assured[0], step.assured[1]
            play(rules, below.world, moves[step.next - 1])
        else:
            depth -= 1
