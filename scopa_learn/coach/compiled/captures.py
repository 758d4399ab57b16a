"""The twin of `game.captures`: what a card can take, and when that is a scopa.

`matta` is always the value that the 7 of cups stands for, or 0 while it is itself.
"""

from scopa_learn.coach.compiled.bits import (
    ALL,
    COINS,
    MATTA_BIT,
    coin_of,
    count,
    highest,
    inlined,
    jitted,
    lowest,
    of_values,
    plays_as,
    total_of,
    total_with,
    up_to,
    value_of,
    values_of,
)
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import ACE, FANTE, RE


@inlined
def forbids(rules: Record, value: int, taken: int, table: int, matta: int) -> bool:
    """Whether a card of `value` is forbidden to take `taken`: the twin of each `HouseRule.forbids`."""
    return _takes_no_sums(rules) & coin_of(value) != 0 and values_of(taken, matta) & coin_of(value) == 0


@jitted
def _takes_no_sums(rules: Record) -> int:
    """The cards that take only their own value. As a mask, it spares `takers` asking about each."""
    return 0 if rules.faces_take_sums else ~up_to(FANTE - 1)


@jitted
def sums_wanted(rules: Record, value: int) -> int:
    """Bit n is set when a card of `value` takes cards that add up to n."""
    return (0 if rules.fifteen else 1 << value) | (1 << FIFTEEN - value if rules.makes_fifteen else 0)


@inlined
def takes_all(rules: Record, value: int, table: int, matta: int) -> bool:
    return rules.ace_takes_all and value == ACE and values_of(table, matta) & coin_of(ACE) == 0


@jitted
def twins(rules: Record, table: int, matta: int) -> int:
    """The values that can capture by matching a card of `table`."""
    return 0 if rules.fifteen else values_of(table, matta)


@inlined
def won_by(rules: Record, world: Record, move: int) -> int:
    """The cards that `move` puts in its player's pile."""
    card = move >> DECK_SIZE
    if rules.ace_takes_itself and not world.table and takes_all(rules, plays_as(card, world.matta), 0, 0):
        return 1 << card
    return move & ALL | int(move & ALL != 0) << card


@jitted
def is_scopa(rules: Record, world: Record, move: int) -> bool:
    table = world.table
    if move & ALL != table or table == 0:
        return False
    matta = world.matta
    if takes_all(rules, plays_as(move >> DECK_SIZE, matta), table, matta) and not rules.ace_sweep_scores:
        return False
    return bool(rules.last_play_scopa or world.cards_left > 1)


@inlined
def sweepers(rules: Record, table: int, matta: int) -> int:
    """The cards that would score a scopa on `table`."""
    return of_values(_sweeping(rules, table, matta), matta)


@inlined
def _sweeping(rules: Record, table: int, matta: int) -> int:
    """The values that would score a scopa on `table`."""
    if matta or not rules.sweeps_by_sum:
        return _sweeping_by_house_rules(rules, table, matta)
    value = FIFTEEN - total_of(table) if rules.fifteen else total_of(table)
    return coin_of(value) if 0 < value <= RE else 0


@jitted
def _sweeping_by_house_rules(rules: Record, table: int, matta: int) -> int:
    total = min(total_with(table, matta), FIFTEEN)
    found = rest = _either(rules, 1 << 4 * total, 1 << 4 * (FIFTEEN - total))
    while rest:
        value = value_of(lowest(rest))
        smaller = sums_wanted(rules, value) ^ 1 << total if rules.fewest_cards else 0
        if forbids(rules, value, table, table, matta) or _can_take(rules, value, smaller, table, matta):
            found ^= rest & -rest
        rest &= rest - 1
    aces = whole_table_takers(rules, table, matta)
    return found | aces if rules.ace_sweep_scores else found & ~aces


@jitted
def legal_moves(rules: Record, hand: int, table: int, matta: int, moves: Array) -> int:
    """Write the moves of `hand` to `moves`, which holds MOST_MOVES, and return how many there are."""
    # The second copy is compiled with no thought of the matta, which makes it much quicker.
    return _moves(rules, hand, table, matta, moves) if matta else _moves(rules, hand, table, 0, moves)


@inlined
def _moves(rules: Record, hand: int, table: int, matta: int, moves: Array) -> int:
    size, sums = 0, _sums(table, matta)
    matching = table if rules.single_first and not rules.fifteen else 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        value, played, first = plays_as(card, matta), card << DECK_SIZE, size
        singles, wanted = matching & of_values(coin_of(value), matta), sums & sums_wanted(rules, value)
        while singles:
            moves[size] = played | singles & -singles
            size += not forbids(rules, value, singles & -singles, table, matta)
            singles &= singles - 1
        wanted &= ~(int(size > first) << value)
        if takes_all(rules, value, table, matta):
            played, wanted = played | table, 0
        taken = 0
        while wanted:
            taken = _next_sum(rules, value, lowest(wanted), table, matta, taken)
            if taken:
                moves[size] = played | taken
                size += 1
            else:
                wanted &= wanted - 1
        if size == first:
            moves[size] = played
            size += 1
        if rules.fewest_cards:
            size = _keep_fewest(moves, first, size)
    return size


@jitted
def _keep_fewest(moves: Array, first: int, last: int) -> int:
    """Of one card's captures from `first` up to `last`, keep the smallest. Returns where they now end."""
    size, fewest = first, DECK_SIZE
    for place in range(first, last):
        cards = count(moves[place] & ALL)
        if cards < fewest:
            size, fewest = first, cards
        if cards == fewest:
            moves[size] = moves[place]
            size += 1
    return size


@inlined
def takers(rules: Record, table: int, matta: int) -> tuple[int, int]:
    """The values that can capture from `table`, and those that score a scopa on it."""
    found = adding_up(rules, table, matta, 0) & (~_takes_no_sums(rules) | values_of(table, matta))
    rest = found if rules.forbids_more else 0
    while rest:
        value = value_of(lowest(rest))
        if not _can_take(rules, value, sums_wanted(rules, value), table, matta):
            found ^= rest & -rest
        rest &= rest - 1
    return found | whole_table_takers(rules, table, matta), _sweeping(rules, table, matta)


@inlined
def whole_table_takers(rules: Record, table: int, matta: int) -> int:
    """The values that take `table` whatever it adds up to."""
    return coin_of(ACE) if table and takes_all(rules, ACE, table, matta) else 0


@jitted
def adding_up(rules: Record, table: int, matta: int, also: int) -> int:
    """The values whose sum can be made from `table`, together with one more card worth `also`."""
    equal, completing = 1 << 4 * also, 1 << 4 * (FIFTEEN - also)
    if matta and table & MATTA_BIT:
        table ^= MATTA_BIT
        equal, completing = equal | equal << 4 * matta, completing | completing >> 4 * matta
    while table:
        step = 4 * value_of(lowest(table))
        equal |= equal << step
        completing |= completing >> step
        table &= table - 1
    return _either(rules, equal, completing)


@inlined
def _either(rules: Record, equal: int, completing: int) -> int:
    """Of the values that equal a sum and those that make 15 with one, those that capture in this game.

    Both are given one place too high, which leaves room for the value 0.
    """
    return ((0 if rules.fifteen else equal) | (completing if rules.makes_fifteen else 0)) >> 4 & COINS


@inlined
def _sums(table: int, matta: int) -> int:
    """Bit n is set when some cards of `table` add up to n."""
    sums = 1
    while table:
        sums |= sums << plays_as(lowest(table), matta)
        table &= table - 1
    return sums


@jitted
def _can_take(rules: Record, value: int, wanted: int, table: int, matta: int) -> bool:
    """Whether a card of `value` may take a set that adds up to one of the sums `wanted`."""
    while wanted and not _next_sum(rules, value, lowest(wanted), table, matta, 0):
        wanted &= wanted - 1
    return wanted != 0


@inlined
def _next_sum(rules: Record, value: int, total: int, table: int, matta: int, taken: int) -> int:
    """The next set after `taken` that makes `total` and that `value` may take. 0 starts and ends the list.

    It backtracks from high cards to low. `taken` is its own stack: its lowest card was picked last.
    """
    wild = MATTA_BIT if matta else 0  # its place in the order says nothing of its value
    needed = 0 if taken else total
    choices = 0 if taken else table & (up_to(needed) | wild)
    while choices or taken:
        if not choices:
            card = lowest(taken)
            taken &= taken - 1
            needed += plays_as(card, matta)
            choices = table & (1 << card) - 1
            continue
        card = highest(choices)
        choices ^= 1 << card
        left = needed - plays_as(card, matta)
        if left > 0:
            taken, needed = taken | 1 << card, left
            choices &= up_to(needed) | wild
        elif left == 0 and not forbids(rules, value, taken | 1 << card, table, matta):
            return taken | 1 << card
    return 0
