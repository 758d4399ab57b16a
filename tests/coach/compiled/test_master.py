"""The master's techniques, each against brute force with the readable engine."""

import itertools
import math
import random
import statistics
from dataclasses import replace
from functools import cache
from unittest import mock

import numpy as np
import pytest

from scopa_learn import Cards, Move, Round, Rules, View, advise, choose
from scopa_learn.coach import players
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import read_seed
from scopa_learn.coach.compiled import features, guesses, inference, layout, master, weights
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.compiled.layout import MATCH_WORTH
from scopa_learn.coach.masks import cards_of
from scopa_learn.coach.players import classic, greedy
from scopa_learn.game import PlayedMove
from scopa_learn.game.match import match_winner
from tests.coach.positions import margin, played_out
from tests.variants import TABLES, VARIANTS

SCOPONE = Rules.preset("scopone")


def well_played(rules, seed, cards_left):
    round_ = Round.deal(rules, seed)
    while round_.view(0).cards_left > cards_left:
        round_ = round_.play(choose(round_.view(round_.turn), "instinct"))
    return round_


def perfect(round_):
    """Every end that perfect play can reach. With three players, ties can be broken to differing ends."""
    if round_.is_over:
        return [round_]
    side = round_.rules.side_of(round_.turn)
    branches = [perfect(round_.play(move)) for move in round_.legal_moves()]
    assured = max(min(margin(end, side) for end in ends) for ends in branches)
    return [end for ends in branches for end in ends if margin(end, side) >= assured]


def with_hands(round_, hands):
    return replace(round_, hands=tuple(map(Cards.of, hands)))


@pytest.mark.parametrize("a_perdere", [False, True])
@pytest.mark.parametrize("table", TABLES, ids=repr)
def test_the_ending_of_each_guess_is_solved_exactly(table, a_perdere):
    rules = replace(table, a_perdere=a_perdere, napola=a_perdere)
    for seed in range(2):
        round_ = well_played(rules, seed, min(7, 3 * rules.players))
        view, moves = round_.view(round_.turn), round_.legal_moves()
        tried = Guesses(view, seed, Method())
        results = tried.play(moves, 2)
        made = margin(replace(round_, piles=(Cards(),) * rules.sides), view.side)
        for hands, found in zip(tried._hands[0].tolist(), results, strict=True):
            guess = with_hands(round_, map(cards_of, hands))
            guess = replace(guess, hands=guess.hands[: rules.players])
            for move, (to_come, _payoff) in zip(moves, found, strict=True):
                possible = {margin(end, view.side) for end in perfect(guess.play(move))}
                assert to_come + made in possible
                assert len(possible) == 1 or rules.sides == 3


@pytest.mark.parametrize("a_perdere", [False, True])
@pytest.mark.parametrize("seats", [2, 3])
def test_the_match_is_won_or_lost_as_the_rules_say(seats, a_perdere):
    rules = Rules(players=seats, a_perdere=a_perdere)
    round_ = well_played(rules, 1, 1)
    move = round_.legal_moves()[0]
    points, winners = round_.play(move).score().points, set()
    for totals in itertools.product(range(5, 11), repeat=seats):
        view = round_.view(round_.turn, totals)
        if max(totals) >= rules.target - guesses.NEAR_TARGET:
            ((to_come, payoff),) = Guesses(view, 0, Method()).play([move], 1)[0]
            chance = (payoff - to_come) / MATCH_WORTH + 0.5
            winner = match_winner(rules, [a + b for a, b in zip(totals, points, strict=True)])
            assert 0 < chance < 1 if winner is None else chance == (winner == view.side)
            winners.add(winner)
    assert winners == {None, *range(seats)}


def test_near_the_target_points_are_given_up_for_a_better_chance_of_the_match():
    sacrifices = 0
    for seed, totals in itertools.product(range(30), [(7, 10), (9, 8)]):
        view = well_played(SCOPONE, seed, 8).view(0, totals)
        best, *others = advise(view, iterations=1500, seed=1).options
        richest = max([best, *others], key=lambda option: option.margin)
        if richest.margin > best.margin + 0.1 and richest.loss > 3 * richest.loss_error:
            fresh = Guesses(view, 2, Method()).play([best.move, richest.move], 1500)
            chances = (fresh[:, :, layout.PAYOFF] - fresh[:, :, layout.MARGIN]).mean(axis=0)
            assert chances[0] > chances[1]
            assert choose(view, iterations=5000, seed=1) != richest.move
            sacrifices += 1
    assert sacrifices


def test_far_from_the_target_a_loss_is_the_gap_in_margin():
    round_ = well_played(SCOPONE, 3, 30)
    advice = advise(round_.view(round_.turn, (6, 2)), iterations=600, seed=1)
    assert advice == advise(round_.view(round_.turn), iterations=600, seed=1)
    for option in advice.options:
        assert option.loss == pytest.approx(advice.options[0].margin - option.margin, abs=1e-5)


def chance_of_moves(round_, viewer):
    """That the other seats would have played as they did, by the model that the master uses."""
    rules, hands = round_.rules, list(round_.hands)
    fits = np.array(guesses.style_chances(round_.view(viewer), Method()))
    while round_.previous:
        if len(round_.previous.stock) > len(round_.stock):
            hands = [Cards()] * rules.players
        play, round_ = round_.history[-1], round_.previous
        hands[play.seat] = hands[play.seat].plus([play.move.card])
        if play.seat != viewer:
            fits[rules.side_of(play.seat)] *= chances_of(play.move, with_hands(round_, hands).view(play.seat))
    return fits.sum(axis=1).prod()


@cache
def as_own(family, style):
    networks = weights.load(family)[[layout.PLAYER if style == layout.SKILLED else -1]]
    networks[:, features.OUTPUT] = networks[:, features.OUTPUT + style]
    return networks


def ratings_as(style, view):
    """What a player of this style thinks of each legal move. The search is given its network as its own."""
    moves = view.legal_moves()
    if style == layout.SIMPLE:
        return np.array(list(greedy.gains(view).values()))
    networks = as_own(weights.family(view.rules), style)
    with mock.patch.object(weights, "load", return_value=networks):
        return Guesses(view, 0, Method()).ratings(moves)


@cache
def chances_of(move, view):
    moves, slips = view.legal_moves(), inference.SLIPS
    odds = np.exp([trust * ratings_as(style, view) for style, trust in enumerate(inference.TRUST)])
    return (1 - slips) * odds[:, moves.index(move)] / odds.sum(axis=1) + slips / len(moves)


def layouts(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in itertools.combinations(cards, sizes[0]):
        for rest in layouts(Cards(cards).without(hand), sizes[1:]):
            yield (hand, *rest)


@pytest.mark.parametrize(
    ("rules", "cards_left"),
    [(SCOPONE, 7), (Rules(), 9), (Rules(players=3, fifteen=True), 5), (replace(SCOPONE, a_perdere=True), 6)],
    ids=repr,
)
def test_guesses_come_as_often_as_they_explain_the_moves(rules, cards_left):
    surprise = 0
    for seed in range(3):
        round_ = well_played(rules, seed, cards_left)
        view = round_.view(round_.turn)
        sizes = [size * (seat != view.seat) for seat, size in enumerate(view.hand_sizes)]
        weighed = [
            (
                hands,
                chance_of_moves(
                    with_hands(round_, [*hands[: view.seat], view.hand, *hands[view.seat + 1 :]]), view.seat
                ),
            )
            for hands in layouts(view.unseen, sizes)
        ]
        sampled, counted = Guesses(view, seed, Method()), Beliefs.by_counting(view)
        sampled.play([], 20_000)
        beliefs, whole = sampled.beliefs(), sum(weight for _hands, weight in weighed)
        for seat, card in itertools.product(range(rules.players), view.unseen):
            exact = sum(weight for hands, weight in weighed if card in hands[seat]) / whole
            assert beliefs.holds(seat, card) == pytest.approx(exact, abs=0.035)
            surprise = max(surprise, abs(exact - counted.holds(seat, card)))
    assert surprise > 0.08


def test_a_scopa_passed_up_makes_the_card_unlikely_but_never_impossible():
    start = Round.deal(SCOPONE, 0)
    rest = start.view(0).unseen.plus(start.hands[0] + start.table).without(Cards.of("3s 4b 7c 7s 10b 10c"))
    hands = [
        Cards.of("10b").plus(rest[:8]),
        Cards.of("10c").plus(rest[8:16]),
        rest[16:25],
        rest[25:32] + Cards.of("7c 7s"),
    ]
    view = (
        Round.from_cards(SCOPONE, [hands[0].without(Cards.of("7d 7b")), *hands[1:]], "3s 4b")
        .play("10b")
        .view(1)
    )
    assert 0 < advise(view, seed=1).beliefs.holds_any(0, 7) < Beliefs.by_counting(view).holds_any(0, 7) / 3


def test_beliefs_are_sure_only_of_what_counting_proves():
    for seed, rules in enumerate(TABLES):
        for round_ in list(played_out(Round.deal(rules, seed), seed))[3::4]:
            view = round_.view(seed % rules.players)
            beliefs, counted = master.believe(view, seed), Beliefs.by_counting(view)
            for seat, hand in enumerate(round_.hands):
                assert sum(beliefs.cards[seat]) == pytest.approx(len(hand), abs=0.03)
                for found, proved in zip(
                    *(each.cards[seat] + each.values[seat] for each in (beliefs, counted)), strict=True
                ):
                    assert found == proved if proved in (0, 1) else 0 < found < 1


def test_the_network_reads_no_hidden_card():
    for seed, rules in enumerate(VARIANTS):
        round_ = list(played_out(Round.deal(rules, seed), seed))[seed % 30]
        view = round_.view(round_.turn)
        one, other = (Guesses(view, guess, Method()).ratings(view.legal_moves()) for guess in (1, 2))
        assert one.tolist() == other.tolist()


def test_moves_are_tried_on_the_same_guesses():
    view = well_played(SCOPONE, 1, 28).view(0)
    results = Guesses(view, 1, Method()).play(view.legal_moves()[:1] * 2, 100)
    assert results[:, 0].tolist() == results[:, 1].tolist()
    assert results.std() > 0.5


@pytest.mark.parametrize("rules", [Rules(), SCOPONE], ids=repr)
def test_the_stated_errors_are_the_spread_between_seeds(rules):
    squares = []
    for deal in range(6):
        round_ = well_played(rules, deal, 23)
        view, move = round_.view(round_.turn), round_.legal_moves()[0]
        options = [advise(view, iterations=2500, seed=seed).option(move) for seed in range(6)]
        stated = statistics.fmean(option.error**2 for option in options)
        squares.append(statistics.variance(option.margin for option in options) / stated)
    assert 0.6 < math.sqrt(statistics.fmean(squares)) < 1.5


def test_a_clear_choice_is_made_long_before_the_budget_is_spent(monkeypatch):
    playouts, play = [], Guesses.play
    monkeypatch.setattr(Guesses, "play", lambda *call: playouts.append(len(call[1]) * call[2]) or play(*call))
    view = View.from_cards(Rules(), hand="7d 9c 2b", table="3s 4b")
    assert master.race(view, Budget(100_000), 1) == Move.of("7d:3s+4b")
    assert 0 < sum(playouts) < 1000


def test_a_partner_keeps_to_convention_only_where_it_costs_next_to_nothing():
    conventional = unconventional = 0
    for seed in range(30):
        view = well_played(SCOPONE, seed, 26).view(2)
        losses = {each.move: each.loss for each in master.compare(view, Budget(400), read_seed(1))}
        best, move = next(iter(losses)), choose(view, "partner", iterations=400, seed=1)
        scores = classic.scores(view)
        assert losses[move] <= players.CONVENTION_WORTH
        assert scores[move] >= scores[best]
        conventional += scores[move] > scores[best]
        unconventional += scores[move] < max(scores.values())
    assert conventional > 0 < unconventional


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_every_earlier_position_is_recalled(rules):
    *earlier, last = played_out(Round.deal(rules, 1), 1)
    for seen, round_ in zip(layout.pack_past(last.view(0)), earlier, strict=True):
        world, view = seen["world"], round_.view(round_.turn)
        assert (cards_of(int(world["table"])), world["cards_left"]) == (view.table, view.cards_left)
        assert (world["turn"], world["stock_size"]) == (view.turn, view.stock_size)
        assert cards_of(int(seen["played_since"])).plus(last.hands[view.seat]).without(view.hand) == (
            last.hands[view.seat] if view.stock_size else ()
        )


@pytest.mark.parametrize("rules", [Rules(), SCOPONE], ids=repr)
def test_an_opponent_is_most_often_taken_for_what_it_is(rules):
    def style_of(opponent, seed):
        round_ = Round.deal(rules, seed)
        while len(round_.history) < 28:
            player = opponent if round_.turn % 2 else "instinct"
            round_ = round_.play(choose(round_.view(round_.turn), player, seed=seed))
        tried = Guesses(round_.view(0), seed, Method())
        tried.play([], 50)
        return tried._arguments[2]["styles"][1]

    styles = {"instinct": layout.SKILLED, "classic": layout.BOOKISH, "greedy": layout.SIMPLE}
    for opponent, style in styles.items():
        assert statistics.mode(style_of(opponent, seed) for seed in range(14)) == style


def test_a_history_that_does_not_fit_the_position_does_no_harm():
    chooser = random.Random(1)
    view, other = (well_played(SCOPONE, seed, 20).view(0) for seed in (1, 2))
    for _ in range(30):
        plays = chooser.choices(view.history + other.history, k=chooser.randrange(60))
        history = tuple(PlayedMove(chooser.randrange(-1, 6), play.move) for play in plays)
        assert choose(replace(view, history=history), iterations=50, seed=1) in view.legal_moves()
