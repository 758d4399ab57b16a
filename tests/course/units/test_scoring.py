"""What the scoring unit's text claims, checked with the engine."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from scopa_learn import DECK, Cards, Round, Rules, choose, primiera, score
from scopa_learn.course import ScorePile
from scopa_learn.game.cards import Suit
from scopa_learn.game.match import match_winner
from scopa_learn.game.points import PRIMIERA_VALUES, primiera_cards
from tests.course.units.steps import step

RULES, BY_SEVENS = Rules(), Rules.preset("scopa", primiera="sevens")


def rows(name):
    return list(step(name).rows.values())


def against_the_rest(pile, rules=RULES, scope=None):
    return score(rules, [pile, DECK.without(pile)], scope)


def pile_after(scenario, move):
    return scenario.position.round.play(move).piles[0]


@cache
def computer_rounds():
    rounds = []
    for seed in range(200):
        now = Round.deal(RULES, seed)
        while not now.is_over:
            now = now.play(choose(now.view(now.turn), player="greedy", seed=seed))
        rounds.append(now)
    return rounds


@pytest.mark.parametrize(
    ("name", "counts", "points"),
    [
        ("cards-and-coins/three-points", {"cards": (20, 20), "coins": (6, 4), "settebello": (1, 0)}, None),
        ("primiera/whole-pile", {"primiera": (76, 71)}, None),
        ("scoring-a-round/two-piles", {"cards": (18, 22)}, (4, 2)),
        ("scoring-a-round/on-your-own", {"scope": (2, 0)}, (5, 1)),
        ("french-deck/primiera", {"coins": (4, 6), "primiera": (68, 81)}, None),
    ],
)
def test_piles_score_what_the_praise_says(name, counts, points):
    scoring = step(name)
    assert isinstance(scoring, ScorePile)
    assert {point: scoring.score[point].counts for point in counts} == counts
    assert points in (None, scoring.score.points)
    assert scoring.piles[0].total % 2 == 0, "each capture adds an even total to a pile"


def test_counting_cards():
    (pile,) = rows("cards-and-coins/their-cards")
    assert against_the_rest(pile)["cards"].counts == (14, step("cards-and-coins/their-cards").answer)
    enough = next(size for size in range(40) if against_the_rest(Cards(DECK[:size]))["cards"].points[0])
    assert step("cards-and-coins/enough-cards").answer == str(enough)


def test_the_longest_sum_wins_most_cards():
    scenario = step("cards-and-coins/more-cards")
    won = {move: len(pile_after(scenario, move)) for move in scenario.view.legal_moves()}
    assert sorted(won.values()) == [0, 2, 3, 4]
    assert scenario.solutions == [max(won, key=won.get)]


def test_six_coins_settle_the_point():
    pick, scenario = step("cards-and-coins/count-coins"), step("cards-and-coins/sixth-coin")
    assert pick.answer == Cards.of(pick.cards.of_suit(Suit.COINS))
    assert against_the_rest(pick.answer)["coins"].counts == (6, 4)
    moves = scenario.view.legal_moves()
    assert scenario.solutions == [
        move for move in moves if against_the_rest(pile_after(scenario, move))["coins"].points[0]
    ]


@pytest.mark.parametrize("name", ["primiera/scale", "the-scopa/primiera"])
def test_the_scale_is_the_engines(name):
    show = step(name)
    assert show.captions == [str(PRIMIERA_VALUES[card.value]) for card in show.cards]


def test_finding_and_adding_a_primiera():
    pick, number = step("primiera/best-of-each"), step("primiera/add-up")
    assert (pick.answer, primiera(pick.cards)) == (Cards.of(primiera_cards(pick.cards)), 63)
    assert (number.answer, primiera(DECK)) == (primiera(number.cards), 84)


def test_three_sevens_usually_win_but_can_lose():
    assert score(RULES, rows("primiera/three-sevens"))["primiera"].counts == (73, 75)
    won = [
        end.score()["primiera"].points[side]
        for end in computer_rounds()
        for side, pile in enumerate(end.piles)
        if len(pile.of_value(7)) == 3
    ]
    assert mean(won) > 0.8


def test_any_club_would_mend_the_missing_suit():
    pile, theirs = rows("primiera/missing-suit")
    assert against_the_rest(pile)["primiera"].counts == (None, 70)
    assert primiera_cards(DECK.without(pile)) == theirs
    mended = [against_the_rest(pile.plus([club]))["primiera"] for club in DECK.of_suit(Suit.CLUBS)]
    assert {line.points for line in mended} == {(1, 0)}
    assert min(line.counts for line in mended) == (73, 70)


def test_only_one_move_raises_the_primiera():
    scenario = step("primiera/weak-suit")
    for move in scenario.view.legal_moves():
        assert primiera(pile_after(scenario, move)) == (76 if move in scenario.solutions else 68)


def test_sevens_then_sixes_then_nobody():
    pick = step("primiera-by-sevens/find-sevens")
    assert pick.answer == Cards.of(pick.cards.of_value(7))
    assert against_the_rest(pick.cards, BY_SEVENS)["primiera"].points == (1, 0)
    line = against_the_rest(*rows("primiera-by-sevens/two-each"), BY_SEVENS)["primiera"]
    assert (line.counts, line.points) == ((2, 2), (0, 1))
    assert step("primiera-by-sevens/level").score["primiera"].points == (0, 0)


def test_only_the_third_six_makes_sure():
    scenario = step("primiera-by-sevens/deciding-six")
    for move in scenario.view.legal_moves():
        line = against_the_rest(pile_after(scenario, move), BY_SEVENS)["primiera"]
        assert line.points == ((1, 0) if move in scenario.solutions else (0, 0))


def test_where_the_two_ways_disagree():
    pick = step("primiera-by-sevens/two-winners")
    piles = list(pick.rows.values())
    assert score(BY_SEVENS, piles)["primiera"].points == (1, 0)
    assert score(RULES, piles)["primiera"].counts == (72, 74)
    assert pick.answer == Cards.of(piles[0].without(primiera_cards(piles[0])))
    (pile,) = rows("primiera-by-sevens/no-club")
    assert [against_the_rest(pile, rules)["primiera"].points[0] for rules in (BY_SEVENS, RULES)] == [1, 0]


def test_the_two_ways_agree_in_about_nine_rounds_of_ten():
    agree = [
        end.score()["primiera"].points == score(BY_SEVENS, end.piles)["primiera"].points
        for end in computer_rounds()
    ]
    assert round(10 * mean(agree)) == 9


def test_the_uncle_has_only_half_of_the_coins():
    (pile,) = rows("scoring-a-round/check-a-claim")
    result = against_the_rest(pile)
    assert [result[point].counts for point in ("cards", "coins", "primiera")] == [(22, 18), (5, 5), (81, 71)]
    assert pile.total % 2 == 0


def test_the_opponents_points():
    number = step("scoring-a-round/their-score")
    result = against_the_rest(*number.rows.values(), scope=[0, 1])
    assert (result.points[1], result["cards"].counts[0], result["coins"].counts) == (
        number.answer,
        19,
        (5, 5),
    )


def test_a_round_can_be_worth_a_single_point():
    pile, theirs = rows("scoring-a-round/quiet-round")
    result = against_the_rest(pile)
    assert (result.points, result["primiera"].counts) == ((1, 0), (78, 78))
    assert (len(pile), result["primiera"].cards[1]) == (20, theirs)


def test_a_round_is_usually_worth_four_or_five_points():
    totals = [sum(end.score().points) for end in computer_rounds()]
    counts = Counter(totals)
    assert counts[4] + counts[5] > 0.6 * len(totals)
    assert mean(totals) == pytest.approx(4.5, abs=0.2)


@pytest.mark.parametrize(("target", "length"), [(11, 4), (16, 6), (21, 8)])
def test_how_long_a_match_lasts(target, length):
    rules, totals, matches = Rules.preset("scopa", target=target), [0, 0], 0
    for number, end in enumerate(computer_rounds()):
        points = end.score().points[:: -1 if number % 2 else 1]  # the deal passes on
        totals = [total + won for total, won in zip(totals, points, strict=True)]
        if match_winner(rules, totals) is not None:
            totals, matches = [0, 0], matches + 1
    assert len(computer_rounds()) / matches == pytest.approx(length, abs=0.75)


def test_adding_to_a_total():
    number = step("matches/running-total")
    result = against_the_rest(*number.rows.values(), scope=[1, 0])
    assert number.answer == 6 + result.points[0]
    number = step("matches/longer")
    assert number.answer == 21 - 15 - 2 - against_the_rest(number.cards).points[0]


def test_a_close_finish():
    assert step("matches/not-yet").view.totals == (10, 9)
    assert score(RULES, rows("matches/both-over"))["primiera"].counts == (78, 78)
    assert (match_winner(RULES, [10 + 1, 9 + 3]), match_winner(RULES, [11, 11])) == (1, None)


def test_the_last_capture_wins_the_match_by_one_point():
    line = step("matches/match-point")
    now, move = line.main_line()[-1]
    result = line.judge.after(now, move)[-1].score()
    assert [total + won for total, won in zip(line.view.totals, result.points, strict=True)] == [11, 10]
    assert (result["cards"].counts[0], result["coins"].counts[0]) == (21, 6)
    assert str(line.judge.after(line.judge.start, "2c")[1].history[-1].move) == "10c:10b"
