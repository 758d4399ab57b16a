"""What the search behind advice records, against the readable engine, and where it spends its playouts."""

import json
import math
from collections import Counter
from dataclasses import replace

import pytest

from scopa_learn import Cards, Round, Rules, View, advise
from scopa_learn.coach.advice import advice_from, for_setup
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.compiled import layout, master
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.estimate import mean_lead
from scopa_learn.coach.forecast import Figure, Playout
from scopa_learn.coach.masks import move_of
from scopa_learn.coach.players import greedy
from scopa_learn.coach.service import wire
from scopa_learn.game import DECK, SETTEBELLO, Point
from scopa_learn.game.setup import Setup
from tests.coach.compiled.test_master import SCOPONE, well_played
from tests.coach.positions import odd_round, played_out
from tests.variants import TABLES, VARIANTS


def replayed(round_, line):
    for move in line:
        round_ = round_.play(move)
    assert round_.is_over
    return round_


def leads(end, side):
    return {line.point.value: mean_lead(end.rules, line.points, side) for line in end.score().lines}


def some_view(rules, seed):
    round_ = list(played_out(Round.deal(rules, seed), seed))[7 * seed % 36]
    return round_.view(round_.turn, (seed % 2 * (rules.target - 2),) * rules.sides)


def test_every_figure_of_a_playout_is_what_its_moves_score():
    for seed, rules in enumerate(VARIANTS):
        view = replace(some_view(rules, seed), scope=(0,) * rules.sides, declared=(0,) * rules.sides)
        hands, results, stocks, played = (
            each[0].tolist() for each in Guesses(view, seed, Method()).record(view.legal_moves()[:2], 1)
        )
        deal = Playout(hands[: rules.players], stocks[::-1], (), ()).deal(view)
        for figures, codes in zip(results, played, strict=True):
            end, side = replayed(deal, map(move_of, codes)), view.side
            assert figures[layout.MARGIN] == sum(leads(end, side).values())
            assert figures[layout.OWNED :] == [card in end.piles[side] for card in DECK]
            others = sum(end.scope) - end.scope[side]
            assert figures[layout.LAST_CAPTURE : layout.LEADS] == [
                end.last_capture == side,
                end.scope[side],
                others,
            ]
            for line in end.score().lines:
                ours, place = line.points[side], list(Point).index(line.point)
                expected = [leads(end, side)[line.point], ours > 0, sum(line.points) > ours]
                assert figures[layout.LEADS + place : layout.OWNED : layout.LINES] == expected


@pytest.mark.parametrize("searched", [True, False])
def test_an_outlook_adds_up_and_a_line_can_be_played_in_every_game(searched):
    for seed, rules in enumerate(VARIANTS):
        odd = odd_round(rules, seed)
        view = some_view(rules, seed) if seed % 3 else odd.view(odd.turn)
        if searched:
            advice = advise(view, iterations=300, seed=seed)
        else:
            advice = advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)
        for option in advice.options:
            assert list(option.outlook) == list(leads(odd, 0))
            assert {type(key) for key in option.outlook} == {str}
            assert sum(option.outlook.values()) == pytest.approx(option.margin, abs=1e-5)
        assert [option.loss for option in advice.options] == sorted(option.loss for option in advice.options)
        option = advice.options[-1]
        assert option.deal.view(view.seat) == view
        for line, first in (option.line, option.move), (option.best_line, advice.best):
            assert line[0] == first
            replayed(option.deal, line)


def test_with_nothing_hidden_the_forecast_is_the_line():
    for seed in range(6):
        round_ = well_played(Rules(napola=True), seed, 6)
        for option in advise(round_.view(0), seed=1).options:
            end, forecast, (_move, reply, then, *_rest) = (
                replayed(round_, option.line),
                option.forecast,
                option.line,
            )
            answer, follow_up = end.history[-5:-3]
            assert option.deal == round_
            assert option.outlook == leads(end, 0)
            assert [card for card in DECK if forecast.cards[card].value] == list(end.piles[0])
            assert forecast.wins[Point.COINS] == (end.score()["coins"].points[0], 0, 0)
            assert forecast.loses[Point.CARDS] == (end.score()["cards"].points[1], 0, 0)
            assert forecast.scope_against.value == end.scope[1] - round_.scope[1]
            assert forecast.replies == ((reply, 1, answer.scopa),)
            assert forecast.follow_ups == (((reply, then, 1, follow_up.scopa),) if then.taken else ())


def test_the_chance_of_a_reply_is_that_of_holding_a_card_which_nobody_would_keep():
    view = View.from_cards(Rules(), hand="2b 10c 10s", table="3s")
    advice = advise(view, iterations=3000, seed=1)
    swept = advice.option("2b").forecast.reply_chance(lambda reply: reply.scopa)
    assert swept.value == pytest.approx(advice.beliefs.holds_any(1, 5), abs=2 * swept.error)
    assert swept.differs(advice.option("10c").forecast.reply_chance(lambda reply: reply.scopa), least=0.2)
    assert not Figure(0.5, 0.1, 0.1).differs(Figure(0.35, 0.1, 0))


def test_two_lines_on_one_deal_show_what_the_worse_move_loses():
    shown = Counter()
    for seed in range(12):
        round_ = well_played(TABLES[seed % len(TABLES)], seed, 20)
        side = round_.rules.side_of(round_.turn)
        best, *others = advise(round_.view(round_.turn), iterations=1500, seed=1).options
        for option in (option for option in others if not option.is_close):
            ours, theirs = (
                leads(replayed(option.deal, line), side) for line in (option.line, option.best_line)
            )
            point = max(ours, key=lambda point: best.outlook[point] - option.outlook[point])
            shown[sum(theirs.values()) > sum(ours.values()) and theirs[point] > ours[point]] += 1
    assert shown[True] > 5
    assert not shown[False]


def test_the_wire_loses_nothing():
    for seed, rules in enumerate(TABLES):
        view = some_view(rules, seed)
        advice = advise(view, iterations=200, seed=1)
        sent = json.loads(wire.line(wire.write_advice(advice.options, advice.beliefs)))
        assert advice_from(view, *wire.read_advice(sent, view), searched=True) == advice
        sent[0][0][5][0].pop()
        assert wire.read_advice(sent, view) is None


def test_close_moves_get_more_playouts_than_those_far_behind():
    view = well_played(SCOPONE, 5, 32).view(0)
    best, second, *_others, worst = advise(view, iterations=3000, seed=1).options
    even = 3000 / len(view.legal_moves())
    assert best.forecast.deals == second.forecast.deals > 1.2 * even > 2 * worst.forecast.deals


def test_errors_hold_for_moves_that_stopped_early():
    squares = []
    for deal in range(8):
        view = well_played(SCOPONE, deal, 20).view(0)
        truth = {each.move: each.margin for each in master.compare(view, Budget(12_000), 0)}
        for seed in range(1, 7):
            best, *others = advise(view, iterations=1200, seed=seed).options
            early = [option for option in others if option.forecast.deals < best.forecast.deals]
            squares += [
                ((each.loss - truth[best.move] + truth[each.move]) / each.loss_error) ** 2 for each in early
            ]
    assert len(squares) > 10
    assert 0.6 < math.sqrt(sum(squares) / len(squares)) < 1.5


def test_of_equal_moves_the_one_that_scores_at_once_is_advised():
    overruled = 0
    for seed in range(60):
        view = list(played_out(Round.deal(Rules(), seed), seed))[-6].view(0)
        if SETTEBELLO in view.hand + view.table:
            advice = advise(view, seed=1)
            tied = [option.move for option in advice.options if option.is_level]
            if now := [move for move in tied if SETTEBELLO in move.won or view.is_scopa(move)]:
                assert advice.best in now
                overruled += master.compare(view, Budget(10), 1)[0].move not in now
    assert overruled


def test_an_equal_move_never_seems_better_than_the_one_advised():
    levelled = 0
    for seed in range(60):  # about one in nine has such a move
        best, *others = advise(well_played(SCOPONE, seed, 32).view(0), iterations=300, seed=1).options
        assert [option.loss for option in others] == pytest.approx(
            [best.margin - each.margin for each in others], abs=1e-5
        )
        levelled += any(not option.loss and option.loss_error for option in others)
    assert levelled


def test_a_typed_position_keeps_its_outlooks_and_lines():
    setup = Setup(
        rules=Rules(),
        hand=Cards.of("7d 2c 9s"),
        table=Cards.of("3s 4b"),
        gone=Cards.of("5c 5s 6c 6s 8c 8s 8b 8d"),
        piles=(Cards(), Cards()),
        scope=(0, 0),
        totals=(0, 0),
    )
    advice = advise(setup.view(), iterations=100, seed=1)
    kept = for_setup(advice, setup)
    assert not kept.knows_piles
    assert [(each.outlook, each.line) for each in kept.options] == [
        (each.outlook, each.line) for each in advice.options
    ]
