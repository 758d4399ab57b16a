"""The positions in which a switch makes a difference. A random deal can go by without meeting one."""

import random
from functools import cache
from itertools import islice

from scopa_learn import DECK, Cards, Round, Rules
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.house_rules import in_force
from scopa_learn.game.scoring import cappotto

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


def _rare():
    """New hands, and aces on an empty table."""
    for hand in ("1d 3c 5s", "9d 9c 9s", "7c 2d 4s", "7c 5d 5s", "1b"):
        for table in ("", "2c 3s", "10c"):
            yield {"hands": [hand, "6b"], "table": table}


_chooser = random.Random(1)
PLAYS = list(_plays(_chooser))
_chooser.shuffle(PLAYS)
COUNTS = list(_counts(_chooser))
RARE = list(_rare())  # Add here a position that a rarer rule needs.
_KINDS = PLAYS, COUNTS, RARE


def _outcomes(round_):
    ends = {move: round_.play(move) for move in round_.legal_moves()}
    return {move: (end.points, cappotto(end.rules, end.piles), end.table) for move, end in ends.items()}


@cache
def _usual(rules):
    return [[_outcomes(Round.from_cards(rules, **cards)) for cards in kind] for kind in _KINDS]


def without_its_rule(rules):
    """The game with only what its house rule needs: for most rules, the standard game."""
    return Rules(**{rule.needs: True for rule in in_force(rules) if rule.needs})


@cache
def positions_changed_by(rules):
    """Rounds of a few cards whose moves or points a house rule changes."""
    found = []
    for kind, usual in zip(_KINDS, _usual(without_its_rule(rules)), strict=True):
        rounds = zip((Round.from_cards(rules, **cards) for cards in kind), usual, strict=True)
        found += islice((round_ for round_, outcomes in rounds if _outcomes(round_) != outcomes), MOST)
    return found
