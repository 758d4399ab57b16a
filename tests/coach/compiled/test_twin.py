"""The compiled engine against the readable one."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from scopa_learn import DECK, Round, Rules, captures
from scopa_learn.coach.compiled import captures as twin
from scopa_learn.coach.compiled import engine, layout, playout
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.masks import cards_of, code_of, mask_of, move_of
from scopa_learn.coach.players import greedy
from scopa_learn.game.captures import sweepers
from tests.coach.positions import crowded_view, odd_round, played_out
from tests.variants import SINGLE_SWITCHES, VARIANTS, any_rules, seeds

RULES, WORLD, WHOLE = layout.RULES, layout.WORLD, np.dtype(np.int64)


def on_first_call(function, *kinds):
    """`function` compiled when it is first needed, and kept between runs as the search is."""
    return lambda *arguments: compiled(function, *kinds)(*arguments)


legal_moves = on_first_call(twin.legal_moves, RULES, WHOLE, WHOLE, (WHOLE, 1))
takers = on_first_call(twin.takers, RULES, WHOLE)
play = on_first_call(engine.play, RULES, WORLD, WHOLE)
score = on_first_call(engine.score, RULES, WORLD)
sample = on_first_call(playout.sample, layout.VIEW, WORLD, np.dtype(np.uint64), WHOLE)
greedy_move = on_first_call(playout.greedy_move, RULES, WORLD, (WHOLE, 1), WHOLE)
playout_move = on_first_call(playout.playout_move, RULES, WORLD, (WHOLE, 1))
BUFFER = np.empty(layout.MOST_MOVES, np.int64)


def world_of(round_):
    return layout.record(
        layout.WORLD,
        hands=[mask_of(hand) for hand in round_.hands],
        table=mask_of(round_.table),
        piles=[mask_of(pile) for pile in round_.piles],
        scope=list(round_.scope),
        turn=round_.turn,
        last_capture=layout.NOBODY if round_.last_capture is None else round_.last_capture,
        cards_left=round_.view(0).cards_left,
        stock_size=len(round_.stock),
        stock=[card.index for card in reversed(round_.stock)],
    )


def round_of(rules, world):
    return Round(
        rules=rules,
        hands=tuple(cards_of(int(hand)) for hand in world["hands"][: rules.players]),
        table=cards_of(int(world["table"])),
        stock=DECK.in_order([DECK[index] for index in world["stock"][: world["stock_size"]][::-1]]),
        piles=tuple(cards_of(int(pile)) for pile in world["piles"][: rules.sides]),
        scope=tuple(map(int, world["scope"][: rules.sides])),
        turn=int(world["turn"]),
        last_capture=None if world["last_capture"] == layout.NOBODY else int(world["last_capture"]),
        face_up=(cards_of(0),) * rules.players,
        declared=(0,) * rules.sides,
    )


def codes(packed, hand, table):
    return BUFFER[: legal_moves(packed, mask_of(hand), mask_of(table), BUFFER)].tolist()


def check_takers(packed, round_):
    could_take, could_sweep = takers(packed, mask_of(round_.table))
    for card in round_.hands[round_.turn]:
        options, bit = captures(round_.rules, card, round_.table), 1 << (card.index & ~3)
        assert bool(could_take & bit) == bool(options)
        assert bool(could_sweep & bit) == bool(sweepers(round_.rules, [card], round_.table))


def lockstep(round_, seed):
    rules, chooser = round_.rules, random.Random(seed)
    packed, world = layout.pack_rules(rules), world_of(round_)
    while not round_.is_over:
        found = codes(packed, round_.hands[round_.turn], round_.table)
        gains = greedy.gains(round_.view(round_.turn))
        assert sorted(found) == sorted(map(code_of, round_.legal_moves()))
        best, gain = greedy_move(packed, world, BUFFER, len(found))
        assert gains[move_of(best)] == gain == max(gains.values())
        check_takers(packed, round_)
        code = chooser.choice(found)
        play(packed, world, code)
        score(packed, world)
        round_ = round_.play(move_of(code))
        assert round_of(rules, world) == round_
        assert world["cards_left"] == round_.view(0).cards_left
        assert tuple(world["points"]) == (*round_.score().points, 0)[: layout.MOST_SIDES]


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(VARIANTS)), ids=repr)
def test_lockstep_in_every_preset_and_switch(seed, rules):
    lockstep(Round.deal(rules, seed), seed)
    lockstep(odd_round(rules, seed), seed)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(any_rules(), seeds)
def test_lockstep_with_switches_combined(rules, seed):
    lockstep(Round.deal(rules, seed), seed)
    lockstep(odd_round(rules, seed), seed)


@pytest.mark.parametrize("run", range(11))
def test_every_length_of_napola(run):
    round_ = Round.from_cards(
        Rules.preset(napola=True),
        hands=["1c", "2c"],
        piles=[[f"{value}d" for value in range(1, run + 1)], ""],
    )
    lockstep(round_, 0)


@pytest.mark.parametrize("switches", [{}, {"fifteen": True}, {"fifteen": True, "fewest_cards": True}])
def test_a_crowded_table(switches):
    view = crowded_view(**switches)
    found = codes(layout.pack_rules(view.rules), view.hand, view.table)
    assert sorted(found) == sorted(map(code_of, view.legal_moves()))


@pytest.mark.parametrize("switch", SINGLE_SWITCHES, ids=repr)
def test_the_buffer_holds_every_card_against_every_other(switch):
    packed = layout.pack_rules(Rules(**{"single_first": False} | switch))
    most = sum(len(codes(packed, [card], DECK.without([card]))) for card in DECK)
    assert len(DECK) < most <= layout.MOST_MOVES


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_rules(), seeds)
def test_sampled_worlds_agree_with_the_view(rules, seed):
    world = layout.record(layout.WORLD)
    for start in (Round.deal(rules, seed), odd_round(rules, seed)):
        for deal, round_ in enumerate(played_out(start, seed)):
            sample(layout.pack_view(round_.view(round_.turn)), world, np.uint64(seed), deal)
            guess = round_of(rules, world)
            rebuilt = Round.from_cards(  # refuses a card that is in two places
                rules,
                guess.hands,
                guess.table,
                guess.stock,
                piles=guess.piles,
                scope=round_.scope,
                turn=guess.turn,
                last_capture=guess.last_capture,
            )
            assert rebuilt.view(round_.turn) == replace(round_, history=()).view(round_.turn)
            assert world["cards_left"] == round_.view(0).cards_left


def test_a_hidden_card_is_as_likely_to_be_in_one_place_as_another():
    view = Round.deal(Rules.preset(players=3), 1).view(0)
    packed, world, deals = layout.pack_view(view), layout.record(layout.WORLD), 9000
    for card in (view.unseen[0], view.unseen[-1]):
        places = Counter()
        for deal in range(deals):
            sample(packed, world, np.uint64(1), deal)
            stock = world["stock"][: view.stock_size].tolist()
            holder = [seat for seat in (1, 2) if world["hands"][seat] >> card.index & 1]
            places[f"seat {holder[0]}" if holder else stock.index(card.index) // 3] += 1
        assert len(places) == len(view.unseen) // 3
        assert all(found == pytest.approx(deals / len(places), rel=0.12) for found in places.values())


def test_playouts_are_greedy_seven_times_in_ten():
    round_ = Round.from_cards(Rules(), hands=["7d 1c 2c 3c 4c", "10b"], table="7s")
    packed, world = layout.pack_rules(round_.rules), world_of(round_)
    moves = Counter(str(move_of(playout_move(packed, world, BUFFER))) for _ in range(5000))
    assert moves["7d:7s"] / 5000 == pytest.approx(0.7 + 0.3 / 5, abs=0.02)
    assert len(moves) == 5
