"""The positions in which a switch makes a difference. A random deal can go by without meeting one."""

import random
from functools import cache
from itertools import islice

from scopa_learn import DECK, Cards, Round, Rules
from scopa_learn.game.captures import FIFTEEN

MOST = 12  # of each kind, for one switch


def _adding_up(total, cards, chooser):
    found = []
    while fitting := [card for card in cards.without(found) if card.value <= total]:
        found.append(chooser.choice(fitting))
        total -= found[-1].value
    return found


def _plays(chooser):
    """Every card sweeps a twin and some sums, and meets tables that give it a choice."""
    for card in DECK:
        rest = DECK.without([card])
        twin = rest.of_value(card.value)[card.index % 4 - 1]
        sums = [_adding_up(total, rest, chooser) for total in (card.value, card.value, FIFTEEN - card.value)]
        for table in ([twin], *sums, {twin, *sums[0]}, {*sums[0], *sums[1]}, chooser.sample(rest, 4)):
            reply = [chooser.choice(rest.without(table))] if chooser.random() < 0.9 else []
            yield {"hands": [[card], reply], "table": Cards.of(table)}


def _counts(chooser):
    """The last card of a round, with piles from even to lopsided."""
    for share in (0.5, 0.7, 0.9, 1) * 10:
        card, *rest = chooser.sample(DECK, len(DECK))
        cut, scope = round(share * len(rest)), [chooser.randrange(4), chooser.randrange(4)]
        yield {"hands": [[card], []], "piles": [rest[:cut], rest[cut:]], "scope": scope, "last_capture": 0}


_chooser = random.Random(1)
PLAYS = list(_plays(_chooser))
_chooser.shuffle(PLAYS)
COUNTS = list(_counts(_chooser))  # Add here, or to PLAYS, a position that a rarer rule needs.


def _outcomes(round_):
    return {move: round_.play(move).score().points for move in round_.legal_moves()}


@cache
def _standard():
    return [[_outcomes(Round.from_cards(Rules(), **cards)) for cards in kind] for kind in (PLAYS, COUNTS)]


@cache
def positions_changed_by(rules):
    """Rounds of one or two cards whose moves or points are not those of the standard game."""
    found = []
    for kind, usual in zip((PLAYS, COUNTS), _standard(), strict=True):
        rounds = zip((Round.from_cards(rules, **cards) for cards in kind), usual, strict=True)
        found += islice((round_ for round_, outcomes in rounds if _outcomes(round_) != outcomes), MOST)
    return found
