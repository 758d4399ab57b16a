"""Every kind of game, for the tests that must hold in all of them."""

import random
from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from scopa_learn import InvalidRules, Match, Round, Rules
from scopa_learn.game.rules import ON_OFF_SWITCHES, PRESETS

TABLES = [Rules.preset(name, players=n) for name, preset in PRESETS.items() for n in preset.player_counts]
# For the slower tests of pages. Escoba and Chkobba are laid out as Scopa is, so one table of each will do.
SHOWN_TABLES = [rules for rules in TABLES if rules.name not in ("escoba", "chkobba") or rules.players == 2]
SINGLE_SWITCHES = [{switch: not getattr(Rules(), switch)} for switch in ON_OFF_SWITCHES] + [
    {"primiera": "sevens"}
]


def _allowed(rules, changes):
    """`rules` with each of `changes` that does not contradict those before it."""
    for change in changes:
        with suppress(InvalidRules):
            rules = replace(rules, **change)
    return rules


# Each switch is turned in games that differ widely. `any_rules` mixes them in the others.
_TURNED = [Rules.preset("scopa"), Rules.preset("scopone"), Rules.preset("cirulla", players=3)]
_CHANGED = [
    _allowed(table, [{name: not getattr(table, name)}]) for table in _TURNED for name in ON_OFF_SWITCHES
]
_BY_SEVENS = [replace(table, primiera="sevens") for table in _TURNED]
VARIANTS = list(dict.fromkeys(TABLES + _CHANGED + _BY_SEVENS))

seeds = st.integers(0, 2**32)


@st.composite
def any_rules(draw):
    """Any preset with any allowed combination of switches."""
    table = draw(st.sampled_from(TABLES))
    changes = [one for one in draw(st.permutations(SINGLE_SWITCHES)) if draw(st.booleans())]
    return _allowed(Rules(name=table.name, players=table.players), changes)


def position(rules=None, **cards):
    """A match that opens on these cards, with the learner to play."""
    rules = rules or Rules()
    return Match((Round.from_cards(rules, **cards),), first_dealer=rules.players - 1)


def random_play(rules, seed):
    """Each position of one round played at random, the finished one included."""
    chooser, round_ = random.Random(seed), Round.deal(rules, seed)
    yield round_
    while not round_.is_over:
        round_ = round_.play(chooser.choice(round_.legal_moves()))
        yield round_
