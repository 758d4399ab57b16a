from dataclasses import replace

from scopa_learn.game import Move
from scopa_learn.puzzles import Attempt, Proof, library, prove
from tests.puzzles.prover.test_prover import position


def test_every_choice_of_the_coach_has_a_reason():
    simulated = [puzzle for puzzle in library() if puzzle.proof is Proof.SIMULATED]
    assert simulated
    for puzzle in simulated:
        assert len(Attempt(puzzle).solution()[0].sentences) > 2  # beside the move and the verdict


def test_a_move_that_the_coach_dislikes_is_told_its_risk():
    proved = prove(position("2s 8b", "4d"), goal="no sweep")
    puzzle = replace(proved, proof=Proof.SIMULATED, solution=(Move.of("8b"),))
    text = Attempt(puzzle).play("2s").refutation.text
    assert "a scopa for any 6" in text
    assert "Fante" not in text


def test_a_scopa_that_was_there_to_take_is_not_blamed_on_hidden_cards():
    puzzle = prove(position("4c 9b", "2c 3s 4b"), goal="sweep")
    assert Attempt(puzzle).play("4c:4b").refutation.text == "You score no scopa in time."
