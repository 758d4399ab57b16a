"""The twin of `game.captures`: what a card can take, and when that is a scopa."""

from scopa_learn.coach.compiled.bits import (
    ACES,
    ALL,
    COINS,
    count,
    highest,
    inlined,
    jitted,
    lowest,
    of_value,
    total_of,
    up_to,
    value_of,
    values_in,
)
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import ACE, FANTE, RE


@jitted
def forbids(rules: Record, value: int, taken: int, table: int) -> bool:
    """Whether a card of `value` is forbidden to take `taken`: the twin of each `HouseRule.forbids`."""
    return _takes_no_sums(rules) & of_value(value) != 0 and taken & of_value(value) == 0


@jitted
def _takes_no_sums(rules: Record) -> int:
    """The cards that take only their own value. As a mask, it spares `takers` asking about each."""
    return 0 if rules.faces_take_sums else ~up_to(FANTE - 1)


@jitted
def sum_needed(rules: Record, value: int) -> int:
    """What a card's captures add up to. Given such a sum, it gives back the card's value."""
    return FIFTEEN - value if rules.fifteen else value


@jitted
def takes_all(rules: Record, value: int, table: int) -> bool:
    return rules.ace_takes_all and value == ACE and table & ACES == 0


@jitted
def twins(rules: Record, table: int) -> int:
    """The values that can capture by matching a card of `table`."""
    return 0 if rules.fifteen else values_in(table)


@jitted
def is_scopa(rules: Record, world: Record, move: int) -> bool:
    table = world.table
    if move & ALL != table or table == 0 or takes_all(rules, value_of(move >> DECK_SIZE), table):
        return False
    return bool(rules.last_play_scopa or world.cards_left > 1)


@jitted
def sweepers(rules: Record, table: int) -> int:
    """The cards that would score a scopa on `table`."""
    value = sum_needed(rules, total_of(table))
    return of_value(value) if 0 < value <= RE and not forbids(rules, value, table, table) else 0


@jitted
def legal_moves(rules: Record, hand: int, table: int, moves: Array) -> int:
    """Write the moves of `hand` to `moves`, which holds MOST_MOVES, and return how many there are."""
    size, sums = 0, _sums(table)
    matching = table if rules.single_first and not rules.fifteen else 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        value, played, first = value_of(card), card << DECK_SIZE, size
        singles = matching & of_value(value)
        while singles:
            moves[size] = played | singles & -singles
            size += not forbids(rules, value, singles & -singles, table)
            singles &= singles - 1
        if takes_all(rules, value, table):
            played |= table
        elif size == first and sums >> sum_needed(rules, value) & 1:
            size = _add_sums(rules, played, table, moves, size)
        if size == first:
            moves[size] = played
            size += 1
    return size


@inlined
def takers(rules: Record, table: int) -> tuple[int, int]:
    """The values that can capture from `table`, and those that score a scopa on it."""
    found = adding_up(rules, table, 0) & (~_takes_no_sums(rules) | values_in(table))
    rest = found if rules.forbids_more else 0
    while rest:
        if not _next_sum(rules, value_of(lowest(rest)), table, 0):
            found ^= rest & -rest
        rest &= rest - 1
    return found | whole_table_takers(rules, table), sweepers(rules, table) & COINS


@jitted
def whole_table_takers(rules: Record, table: int) -> int:
    """The values that take `table` whatever it adds up to."""
    return ACES & COINS if table and takes_all(rules, ACE, table) else 0


@jitted
def adding_up(rules: Record, table: int, also: int) -> int:
    """The values whose sum can be made from `table`, together with one more card worth `also`."""
    values = 1 << 4 * sum_needed(rules, also)  # one place too high, which leaves room for the value 0
    while table:
        step = 4 * value_of(lowest(table))
        values |= values >> step if rules.fifteen else values << step
        table &= table - 1
    return values >> 4 & COINS


@jitted
def _sums(table: int) -> int:
    """Bit n is set when some cards of `table` add up to n."""
    sums = 1
    while table:
        sums |= sums << value_of(lowest(table))
        table &= table - 1
    return sums


@inlined
def _add_sums(rules: Record, played: int, table: int, moves: Array, size: int) -> int:
    """Write the captures of one card from `moves[size]` on, and return the new size."""
    value, first, fewest, taken = value_of(played >> DECK_SIZE), size, DECK_SIZE, 0
    while True:
        taken = _next_sum(rules, value, table, taken)
        if not taken:
            return size
        if rules.fewest_cards and count(taken) < fewest:
            size, fewest = first, count(taken)
        if count(taken) <= fewest:
            moves[size] = played | taken
            size += 1


@inlined
def _next_sum(rules: Record, value: int, table: int, taken: int) -> int:
    """The next set after `taken` that a card of `value` adds up to and may take. 0 starts and ends the list.

    It backtracks from high cards to low. `taken` is its own stack: its lowest card was picked last.
    """
    needed = 0 if taken else sum_needed(rules, value)
    choices = table & up_to(needed)
    while choices or taken:
        if not choices:
            card = lowest(taken)
            taken &= taken - 1
            needed += value_of(card)
            choices = table & (1 << card) - 1
            continue
        card = highest(choices)
        choices ^= 1 << card
        if value_of(card) < needed:
            taken |= 1 << card
            needed -= value_of(card)
            choices &= up_to(needed)
        elif not forbids(rules, value, taken | 1 << card, table):
            return taken | 1 << card
    return 0
