"""The compiled engine against the readable one."""

import random
from collections import Counter
from dataclasses import replace
from itertools import chain, combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given, settings

from scopa_learn import DECK, Cards, Round, Rules
from scopa_learn.coach.compiled import captures as twin
from scopa_learn.coach.compiled import engine, layout, playout
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.masks import cards_of, code_of, mask_of, move_of
from scopa_learn.coach.players import greedy
from scopa_learn.game.declarations import declare
from scopa_learn.game.matta import MATTA, PLAIN, VALUES
from scopa_learn.game.opening import why_redealt
from tests.coach.positions import crowded_view, declaring_round, odd_round, played_out
from tests.variants import SINGLE_SWITCHES, VARIANTS, any_rules, seeds

RULES, WORLD, WHOLE = layout.RULES, layout.WORLD, np.dtype(np.int64)
CIRULLA = Rules.preset("cirulla")


def on_first_call(function, *kinds):
    """`function` compiled when it is first needed, and kept between runs as the search is."""
    return lambda *arguments: compiled(function, *kinds)(*arguments)


legal_moves = on_first_call(twin.legal_moves, RULES, WHOLE, WHOLE, WHOLE, (WHOLE, 1))
takers = on_first_call(twin.takers, RULES, WHOLE, WHOLE)
play = on_first_call(engine.play, RULES, WORLD, WHOLE)
open_round = on_first_call(engine.open_round, RULES, WORLD)
must_redeal = on_first_call(engine.must_redeal, RULES, WHOLE)
declaration = on_first_call(engine.declaration, RULES, WHOLE)
score = on_first_call(engine.score, RULES, WORLD)
sample = on_first_call(playout.sample, RULES, layout.VIEW, WORLD, np.dtype(np.uint64), WHOLE)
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
        shown=sum(map(mask_of, round_.face_up)),
        matta=layout.pack_matta(round_.matta_value),
        declared=list(round_.declared),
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
        face_up=tuple(cards_of(int(hand & world["shown"])) for hand in world["hands"][: rules.players]),
        declared=tuple(map(int, world["declared"][: rules.sides])),
        matta_value=int(world["matta"]) or PLAIN,
    )


def codes(packed, hand, table, matta=0):
    return BUFFER[: legal_moves(packed, mask_of(hand), mask_of(table), matta, BUFFER)].tolist()


def check_takers(packed, view):
    could_take, could_sweep = takers(packed, mask_of(view.table), layout.pack_matta(view.matta_value))
    for card in view.hand:
        bit = 1 << 4 * (view.value_of(card) - 1)
        assert bool(could_take & bit) == bool(view.captures(card))
        assert bool(could_sweep & bit) == bool(view.sweepers([card]))


def lockstep(round_, seed):
    rules, chooser = round_.rules, random.Random(seed)
    packed, world = layout.pack_rules(rules), world_of(round_)
    while not round_.is_over:
        view = round_.view(round_.turn)
        found, gains = codes(packed, view.hand, view.table, int(world["matta"])), greedy.gains(view)
        assert sorted(found) == sorted(map(code_of, round_.legal_moves()))
        best, gain = greedy_move(packed, world, BUFFER, len(found))
        assert gains[move_of(best)] == gain == max(gains.values())
        check_takers(packed, view)
        code = chooser.choice(found)
        play(packed, world, code)
        score(packed, world)
        round_ = round_.play(move_of(code))
        assert round_of(rules, world) == round_
        assert world["cards_left"] == round_.view(0).cards_left
        sheet, (*points, cappotto) = round_.score(), world["points"]
        assert points == [*sheet.points, 0][: layout.MOST_SIDES]
        assert sheet.cappotto == (cappotto - 1 if cappotto else None)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(VARIANTS)), ids=repr)
def test_lockstep_in_every_preset_and_switch(seed, rules):
    lockstep(Round.deal(rules, seed), seed)
    lockstep(odd_round(rules, seed), seed)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(any_rules(), seeds)
def test_lockstep_with_switches_combined(rules, seed):
    lockstep(Round.deal(rules, seed), seed)
    lockstep(odd_round(rules, seed), seed)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(any_rules(), seeds)
def test_lockstep_where_hands_are_declared_and_the_matta_is_wild(rules, seed):
    rules = replace(rules, name="cirulla", declarations=True, matta=True)
    lockstep(declaring_round(rules, seed), seed)


def of_each_kind(size):
    """A set of cards for each choice of values, with the matta and without."""
    for wild in [], [MATTA]:
        for values in combinations_with_replacement(VALUES, size - len(wild)):
            plain = (
                DECK.of_value(value).without([MATTA])[:times] for value, times in Counter(values).items()
            )
            if len(cards := Cards.of([*wild, *chain(*plain)])) == size:
                yield cards


@pytest.mark.parametrize("rules", [CIRULLA, replace(CIRULLA, matta=False)], ids=repr)
def test_every_hand_is_declared_alike(rules):
    packed = layout.pack_rules(rules)
    for hand in of_each_kind(3):
        points, matta = declaration(packed, mask_of(hand))
        assert (points, matta or PLAIN) == declare(rules, hand)


@pytest.mark.parametrize("rules", [CIRULLA, Rules.preset("escoba", players=3), Rules()], ids=repr)
def test_every_opening_table_is_treated_alike(rules):
    packed = layout.pack_rules(rules)
    plain = replace(rules, dealer_takes_fifteen=False, declarations=False)
    for number, table in enumerate(of_each_kind(4)):
        assert must_redeal(packed, mask_of(table)) == bool(why_redealt(rules, table))
        rest = random.Random(number).sample(DECK.without(table), 36)
        cards = [rest[3 * seat :][:3] for seat in range(rules.players)], table, rest[3 * rules.players :]
        world = world_of(Round.from_cards(plain, *cards))
        open_round(packed, world)
        assert round_of(rules, world) == Round.from_cards(rules, *cards)


@pytest.mark.parametrize("rules", [Rules.preset(napola=True), CIRULLA], ids=repr)
@pytest.mark.parametrize("run", range(11))
def test_every_length_of_a_run_of_coins(rules, run):
    round_ = Round.from_cards(
        rules,
        hands=["1c", "2c"],
        piles=[[f"{value}d" for value in range(1, run + 1)], ""],
    )
    lockstep(round_, 0)


@pytest.mark.parametrize(
    "switches", [{}, {"fifteen": True}, {"fifteen": True, "fewest_cards": True}, {"also_fifteen": True}]
)
def test_a_crowded_table(switches):
    view = crowded_view(**switches)
    found = codes(layout.pack_rules(view.rules), view.hand, view.table)
    assert sorted(found) == sorted(map(code_of, view.legal_moves()))


@pytest.mark.parametrize("switch", SINGLE_SWITCHES, ids=repr)
def test_the_buffer_holds_every_card_against_every_other(switch):
    packed = layout.pack_rules(Rules(**{"single_first": False} | switch))
    for matta in 0, 1, 2:
        most = sum(len(codes(packed, [card], DECK.without([card]), matta)) for card in DECK)
        assert len(DECK) < most <= layout.MOST_MOVES


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_rules(), seeds)
def test_sampled_worlds_agree_with_the_view(rules, seed):
    packed, world = layout.pack_rules(rules), layout.record(layout.WORLD)
    for start in (Round.deal(rules, seed), odd_round(rules, seed)):
        for deal, round_ in enumerate(played_out(start, seed)):
            sample(packed, layout.pack_view(round_.view(round_.turn)), world, np.uint64(seed), deal)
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
                face_up=guess.face_up,
                declared=round_.declared,
                matta_value=guess.matta_value,
            )
            assert rebuilt.view(round_.turn) == replace(round_, history=()).view(round_.turn)
            assert world["cards_left"] == round_.view(0).cards_left


def test_a_hidden_card_is_as_likely_to_be_in_one_place_as_another():
    view = Round.deal(Rules.preset(players=3), 1).view(0)
    packed, world, deals = layout.pack_view(view), layout.record(layout.WORLD), 9000
    for card in (view.unseen[0], view.unseen[-1]):
        places = Counter()
        for deal in range(deals):
            sample(layout.pack_rules(view.rules), packed, world, np.uint64(1), deal)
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
