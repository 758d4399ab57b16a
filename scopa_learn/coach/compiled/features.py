"""What the network is told about a position and a move: a short list of facts, each with its own number.

Only the mover's hand and what everybody can see or has seen are read here. Any change needs new weights.
"""

import math

from scopa_learn.coach.compiled.bits import (
    ALL,
    COINS,
    SETTEBELLO_BIT,
    SEVENS,
    SIXES,
    count,
    highest,
    jitted,
    lowest,
    of_values,
    total_with,
    value_of,
    values_of,
)
from scopa_learn.coach.compiled.captures import (
    adding_up,
    is_scopa,
    sums_wanted,
    takers,
    twins,
    whole_table_takers,
    won_by,
)
from scopa_learn.coach.compiled.clues import LAID
from scopa_learn.coach.compiled.engine import best_of_suits, side_of, table_after
from scopa_learn.coach.compiled.layout import SIMPLE, TRAINED_RULES, Array, Record
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.captures import FIFTEEN

_sizes: list[int] = []


def _block(*shape: int) -> int:
    """Set aside one number for each combination, and return the first."""
    _sizes.append(math.prod(shape))
    return sum(_sizes[:-1])


OUTPUT = _block(SIMPLE)  # not facts: the weights of the second layer, for each style that has a network
_STAGE = _block(3, DECK_SIZE + 1)  # players, cards left
_SEAT = _block(4, 4)  # seat, cards in hand
_LAST_CAPTURE = _block(3, 2)  # whose, whether the end is near
_SWITCH = _block(len(TRAINED_RULES))
_FACE_UP = _block(2, 2)  # our hand, the next player's
_VALUE = _block(10, 4, 3, 5)  # how many of it are in hand, on the table, unseen
_COIN = _block(10, 5)  # where it is
_SEVENS, _SIXES = _block(5, 5), _block(5, 5)  # ours, theirs
_THEIR_CARDS = _block(22)

_PLAYED = _block(DECK_SIZE, 2)  # whether it captures
_SPENT = _block(10, 3, 4)  # the value played: in hand, unseen
_TAKEN = _block(DECK_SIZE)
_HAUL = _block(6, 2)  # cards taken, whether it is a scopa
_COMPANY = _block(4, 5, 4, 2)  # the same value in hand, unseen and in partner's clues; whether it captures
_OUR_CARDS, _COINS, _PRIMIERA = _block(22), _block(7, 7), _block(21)  # after the move
_LEFT = _block(5, 17)  # cards on the table, their total
_UNPAIRED = _block(7, 2, 2)  # how many values, whether the 7 is one, whether the dealer is on our side
_TAKER = _block(10, 3, 5, 3)  # a value that can capture next: how, unseen, in hand
_TAKER_CLUES = _block(3, 3, 4, 4, 4)  # how, unseen, each other player's clues
# A taker: unseen, passed up by the next player. What then sweeps the rest: unseen, in hand, partner's clues.
_REBOUND = _block(3, 2, 4, 2, 4)
_THREAT = _block(2, 13)  # a scopa or any capture, how likely
_SEVEN_TAKER = _block(2, 5)  # whether a 7 can capture next, where the settebello is
_SEVEN_AT_RISK = _block(2, 7, 2)  # a 7 left or the settebello, unseen cards that take it, whether we can
FEATURES = sum(_sizes)


@jitted
def _held(cards: int, place: int) -> int:
    """How many cards of the value whose coin has index `place`."""
    return count(cards >> place & 15)


@jitted
def _clue(clues: int, place: int) -> int:
    """0 for none, or the most telling clue from 1 to 3."""
    return highest((clues >> place & 7) << 1 | 1)


@jitted
def _where(card: int, hand: int, table: int, ours: int, unseen: int) -> int:
    return (card & hand != 0) + 2 * (card & table != 0) + 3 * (card & ours != 0) + 4 * (card & unseen != 0)


@jitted
def _following(rules: Record, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


@jitted
def _piles(rules: Record, world: Record) -> tuple[int, int, int]:
    """The mover's pile, the biggest other pile, and the cards still to come from others or the stock."""
    side = side_of(rules, world.turn)
    theirs, third = world.piles[0 if side else 1], world.piles[1 if side == 2 else 2]
    seen = world.hands[world.turn] | world.table | world.piles[side] | theirs | third
    return world.piles[side], third if count(third) > count(theirs) else theirs, ALL & ~seen


@jitted
def of_position(rules: Record, world: Record, facts: Array) -> int:
    """Write the facts that all moves share, and return how many there are."""
    hand, table = world.hands[world.turn], world.table
    ours, theirs, unseen = _piles(rules, world)
    last = (world.last_capture >= 0) + (world.last_capture == side_of(rules, world.turn))
    facts[0] = _STAGE + (rules.players - 2) * (DECK_SIZE + 1) + world.cards_left
    facts[1] = _SEAT + 4 * world.turn + min(count(hand), 4) - 1
    facts[2] = _LAST_CAPTURE + 2 * last + (world.cards_left <= 12)
    facts[3] = _SEVENS + 5 * count(ours & SEVENS) + count(theirs & SEVENS)
    facts[4] = _SIXES + 5 * count(ours & SIXES) + count(theirs & SIXES)
    facts[5] = _THEIR_CARDS + min(count(theirs), 21)
    size = 6
    for place in range(0, DECK_SIZE, 4):
        mine, laid = min(_held(hand, place), 3), min(_held(table, place), 2)
        facts[size] = _VALUE + ((place + mine) * 3 + laid) * 5 + _held(unseen, place)
        size += 1
    in_runs = rules.napola or rules.piccola or rules.grande
    rest = COINS if in_runs else COINS & (hand | table) | SETTEBELLO_BIT
    while rest:
        facts[size] = _COIN + 5 * (lowest(rest) >> 2) + _where(rest & -rest, hand, table, ours, unseen)
        size += 1
        rest &= rest - 1
    if world.shown:
        next_hand = world.hands[_following(rules, world.turn)]
        facts[size] = _FACE_UP + 2 * (hand & world.shown != 0) + (next_hand & world.shown != 0)
        size += 1
    rest = rules.house_rules
    while rest:
        facts[size] = _SWITCH + lowest(rest)
        size += 1
        rest &= rest - 1
    return size


@jitted
def primiera_totals(rules: Record, world: Record) -> tuple[int, int]:
    """The mover's and the rival's, which are worked out once for all the moves."""
    ours, theirs, _unseen = _piles(rules, world)
    return best_of_suits(ours)[0], best_of_suits(theirs)[0]


@jitted
def of_move(rules: Record, world: Record, move: int, primiera: tuple[int, int], facts: Array) -> int:
    """Write what `move` wins and what it leaves, and return how many facts there are."""
    seat, card, taken = world.turn, move >> DECK_SIZE, move & ALL
    ours, theirs, unseen = _piles(rules, world)
    won, table, matta = won_by(rules, world, move), table_after(rules, world, move), world.matta
    hand, place, captures = world.hands[seat] ^ 1 << card, card & ~3, int(won != 0)
    ours |= won
    following = _following(rules, seat)
    face_up = world.shown & world.hands[following]
    feared = face_up or unseen & ~world.shown  # what the next player may hold
    next_clues = values_of(face_up, matta) * LAID if face_up else world.clues[following]
    partner_clues = world.clues[seat ^ 2] if rules.players == 4 else 0
    last_clues = world.clues[seat - 1 if seat else rules.players - 1] if rules.players > 2 else 0
    could_take, could_sweep = takers(rules, table, matta)

    company = (_held(hand, place) * 5 + _held(unseen, place)) * 4 + _clue(partner_clues, place)
    lead = (best_of_suits(ours)[0] if won else primiera[0]) - primiera[1]
    loose = hand | table | unseen
    unpaired = (loose ^ loose >> 1 ^ loose >> 2 ^ loose >> 3) & COINS
    with_dealer = side_of(rules, seat) == side_of(rules, rules.players - 1)
    scale = (4, 1) if face_up else (count(hand) + 1, count(feared) + 1)  # a card in sight is a sure threat
    facts[0] = _PLAYED + 2 * card + captures
    facts[1] = _HAUL + 2 * min(count(taken), 5) + is_scopa(rules, world, move)
    facts[2] = _COMPANY + 2 * company + captures
    facts[3] = _OUR_CARDS + min(count(ours), 21)
    facts[4] = _COINS + 7 * min(count(ours & COINS), 6) + min(count(theirs & COINS), 6)
    facts[5] = _PRIMIERA + min(max(lead, -20), 20) // 2 + 10
    facts[6] = _UNPAIRED + 4 * min(count(unpaired), 6) + 2 * (unpaired & SEVENS != 0) + with_dealer
    facts[7] = _THREAT + min(8 * count(feared & of_values(could_sweep, matta)) * scale[0] // scale[1], 12)
    facts[8] = _THREAT + 13 + min(3 * count(feared & of_values(could_take, matta)) * scale[0] // scale[1], 12)
    facts[9] = (
        _SEVEN_TAKER + 5 * (could_take & SEVENS != 0) + _where(SETTEBELLO_BIT, hand, table, ours, unseen)
    )
    facts[10] = _SPENT + ((place >> 2) * 3 + min(_held(hand, place), 2)) * 4 + min(_held(unseen, place), 3)
    size, rest = 11, taken
    while rest:
        facts[size] = _TAKEN + lowest(rest)
        size += 1
        rest &= rest - 1
    total = total_with(table, matta)
    facts[size] = _LEFT + 17 * min(count(table), 4) + min(total, 16)
    size += 1
    matched = twins(rules, table, matta)
    sevens = table & SEVENS
    if sevens:
        others = table ^ sevens & -sevens
        grabs = adding_up(rules, others, matta, 7) | whole_table_takers(rules, others, matta)
        grabs = of_values(grabs & could_take & ~(matched & ~SEVENS), matta)
        risk = 7 * (sevens & SETTEBELLO_BIT != 0) + min(count(feared & grabs), 6)
        facts[size] = _SEVEN_AT_RISK + 2 * risk + (hand & grabs != 0)
        size += 1
    rest = could_take & values_of(hand | feared, matta)
    while rest:
        place = lowest(rest)
        how, cards = 2 if could_sweep >> place & 1 else matched >> place & 1, of_values(rest & -rest, matta)
        out = min(count(feared & cards), 4)
        facts[size] = _TAKER + (((place >> 2) * 3 + how) * 5 + out) * 3 + min(count(hand & cards), 2)
        out, clue = min(out, 3), _clue(next_clues, place)
        clues = 16 * clue + 4 * _clue(partner_clues, place) + _clue(last_clues, place)
        facts[size + 1] = _TAKER_CLUES + 64 * (3 * how + out - 1) + clues
        size += 1 + ((out > 0) & (clues > 0))
        left = min(max(total - lowest(sums_wanted(rules, value_of(place))), 0), FIFTEEN)
        at = 4 * lowest(sums_wanted(rules, left)) - 4 & 63  # beyond the deck if no value adds up to that
        rebound = (2 * out - 2 + (clue > 1)) * 4 + min(_held(unseen, at), 3)
        facts[size] = _REBOUND + (2 * rebound + (_held(hand, at) > 0)) * 4 + _clue(partner_clues, at)
        size += (out > 0) & (how < 2) & (at < DECK_SIZE)
        rest &= rest - 1
    return size
