import gc
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from scopa_learn.game import DECK, Card, Cards, Move, Round, Rules, Suit
from scopa_learn.puzzles import Aim, Flaw, Goal, NotAPuzzle, Proof, Puzzle, prove
from scopa_learn.puzzles.checking import check_proof
from scopa_learn.puzzles.prover.ids import id_of
from scopa_learn.puzzles.prover.search import Search
from tests.puzzles import reference
from tests.puzzles.positions import (
    VARIANTS,
    other_hands,
    played,
    puzzle_or_reason,
    reshuffled,
    with_cards_left,
)

SCOPA, SCOPONE = Rules.preset(), Rules.preset("scopone")
IN_TURNS = ["sweep", "no sweep", "settebello", "save settebello", "coins", "cards", "primiera"]
TO_THE_END = ["settebello", "coins", "cards", "primiera", "last capture", "margin >= 0", "margin >= 2"]


def position(hand, table, rules=SCOPA):
    """The first deal, with the other cards anywhere."""
    rest = DECK.without(Cards.of(f"{hand} {table}"))
    size, others = len(Cards.of(hand)), rules.players - 1
    hands = [hand, *(rest[n * size : (n + 1) * size] for n in range(others))]
    return Round.from_cards(rules, hands=hands, table=table, stock=rest[-12:] if rules.has_stock else "")


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
def test_exact_puzzles_agree_with_plain_minimax(rules):
    found = 0
    for seed in range(8):
        round_ = with_cards_left(rules, seed, 6)
        side = rules.side_of(round_.turn)
        worth = {move: reference.minimax(round_.play(move), side) for move in round_.legal_moves()}
        best = [move for move in worth if worth[move] == max(worth.values())]
        puzzle = puzzle_or_reason(round_, other_hands(round_))
        if len(best) == len(worth):
            assert puzzle is Flaw.POINTLESS
        elif len({move.card.value for move in best}) > 1:
            assert puzzle is Flaw.SEVERAL
        else:
            found += 1
            assert (puzzle.proof, puzzle.answers) == (Proof.EXACT, tuple(sorted(best)))
            for move in puzzle.solution:
                round_ = round_.play(move)
                assert reference.minimax(round_, side) == puzzle.goal.margin
            assert round_.is_over
    assert found


def compare_with_reference(round_, shown, goal):
    """The answers must be those found by listing layouts. Returns whether the position is a puzzle."""
    judge, layouts = reference.Reference(round_, goal), list(reference.layouts(round_, shown))
    after = {move: [each.play(move) for each in layouts] for move in round_.legal_moves()}
    answers = sorted(move for move in after if judge.forced(after[move]))
    search = Search.of(round_, shown, goal)
    assert sorted(search.answers(search.start)) == answers
    puzzle = puzzle_or_reason(round_, shown, goal)
    if not isinstance(puzzle, Puzzle):
        return False
    assert (puzzle.proof, list(puzzle.answers)) == (Proof.ALL_LAYOUTS, answers)
    assert len({move.card.value for move in answers}) == 1
    for move in after.keys() - answers:
        assert any(not judge.forced([each], partner_helps=True) for each in after[move])
    return True


def hidden_cases(seeds):
    """Positions with few enough layouts to list: rules, cards left, and the goals to try."""
    last_turns = [*TO_THE_END, *(f"{aim} in {turns}" for aim in IN_TURNS for turns in (1, 2))]
    next_deal = [f"{aim} in {turns}" for aim in IN_TURNS for turns in (1, 2)]
    for seed in seeds:
        for rules, left, goals in [
            (SCOPONE, 5, last_turns),
            (Rules.preset(players=3), 5, last_turns),
            (Rules.preset("scopa-casual", players=4), 5, last_turns),
            (SCOPA, 10, next_deal),
        ]:
            for goal in goals:
                yield with_cards_left(rules, seed, left), Cards(), Goal.of(goal)


def test_answers_for_all_layouts_agree_with_listing_the_layouts():
    cases = list(hidden_cases(range(12)))
    puzzles = [case for case in cases if isinstance(puzzle_or_reason(*case), Puzzle)]
    of_each_aim = list({case[2].aim: case for case in puzzles}.values())
    assert len(of_each_aim) >= 7
    assert all(compare_with_reference(*case) for case in of_each_aim)
    for case in cases[::41]:
        compare_with_reference(*case)


def test_a_reply_from_the_next_deal_is_allowed_for():
    round_ = with_cards_left(SCOPA, 1, 9)
    for goal in ("no sweep in 2", "save settebello in 2"):
        compare_with_reference(round_, round_.hands[0], Goal.of(goal))
    last_card = Round.from_cards(SCOPA, hands=["", "5d"], table="5c 5s", stock="5b 1d 1c 2d 2c 2s")
    assert puzzle_or_reason(last_card, goal="no sweep") is Flaw.OUT_OF_REACH


@pytest.mark.parametrize("rules", [SCOPA, SCOPONE, Rules.preset(players=3)], ids=repr)
def test_where_the_unseen_cards_lie_changes_nothing(rules):
    found = 0
    for round_ in list(played(rules, 3))[1::3]:
        shown = other_hands(round_)[:1]
        puzzle = puzzle_or_reason(round_, shown, budget=3000)
        assert puzzle_or_reason(reshuffled(round_, shown, 1), shown, budget=3000) == puzzle
        if isinstance(puzzle, Puzzle):
            found += 1
            assert puzzle.view == replace(round_.view(round_.turn), history=())
            check_proof(puzzle)
    assert found


def test_equal_cards_are_all_accepted():
    puzzle = prove(position("7c 7s 2b", "3s 4b"), goal="sweep")
    assert puzzle.answers == (Move.of("7c:3s+4b"), Move.of("7s:3s+4b"))
    assert (str(puzzle.goal), puzzle.depth, puzzle.shown) == ("sweep in 1", 1, ())


def test_a_table_is_safe_when_the_cards_that_sweep_it_are_gone():
    round_ = position("2d 3d", "2c 9s")
    assert prove(round_, goal="no sweep").answers == (Move.of("3d"),)
    counted = Round.from_cards(SCOPA, hands=["2d 3d", "1c 4c"], table="2c 9s", piles=["9d 9c 9b", ""])
    assert puzzle_or_reason(counted, goal="no sweep in 1") is Flaw.POINTLESS


def test_only_a_partner_who_sees_every_card_is_relied_on():
    round_ = Round.from_cards(SCOPONE, hands=["2d 9d", "7c", "5c 8b", "8c"], table="7s 3s")
    assert puzzle_or_reason(round_, "7c 5c 8b", "sweep in 1") is Flaw.OUT_OF_REACH
    puzzle = prove(round_, other_hands(round_), "sweep in 1")
    assert list(map(str, puzzle.solution)) == ["2d", "7c:7s", "5c:2d+3s"]
    assert "sees every card" in puzzle.partner


@pytest.mark.parametrize(
    ("round_", "shown", "goal", "why"),
    [
        (Round.from_cards(SCOPA, hands=["", ""]), "", None, Flaw.OVER),
        (position("7d", "7s 2c"), "", None, Flaw.FORCED),
        (position("7d 2c", "7s"), "7s", None, Flaw.NOT_HELD),
        (position("9d 10c", "1s 2s"), "", "sweep in 1", Flaw.OUT_OF_REACH),
        (position("1d 2c", "9s 10s"), "", "no sweep in 1", Flaw.POINTLESS),
        (position("7c 9c 1b", "7d 2s"), "", "settebello in 1", Flaw.SEVERAL),
        (position("7c 2c", "7d"), "", "best", Flaw.TOO_EARLY),
        (position("7c 2c", "7d"), "", "sweep in 3", Flaw.TOO_FEW_CARDS),
        (position("7c 2c", "7d"), "", "coins", Flaw.UNCOUNTED),
        (position("7c 2c", "7d", Rules.preset(a_perdere=True)), "", "sweep", Flaw.BACKWARDS),
        (Round.deal(SCOPONE, 0), "", "best", Flaw.TOO_BIG),
        (Round.from_cards(SCOPA, hands=["10d 9d", "10c"], table=DECK[:24]), "", None, Flaw.CROWDED),
    ],
)
def test_a_position_that_is_no_puzzle_says_why(round_, shown, goal, why):
    assert puzzle_or_reason(round_, shown, goal) is why


def test_a_refusal_names_the_moves_and_survives_a_worker():
    with pytest.raises(NotAPuzzle, match=r"equally well: 7c:7d, 9c:2s\+7d") as caught:
        prove(position("7c 9c 1b", "7d 2s"), goal="settebello in 1")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_with_every_card_known_no_goal_may_cost_points():
    round_ = Round.from_cards(SCOPA, hands=["7c 10c", "2c 7s"], table="7d 2s")
    assert prove(round_, "2c 7s", "settebello").answers == (Move.of("7c:7d"),)
    with pytest.raises(NotAPuzzle, match="costs points: 7c:7d"):
        prove(round_, "2c 7s", "no sweep in 1")


def test_the_search_stops_at_its_budget():
    round_ = with_cards_left(SCOPONE, 0, 20)
    assert puzzle_or_reason(round_, other_hands(round_), budget=500) is Flaw.TOO_BIG


def test_a_crowded_table_is_charged_by_its_captures():
    round_ = Round.from_cards(SCOPA, hands=["10d 9d", "10c 9c"], table=DECK[:20])
    assert puzzle_or_reason(round_, "10c 9c", budget=3000) is Flaw.TOO_BIG


@pytest.fixture(scope="module")
def ending():
    found = (puzzle_or_reason(with_cards_left(SCOPA, seed, 6)) for seed in range(20))
    return next(puzzle for puzzle in found if isinstance(puzzle, Puzzle))


def test_check_refuses_a_puzzle_that_was_changed(ending):
    wrong = next(move for move in ending.round.legal_moves() if move not in ending.answers)
    for change, why in [
        ({"solution": (wrong,)}, Flaw.WRONG_ANSWER),
        ({"solution": ()}, Flaw.WRONG_ANSWER),
        ({"answers": (*ending.answers, wrong)}, Flaw.WRONG_ANSWER),
        ({"solution": ending.solution[:-1]}, Flaw.WRONG_LINE),
        ({"solution": (*ending.solution, wrong)}, Flaw.WRONG_LINE),
        ({"solution": (ending.solution[0], wrong)}, Flaw.WRONG_LINE),
        ({"proof": Proof.ALL_LAYOUTS}, Flaw.WRONG_PROOF),
        ({"proof": Proof.SIMULATED}, Flaw.WRONG_PROOF),
        ({"goal": Goal(Aim.MARGIN, ending.goal.margin + 1)}, Flaw.OUT_OF_REACH),
    ]:
        with pytest.raises(NotAPuzzle) as caught:
            check_proof(replace(ending, **change))
        assert caught.value.why is why


def test_a_puzzle_tells_what_its_answer_may_rest_on(ending):
    assert ending.is_deducible
    assert any("latest capture" in note for note in ending.notes)
    assert not ending.partner
    assert "whatever they play" in prove(position("7c 2b", "3s 4b", SCOPONE), goal="sweep").notes[0]


def with_suits_swapped(round_, one, other):
    def swap(cards):
        return [Card(card.value, {one: other, other: one}.get(card.suit, card.suit)) for card in cards]

    return replace(
        round_,
        hands=tuple(Cards.of(swap(hand)) for hand in round_.hands),
        piles=tuple(Cards.of(swap(pile)) for pile in round_.piles),
        table=Cards.of(swap(round_.table)),
        stock=Cards(swap(round_.stock)),
    )


def test_the_id_ignores_only_what_cannot_matter():
    round_ = with_cards_left(SCOPONE, 0, 12)
    assert id_of(with_suits_swapped(round_, Suit.CUPS, Suit.CLUBS)) == id_of(round_)
    assert id_of(reshuffled(round_, (), 1)) == id_of(round_)
    others = [
        id_of(with_suits_swapped(round_, Suit.COINS, Suit.CLUBS)),
        id_of(round_, round_.hands[1]),
        id_of(replace(round_, last_capture=1 - round_.last_capture)),
        id_of(replace(round_, rules=Rules.preset("scopone", napola=True))),
    ]
    assert len({id_of(round_), *others}) == 5


def test_puzzles_load_no_compiler():
    code = "import sys, scopa_learn.puzzles; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_collector_is_left_as_it_was_found():
    assert puzzle_or_reason(position("9d 10c", "1s 2s"), goal="sweep in 1") is Flaw.OUT_OF_REACH
    assert gc.isenabled()
    gc.disable()
    try:
        prove(position("7c 7s 2b", "3s 4b"), goal="sweep")
        assert not gc.isenabled()
    finally:
        gc.enable()
