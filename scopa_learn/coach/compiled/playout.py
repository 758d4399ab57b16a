"""Guessing the hidden cards, and playing a guess out to the end of the round."""

import numpy as np

from scopa_learn.coach.compiled.bits import ALL, count, inlined, jitted, lowest
from scopa_learn.coach.compiled.captures import is_scopa, legal_moves, sweepers, won_by
from scopa_learn.coach.compiled.engine import declaration
from scopa_learn.coach.compiled.layout import MOST_SEATS, MOST_SIDES, Array, Record
from scopa_learn.coach.masks import DECK_SIZE

GREEDY_PERCENT = 70
_MOST_SHUFFLES = 500  # in a position that was made up, perhaps no deal fits

# SplitMix64. Its state is a plain counter, so any number is a good seed.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_27, _30, _32 = np.uint64(27), np.uint64(30), np.uint64(32)
_DRAWS_PER_DEAL = np.uint64(1024)


@jitted
def random_below(world: Record, limit: int) -> int:
    """A random number from 0 to `limit - 1`."""
    world.luck += _STEP
    mixed = (world.luck ^ world.luck >> _30) * _MIX_1
    mixed = (mixed ^ mixed >> _27) * _MIX_2
    return np.int64(mixed >> _32) * limit >> 32  # type: ignore[return-value]


@jitted
def random_share(world: Record) -> float:
    """A random number from 0 up to 1."""
    return random_below(world, 1 << 24) / (1 << 24)


@jitted
def skip_ahead(world: Record) -> None:
    """Pass over the random numbers that a copy of `world` may use."""
    world.luck += _DRAWS_PER_DEAL * _STEP


@jitted
def sample(rules: Record, view: Record, world: Record, seed: np.uint64, deal: int) -> None:
    """Set `world` to a deal that agrees with `view`. A seed and a deal number fix all the luck to come."""
    world.luck = seed + np.uint64(deal) * _DRAWS_PER_DEAL * _STEP
    for _ in range(_MOST_SHUFFLES):
        _shuffle(view, world)
        if fits(rules, view, world):
            break
    for side in range(MOST_SIDES):
        world.piles[side] = view.piles[side]
        world.scope[side] = world.declared[side] = 0
    world.table, world.turn, world.last_capture = view.table, view.turn, view.last_capture
    world.shown, world.matta = view.shown, view.matta


@inlined
def fits(rules: Record, view: Record, world: Record) -> bool:
    """Whether `world` gives no seat a hand that it would have declared, and did not."""
    rest = view.undeclared
    while rest and not declaration(rules, world.hands[lowest(rest)] | view.played[lowest(rest)])[0]:
        rest &= rest - 1
    return bool(rest == 0)


@inlined
def _shuffle(view: Record, world: Record) -> None:
    """Deal the unseen cards to the hands and the stock."""
    for place in range(DECK_SIZE):
        world.stock[place] = view.unseen[place]
    left = view.unseen_size
    world.cards_left = world.stock_size = view.stock_size
    for seat in range(MOST_SEATS):
        world.cards_left += view.hand_sizes[seat]
        hand = view.hands[seat]
        for _ in range(view.hand_sizes[seat] - count(hand)):
            pick = random_below(world, left)
            left -= 1
            hand |= 1 << world.stock[pick]
            world.stock[pick] = world.stock[left]
        world.hands[seat] = hand
    for place in range(view.stock_size):
        pick = place + random_below(world, left - place)
        world.stock[place], world.stock[pick] = world.stock[pick], world.stock[place]


@inlined
def greedy_move(rules: Record, world: Record, moves: Array, size: int) -> tuple[int, int]:
    """The first of `moves` with the highest `greedy.gains`, and that gain, from the mover's view."""
    table, matta = world.table, world.matta
    seen = world.hands[world.turn] | table | world.piles[0] | world.piles[1] | world.piles[2]
    feared, cost = ~(seen | world.shown), rules.sweeper_cost
    if world.shown and world.shown & world.hands[(world.turn + 1) % rules.players]:
        feared, cost = world.hands[(world.turn + 1) % rules.players], rules.scopa_worth
    best, best_gain = 0, -(1 << 30)
    for place in range(size):
        move = moves[place]
        gain, rest = rules.worth[move >> DECK_SIZE], move & ALL
        won = won_by(rules, world, move)
        if not won:
            gain = -(gain >> 1)
        elif is_scopa(rules, world, move):
            gain += rules.scopa_worth
        while rest:
            gain += rules.worth[lowest(rest)]
            rest &= rest - 1
        threats = count(feared & sweepers(rules, (table | 1 << (move >> DECK_SIZE)) ^ won, matta))
        gain = rules.aim * (gain - cost * threats)
        if gain > best_gain:
            best, best_gain = move, gain
    return best, best_gain


@inlined
def playout_move(rules: Record, world: Record, moves: Array) -> int:
    size = legal_moves(rules, world.hands[world.turn], world.table, world.matta, moves)
    if size > 1 and random_below(world, 100) < GREEDY_PERCENT:
        return greedy_move(rules, world, moves, size)[0]
    return moves[random_below(world, size)]  # type: ignore[no-any-return]
