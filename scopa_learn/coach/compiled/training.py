"""Self-play and its gradients, for `scripts/train.py`. Nothing here runs when people play.

Beside the player's network a critic is trained, which sees every hand and predicts the margin after each
move. The player follows the policy gradient over all the critic's predictions, corrected by how the round
really went on. The critic is thrown away afterwards.
"""

import math

import numpy as np

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.bits import jitted, lowest, values_of
from scopa_learn.coach.compiled.captures import is_scopa, takers
from scopa_learn.coach.compiled.clues import play_and_note
from scopa_learn.coach.compiled.engine import lead, open_round, score, side_of, table_after
from scopa_learn.coach.compiled.layout import MOST_SEATS, MOST_SIDES, Array, Record
from scopa_learn.coach.compiled.network import add_rows, output, random_place, rate, softmax
from scopa_learn.coach.compiled.playout import random_below
from scopa_learn.coach.compiled.vectors import Vector, add_to_row, filled, row, where_positive
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.rules import REDEAL_SIZE

_HOLDS = features.FEATURES  # seats ahead, card
_CAN_TAKE = _HOLDS + 3 * DECK_SIZE  # seats ahead, value, whether it clears the table
CRITIC_FEATURES = _CAN_TAKE + 3 * 10 * 2

TRUST = 0.9  # in what happened next, against the critic's prediction: the lambda of TD(lambda)
SLIPS = 3  # moves in a hundred are random, so that the network also meets the positions that people reach
PLAYER, CRITIC = 0, 1
# For each turn of a round: the move chosen, and each side's expected margin.
NOTES = np.dtype([("choice", "i8"), ("outlook", "f8", MOST_SIDES)], align=True)


def practise(
    rules: Record,
    hand_size: int,
    table_size: int,
    rounds: int,
    temperature: float,
    weights: Array,
    gradients: Array,
    worlds: Array,
    scratch: Record,
    notes: Array,
) -> float:
    """Play `rounds` with these hand and table sizes, add up the gradients, and return the critic's error.

    `temperature` is the gap, in points, at which the better of two moves should be e times as likely.
    `worlds` and `notes` have room for a whole round, and `worlds[0].luck` carries on from call to call.
    """
    error = 0.0
    for _ in range(rounds):
        _deal(rules, worlds[0], hand_size, table_size)
        length = worlds[0].cards_left
        for ply in range(length):
            worlds[ply + 1] = worlds[ply]
            world = worlds[ply + 1]
            size = rate(rules, world, weights[PLAYER], scratch)
            softmax(scratch, size, 1.0)
            slips = random_below(world, 100) < SLIPS
            notes[ply].choice = random_below(world, size) if slips else random_place(world, scratch, size)
            play_and_note(rules, world, scratch.moves[notes[ply].choice])
        end = worlds[length]
        score(rules, end)
        outlook = notes[length].outlook
        for side in range(rules.sides):
            outlook[side] = lead(rules, end.points, side)
        for ply in range(length - 1, -1, -1):
            surprise = _learn(
                rules, worlds[ply], notes[ply].choice, outlook, temperature, weights, gradients, scratch
            )
            error += surprise * surprise / length
        worlds[0].luck = end.luck
    return error / rounds


@jitted
def _deal(rules: Record, world: Record, hand_size: int, table_size: int) -> None:
    for card in range(DECK_SIZE):
        place = random_below(world, card + 1)
        world.stock[card] = world.stock[place]
        world.stock[place] = card
    left = DECK_SIZE
    for seat in range(MOST_SEATS + 1):
        cards = 0
        for _ in range(table_size if seat == MOST_SEATS else hand_size * (seat < rules.players)):
            left -= 1
            cards |= 1 << world.stock[left]
        if seat < MOST_SEATS:
            world.hands[seat] = cards
        world.table = cards
    world.stock_size = left - left % (REDEAL_SIZE * rules.players)
    world.cards_left, world.last_capture = world.stock_size + hand_size * rules.players, -1
    world.shown = world.matta = 0
    for side in range(MOST_SIDES):
        world.piles[side] = world.scope[side] = world.declared[side] = 0
    open_round(rules, world)


@jitted
def _learn(
    rules: Record,
    world: Record,
    choice: int,
    outlook: Array,
    temperature: float,
    weights: Array,
    gradients: Array,
    scratch: Record,
) -> float:
    """Learn from one move, and turn each side's `outlook` after it into that before it."""
    side, facts, critic = side_of(rules, world.turn), scratch.facts, weights[CRITIC]
    size = rate(rules, world, weights[PLAYER], scratch)
    softmax(scratch, size, 1.0)
    chances, values = scratch.ratings, scratch.ratings[size:]

    shared = add_rows(critic, facts, _hidden_position(rules, world, facts), filled(0))
    made = lead(rules, world.scope, side) + lead(rules, world.declared, side)
    expected, entropy = 0.0, 0.0
    for place in range(size):
        move = scratch.moves[place]
        found = _hidden_move(rules, world, move, facts)
        hidden = add_rows(critic, facts, found, shared)
        values[place] = output(critic, hidden) + (made + rules.aim * is_scopa(rules, world, move))
        expected += chances[place] * values[place]
        entropy -= chances[place] * math.log(chances[place] + 1e-9)
        if place == choice:
            push = _backpropagate(
                critic, gradients[CRITIC], hidden, outlook[side] - values[place], facts, found
            )
            _add_to_rows(gradients[CRITIC], facts, _hidden_position(rules, world, facts), push)
    surprise = outlook[side] - values[choice]

    if size > 1:
        player, pushed = weights[PLAYER], filled(0)
        shared = add_rows(player, facts, features.of_position(rules, world, facts), filled(0))
        primiera = features.primiera_totals(rules, world)
        for place in range(size):
            novelty = -math.log(chances[place] + 1e-9) - entropy
            gain = chances[place] * (values[place] - expected + temperature * novelty)
            gain += ((place == choice) - chances[place]) * surprise * min(1.0, 20 * chances[choice])
            found = features.of_move(rules, world, scratch.moves[place], primiera, facts)
            hidden = add_rows(player, facts, found, shared)
            pushed = pushed + _backpropagate(player, gradients[PLAYER], hidden, gain, facts, found)
        _add_to_rows(gradients[PLAYER], facts, features.of_position(rules, world, facts), pushed)

    outlook[side] = expected + TRUST * surprise
    if rules.sides == 2:
        outlook[1 - side] = -outlook[side]
    return surprise  # type: ignore[no-any-return]


@jitted
def _backpropagate(
    weights: Array, gradient: Array, hidden: Vector, amount: float, facts: Array, size: int
) -> Vector:
    """Move an output by `amount`. Returns the first layer's share, which the position's facts get too."""
    add_to_row(gradient, features.OUTPUT, where_positive(hidden, hidden) * filled(amount))
    push = where_positive(hidden, row(weights, features.OUTPUT)) * filled(amount)
    _add_to_rows(gradient, facts, size, push)
    return push


@jitted
def _add_to_rows(gradient: Array, facts: Array, size: int, push: Vector) -> None:
    for place in range(size):
        add_to_row(gradient, facts[place], push)


@jitted
def _hidden_position(rules: Record, world: Record, facts: Array) -> int:
    size = features.of_position(rules, world, facts)
    for ahead in range(rules.players - 1):
        rest = world.hands[(world.turn + 1 + ahead) % rules.players]
        while rest:
            facts[size] = _HOLDS + DECK_SIZE * ahead + lowest(rest)
            size += 1
            rest &= rest - 1
    return size


@jitted
def _hidden_move(rules: Record, world: Record, move: int, facts: Array) -> int:
    size = features.of_move(rules, world, move, features.primiera_totals(rules, world), facts)
    could_take, could_sweep = takers(rules, table_after(rules, world, move), world.matta)
    for ahead in range(rules.players - 1):
        rest = could_take & values_of(world.hands[(world.turn + 1 + ahead) % rules.players], world.matta)
        while rest:
            facts[size] = _CAN_TAKE + 20 * ahead + (lowest(rest) >> 1) + (could_sweep & rest & -rest != 0)
            size += 1
            rest &= rest - 1
    return size
