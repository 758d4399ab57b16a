import math
from dataclasses import replace

import pytest

from scopa_learn import Move, Round, Rules, View
from scopa_learn.coach.arena import duel
from scopa_learn.coach.counting import unpaired
from scopa_learn.coach.players import classic
from scopa_learn.coach.players.classic.principles import weighted
from scopa_learn.coach.players.classic.reading import Reading
from tests.coach.positions import odd_round, played_out
from tests.variants import VARIANTS

SCOPA, SCOPONE = Rules.preset("scopa"), Rules.preset("scopone")


def play(view, without=None):
    scores = {
        move: sum(says for name, says in said.items() if name != without)
        for move, said in classic.opinions(view).items()
    }
    return max(scores, key=scores.get)


def position(rules, hand, table="", *, seat=0, won=""):
    return View.from_cards(rules, hand=hand, table=table, seat=seat, piles=[won, ""], stock_size=0)


def after(moves, hands, table):
    round_ = Round.from_cards(SCOPONE, hands=hands, table=table)
    for move in moves.split():
        round_ = round_.play(move)
    return round_.view(round_.turn)


OTHERS = ["4c 1s 2s", "4s 1b 2b"]
DECIDED = {
    "sweep_the_table": (position(SCOPA, "7d 7b 10c", "10d", seat=1), "10c:10d"),
    "win_the_settebello": (position(SCOPONE, "3b 7d 8s", "1b 7c", seat=1), "7d:7c"),
    "win_sevens": (position(SCOPONE, "1c 2b 7c", "2c 6c 7s 10c", seat=1), "7c:7s"),
    "win_coins": (position(SCOPONE, "7d 10d", "2d 8d 9c", seat=1, won="7c 7s 7b"), "10d:2d+8d"),
    "win_cards": (position(SCOPONE, "2d 9c", "9b 10s"), "9c:9b"),
    "bring_good_cards_home": (position(SCOPONE, "7s 10s", "6s 7b", won="10d 10c 10b"), "7s:7b"),
    "let_a_sure_capture_wait": (position(SCOPA, "4d 9c", "7c 9d", won="9s 9b"), "4d"),
    "leave_a_safe_table": (position(SCOPONE, "2b 10s", "3c"), "10s"),
    "give_nothing_away": (position(SCOPONE, "7d 9c", "2d 3d", seat=1), "9c"),
    "mind_the_other_opponent": (position(SCOPONE, "1b 5s 9c", "6d 9d", won="1d 1c 1s"), "9c:9d"),
    "leave_no_good_card_lying": (position(SCOPONE, "2s 7d", "6s"), "2s"),
    "prepare_a_capture": (position(SCOPONE, "1s 7s", "6d", seat=1), "1s"),
    "force_a_discard": (position(SCOPA, "1s 6b 7b", "5c 6c"), "6b:6c"),
    "mulinello": (position(SCOPA, "7d 8b", "1b 4c", seat=1), "7d"),
    "set_up_a_sweep": (position(SCOPA, "1d 2c 8s", "4d 5c 7b"), "1d"),
    "discard_from_a_double": (position(SCOPONE, "1d 1s 5c", "2d 4b 7d"), "1s"),
    "discard_a_spent_rank": (position(SCOPONE, "1c 10d", "3b 10b", seat=1), "10d:10b"),
    "keep_high_cards": (position(SCOPONE, "2s 10d", "8d", seat=1), "2s"),
    "keep_a_card_for_the_last_capture": (position(SCOPA, "3d 7d", seat=1, won="7c 7s 7b"), "7d"),
    "answer_partners_lead": (after("4c 4s:4c", [*OTHERS, "4b 8b 8s", "6c 6s 6b"], "9c 10c"), "4b"),
    "leave_partners_double": (after("4c 1b", [*OTHERS, "4b 8b 5c", "6c 6s 6b"], "3b 5s 8s"), "5c:5s"),
    "pariglio": (position(SCOPONE, "1d 7b 9s", "1c 4c 5d", seat=1), "1d:1c"),
    "spariglio": (position(SCOPONE, "1d 8s", "1s 7c 9d"), "8s:1s+7c"),
    "sevens_above_all": (position(SCOPONE, "7b 9s", "2s 4d 5d", seat=1), "9s:4d+5d"),
}


def names(rules):
    return {rule.__name__ for rule, _weight in weighted(rules)}


@pytest.mark.parametrize("principle", sorted(names(SCOPA) | names(SCOPONE)))
def test_each_principle_decides_a_position(principle):
    view, move = DECIDED[principle]
    assert play(view) == Move.of(move)
    assert play(view, without=principle) != Move.of(move)


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (SCOPONE, 30),
        (Rules.preset("scopone-ten"), 30),
        (SCOPA, 60),
        (Rules.preset("scopone", a_perdere=True), 15),
    ],
    ids=repr,
)
def test_it_beats_greedy(rules, deals):
    assert duel(play, "greedy", rules, deals=deals, cores=1).overall.margin.low > 0


def test_it_scores_every_legal_move_under_every_switch():
    for seed, rules in enumerate(VARIANTS):
        for round_ in played_out(odd_round(rules, seed), seed):
            scores = classic.scores(round_.view(round_.turn))
            assert list(scores) == round_.legal_moves()
            assert all(map(math.isfinite, scores.values()))


def test_a_seat_that_is_not_to_play_has_no_scores():
    assert classic.scores(Round.deal(SCOPONE, 1).view(2)) == {}


def test_principles_about_equal_ranks_are_dropped_where_they_fail():
    assert {"discard_from_a_double", "spariglio"}.isdisjoint(names(replace(SCOPONE, fifteen=True)))
    assert "pariglio" not in names(replace(SCOPONE, ace_takes_all=True))
    assert "pariglio" not in names(Rules.preset("scopa", players=3))


@pytest.mark.parametrize(
    ("switches", "move", "safe"),
    [
        ({}, "9c", True),
        ({}, "5c", False),
        ({"fifteen": True}, "9c", False),
        ({"faces_take_sums": False}, "5c", True),
        ({"ace_takes_all": True}, "9c", True),
    ],
)
def test_what_is_a_safe_table_depends_on_the_rules(switches, move, safe):
    said = classic.opinions(position(replace(SCOPA, **switches), "5c 9c", "3s"))[Move.of(move)]
    assert ("leave_a_safe_table" not in said) == safe


def test_in_a_perdere_it_leaves_the_settebello():
    assert play(position(replace(SCOPA, a_perdere=True), "7c 2b", "7d")) == Move.of("2b")


def test_the_chance_of_a_sweep_after_the_opening_lead_is_the_textbook_one():
    hand = "1d 2d 2c 3d 3c 3s 4d 4c 4s 4b"
    holds = Reading(View.from_cards(Rules.preset("scopone-ten"), hand=hand)).next_holds
    assert [round(holds[rank], 2) for rank in (1, 2, 3, 4)] == [0.72, 0.56, 0.33, 0]


def test_a_discard_suggests_a_double_and_a_missed_scopa_a_gap():
    view = after("4c 1b", [*OTHERS, "8b 9b 3b", "6c 6s 6b"], "5c")
    read, unread = Reading(view).partner_holds, Reading(replace(view, history=())).partner_holds
    assert read[4] > unread[4]
    assert read[5] < unread[5] / 2


@pytest.mark.parametrize(
    ("piles", "ranks"),
    [(["4d 4c", ""], ()), (["8d 3c 5s", ""], (3, 5, 8)), (["8d 3c 5s", "5d 2c 3s"], (2, 8))],
)
def test_unpaired_ranks(piles, ranks):
    assert unpaired(View.from_cards(SCOPA, hand="1d", piles=piles)) == ranks
