"""Whole rounds of Cirulla: against a plain reading of its rules, and in views, samples and links."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from scopa_learn import (
    DECK,
    Cards,
    ImpossiblePosition,
    Move,
    Round,
    Rules,
    ScopaError,
    View,
    read_round,
    write_round,
)
from scopa_learn.classroom.questions.board import _any_move
from scopa_learn.coach.service.wire import read_view, write_view
from scopa_learn.game import MATTA
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.setup import Setup
from scopa_learn.pages.board_link import read_board, read_dealt, write_board, write_dealt
from scopa_learn.pages.position_link import read_setup, write_setup
from tests.variants import random_play

CIRULLA = Rules.preset("cirulla")


def eventful(rules):
    """A round with an opening take, and one in which the matta lies on the table as another value."""
    starts = ((seed, Round.deal(rules, seed)) for seed in range(2000))
    taken = next(seed for seed, start in starts if start.opening_take)
    wild = (list(random_play(rules, seed)) for seed, start in starts if start.matta_value != 7)
    lying = (line for line in wild if any(MATTA in each.table and each.matta_value != 7 for each in line))
    return [list(random_play(rules, taken)), next(lying)]


@pytest.fixture(
    scope="module", params=[{}, {"players": 3, "ace_takes_itself": True}, {"players": 4}], ids=str
)
def rounds(request):
    return eventful(Rules.preset("cirulla", **request.param))


def bonus(hand):
    """The points of three cards, and the matta's value."""
    found = []
    for wild in range(1, 11) if MATTA in hand else [7]:
        values = [wild if card is MATTA else card.value for card in hand]
        found.append((10 if values.count(values[0]) == 3 else 3 if sum(values) < 10 else 0, -wild))
    return max(found)[0], -max(found)[1]


def plain_moves(hand, table, wild):
    values = {card: wild if card is MATTA else card.value for card in DECK}
    sets = [taken for size in range(1, len(table) + 1) for taken in combinations(table, size)]
    for card in hand:
        options = [
            taken for taken in sets if sum(map(values.get, taken)) in (values[card], 15 - values[card])
        ]
        if values[card] == 1 and 1 not in map(values.get, table):
            options = [table]
        yield from (Move(card, Cards(taken)) for taken in options or [()])


def test_every_move_and_declaration_is_as_a_plain_reading_gives_it(rounds):
    for line in rounds:
        rules, wild, made = line[0].rules, 7, []
        for ply, (now, after) in enumerate(pairwise(line)):
            hand = now.hands[now.turn]
            if len(hand) == 3 and bonus(hand)[0]:
                wild = bonus(hand)[1] if MATTA in hand else wild
                made.append((now.turn, hand, bonus(hand)[0], ply))
            assert sorted(now.legal_moves()) == sorted(plain_moves(hand, now.table, wild))
            shown = {card for _seat, cards, _points, _ply in made for card in cards}
            for view in map(now.view, range(rules.players)):
                assert view.face_up == tuple(held if set(held) <= shown else () for held in now.hands)
                assert [(each.seat, each.cards, each.points, each.ply) for each in view.declarations] == made
            points = [
                sum(each[2] for each in made if rules.side_of(each[0]) == side) for side in range(rules.sides)
            ]
            assert (now.matta_value, list(now.declared)) == (wild, points)
            wild = 7 if any(MATTA in pile for pile in after.piles) else wild


def test_a_sample_replays_to_the_same_declarations(rounds):
    for line in rounds:
        for ply, now in enumerate(line):
            view = now.view(ply // 3 % now.rules.players)
            sample = view.sample(seed=ply)
            assert sample.view(view.seat) == view == read_view(write_view(view))
            if ply % 5 == 0 or now.is_over:
                replayed = read_round(write_round(sample))
                assert sample.opening.is_fresh_deal
                while sample:
                    assert (replayed, replayed.history) == (sample, sample.history)
                    replayed, sample = replayed.previous, sample.previous


def test_setups_links_and_notation_hold_every_position(rounds):
    for line in rounds:
        for ply, now in enumerate(line[:-1]):
            view, alone = now.view(now.turn), replace(now, history=(), previous=None)
            setup = Setup.of(view)
            assert read_setup(write_setup(setup)) == setup == read_dealt(write_dealt(setup))
            assert setup.view() == replace(view, history=())
            assert read_round(write_round(alone)) == now
            if ply % 4 == 0:
                assert read_board(write_board(Analysis.of_round(alone, seat=0)))[0].round == now
        assert read_board(write_board(Analysis.of_round(line[-1], seat=0)))[0].rounds == line


def test_a_hand_that_was_not_declared_could_not_be():
    hidden = Cards.of("2c 2s 3s 6s 7c")
    piles = [DECK.without((*hidden, *Cards.of("2d 8b 9b 10b"))), ""]
    start = Round.from_cards(CIRULLA, ["2d 3s 6s", "8b 9b 10b"], piles=piles)
    view = start.play("2d").view(1)
    assert view.undeclared == {0: Cards.of("2d")}
    seen = Counter(str(view.sample(seed).hands[0]) for seed in range(400))
    assert set(seen) == {"2c 6s", "2s 6s", "3s 6s"}  # the others make 9 or less, with the matta as 1
    assert min(seen.values()) > 100
    assert start.view(1).undeclared == {0: ()}
    assert start.view(0).undeclared == {}  # the dealer's turn has not come


def test_a_view_that_no_layout_fits_is_refused(monkeypatch):
    monkeypatch.setattr("scopa_learn.game.hidden._TRIES", 50)
    piles = [DECK.without(Cards.of("1d 1c 2s 9b")), ""]
    view = replace(View.from_cards(CIRULLA, hand="9b", seat=1, hand_sizes=[3, 1], piles=piles), turn=0)
    with pytest.raises(ImpossiblePosition, match="would have been declared"):
        view.sample()


def setup_of(rules=CIRULLA, hand="8d 9d", table="4s", **details):
    return replace(Setup.empty(rules), hand=Cards.of(hand), table=Cards.of(table), **details)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (setup_of(hand="8d 9d 2c", table="1d 2s 4s 8b", seat=0, stock_size=30), "goes to the dealer"),
        (setup_of(hand="8d 9d 2c", table="1d 1s 4s 5b", seat=0, stock_size=30), "two or more aces"),
        (setup_of(hand="8d 9d 2c", table="", seat=0, stock_size=30), "only if the dealer has scored"),
        (setup_of(face_up=(1,)), "Name every card"),
        (setup_of(hand="8d 9d 2c", seat=0, face_up=(1,), others=(Cards.of("1d 1s 2s"),)), "turn comes"),
    ],
)
def test_an_impossible_setup_is_refused_with_its_cause(setup, words):
    with pytest.raises(ImpossiblePosition, match=words):
        setup.view()


def test_a_hand_that_a_setup_makes_up_is_not_declared():
    for card in DECK.without(Cards.of("8d 9d 10d")):
        start = setup_of(hand="8d 9d 10d", table=[card]).round()
        assert start.play(start.legal_moves()[0]).declared == (0, 0)


def test_a_class_question_keeps_the_declared_hand_and_the_matta():
    setup = setup_of(
        table="7c 4s", face_up=(1,), others=(Cards.of("9s 9b"),), declared=(0, 10), matta_value=9
    )
    start = _any_move(setup).start
    assert start.view(start.turn) == setup.view()


def test_the_size_of_a_declared_hand_tells_who_leads():
    assert setup_of(face_up=(1,), others=(Cards.of("2c"),), declared=(0, 3)).view().seat == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [("-7-1/", "-7-2/"), ("-7-1/", "-7-/"), ("-0.3-", "-0.3.0-"), ("-7-1/", "-0-1/"), (".3fb407/", ".0/")],
)
def test_a_damaged_link_is_refused(old, new):
    code = write_setup(setup_of(face_up=(1,), others=(Cards.of("2c"),), declared=(0, 3)))
    assert old in code
    with pytest.raises(ScopaError, match="does not hold a position"):
        read_setup(code.replace(old, new))
