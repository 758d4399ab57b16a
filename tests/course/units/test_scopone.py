"""What the Scopone lessons claim, recomputed from the positions that they show."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from scopa_learn import Cards, Move, Round, Rules, advise, captures, choose, primiera
from scopa_learn.coach.beliefs import Beliefs, chance_of_any
from scopa_learn.coach.counting import unpaired
from scopa_learn.coach.grading import grade
from scopa_learn.game import DECK, SETTEBELLO, Suit
from tests.course.units import steps

step = cache(steps.step)
NINE = Rules.preset("scopone")


def view_of(name):
    return step(name).position.view


def rows_of(name):
    return list(step(name).rows.values())


def values(cards):
    return sorted(card.value for card in cards)


def odd_ranks(ranks):
    return sorted(rank for rank, count in Counter(ranks).items() if count % 2)


def left_by(view, move):
    move = Move.of(move)
    return view.table.without(move.taken) if move.taken else view.table.plus([move.card])


def percent(chance):
    return f"{chance:.0%}"


@cache
def advice_on(name):
    return advise(view_of(name), iterations=2000, seed=1)


def endings(name, move):
    """Every way the round can end after the dealer's move, wherever the three hidden cards lie."""
    position = step(name).position
    for hidden in permutations(position.view.unseen):
        hands = (*(Cards([card]) for card in hidden), position.view.hand)
        lines = [replace(position.round, hands=hands).play(move)]
        while not lines[0].is_over:
            lines = [now.play(reply) for now in lines for reply in now.legal_moves()]
        yield from lines


def test_a_small_table_is_swept_far_more_often_than_in_scopa():
    def risk(rules):
        return percent(chance_of_any(4, among=len(DECK) - 4 - rules.hand_size, drawn=rules.hand_size))

    assert step("meet-scopone/big-deal").answer == NINE.hand_size
    assert (risk(Rules()), risk(NINE)) == ("33%", step("meet-scopone/more-danger").answer)


def test_only_the_cavallo_makes_the_first_table_safe():
    assert {move.card.value for move in step("meet-scopone/stay-safe").solutions} == {9}


def test_only_one_table_card_has_no_match_in_other_hands():
    view = view_of("meet-scopone/all-four")
    unmatched = [card for card in view.table if not view.unseen.of_value(card.value)]
    assert unmatched == list(step("meet-scopone/all-four").answer)


def test_partners_count_their_captures_together():
    assert [len(row.of_suit(Suit.COINS)) for row in rows_of("partnerships/one-pile")] == [3, 3]
    yours, partners = rows_of("partnerships/shared-primiera")
    together = primiera([*yours, *partners])
    assert together == primiera(step("partnerships/shared-primiera").answer) == 76
    assert together > max(primiera(yours), primiera(partners))


def test_the_chances_that_a_lead_is_swept():
    for label, held in step("the-opening/the-odds").rows.items():
        assert re.findall(r"\d+%", label) == [percent(chance_of_any(4 - len(held), among=30, drawn=10))]
    for name, rank, quoted in [
        ("lone-lead", 5, step("the-opening/lone-lead").answer),
        ("longest-rank", 1, "33%"),
        ("longest-rank", 10, "56%"),
        ("equal-odds", 1, "56%"),
        ("equal-odds", 7, "56%"),
    ]:
        assert percent(Beliefs.by_counting(view_of(f"the-opening/{name}")).holds_any(1, rank)) == quoted


STILL_OUT = {
    "the-opening/longest-rank": {1: 1, 2: 3, 4: 3, 5: 3, 8: 3, 9: 3, 10: 2},
    "the-opening/whole-rank": {6: 0},
    "table-talk/answer-lead": {1: 1, 2: 3, 4: 2, 5: 2, 6: 3, 7: 3, 9: 2},
    "table-talk/whose-signal": {2: 3, 3: 3, 4: 1, 7: 2, 8: 1, 9: 2, 10: 3},
    "doubles/discard-double": {1: 2, 5: 3, 7: 2, 8: 1, 9: 0},
    "doubles/which-double": {4: 1, 6: 0, 7: 2, 8: 1},
    "doubles/last-of-rank": {2: 0, 4: 2, 7: 3, 9: 1},
    "mulinello/break-out": {1: 3, 4: 3, 5: 1, 7: 2, 8: 3, 10: 2},
    "mulinello/start-it": {5: 1},
    "mulinello/which-is-safe": {6: 2, 10: 0},
    "mulinello/resist": {3: 1, 10: 3},
    "reading-hands/use-it": {3: 1, 7: 3, 9: 0},
    "scopone-endings/can-wait": {6: 2, 8: 1},
    "scopone-endings/right-order": {2: 1, 4: 2},
    "scopone-endings/three-sevens": {7: 3},
}


@pytest.mark.parametrize("name", STILL_OUT)
def test_as_many_cards_are_out_as_the_text_says(name):
    unseen = view_of(name).unseen
    assert {rank: len(unseen.of_value(rank)) for rank in STILL_OUT[name]} == STILL_OUT[name]


@pytest.mark.parametrize(
    ("name", "rank"),
    [
        ("table-talk/partners-lead", 5),
        ("table-talk/answer-lead", 1),
        ("table-talk/whose-signal", 4),
        ("mulinello/break-out", 5),
        ("reading-hands/last-four", 4),
    ],
)
def test_the_play_suggests_that_partner_holds_the_rank_but_does_not_prove_it(name, rank):
    seat, beliefs = view_of(name).seat, advice_on(name).beliefs
    assert 0.7 < beliefs.holds_any((seat + 2) % 4, rank) < 1


def test_a_passed_scopa_makes_the_rank_far_less_likely():
    name = "table-talk/partners-lead"
    by_counting = Beliefs.by_counting(view_of(name)).holds_any(1, 5)
    assert 0 < advice_on(name).beliefs.holds_any(1, 5) < by_counting / 3


def test_your_own_lead_places_no_card_with_partner():
    assert advice_on("table-talk/whose-signal").beliefs.holds_any(2, 8) < 1 / 3


@pytest.mark.parametrize(
    "name",
    [
        "meet-scopone/same-rules",
        "meet-scopone/stay-safe",
        "the-opening/longest-rank",
        "the-opening/whole-rank",
        "the-opening/equal-odds",
        "mulinello/start-it",
        "doubles/partners-double",
        "spariglio/not-blindly",
        "mulinello/resist",
    ],
)
def test_the_coach_agrees_where_the_goal_is_not_its_own(name):
    assert advice_on(name).best in step(name).solutions


def test_the_coach_would_not_touch_the_two_card_table():
    assert grade(advice_on("mulinello/resist"), Move.of("9b:9s")).is_bad


def test_only_a_fante_steals_the_six():
    (table,) = rows_of("doubles/stolen-by-sum")
    thieves = {
        card.value
        for card in DECK.without(table)
        if card.value != 6 and any(taken.of_value(6) for taken in captures(NINE, card, table))
    }
    assert thieves == {step("doubles/stolen-by-sum").answer}


@pytest.mark.parametrize("name", ["spariglio/first-sum", "spariglio/second-sum"])
def test_the_cards_to_tap_are_the_unpaired_ones(name):
    assert values(step(name).answer) == odd_ranks(card.value for row in rows_of(name) for card in row)


def test_unpaired_ranks_add_up_to_an_even_number_and_leave_the_dealer_a_capture_if_none():
    all_paired = 0
    for seed in range(30):
        now = Round.deal(NINE, seed)
        while not now.is_over:
            view = now.view(now.turn)
            assert sum(unpaired(view)) % 2 == 0
            if view.cards_left == 1 and not unpaired(view):
                all_paired += 1
                assert values(view.table) == values(view.hand)
            now = now.play(choose(view, "instinct"))
    assert all_paired


def test_the_forgotten_rank_makes_the_total_even():
    known, candidates = rows_of("spariglio/rule-of-48")
    fitting = [str(card.value) for card in candidates if (known.total + card.value) % 2 == 0]
    assert fitting == [step("spariglio/rule-of-48").answer]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("spariglio/unpair-sevens", (), (3, 4, 7)), ("spariglio/pair-again", (2, 5, 7), ())],
)
def test_the_move_flips_the_ranks_named(name, before, after):
    position, (move,) = step(name).position, step(name).solutions
    assert (unpaired(position.view), unpaired(position.seen(position.round.play(move)))) == (before, after)


def test_each_figure_unpairs_and_risks_a_scopa():
    scenario = step("spariglio/not-blindly")
    figures = [move for move in scenario.view.legal_moves() if move.card.value >= 8]
    assert {move.card.value for move in figures} == {8, 9, 10}
    assert all(len(move.taken) > 1 and move not in scenario.solutions for move in figures)


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("the-opening/four-on-table", 14),
        ("doubles/partners-double", 15),
        ("spariglio/unpair-sevens", 11),
        ("mulinello/start-it", 11),
    ],
)
def test_the_right_move_leaves_the_total_quoted(name, total):
    assert {left_by(step(name).view, move).total for move in step(name).solutions} == {total}


def test_the_mulinello_makes_four_scope():
    line = step("mulinello/the-whirl")
    end = line.judge.after(*line.main_line()[-1])[-1]
    assert (end.scope, len(end.piles[0])) == ((0, 4), 0)


def test_counting_names_the_hidden_cards():
    seen = [card.value for row in rows_of("reading-hands/sevens-out") for card in row]
    assert 8 - seen.count(6) - seen.count(7) == step("reading-hands/sevens-out").answer
    (table,) = rows_of("reading-hands/dealers-card")
    assert odd_ranks([2, 6, 8, *values(table)]) == [step("reading-hands/dealers-card").answer]

    view = view_of("reading-hands/odd-ones")
    assert (unpaired(view), odd_ranks(values(view.unseen))) == ((7, 9), [3, 7])
    assert rows_of("reading-hands/proof") == [view.unseen]
    assert Beliefs.by_counting(view).holds_any(3, 7) == 1


def test_the_saved_capture_is_the_last_wherever_the_hidden_cards_lie():
    name = "scopone-endings/last-word"
    assert {(end.last_capture, end.history[-1].move) for end in endings(name, "5d")} == {
        (1, Move.of("2s:2b"))
    }
    assert {end.last_capture for end in endings(name, "2s:2b")} == {0}
    won = view_of(name).piles[1]
    assert min(len(end.piles[1].without(won)) for end in endings(name, "5d")) == 5


def test_the_seven_waits_wherever_the_hidden_cards_lie():
    ends = endings("scopone-endings/right-order", "4d:1d+3b")
    assert {end.history[-1].move for end in ends} == {Move.of("7c:7s")}


@pytest.mark.parametrize(
    ("name", "right", "wrong"), [("wait-for-it", "10c:10d", "7c"), ("three-sevens", "6c:6s", "4d")]
)
def test_one_move_wins_the_settebello_wherever_it_lies(name, right, wrong):
    def outcomes(move):
        return {SETTEBELLO in end.piles[1] for end in endings(f"scopone-endings/{name}", move)}

    assert outcomes(right) == {True}
    assert False in outcomes(wrong)


def test_the_seven_that_was_kept_catches_the_settebello():
    line = step("scopone-endings/open-hands")
    first, *later = map(str, line.solution)
    assert line.judge.right_moves(line.judge.start) == [Move.of(first)] == [Move.of("3c:3s")]
    assert "7s:7d" in later
