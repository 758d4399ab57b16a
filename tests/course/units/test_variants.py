"""What the lessons on variants claim, and that the standard rules of thumb really fail under them."""

from dataclasses import replace

import pytest

from scopa_learn import Round, Rules, advise, captures, primiera, score
from scopa_learn.game import DECK, Cards, Move
from tests.course.units.steps import step

PRIZES = Rules.preset("scopa", napola=True, re_bello=True)
FIFTEEN = Rules.preset("scopa", fifteen=True)
ASSO = Rules.preset("scopa", ace_takes_all=True)
CASUAL = Rules.preset("scopa-casual")


def sheet(rules, pile):
    return score(rules, piles=[pile, DECK.without(pile)])


@pytest.mark.parametrize(
    ("name", "usual"),
    [
        ("napola-and-re-bello/complete", "7c:7b"),
        ("napola-and-re-bello/block", "7b:7s"),
        ("napola-and-re-bello/re-bello", "6b:6s"),
        ("a-perdere/no-sweep", "10c:1s+2c+2b+5s"),
        ("a-perdere/drop-it", "2b"),
        ("asso-piglia-tutto/leave-the-guard", "1c:1s"),
    ],
)
def test_the_best_standard_move_is_wrong_in_the_variant(name, usual):
    scenario = step(name)
    assert advise(replace(scenario.view, rules=Rules()), iterations=2000, seed=1).best == Move.of(usual)
    assert Move.of(usual) not in scenario.solutions


@pytest.mark.parametrize("cell", ["run", "no-ace"])
def test_what_a_napola_is_worth(cell):
    asked = step(f"napola-and-re-bello/{cell}")
    assert sheet(PRIZES, asked.cards)["napola"].points[0] == int(asked.answer)


def test_the_four_prizes_for_coins():
    number = step("napola-and-re-bello/add-up")
    points = [
        sheet(PRIZES, number.cards)[line].points[0] for line in ("napola", "coins", "settebello", "re_bello")
    ]
    assert (points, sum(points)) == ([4, 1, 1, 1], number.answer)


def test_only_the_piles_differ_once_the_napola_is_dead():
    alive, dead = (step(f"napola-and-re-bello/{cell}").view for cell in ("block", "dead"))
    assert replace(alive, piles=dead.piles) == dead


@pytest.mark.parametrize(
    ("name", "card"), [("a-perdere/which-are-free", "7d"), ("asso-piglia-tutto/ace-on-table", "1c")]
)
def test_the_picked_cards_are_the_only_capture(name, card):
    pick = step(name)
    assert captures(pick.position.rules, card, pick.position.view.table) == [pick.answer]


def test_the_forced_scopa_brings_the_re_of_coins_with_it():
    start = step("a-perdere/force-it").position.round
    end = start.play("1s:1d").play("8s:2c+6d").play("10d")
    assert (end.scope[0] - start.scope[0], end.last_capture, end.leftovers) == (1, 0, Cards.of("10d"))


def test_an_ace_scores_a_scopa_only_on_a_lone_ace():
    def scope(table):
        start = Round.from_cards(ASSO, ["1c", "2c"], table)
        (move,) = start.legal_moves()
        assert move.taken == start.table
        return start.play(move).scope[0]

    assert (scope(step("asso-piglia-tutto/eleven").cards), scope("1s")) == (0, 1)


def test_the_totals_that_can_be_swept_at_fifteen():
    tables = [Cards.of(f"{low}d {high}c") for low in range(1, 11) for high in range(low, 11)]
    swept = {t.total for t in tables for value in range(1, 11) if t in captures(FIFTEEN, f"{value}s", t)}
    assert swept == set(range(5, step("scopa-a-15/new-limit").answer + 1))
    pick = step("scopa-a-15/what-is-missing")
    assert captures(FIFTEEN, *pick.rows["You play"], pick.cards) == [pick.answer]


def test_three_players_get_four_hands():
    number = step("three-and-four/deals")
    view = number.position.view
    assert number.answer == 1 + view.stock_size // sum(view.hand_sizes)


@pytest.mark.parametrize(("cell", "points"), [("most", (1, 0, 0)), ("level", (0, 0, 0))])
def test_coins_among_three(cell, points):
    piles = list(step(f"three-and-four/{cell}").rows.values())
    assert score(Rules.preset("scopa", players=3), piles=piles)["coins"].points == points


def test_partners_share_a_primiera():
    pick = step("three-and-four/one-pile")
    assert primiera(pick.choices) == primiera(pick.answer) == 76


def test_the_two_ways_to_count_a_primiera_disagree():
    piles = list(step("house-rules/by-sevens").rows.values())
    assert score(Rules(), piles=piles)["primiera"].counts == (73, 75)
    assert score(CASUAL, piles=piles)["primiera"].points == (1, 0)


def test_the_last_card_scores_only_in_casual_scopa():
    number = step("house-rules/last-sweep")
    hand, table = number.rows.values()
    starts = [Round.from_cards(rules, ["", hand], table, scope=[0, 2]) for rules in (CASUAL, Rules())]
    assert [start.play(*start.legal_moves()).scope[1] for start in starts] == [number.answer, 2]


def test_the_house_rules_are_what_decide_their_scenarios():
    table = step("house-rules/only-their-own").view.table.plus(Cards.of("6c"))
    assert captures(Rules(), "9d", table) == [table]
    assert Cards.of("1c 7d") not in captures(Rules(), "8c", step("house-rules/free-choice").view.table)
    assert Cards.of("1s 2c 7d") in captures(Rules(), "10c", step("house-rules/fewest").view.table)


def test_two_of_three_kings_can_never_be_captured():
    table = Cards.of(step("house-rules/kings").cards)
    taken = [
        got for card in DECK.without(table) for got in captures(Rules(), card, table) if got.of_value(10)
    ]
    assert taken == [Cards([king]) for king in table.of_value(10)]
