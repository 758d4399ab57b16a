"""Self-play and its gradients, for `scripts/train.py`. Nothing here runs when people play.

Beside the player's network a critic is trained, which sees every hand and predicts the margin after each
move. The player follows the policy gradient over all the critic's predictions, corrected by how the round
really went on. The critic is thrown away afterwards.
"""

import math

import numpy as np

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.bits import inlined, jitted, lowest, values_of
from scopa_learn.coach.compiled.captures import is_scopa, takers
from scopa_learn.coach.compiled.clues import play_and_note
from scopa_learn.coach.compiled.engine import lead, must_redeal, open_round, score, side_of, table_after
from scopa_learn.coach.compiled.layout import MOST_SEATS, MOST_SIDES, SKILLED, Array, Record
from scopa_learn.coach.compiled.network import output, random_place, rate, softmax, summed
from scopa_learn.coach.compiled.playout import random_below, random_share
from scopa_learn.coach.compiled.vectors import Vector, add_to_row, row, scaled, where_positive
from scopa_learn.coach.compiled.weights import STEPS
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.rules import REDEAL_SIZE

_HOLDS = features.FEATURES  # seats ahead, card
_CAN_TAKE = _HOLDS + 3 * DECK_SIZE  # seats ahead, value, whether it clears the table
CRITIC_FEATURES = _CAN_TAKE + 3 * 10 * 2

TRUST = 0.9  # in what happened next, against the critic's prediction: the lambda of TD(lambda)
SLIPS = 3  # moves in a hundred are random, so that the network also meets the positions that people reach
RARE = 0.1  # a less likely move is learned from only now and then, and counts for more when it is
MOST_NOTED = 8
# A move to learn from: its chance, its share among those noted, what the critic makes of it, and its facts.
NOTED = np.dtype(
    [
        ("move", "i8"),
        ("chance", "f8"),
        ("share", "f8"),
        ("value", "f8"),
        ("found", "i8"),
        ("facts", "i8", 128),
    ],
    align=True,
)


def practise(
    rules: Record,
    hand_size: int,
    table_size: int,
    rounds: int,
    temperature: float,
    player: Array,
    critic: Array,
    player_gradient: Array,
    critic_gradient: Array,
    worlds: Array,
    scratch: Record,
    notes: Array,
    outlook: Array,
) -> float:
    """Play `rounds` with these hand and table sizes, add up the gradients, and return the critic's error.

    `temperature` is the gap, in points, at which the better of two moves should be e times as likely.
    `worlds` and `notes` have room for a whole round, and `worlds[0].luck` carries on from call to call.
    """
    error = 0.0
    for _ in range(rounds):
        _deal(rules, worlds[0], hand_size, table_size)
        while must_redeal(rules, worlds[0].table):
            _deal(rules, worlds[0], hand_size, table_size)
        open_round(rules, worlds[0])
        length = worlds[0].cards_left
        for ply in range(length):
            worlds[ply + 1] = worlds[ply]
            world = worlds[ply + 1]
            _choose(world, scratch, rate(rules, world, player, SKILLED, scratch), notes[ply])
            play_and_note(rules, world, notes[ply, 0].move)
        end = worlds[length]
        score(rules, end)
        for side in range(rules.sides):  # what is declared is luck, which would only blur the lesson
            outlook[side] = lead(rules, end.points, side) - lead(rules, end.declared, side)
        for ply in range(length - 1, -1, -1):
            world, size = worlds[ply], 1
            while size < MOST_NOTED and notes[ply, size].share:
                size += 1
            noted, side = notes[ply, :size], side_of(rules, world.turn)
            expected = _judge(rules, world, noted, outlook[side], critic, critic_gradient, scratch.facts)
            surprise = outlook[side] - noted[0].value
            if size > 1:
                _improve(rules, world, noted, surprise, temperature, player, player_gradient, scratch.facts)
            outlook[side] = expected + TRUST * surprise
            if rules.sides == 2:
                outlook[1 - side] = -outlook[side]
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


@jitted
def _choose(world: Record, scratch: Record, size: int, noted: Array) -> None:
    """Pick one of the moves that were rated. Note it first, and then the others that are worth the time."""
    softmax(scratch, size, 1.0)
    slips = random_below(world, 100) < SLIPS
    choice = random_below(world, size) if slips else random_place(world, scratch, size)
    noted[0].move = scratch.moves[choice]
    whole = noted[0].chance = noted[0].share = scratch.ratings[choice] + 1e-9
    kept = 1
    for place in range(size):
        chance = scratch.ratings[place]
        if place != choice and kept < MOST_NOTED and chance > RARE * random_share(world):
            noted[kept].move, noted[kept].chance = scratch.moves[place], chance
            noted[kept].share = max(chance, RARE)
            whole += noted[kept].share
            kept += 1
    for place in range(MOST_NOTED):
        noted[place].share *= (place < kept) / whole


@jitted
def _judge(
    rules: Record, world: Record, noted: Array, outcome: float, critic: Array, gradient: Array, facts: Array
) -> float:
    """Value each noted move, teach the critic the `outcome` of the first, and return the position's value."""
    known = _hidden_position(rules, world, facts)
    shared, primiera = summed(critic, facts, known), features.primiera_totals(rules, world)
    made, expected = lead(rules, world.scope, side_of(rules, world.turn)), 0.0
    for place in range(len(noted)):
        each = noted[place]
        each.found = features.of_move(rules, world, each.move, primiera, each.facts)
        found = _hidden_move(rules, world, each.move, each.facts, each.found)
        hidden = shared + summed(critic, each.facts, found)
        each.value = output(critic, SKILLED, hidden) + made + rules.aim * is_scopa(rules, world, each.move)
        expected += each.share * each.value
        if place == 0:
            push = backpropagate(critic, gradient, SKILLED, hidden, outcome - each.value, each.facts, found)
            add_to_rows(gradient, facts, known, push)
    return expected


@jitted
def _improve(
    rules: Record,
    world: Record,
    noted: Array,
    surprise: float,
    temperature: float,
    player: Array,
    gradient: Array,
    facts: Array,
) -> None:
    """Favour the moves that the critic values, and the one made if it went better than the critic thought."""
    known = features.of_position(rules, world, facts)
    shared, usual = summed(player, facts, known), 0.0
    pushed = scaled(shared, 0)
    for each in noted:
        each.value -= temperature * math.log(each.chance)
        usual += each.share * each.value
    for place in range(len(noted)):
        each = noted[place]
        gain = each.share * (each.value - usual)
        gain += ((place == 0) - each.share) * surprise * min(1.0, 20 * noted[0].chance)
        hidden = shared + summed(player, each.facts, each.found)
        pushed = pushed + backpropagate(player, gradient, SKILLED, hidden, gain, each.facts, each.found)
    add_to_rows(gradient, facts, known, pushed)


@inlined
def backpropagate(
    weights: Array, gradient: Array, style: int, hidden: Vector, amount: float, facts: Array, size: int
) -> Vector:
    """Move an output by `amount`. Returns the first layer's share, which the position's facts get too."""
    add_to_row(gradient, features.OUTPUT + style, scaled(where_positive(hidden, hidden), amount / STEPS))
    push = scaled(where_positive(hidden, row(weights, features.OUTPUT + style)), amount / STEPS)
    add_to_rows(gradient, facts, size, push)
    return push


@inlined
def add_to_rows(gradient: Array, facts: Array, size: int, push: Vector) -> None:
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
def _hidden_move(rules: Record, world: Record, move: int, facts: Array, size: int) -> int:
    """Add to the `size` facts of a move which of the other hands can take what it leaves."""
    could_take, could_sweep = takers(rules, table_after(rules, world, move), world.matta)
    for ahead in range(rules.players - 1):
        rest = could_take & values_of(world.hands[(world.turn + 1 + ahead) % rules.players], world.matta)
        while rest:
            facts[size] = _CAN_TAKE + 20 * ahead + (lowest(rest) >> 1) + (could_sweep & rest & -rest != 0)
            size += 1
            rest &= rest - 1
    return size
