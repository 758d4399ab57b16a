from dataclasses import replace

import pytest

from scopa_learn import Rules, ScopaError
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.game.setup import MAX_COUNT, Setup
from scopa_learn.pages.position_link import read_setup, write_setup
from tests.variants import TABLES, VARIANTS, random_play

KEPT = "scopa.2.11.84/---h-----ht----t--------h----g-aa--bb---/1.x.0/1.0/9.7"


def test_a_link_that_somebody_kept_means_what_it_meant():
    setup = read_setup(KEPT)
    assert setup.rules == Rules.preset("scopa", napola=True, single_first=False)
    assert list(map(str, setup.places)) == ["1b 3c 7d", "3s 4b", "8c", "8b 9d", "9b 10d"]
    assert (setup.seat, setup.stock_size, setup.last_capture) == (1, None, 0)
    assert (setup.scope, setup.totals) == ((1, 0), (9, 7))


def test_each_house_rule_keeps_its_bit():
    released = (
        "clockwise redeal_kings single_first faces_take_sums fewest_cards last_play_scopa primiera "
        "napola re_bello a_perdere ace_takes_all fifteen"
    )
    switches = {rule.bit: rule.switch for rule in HOUSE_RULES}
    assert len(switches) == len(HOUSE_RULES), "Two house rules share a bit."
    assert [switches[bit] for bit in range(12)] == released.split()


def test_a_link_gives_back_the_view_but_for_its_history():
    for seed, rules in enumerate(VARIANTS):
        for round_ in list(random_play(rules, seed))[:-1:7]:
            view = round_.view(round_.turn, totals=range(rules.sides))
            assert read_setup(write_setup(Setup.of(view))).view() == replace(view, history=())


@pytest.mark.parametrize("table", TABLES, ids=repr)
def test_the_longest_link_is_short(table):
    empty = Setup.empty(replace(table, target=1000, cappotto=True, grande=True))
    setup = replace(empty, stock_size=24, scope=(20,) * table.sides, totals=(MAX_COUNT,) * table.sides)
    assert len(f"analysis/{write_setup(setup)}") <= 110


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("/9.7", ""),
        ("scopa", "poker"),
        (".84", ".f000000"),
        ("aa", "cc"),
        ("1.x.0", "2.x.0"),
        ("9.7", "9.7.1"),
    ],
)
def test_a_damaged_link_is_refused(part, damage):
    with pytest.raises(ScopaError):
        read_setup(KEPT.replace(part, damage))
