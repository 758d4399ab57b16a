import itertools
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest

from scopa_learn import Cards, ImpossiblePosition, Match, Round, Rules, ScopaError, View, advise, choose
from scopa_learn.coach import budget
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.compiled import cache, ismcts
from scopa_learn.coach.players import PLAYERS
from tests.coach.positions import crowded_view, margin, odd_round, played_out
from tests.variants import TABLES, VARIANTS

OPENING = Round.deal(Rules.preset("scopone"), 1)
VIEW = OPENING.view(0)
THINKERS = ["greedy", "classic", "instinct", "ismcts", "master", "partner"]


def perfect_margin(round_, side):
    if round_.is_over:
        return margin(round_, side)
    pick = max if round_.turn == side else min
    return pick(perfect_margin(round_.play(move), side) for move in round_.legal_moves())


def test_importing_the_package_loads_no_compiler():
    code = (
        "import sys, scopa_learn as s; s.choose(s.Round.deal(s.Rules()).view(0), 'greedy');"
        "sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(VARIANTS)), ids=repr)
def test_every_player_and_hint_is_legal(seed, rules):
    rounds = [*played_out(Round.deal(rules, seed), seed), *played_out(odd_round(rules, seed), seed)]
    for round_ in rounds[seed % 13 :: 13]:
        view = round_.view(round_.turn)
        for player in PLAYERS:
            assert choose(view, player, iterations=50, seed=seed) in round_.legal_moves()
        advice = advise(view, iterations=50, seed=seed)
        assert sorted(option.move for option in advice.options) == sorted(round_.legal_moves())
        assert advice.best == advice.options[0].move
        assert all(a.margin >= b.margin for a, b in itertools.pairwise(advice.options))
        assert all(option.reasons and 0 <= option.error < math.inf for option in advice.options)


@pytest.mark.parametrize("player", THINKERS)
def test_a_scopa_with_the_settebello_is_taken_but_not_in_a_perdere(player):
    for a_perdere in (False, True):
        view = View.from_cards(Rules.preset(a_perdere=a_perdere), hand="7d 9c 2b", table="3s 4b")
        assert bool(choose(view, player, iterations=2000, seed=1).taken) != a_perdere
        assert bool(advise(view, iterations=2000, seed=1).best.taken) != a_perdere


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(a_perdere=True), Rules(fifteen=True, napola=True)], ids=repr
)
def test_the_last_hand_of_scopa_is_played_perfectly(rules):
    """With no stock left, the unseen cards are the opponent's hand."""
    for seed in range(8):
        round_ = list(played_out(Round.deal(rules, seed), seed))[-6 + seed % 2]
        view = round_.view(round_.turn)
        exact = {move: perfect_margin(round_.play(move), view.side) for move in round_.legal_moves()}
        assert exact[choose(view, iterations=5000, seed=1)] == max(exact.values())
        for option in advise(view, iterations=9000, seed=1).options:
            assert option.margin == pytest.approx(exact[option.move], abs=1e-6)
            assert option.error == 0


@pytest.mark.parametrize("a_perdere", [False, True])
@pytest.mark.parametrize("table", TABLES, ids=repr)
def test_the_margin_of_the_last_card_is_the_final_margin(table, a_perdere):
    for seed in range(3):
        *_, round_ = played_out(Round.deal(replace(table, a_perdere=a_perdere), seed), seed)
        view = round_.view(round_.turn)
        for option in advise(view, iterations=20, seed=1).options:
            assert (option.margin, option.error) == (margin(round_.play(option.move), view.side), 0)


def test_each_of_three_players_is_expected_to_play_for_themselves():
    """Seat 1 takes the settebello for itself, whatever that does to seat 0 or seat 2."""
    hands, table = ["10c 10s", "7c 5c", "9s 9b"], "7d 5s"
    round_ = Round.from_cards(Rules(players=3), hands=hands, table=table)
    nodes = ismcts.grow(round_.view(0), Budget(20_000), 1)
    for side in (1, 2):
        replies = nodes[(nodes["side"] == side) & (nodes["visits"] > 30)]
        takes = replies["move"] >> 24 & 1 == 1
        assert (replies["reward"] / replies["visits"])[takes].mean() > 0.5


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=3), Rules.preset("scopone", a_perdere=True)], ids=repr
)
@pytest.mark.parametrize("stronger", ["greedy", "ismcts", "master", "hints"])
def test_thinking_beats_chance(rules, stronger):
    total, deals = 0, 36 if stronger == "greedy" else 12
    for seed in range(deals):
        round_, side = Round.deal(rules, seed), seed % rules.sides
        while not round_.is_over:
            view, luck = round_.view(round_.turn), 100 * seed + len(round_.history)
            if view.side == side and stronger == "hints":
                move = advise(view, iterations=150, seed=luck).best
            else:
                move = choose(view, stronger if view.side == side else "random", iterations=150, seed=luck)
            round_ = round_.play(move)
        total += margin(round_, side)
    assert total / deals > 0.6


def test_iterations_and_a_seed_repeat_even_across_threads():
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: advise(VIEW, iterations=3000, seed=5), range(4)))) == 1
    assert advise(VIEW, iterations=3000, seed=5) != advise(VIEW, iterations=3000, seed=6)
    for player in PLAYERS:
        first, again = ([choose(VIEW, player, iterations=30, seed=s) for s in range(9)] for _ in range(2))
        assert first == again


@pytest.mark.parametrize("iterations", [1, 7, 1000])
def test_ismcts_runs_exactly_the_iterations_asked_for(iterations, monkeypatch):
    monkeypatch.setattr(budget, "LONGEST_BATCH", 64)
    nodes = ismcts.grow(VIEW, Budget(iterations), 1)
    assert nodes["visits"][nodes["parent"] == 0].sum() == iterations


def test_a_full_tree_stops_growing_and_the_search_goes_on(monkeypatch):
    monkeypatch.setattr(ismcts, "MOST_NODES", 50)
    nodes = ismcts.grow(VIEW, Budget(2000), 1)
    assert (len(nodes), nodes["visits"][nodes["parent"] == 0].sum()) == (51, 2000)


@pytest.mark.parametrize("cost", [1, 9])
def test_seconds_are_honoured(cost, monkeypatch):
    """On a clock that only the search moves, by a millisecond an iteration."""

    def iterations_within(limit):
        done = 0
        monkeypatch.setattr(budget, "time", SimpleNamespace(perf_counter=lambda: done / 1000))
        spending = budget.Spending(limit)
        while deals := spending.next_batch(cost, least=2):
            done += deals * cost
        return done

    assert 1999 <= iterations_within(Budget.of(None, 2)) <= 2001 + cost
    assert iterations_within(Budget.of(450, 2)) == 450


@pytest.mark.parametrize("player", ["ismcts", "master", "partner"])
def test_compiling_is_not_counted_and_a_search_stops_on_time(player, monkeypatch):
    """A minute to compile, and ten milliseconds for each look at the clock."""
    ticks, compiled = [], cache.compiled

    def slow_compile(*arguments):
        ticks.append(60)
        return compiled(*arguments)

    monkeypatch.setattr(ismcts if player == "ismcts" else cache, "compiled", slow_compile)
    monkeypatch.setattr(
        budget, "time", SimpleNamespace(perf_counter=lambda: ticks.append(0.01) or sum(ticks))
    )
    choose(VIEW, player, seconds=0.035, seed=1)
    assert (ticks[0], ticks[ticks.index(0.01) :]) == (60, [0.01] * 5)


def test_the_smallest_budgets_still_answer():
    assert choose(VIEW, seconds=1e-9) in VIEW.legal_moves()
    assert len(advise(VIEW, seconds=1e-9).options) == len(advise(VIEW, iterations=1).options) > 1


def test_thousands_of_captures():
    view = crowded_view()
    assert len(advise(view, iterations=10).options) == len(view.legal_moves()) > 1000
    assert choose(view, iterations=3000) in view.legal_moves()


@pytest.mark.parametrize("ask", [choose, advise])
class TestRefusals:
    def test_a_round_or_a_match(self, ask):
        with pytest.raises(TypeError, match=r"round\.view"):
            ask(OPENING)
        with pytest.raises(TypeError, match=r"match\.view"):
            ask(Match.start(Rules()))
        with pytest.raises(TypeError, match="needs a View"):
            ask("7d")

    def test_out_of_turn(self, ask):
        with pytest.raises(ScopaError, match="seat 0's turn"):
            ask(OPENING.view(1))

    def test_a_finished_round(self, ask):
        with pytest.raises(ScopaError, match="over"):
            ask(Round.from_cards(Rules(), hands=["1d", ""]).play("1d").view(0))

    @pytest.mark.parametrize(
        ("name", "value"),
        [
            *(("iterations", value) for value in (0, -1, 2.5, True, "9", 10**12)),
            *(("seconds", value) for value in (0, -1, math.nan, math.inf, True, "1", 10**6)),
            ("seed", "lucky"),
        ],
    )
    def test_a_silly_number(self, ask, name, value):
        with pytest.raises(ScopaError, match=name):
            ask(VIEW, **{name: value})

    @pytest.mark.parametrize(
        "change",
        [
            {"hand_sizes": (9, 30, 9, 9)},
            {"hand_sizes": (8, 9, 9, 9)},
            {"hand_sizes": (9, -1, 9, 9)},
            {"stock_size": 120},
            {"last_capture": 7},
            {"seat": 9, "turn": 9},
            {"table": VIEW.hand},
            {"piles": (Cards(),) * 5},
        ],
        ids=repr,
    )
    def test_a_view_that_cannot_be(self, ask, change):
        with pytest.raises(ImpossiblePosition):
            ask(replace(VIEW, **change))


def test_an_unknown_player():
    with pytest.raises(ScopaError, match="random, greedy, classic"):
        choose(VIEW, "wizard")
