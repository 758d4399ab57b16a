"""Puzzles of Escoba, Chkobba and Cirulla."""

import pytest

from scopa_learn.game import Move, ScopaError
from scopa_learn.puzzles import Attempt, Flaw, NotAPuzzle, Proof
from scopa_learn.puzzles.checking import check_proof
from scopa_learn.puzzles.library import line_of, puzzle_of
from scopa_learn.puzzles.packs import Pack, PackEntry, parse_pack, write_pack
from tests.puzzles.reference import minimax

# Their hand was 7c 4s 4b, so the matta is a 4.
DECLARED = {
    "game": "cirulla",
    "seat": "dealer",
    "hand": "3s 9b 10s",
    "table": "1c",
    "stock": 24,
    "others": "7c 4s",
    "face_up": "them",
    "declared": "0-10",
    "matta": 4,
    "goal": "no sweep in 1",
}


def proved(**fields):
    return PackEntry.read({"game": "cirulla"} | fields).prove()


def test_a_declared_hand_is_known_and_its_matta_sweeps_as_what_it_stands_for():
    puzzle = proved(**DECLARED)
    assert (puzzle.answers, puzzle.shown) == ((Move.of("9b"),), puzzle.round.hands[0])


def test_a_hand_that_is_deduced_scores_when_it_is_declared():
    puzzle = proved(hand="6d 9s 10s", table="6s", others="7c 2s 2b", stock=0, goal="best")
    end = Attempt(puzzle).solution()[-1].round
    assert end.declared == (0, 10)
    assert puzzle.goal.margin == minimax(puzzle.round, 0)


def test_a_hidden_matta_that_may_yet_be_declared_is_not_proved_against():
    position = {"hand": "2s 9b 10s", "table": "1c 4d", "goal": "no sweep in 1", "stock": 24}
    with pytest.raises(NotAPuzzle) as refusal:
        proved(**position, their_pile="6d 6c")
    assert refusal.value.why is Flaw.UNDECLARED
    assert proved(**position, their_pile="7s 7c").proof is Proof.ALL_LAYOUTS


@pytest.mark.parametrize(
    ("goal", "pile", "answer"), [("piccola", "1d 2d", "3s:3d"), ("grande", "8d 9d", "5s:10d")]
)
def test_the_new_lines_are_goals_where_they_are_scored(goal, pile, answer):
    position = {"hand": "3s 5s 9b", "table": "3d 10d", "your_pile": pile, "goal": goal}
    puzzle = proved(**position)
    assert (puzzle.answers, puzzle.task) == ((Move.of(answer),), f"Win the {goal}. You have 1 turn.")
    with pytest.raises(NotAPuzzle, match="does not score"):
        proved(**position, game="scopa")


@pytest.mark.parametrize(
    ("game", "goal", "task", "end"),
    [
        ("Escoba", "escoba", "Score an escoba.", "You have your escoba."),
        ("Escoba", "siete de oros", "Win the siete de oros.", "You win the siete de oros."),
        ("Chkobba", "el haya", "Win el haya.", "You win el haya."),
    ],
)
def test_a_goal_is_read_and_told_in_the_games_own_words(game, goal, task, end):
    attempt = Attempt(proved(game=game, hand="7s 8s 2b", table="7d", goal=f"{goal} in 1"))
    attempt.play(attempt.answers[0])
    assert (attempt.puzzle.task, attempt.conclusion) == (f"{task} You have 1 turn.", end)


def test_declared_hands_outlive_a_pack_and_a_library():
    entry = PackEntry.read(DECLARED)
    puzzle = parse_pack(write_pack(Pack("Genoa", (entry,)))).entries[0].prove()
    assert puzzle == entry.prove()
    assert puzzle_of(line_of(puzzle)).round == puzzle.round
    assert (puzzle.round.declared, puzzle.round.matta_value) == ((10, 0), 4)
    check_proof(puzzle)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"face_up": "partner"}, "Write any of: you, them"),
        ({"others": "7c"}, "Name every card of a declared hand"),
        ({"matta": 5}, "cannot stand for 5"),
        ({"matta": 0}, "from 1 to 10"),
        ({"game": "scopa"}, "No hands are declared"),
    ],
)
def test_a_declaration_that_cannot_be_is_refused_with_the_cause(change, cause):
    with pytest.raises(ScopaError, match=cause):
        PackEntry.read(DECLARED | change)
