"""What declared hands tell the coach, what those not declared do, and that it learns no more than that."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from scopa_learn import DECK, Cards, Move, Round, Rules, View, advise, choose
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.compiled import layout, master
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.masks import cards_of
from scopa_learn.coach.players import classic
from scopa_learn.game.declarations import declare
from tests.coach.compiled.test_master import layouts
from tests.coach.compiled.test_twin import round_of, sample
from tests.coach.positions import declaring_round, played_out

CIRULLA = Rules.preset("cirulla")
SEATINGS = [replace(CIRULLA, players=players) for players in (2, 3, 4)]


def fit(round_, hands):
    """Whether each seat whose turn has come would have declared with `hands` just as it did."""
    for seat, hand in enumerate(hands):
        own = [play.move.card for play in round_.history if play.seat == seat]
        whole = Cards.of(hand).plus(own[len(own) - 3 + len(hand) :])
        has_had_its_turn = hand and (len(hand) < 3 or seat == round_.turn)
        if has_had_its_turn and bool(declare(round_.rules, whole)[0]) != bool(round_.face_up[seat]):
            return False
    return all(up in ((), hand) for up, hand in zip(round_.face_up, hands, strict=True))


@pytest.mark.parametrize("rules", SEATINGS, ids=repr)
def test_every_guess_fits_the_hands_declared_and_those_not(rules):
    packed, world, face_up, hidden = layout.pack_rules(rules), layout.record(layout.WORLD), 0, 0
    for seed in range(4):
        for number, round_ in enumerate(played_out(declaring_round(rules, seed), seed)):
            view = round_.view((seed + number // 2) % rules.players)
            guesses = Guesses(view, seed, Method())
            guesses.play([], 6)
            for hands in guesses._hands[0][:, : rules.players].tolist():
                assert fit(round_, list(map(cards_of, hands)))
            sample(packed, layout.pack_view(view), world, np.uint64(seed), number)
            assert fit(round_, round_of(rules, world).hands)
            face_up, hidden = face_up + any(view.face_up), hidden + bool(view.undeclared)
    assert face_up > 5 < hidden


def test_counting_and_guessing_give_each_layout_that_fits_the_same_chance():
    hands = ["2d 1c 10s", "3d 2s 9b", "4d 2c 8s"]
    piles = DECK.without(Cards.of(" ".join(hands))), "", ""
    round_ = Round.from_cards(SEATINGS[1], hands, piles=piles).play("2d").play("3d")
    for view in round_.view(2), round_.view(0):
        every = (
            [Cards.of(hand or known) for hand, known in zip(hands, view.known_hands, strict=True)]
            for hands in layouts(view.unseen, view.hidden_sizes)
        )
        possible = [hands for hands in every if fit(round_, hands)]
        assert 1 < len(possible) < len(list(layouts(view.unseen, view.hidden_sizes)))
        counted, guesses = Beliefs.by_counting(view), Guesses(view, 1, Method(reading=False))
        guesses.play([], 3000)
        for seat, card in itertools.product(range(3), view.unseen):
            exact = sum(card in hands[seat] for hands in possible) / len(possible)
            assert counted.holds(seat, card) == pytest.approx(exact)
            assert (guesses._hands[0][:, seat] >> card.index & 1).mean() == pytest.approx(exact, abs=0.04)


def test_after_two_low_cards_from_a_hidden_hand_the_third_is_high():
    stock = DECK.without(Cards.of("1s 2s 9s 10c 10b 8c 10s"))[:30]
    round_ = Round.from_cards(CIRULLA, ["1s 2s 9s", "10c 10b 8c"], "", stock)
    view = round_.play("1s").play("10c").play("2s").view(1)
    for beliefs in Beliefs.by_counting(view), master.believe(view, 1):
        assert [beliefs.holds_any(0, value) > 0 for value in range(1, 11)] == [False] * 6 + [True] * 4
        assert beliefs.holds(0, "7c") == 0


def test_a_face_up_matta_is_believed_to_be_what_it_stands_for():
    view = Round.from_cards(CIRULLA, ["4d 4s 7c", "10c 9b 8c"]).view(1)
    beliefs = master.believe(view, 1)
    assert beliefs.values[0] == (0, 0, 0, 1, 0, 0, 0, 0, 0, 0)
    assert beliefs.holds(0, "7c") == 1


@pytest.mark.parametrize("rules", SEATINGS, ids=repr)
def test_no_player_sees_a_hidden_card_or_a_hand_that_is_yet_to_be_declared(rules):
    for round_ in played_out(declaring_round(rules, 1), 1):
        view = round_.view(round_.turn)
        seen = sum(layout.pack_view(view)["hands"]) | np.bitwise_or.reduce(
            layout.pack_past(view)["world"]["hands"], axis=None
        )
        assert not set(cards_of(int(seen))) & set(view.unseen)
        first, second = (Guesses(view, guess, Method()).ratings(view.legal_moves()) for guess in (1, 2))
        assert first.tolist() == second.tolist()


@pytest.mark.parametrize("rules", [*SEATINGS, replace(CIRULLA, ace_takes_itself=True)], ids=repr)
def test_earlier_positions_are_recalled_with_their_face_up_cards(rules):
    for seed in range(6):
        *earlier, last = played_out(declaring_round(rules, seed), seed)
        for seen, round_ in zip(layout.pack_past(last.view(0)), earlier, strict=True):
            seen["world"]["stock_size"] = 0  # its cards are not recalled
            recalled = round_of(rules, seen["world"])
            assert recalled.hands == recalled.face_up == round_.face_up
            for field in "table", "piles", "matta_value", "last_capture":
                assert getattr(recalled, field) == getattr(round_, field)


@pytest.mark.parametrize("player", ["greedy", "classic", "ismcts", "master", "partner"])
@pytest.mark.parametrize(("face_up", "safe"), [("2d 3s", "9c"), ("2d 6s", "3c")])
def test_no_player_leaves_a_sweep_to_a_face_up_hand(player, face_up, safe):
    """A 3 takes the 3, and a 6 makes 15 with the 9."""
    piles = DECK.without(Cards.of(f"3c 9c {face_up}")), ""
    view = View.from_cards(CIRULLA, hand="3c 9c", piles=piles, face_up=["", face_up], declared=[0, 3])
    assert choose(view, player, iterations=3000, seed=1) == Move.of(safe)


def test_the_matta_is_weighed_as_a_fifth_card_of_its_value():
    view = View.from_cards(CIRULLA, hand="10c 9s", table="2d 2c 2s 2b 7c", matta_value=2)
    assert str(max(classic.scores(view).items(), key=lambda entry: entry[1])[0]) == "10c:2d+2c+2s+2b+7c"


def test_declared_points_are_in_the_outlook():
    piles = [DECK.without(Cards.of("10c 9b 8c 1d 2d 3d")), ""]
    round_ = Round.from_cards(CIRULLA, ["10c 9b 8c", "1d 2d 3d"], piles=piles, declared=[10, 0])
    assert {option.outlook["declarations"] for option in advise(round_.view(0), seed=1).options} == {7}


@pytest.mark.parametrize(("cappotto", "best"), [(False, "10c"), (True, "4c:4d")])
def test_points_are_given_up_for_the_tenth_coin_if_that_wins_the_match(cappotto, best):
    """Taking the 4 of coins leaves the opponent a scopa. Leaving it gives up only that coin."""
    hands, table = ["4c 10c", "3b 4s"], "3s 4d"
    piles = DECK.without(Cards.of(" ".join([*hands, table]))), ""
    view = Round.from_cards(Rules(cappotto=cappotto), hands, table, piles=piles).view(0)
    assert str(advise(view, seed=1).best) == best


def test_a_position_in_which_no_hand_fits_is_still_answered():
    piles = [DECK.without(Cards.of("1d 2d 3d 10c 9b 8c")), ""]
    round_ = Round.from_cards(replace(CIRULLA, declarations=False), ["1d 2d 3d", "10c 9b 8c"], piles=piles)
    view = replace(round_.play("1d").view(1), rules=CIRULLA)
    assert choose(view, iterations=20, seed=1) in view.legal_moves()
    assert Beliefs.by_counting(view).holds(0, "2d") == 1
