"""Escoba, Chkobba, Cirulla and their switches, in worked cases: see "Related games" in docs/rules.md."""

from dataclasses import replace
from pathlib import Path

import pytest

import scopa_learn
from scopa_learn import (
    DECK,
    Cards,
    IllegalMove,
    ImpossiblePosition,
    InvalidRules,
    Match,
    Round,
    Rules,
    UnreadableNotation,
    View,
    captures,
    read_round,
    score,
    write_round,
)
from scopa_learn.game import MATTA, CaptureKind, Declaration, Point, Suit
from scopa_learn.game.decks import card_names
from scopa_learn.game.house_rules import added_to, fixed, offered
from scopa_learn.game.opening import dealer_take, why_redealt
from scopa_learn.game.races import Races
from scopa_learn.game.records import Record, read_records, write_record
from scopa_learn.game.rules import PRESETS

ESCOBA, CHKOBBA, CIRULLA = map(Rules.preset, ("escoba", "chkobba", "cirulla"))
COINS = DECK.of_suit(Suit.COINS)
HIGH = "8s 9s 10s"  # a hand that is not declared


def dealt(rules, table, hands=("2b 9b 10b", HIGH)):
    """A fresh deal of all forty cards."""
    named = Cards.of(" ".join([table, *hands]))
    return Round.from_cards(rules, hands, table, DECK.without(named))


def takes(rules, card, table):
    return list(map(str, captures(rules, card, table)))


def test_the_presets_differ_from_scopa_as_their_rules_say():
    def differences(rules):
        return replace(rules, name="scopa").changes

    assert differences(ESCOBA) == {
        "target": 21,
        "fifteen": True,
        "dealer_takes_fifteen": True,
        "redeal_kings": False,
        "last_play_scopa": True,
    }
    assert differences(CHKOBBA) == {"target": 21, "primiera": "sevens"}
    assert (CIRULLA.target, CIRULLA.clockwise) == (51, True)
    counts = [PRESETS[rules.name].player_counts for rules in (ESCOBA, CHKOBBA, CIRULLA)]
    assert counts == [(2, 3, 4), (2, 4), (2, 3, 4)]


@pytest.mark.parametrize(
    ("rules", "labels", "names"),
    [
        (ESCOBA, "Cards, Oros, Siete de oros, Setenta, Escobas", "Sota de copas and Caballo de espadas"),
        (CHKOBBA, "Cards, Diamonds, El haya, Bermila, Chkobbas", "Queen of hearts and Jack of spades"),
        (
            CIRULLA,
            "Cards, Diamonds, Settebello, Primiera, Scope, Piccola, Grande, Declared hands",
            "Jack of hearts and Queen of spades",
        ),
    ],
)
def test_each_game_has_its_own_words(rules, labels, names):
    assert ", ".join(line.label for line in score(rules, ["", ""]).lines) == labels
    with card_names(rules.deck):
        assert Cards.of("8c 9s").names == names


def test_every_word_that_a_game_replaces_is_still_one_of_scopas():
    files = [path for kind in ("*.py", "*.j2") for path in Path(scopa_learn.__file__).parent.rglob(kind)]
    source = "".join(path.read_text("utf-8") for path in files if path.name != "local_words.py")
    assert [text for preset in PRESETS.values() for text in preset.words if f'"{text}"' not in source] == []


@pytest.mark.parametrize(
    ("rules", "table", "scope"),
    [
        (ESCOBA, "1d 2c 4s 8b", 1),
        (ESCOBA, "10d 10c 5s 5b", 2),
        (ESCOBA, "1d 2c 4s 7b", 0),
        (ESCOBA, "7c 2c 4s 5b", 0),  # Escoba has no matta
        (Rules(), "1d 2c 4s 8b", 0),
        (Rules(dealer_takes_fifteen=True), "1d 2c 4s 8b", 1),
        (CIRULLA, "7c 2c 4s 5b", 1),  # the matta as 4
        (CIRULLA, "7c 10c 6s 5b", 2),  # as 9
        (CIRULLA, "7c 4c 6s 5b", 0),  # the others make 15 already, and it must count for something
        (CIRULLA, "7c 8c 6s 5b", 0),
    ],
)
def test_the_dealer_takes_an_opening_15_or_30(rules, table, scope):
    start, cards = dealt(rules, table), Cards.of(table)
    assert (start.scope, start.matta_value) == ((0, scope), 7)
    expected = ((), cards, cards, 1) if scope else (cards, (), (), None)
    assert (start.table, start.piles[1], start.view(0).opening_take, start.last_capture) == expected
    assert f"table {cards} |" in write_round(start)
    assert read_round(write_round(start)) == start == eval(repr(start))


def test_the_opening_take_goes_to_the_dealers_side():
    hands = ["2b 9b 10b", HIGH, "8c 9c 10c", "8d 9d 10d"]
    assert dealt(replace(ESCOBA, players=3), "1d 2c 4s 8b", hands[:3]).scope == (0, 0, 1)
    assert dealt(replace(ESCOBA, players=4), "1d 2c 4s 8b", hands).scope == (0, 1)
    assert dealer_take(CIRULLA, Cards.of("7c 2c 4s 5b")) == (1, 4)


def test_a_table_of_15_later_in_the_round_stays():
    assert Round.from_cards(ESCOBA, ["2b 9b 10b", HIGH], "1d 2c 4s 8b").scope == (0, 0)


def test_which_opening_tables_are_dealt_again():
    kings, aces = Cards.of("10d 10c 10s 2b"), Cards.of("1d 1c 5s 2b")
    games = ESCOBA, CHKOBBA, CIRULLA
    assert [bool(why_redealt(rules, kings)) for rules in games] == [False, True, False]
    assert [bool(why_redealt(rules, aces)) for rules in games] == [False, False, True]
    starts = [Round.deal(CIRULLA, seed) for seed in range(150)]
    assert {len(start.table.plus(start.opening_take).of_value(1)) for start in starts} == {0, 1}


@pytest.mark.parametrize(
    ("rules", "move", "table", "scope"),
    [(ESCOBA, "5d:4s+6b", "4s 6b", 1), (CHKOBBA, "10d:4s+6b", "4s 6b", 0), (CIRULLA, "1d:4s+6b", "4s 6b", 0)],
)
def test_a_sweep_with_the_last_card_scores_only_in_escoba(rules, move, table, scope):
    assert Round.from_cards(rules, [move.split(":")[0], ""], table).play(move).scope == (scope, 0)


@pytest.mark.parametrize("scores", [False, True])
def test_an_aces_sweep_scores_by_its_switch(scores):
    rules = Rules(ace_takes_all=True, ace_sweep_scores=scores)
    assert Round.from_cards(rules, ["1d", "2c"], "4s 9b").play("1d:4s+9b").scope == (scores, 0)


def test_an_ace_takes_itself_for_no_scopa_and_counts_as_the_last_capture():
    rules = Rules(ace_takes_all=True, ace_takes_itself=True, ace_sweep_scores=True)
    start = Round.from_cards(rules, ["1d", "2c"], last_capture=1)
    after = start.play("1d")
    assert (after.table, str(after.piles[0]), after.scope) == ((), "1d", (0, 0))
    assert (start.capture_kind("1d"), str(after.history[0].won)) == (CaptureKind.ACE, "1d")
    end = after.play("2c")
    assert (str(end.piles[0]), str(end.leftovers)) == ("1d 2c", "2c")
    assert Round.from_cards(rules, ["1d", ""]).play("1d").leftovers == ()


@pytest.mark.parametrize("rules", [CIRULLA, Rules(ace_takes_all=True), Rules(ace_takes_itself=True)])
def test_otherwise_an_ace_stays_on_an_empty_table(rules):
    assert str(Round.from_cards(rules, ["1d", "2c"]).play("1d").table) == "1d"


def last_card(rules, coins=COINS):
    """A last card after which side 1 has these coins, the last of them among the leftovers."""
    piles = [DECK.without((*coins, *Cards.of("2c"))), coins[1:]]
    return Round.from_cards(rules, ["2c", ""], coins[:1], piles=piles, scope=[20, 0], last_capture=1)


@pytest.mark.parametrize("first_dealer", [0, 1])
@pytest.mark.parametrize("a_perdere", [False, True])
def test_cappotto_wins_the_match_whatever_the_totals(first_dealer, a_perdere):
    match = Match((last_card(Rules(cappotto=True, a_perdere=a_perdere, target=51)),), first_dealer)
    assert match.winner is None
    match = match.play("2c")
    assert (match.winner, match.cappotto, match.round.score().cappotto) == (first_dealer, first_dealer, 1)
    assert match.next_round() is match


def test_cappotto_needs_its_switch_all_ten_coins_and_the_rounds_end():
    assert not Match((last_card(Rules(target=51)),), 1).play("2c").is_over
    assert not Match((last_card(CIRULLA, COINS[:9]),), 1).play("2c").is_over
    assert not Match((Round.from_cards(CIRULLA, ["2c", "3c"], piles=[COINS, ""]),), 1).is_over


def test_a_match_text_has_no_round_after_a_cappotto():
    def to_the_leader(round_):
        while not round_.is_over:
            aim = max if round_.turn == 0 else min
            round_ = round_.play(
                aim(round_.legal_moves(), key=lambda move: len(move.won.of_suit(Suit.COINS)))
            )
        return round_

    ends = (to_the_leader(Round.deal(CIRULLA, seed)) for seed in range(200))
    end = next(end for end in ends if end.score().cappotto is not None and max(end.points) < CIRULLA.target)
    text = write_record(Record(Match((end,), 1)))
    assert read_records(text)[0].match.cappotto == end.score().cappotto
    with pytest.raises(UnreadableNotation, match="already over"):
        read_records(text + f"round 2: {write_round(end)}")


@pytest.mark.parametrize(
    ("switches", "card", "table", "options"),
    [
        ({}, "5d", "5s 2c 3b 8c", ["5s", "2c 3b", "2c 8c", "2c 3b 5s"]),
        ({"single_first": True}, "5d", "5s 2c 3b 8c", ["5s", "2c 8c", "2c 3b 5s"]),
        ({"single_first": True}, "5d", "2c 3b 10c", ["10c", "2c 3b"]),  # the 10 is no match for the 5
        ({"fewest_cards": True}, "5d", "2c 3b 10c", ["10c"]),
        ({"faces_take_sums": False}, "8d", "7s 8s 3b 5b", ["8s"]),
        ({}, "1d", "4s 10b 2c", ["2c 4s 10b"]),
        ({}, "1d", "1s 4s 10b", ["1s", "4s 10b"]),
        ({}, "1d", "", []),
    ],
)
def test_what_a_card_takes_in_cirulla(switches, card, table, options):
    assert takes(Rules.preset("cirulla", **switches), card, table) == options


@pytest.mark.parametrize(
    ("move", "table", "kind", "scope"),
    [
        ("5d:5s", "5s", CaptureKind.SAME_VALUE, 1),
        ("5d:2c+3b", "2c 3b 5s", CaptureKind.SUM, 0),
        ("5d:10b", "10b", CaptureKind.FIFTEEN, 1),
        ("1d:4s+9b", "4s 9b", CaptureKind.ACE, 1),
        ("1d:1s+4s+9b", "1s 4s 9b", CaptureKind.FIFTEEN, 1),
        ("5d", "9b", None, 0),
    ],
)
def test_why_a_capture_is_legal_and_whether_it_sweeps(move, table, kind, scope):
    start = Round.from_cards(CIRULLA, [move[:2], "6c"], table)
    assert (start.view(0).capture_kind(move), start.play(move).scope[0]) == (kind, scope)


@pytest.mark.parametrize(
    ("hand", "points", "matta_value"),
    [
        ("1d 3c 5s", 3, 7),
        ("1d 4c 5s", 0, 7),
        ("10d 10c 10s", 10, 7),
        ("2d 2c 2s", 10, 7),  # instead of the 3, not besides
        ("7c 3d 5s", 3, 1),
        ("7c 1d 2s", 3, 1),  # 1 to 6 would all do
        ("7c 4d 5s", 0, 7),
        ("7c 2d 2s", 10, 2),  # 1 would score only 3
        ("7c 9d 9s", 10, 9),
        ("7c 7d 7s", 10, 7),
        ("7d 3d 5s", 0, 7),
    ],
)
def test_what_a_new_hand_declares(hand, points, matta_value):
    start, cards = Round.from_cards(CIRULLA, [hand, "8b 9b 10b"]), Cards.of(hand)
    assert (start.score()["declarations"].points, start.value_of(MATTA)) == ((points, 0), matta_value)
    seen = start.view(1)
    assert seen.face_up == (cards if points else (), ())
    assert seen.unseen.without(cards) == seen.unseen or not points
    assert seen.declarations == ((Declaration(0, cards, points, matta_value, ply=0),) if points else ())
    assert View.from_cards(CIRULLA, hand=hand).declared == (points, 0)


def test_a_hand_is_declared_at_its_players_first_turn_and_once_in_each_deal():
    round_ = Round.from_cards(CIRULLA, [HIGH, "2d 2c 4s"], stock="6d 6c 6s 5d 9d 10d")
    assert (round_.declared, round_.view(0).face_up) == ((0, 0), ((), ()))
    seen = []
    while not round_.is_over:
        round_ = round_.play(round_.legal_moves()[0])
        seen.append((round_.declared, *map(len, round_.view(0).face_up)))
    assert seen[:6] == [
        ((0, 3), 0, 3),
        ((0, 3), 0, 2),
        ((0, 3), 0, 2),
        ((0, 3), 0, 1),
        ((0, 3), 0, 1),
        ((10, 3), 3, 0),
    ]
    assert [(each.seat, each.points, each.ply) for each in round_.view(1).declarations] == [
        (1, 3, 1),
        (0, 10, 6),
    ]
    assert Match((round_,), 1).totals == round_.score().points == round_.points


def test_the_matta_keeps_its_value_until_it_is_captured_and_is_a_7_in_the_pile():
    laid = Round.from_cards(CIRULLA, ["7c 9d 9s", "6b 7b 8b"]).play("7c")
    assert [takes for card in ("6b", "7b", "8b") for takes in map(str, laid.captures(card))] == ["7c"]
    after = laid.play("6b:7c")
    assert (after.matta_value, after.scope, after.history[-1].matta_value) == (7, (0, 1), 9)
    assert "7c" in after.score()["primiera"].cards[1]
    assert Round.from_cards(CIRULLA, ["7c 9d 9s", HIGH[:2]], "4c 5c 7d").captures("7c") == [Cards.of("4c 5c")]


def test_a_matta_that_stands_for_an_ace_is_one():
    hands = ["7c 3d 5s", "1b 9b 10b"]
    assert Round.from_cards(CIRULLA, hands, "4c 9c").play("7c:4c+9c").scope == (1, 0)
    lying = Round.from_cards(CIRULLA, ["1b", "2b"], "7c 9c", matta_value=1)
    assert list(map(str, lying.legal_moves())) == ["1b:7c"]


def test_the_matta_is_a_7_again_among_the_leftovers():
    assert (
        Round.from_cards(CIRULLA, ["2b", ""], "7c", matta_value=9, last_capture=1).play("2b").matta_value == 7
    )


@pytest.mark.parametrize(
    ("pile", "piccola", "grande"),
    [
        ("1d 2d 4d 5d 8d 9d 10c", 0, 0),
        ("1d 2d 3d 5d", 3, 0),
        ("1d 2d 3d 4d 6d", 4, 0),
        ("1d 2d 3d 4d 5d 6d 7d", 6, 0),
        ("8d 9d 10d", 0, 5),
    ],
)
def test_the_piccola_and_the_grande(pile, piccola, grande):
    sheet = score(CIRULLA, [pile, ""])
    assert (sheet["piccola"].points, sheet["grande"].points) == ((piccola, 0), (grande, 0))


def test_a_declared_hand_is_still_to_be_won_in_the_races():
    piles = [DECK.without(Cards.of("2c 8d 9d 10d 1d")), "9d 10d"]
    round_ = Round.from_cards(CIRULLA, ["2c", "8d"], "1d", piles=piles, face_up=["", "8d"], declared=[0, 10])
    races = Races.of(round_.view(0))
    assert (str(races.loose), races.sure(Point.GRANDE)) == ("1d 2c 8d", None)
    assert races.after(1, Cards.of("8d")).sure(Point.GRANDE) == 1


@pytest.mark.parametrize(
    ("rules", "hand", "table", "move", "words"),
    [
        (
            ESCOBA,
            "5d",
            "5s",
            "5d:5s",
            "In this game your card and those it takes must total 15: 5 + 5 makes 10.",
        ),
        (
            CIRULLA,
            "5d",
            "3s 4b",
            "5d:3s+4b",
            "cards that total 5, or that make 15 with it: 5 + 3 + 4 makes 12.",
        ),
        (CIRULLA, "5d", "10b", "5d", "must capture"),
        (CIRULLA, "1d", "4s 10b 2c", "1d:4s+10b", "your Ace takes the whole table"),
        (CIRULLA, "1d", "1s 4b", "1d:1s+4b", "takes one Ace or makes 15: 1 + 1 + 4 makes 6."),
        (
            CIRULLA,
            "7c 9d 9s",
            "7d",
            "7c:7d",
            "is the matta, and counts as 9. Your Cavallo takes cards that total 9",
        ),
        (replace(CIRULLA, single_first=True), "5d", "5s 2c 3b", "5d:2c+3b", "must take it or make 15"),
    ],
)
def test_a_refusal_is_true_of_its_game(rules, hand, table, move, words):
    with pytest.raises(IllegalMove) as refusal:
        Round.from_cards(rules, [hand, "6c"], table).play(move)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "switches", "words"),
    [
        ("escoba", {"ace_takes_all": True}, "every capture must total 15"),
        ("escoba", {"also_fifteen": True}, "not both"),
        ("cirulla", {"fifteen": True}, "every capture must total 15"),
        ("scopone", {"declarations": True}, "hands of three cards"),
        ("chkobba", {"players": 3}, "2 or 4"),
    ],
)
def test_switches_that_contradict_each_other_are_refused(name, switches, words):
    with pytest.raises(InvalidRules, match=words):
        Rules.preset(name, **switches)


@pytest.mark.parametrize(
    ("rules", "details", "words"),
    [
        (Rules(), {"declared": [3, 0]}, "No hands are declared"),
        (Rules(), {"matta_value": 2}, "no matta"),
        (CIRULLA, {"matta_value": 11}, "from 1 to 10"),
        (CIRULLA, {"matta_value": 2}, "only in a declared hand or on the table"),
        (CIRULLA, {"face_up": ["", "4c 9c"]}, "No declared hand holds"),
        (CIRULLA, {"face_up": ["", "4c"]}, "holds 2, not 1"),
        (CIRULLA, {"face_up": ["", "2d 2c"]}, "must be its hand"),
        (CIRULLA, {"face_up": ["7c 9d", ""], "matta_value": 2}, "cannot stand for 2"),
    ],
)
def test_a_position_that_cannot_be_is_refused(rules, details, words):
    with pytest.raises(ImpossiblePosition, match=words):
        Round.from_cards(rules, ["7c 9d", "4c 9c"], **details)


def test_a_form_offers_only_what_fits_the_game():
    def switches(house_rules):
        return {rule.switch for rule in house_rules}

    assert switches(fixed("escoba")) == {"fifteen"}
    assert not switches(offered("escoba")) & {"fifteen", "ace_takes_all", "ace_sweep_scores", "matta"}
    assert {"ace_takes_all", "ace_sweep_scores", "cappotto"} <= switches(offered("scopa"))
    assert {"matta", "ace_takes_itself", "single_first"} <= switches(offered("cirulla"))
    assert switches(added_to(replace(CIRULLA, re_bello=True))) == {"re_bello"}
