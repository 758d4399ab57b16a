import random
from collections import Counter
from dataclasses import replace
from math import sqrt

import numpy as np
import pytest

from scopa_learn import (
    DECK,
    ImpossiblePosition,
    Match,
    Round,
    Rules,
    ScopaError,
    View,
    advise,
    read_round,
    write_round,
)
from scopa_learn.coach.beliefs import Beliefs
from tests.variants import SINGLE_SWITCHES, TABLES, random_play

SCOPA, SCOPONE = Rules.preset("scopa"), Rules.preset("scopone")
GAMES = TABLES + [replace(SCOPA, **switch) for switch in SINGLE_SWITCHES]


def played_out(round_):
    while not round_.is_over:
        round_ = round_.play(round_.legal_moves()[0])
    return round_


def view_with(rules, cards_left):
    round_ = list(random_play(rules, 3))[-1 - cards_left]
    return round_.view(round_.turn)


def assert_replays(sample):
    replayed = read_round(write_round(sample))
    while sample:
        assert (replayed, replayed.history) == (sample, sample.history)
        replayed, sample = replayed.previous, sample.previous


def assert_about(count, tries, chance, rounding=0.0):
    assert abs(count / tries - chance) <= 4 * sqrt(chance * (1 - chance) / tries) + rounding


class Told:
    """Beliefs from a row of chances for each seat, in the order of the unseen cards."""

    def __init__(self, view, rows):
        self.rows = {seat: dict(zip(view.unseen, row, strict=True)) for seat, row in rows.items()}

    def holds(self, seat, card):
        return self.rows[seat][card]


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_a_sample_is_a_whole_round_with_the_same_view(rules):
    for number, round_ in enumerate(random_play(rules, 5)):
        view = round_.view(number // 2 % rules.players)
        sample = view.sample(seed=number)
        assert sample.view(view.seat) == view
        assert sorted(sum((*sample.hands, *sample.piles, sample.table, sample.stock), ())) == list(DECK)
        if number % 6 == 0 or round_.is_over:
            assert_replays(sample)
            assert len(played_out(sample).history) == len(DECK) - rules.table_size
    assert (sample.opening.table, sample.leftovers) == (round_.opening.table, round_.leftovers)


def test_a_sample_keeps_the_match_score_as_it_is_played():
    match = Match((played_out(Round.deal(SCOPA, 1)),), first_dealer=1).next_round(2)
    match = match.play(match.round.legal_moves()[0])
    view = match.view(match.turn)
    sample = view.sample(seed=1)
    assert any(view.totals)
    assert sample.view(view.seat) == view
    assert played_out(sample).view(0).totals == sample.opening.view(1).totals == view.totals
    assert sample.view(0, totals=[0, 0]).totals == (0, 0)


@pytest.mark.parametrize(
    "view",
    [
        View.from_cards(SCOPA, hand="7d 3c 1b", table="3s 4b"),
        View.from_cards(SCOPA, hand="7d", seat=1, stock_size=6, piles=["1d 1c", ""], totals=[9, 4]),
        View.from_cards(SCOPONE, hand="7d 2c", table="5s", seat=2, scope=[1, 2], last_capture=1),
        View.from_cards(SCOPONE, hand="7d", hand_sizes=[1, 0, 4, 2]),
        Round.from_cards(SCOPA, ["7d 1b", "2s 9b"], "3s 4b").play("7d:3s+4b").view(0),
        Round.from_cards(SCOPA, ["1b 2b 3b 4b", "1s 2s 3s 9s"]).play("4b").play("9s").view(0),
    ],
)
def test_cards_that_a_view_does_not_name_stay_out_of_play(view):
    for beliefs in (None, Beliefs.by_counting(view)):
        sample = view.sample(seed=1, beliefs=beliefs)
        assert sample.view(view.seat) == view
        assert len(played_out(sample).history) == len(view.history) + view.cards_left
        assert_replays(sample)


def test_a_finished_round_that_was_set_up_is_its_own_sample():
    end = played_out(Round.from_cards(SCOPA, ["7d", "2s"], "7s 9b", piles=["1d 1c", ""]))
    sample = end.view(0).sample()
    assert sample.view(0) == end.view(0)
    assert read_round(write_round(sample)) == end


def test_a_seed_repeats_and_so_does_the_random_module():
    view = view_with(SCOPA, 30)
    assert view.sample(seed=1) == view.sample(np.int64(1)) != view.sample(seed=2)
    state = random.getstate()
    first = view.sample()
    assert view.sample() != first
    random.setstate(state)
    assert view.sample() == first


def test_the_deals_own_seed_gives_nothing_away():
    deals = [Round.deal(SCOPA, seed) for seed in range(600)]
    samples = [deal.view(0).sample(seed) for seed, deal in enumerate(deals)]
    same = sum(deal.stock[-1] is sample.stock[-1] for deal, sample in zip(deals, samples, strict=True))
    assert_about(same, len(deals), 1 / 33)


@pytest.mark.parametrize("counted", [False, True])
def test_every_layout_is_equally_likely(counted):
    piles = [DECK[5:], ""]
    view = View.from_cards(SCOPONE, hand=DECK[:1], piles=piles)  # three hands of one, and one card unnamed
    beliefs = Beliefs.by_counting(view) if counted else None
    seen = Counter(view.sample(seed, beliefs=beliefs).hands for seed in range(2400))
    assert len(seen) == 24
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 49.7  # chi-squared, 1 in 1,000


@pytest.mark.parametrize("counted", [False, True])
def test_a_card_is_as_likely_in_any_place_of_the_stock(counted):
    view = View.from_cards(SCOPA, hand=DECK[:1], piles=[DECK[8:], ""])
    beliefs = Beliefs.by_counting(view) if counted else None
    samples = [view.sample(seed, beliefs=beliefs) for seed in range(1400)]
    seen = Counter(pair for sample in samples for pair in enumerate((*sample.hands[1], *sample.stock)))
    assert len(seen) == 49
    for count in seen.values():
        assert_about(count, len(samples), 1 / 7)


def test_lopsided_beliefs_are_followed_and_certain_ones_obeyed():
    view = View.from_cards(SCOPONE, hand=DECK[:2], piles=[DECK[8:], ""])
    rows = {1: [1, 0, 0.8, 0.1, 0.1, 0], 2: [0, 0.7, 0.1, 0.6, 0.1, 0.5], 3: [0, 0.3, 0.1, 0.3, 0.8, 0.5]}
    beliefs = Told(view, rows)
    samples = [view.sample(seed, beliefs=beliefs) for seed in range(2000)]
    for seat in rows:
        for card in view.unseen:
            held = sum(card in sample.hands[seat] for sample in samples)
            assert_about(held, len(samples), beliefs.holds(seat, card))


@pytest.mark.parametrize(("rules", "cards_left"), [(SCOPA, 21), (SCOPONE, 18), (SCOPA, 4)])
def test_samples_follow_the_coachs_beliefs(rules, cards_left):
    view = view_with(rules, cards_left)
    beliefs = advise(view, iterations=2000, seed=1).beliefs
    assert (beliefs == Beliefs.by_counting(view)) == (cards_left == 4)
    samples = [view.sample(seed, beliefs=beliefs) for seed in range(800)]
    assert all(sample.view(view.seat) == view for sample in samples)
    for seat in range(rules.players):
        for card in DECK:
            held = sum(card in sample.hands[seat] for sample in samples)
            chance = beliefs.holds(seat, card)
            assert_about(held, len(samples), chance, rounding=0.005 * (0 < chance < 1))


def test_chances_that_do_not_quite_add_up_still_fill_every_hand():
    view, chance = Round.deal(SCOPONE, 1).view(0), random.Random(1)
    for seed in range(100):
        rows = {seat: [1 / 3 + chance.uniform(-0.008, 0.008) for _ in view.unseen] for seat in (1, 2, 3)}
        assert view.sample(seed, beliefs=Told(view, rows)).view(0) == view


def test_bad_arguments_are_named():
    view = view_with(SCOPA, 21)
    with pytest.raises(ScopaError, match="seed must be a whole number"):
        view.sample(seed=0.5)
    with pytest.raises(TypeError, match=r"advise\(view\).beliefs, not dict"):
        view.sample(beliefs={})
    with pytest.raises(ImpossiblePosition, match="stock_size"):
        replace(view, stock_size=36).sample()
    for beliefs in (Beliefs.by_counting(view_with(SCOPA, 23)), Told(view, {0: [np.nan] * len(view.unseen)})):
        with pytest.raises(ScopaError, match="not about this view"):
            view.sample(beliefs=beliefs)
