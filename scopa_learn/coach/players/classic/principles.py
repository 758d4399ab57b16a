"""The traditional principles. Each looks at one move: above zero speaks for it, below zero against.

A principle has a weight for Scopone, one for Scopa and one for a perdere, where most advice is reversed.
The weights were tuned by play, and a missing one means that the principle does not hold in that game.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from scopa_learn.coach.players.classic.choice import Choice
from scopa_learn.coach.players.classic.threats import threats
from scopa_learn.game import Rules, Suit
from scopa_learn.game.captures import like_takes_like, ranks_pair_up

Principle = Callable[[Choice], float]
_WEIGHTS: dict[Principle, Callable[[Rules], float]] = {}


def principle(
    *, scopone: float = 0, scopa: float = 0, a_perdere: float = 0, needs: Callable[[Rules], bool] = bool
) -> Callable[[Principle], Principle]:
    """Give a principle its weights. It holds only under the rules of which `needs` is true."""

    def weight(rules: Rules) -> float:
        return needs(rules) * (a_perdere if rules.a_perdere else scopa if rules.has_stock else scopone)

    def register(rule: Principle) -> Principle:
        _WEIGHTS[rule] = weight
        return rule

    return register


@lru_cache(maxsize=64)
def weighted(rules: Rules) -> list[tuple[Principle, float]]:
    """The principles that hold under these rules."""
    return [(rule, weight(rules)) for rule, weight in _WEIGHTS.items() if weight(rules)]


# What to take


@principle(scopone=1.0, scopa=1.0, a_perdere=-1.0)
def sweep_the_table(choice: Choice) -> float:
    """A scopa is a point in hand."""
    return choice.view.is_scopa(choice.move)


@principle(scopone=1.6, scopa=1.9, a_perdere=-1.1)
def win_the_settebello(choice: Choice) -> float:
    """It is a point by itself. So is the Re Bello, and the Napola is more, where they count."""
    return math.fsum(map(choice.reading.prize, choice.won))


@principle(scopone=0.22, scopa=0.16, a_perdere=-0.17)
def win_sevens(choice: Choice) -> float:
    """Sevens make the primiera; sixes and aces come next."""
    return math.fsum(map(choice.reading.primiera, choice.won))


@principle(scopone=0.26, scopa=0.19, a_perdere=-0.3)
def win_coins(choice: Choice) -> float:
    """Until one side has six."""
    return choice.reading.coins_open * sum(card.suit is Suit.COINS for card in choice.won)


@principle(scopone=0.09, scopa=0.04, a_perdere=-0.15)
def win_cards(choice: Choice) -> float:
    """Until one side has twenty-one."""
    return choice.reading.cards_open * len(choice.won)


@principle(scopone=0.35, scopa=0.34)
def bring_good_cards_home(choice: Choice) -> float:
    """Play a seven or a coin into a capture while you can: later you may have to discard it."""
    return choice.worth([choice.move.card]) if choice.won else 0


@principle(scopone=0.25, scopa=0.28, needs=like_takes_like)
def let_a_sure_capture_wait(choice: Choice) -> float:
    """When nobody else can hold its rank, a table card is likely to be there next turn."""
    return -bool(len(choice.move.taken) == 1 and choice.hand and not choice.reading.out[choice.rank])


# What to leave


@principle(scopone=3.1, scopa=1.7, a_perdere=-0.1)
def leave_a_safe_table(choice: Choice) -> float:
    """Leave a total that no unseen card sweeps: in the standard game, 11 or more is always safe."""
    return choice.next_lacks(choice.sweepers) - 1


@principle(scopone=1.1, scopa=0.9, a_perdere=-0.7)
def give_nothing_away(choice: Choice) -> float:
    """Leave the next player no good capture, such as 3 + 4 while sevens are out."""
    return -choice.haul(choice.reading.next_holds)


@principle(scopone=0.6, scopa=0.2)
def mind_the_other_opponent(choice: Choice) -> float:
    """What the next player cannot take, the one before you may."""
    return -choice.haul(choice.reading.other_opponent_holds)


@principle(scopone=0.24, scopa=0.32)
def leave_no_good_card_lying(choice: Choice) -> float:
    """A good card on the table is as likely to be theirs as yours."""
    return -choice.worth(choice.table)


@principle(scopone=0.3, scopa=0.1, a_perdere=-0.35)
def prepare_a_capture(choice: Choice) -> float:
    """Leave something that a card in your hand can take."""
    return choice.my_haul()


@principle(scopa=0.6, a_perdere=-0.2)
def force_a_discard(choice: Choice) -> float:
    """Leave the next player nothing to take."""
    return choice.next_lacks(choice.replies)


@principle(scopone=0.9, scopa=0.5)
def mulinello(choice: Choice) -> float:
    """Leave what your side can take and the next player cannot: they discard, and you capture again."""
    alone = choice.view.rules.players == 2
    ours = choice.my_haul() if alone else choice.haul(choice.reading.partner_holds)
    return choice.next_lacks(choice.replies) * ours


@principle(scopone=0.6, scopa=0.8)
def set_up_a_sweep(choice: Choice) -> float:
    """Leave a table where the next player's capture leaves your side a scopa."""
    return math.fsum(
        choice.reading.next_holds[rank] * choice.we_hold(sweeper)
        for rank, rest in choice.replies.items()
        for sweeper in threats(choice.view.rules, rest, choice.view.cards_left == 3).sweepers
    )


# What to discard and what to keep


@principle(scopone=0.6, scopa=0.16, needs=like_takes_like)
def discard_from_a_double(choice: Choice) -> float:
    """Lead a rank that you hold twice: you may take it back, and partner learns what you hold."""
    return not choice.won and choice.rank in choice.ranks_kept


@principle(scopone=0.55, scopa=0.25, needs=like_takes_like)
def discard_a_spent_rank(choice: Choice) -> float:
    """The fewer of a rank are still out, the safer it is to lead."""
    return 0 if choice.won else -len(choice.reading.out[choice.rank]) / 3


@principle(scopone=0.56, scopa=0.6, a_perdere=-0.47, needs=like_takes_like)
def keep_high_cards(choice: Choice) -> float:
    """A high card takes sums, so it has more ways to capture later."""
    return -choice.rank / 10 if choice.hand else 0


@principle(scopone=0.4, scopa=0.5, needs=like_takes_like)
def keep_a_card_for_the_last_capture(choice: Choice) -> float:
    """The last capture takes the leftovers, so end with a card whose twin is still in play."""
    if choice.view.stock_size or len(choice.hand) != 1:
        return 0
    [last] = choice.ranks_kept
    return bool(choice.reading.out[last]) or last in map(choice.view.value_of, choice.table)


# Playing with a partner


@principle(scopone=0.3, scopa=0.05, needs=like_takes_like)
def answer_partners_lead(choice: Choice) -> float:
    """If an opponent took partner's discard, lead that rank again: partner probably holds another."""
    return not choice.won and choice.rank in choice.reading.partner_lost


@principle(scopone=0.15, scopa=0.05, needs=like_takes_like)
def leave_partners_double(choice: Choice) -> float:
    """Partner means to take that discard back."""
    reading = choice.reading
    return -math.fsum(
        reading.partner_holds[c.value] for c in choice.move.taken if c in reading.partner_discards
    )


# Pariglio and spariglio


@principle(scopone=0.08, needs=ranks_pair_up)
def pariglio(choice: Choice) -> float:
    """The dealer's side keeps the ranks paired: then it can answer every card, and captures last."""
    return len(choice.reading.unpaired) - len(choice.unpaired) if choice.reading.dealers_side else 0


@principle(scopone=0.15, needs=ranks_pair_up)
def spariglio(choice: Choice) -> float:
    """The leader's side takes sums, to unpair the ranks."""
    return 0 if choice.reading.dealers_side else len(choice.unpaired) - len(choice.reading.unpaired)


@principle(scopone=0.38, needs=ranks_pair_up)
def sevens_above_all(choice: Choice) -> float:
    """The rank that matters most for the dealer's side to keep paired, and for the other to unpair."""
    unpairs = (7 in choice.unpaired) - (7 in choice.reading.unpaired)
    return -unpairs if choice.reading.dealers_side else unpairs
