"""Positions from seeded play, for the tests of the prover."""

import random
from dataclasses import replace
from itertools import islice

from scopa_learn.game import Cards, Round, Rules
from scopa_learn.puzzles import NotAPuzzle, prove

VARIANTS = [
    Rules.preset("scopa"),
    Rules.preset("scopa", players=3),
    Rules.preset("scopa", players=4, napola=True, re_bello=True),
    Rules.preset("scopa-casual"),
    Rules.preset("scopa", fifteen=True, fewest_cards=True),
    Rules.preset("scopa", ace_takes_all=True, faces_take_sums=False),
    Rules.preset("scopa", players=3, a_perdere=True),
    Rules.preset("escoba"),
    Rules.preset("cirulla"),
    Rules.preset("scopone"),
    Rules.preset("scopone-ten", a_perdere=True),
]


def played(rules, seed):
    """Every position of a round between players who capture when they can."""
    chooser, round_ = random.Random(seed), Round.deal(rules, seed)
    while not round_.is_over:
        yield round_
        moves = round_.legal_moves()
        round_ = round_.play(chooser.choice([move for move in moves if move.taken] or moves))


def with_cards_left(rules, seed, count):
    return list(played(rules, seed))[-count]


def other_hands(round_):
    return Cards.of(card for seat, hand in enumerate(round_.hands) if seat != round_.turn for card in hand)


def reshuffled(round_, shown, seed):
    """The same position for the seat to play, with the unseen cards elsewhere."""
    unseen = list(other_hands(round_).without(shown) + round_.stock)
    random.Random(seed).shuffle(unseen)
    cards = iter(unseen)
    hands = tuple(
        hand if seat == round_.turn else Cards.of(card if card in shown else next(cards) for card in hand)
        for seat, hand in enumerate(round_.hands)
    )
    return replace(round_, hands=hands, stock=Cards(islice(cards, len(round_.stock))))


def puzzle_or_reason(round_, shown="", goal=None, **limits):
    try:
        return prove(round_, shown, goal, **limits)
    except NotAPuzzle as refusal:
        return refusal.why
