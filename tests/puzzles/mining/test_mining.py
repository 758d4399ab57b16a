from dataclasses import replace

import pytest

from scopa_learn import Round, Rules
from scopa_learn.game import DECK, Cards, Move
from scopa_learn.puzzles import Proof, library, prove
from scopa_learn.puzzles.checking import fault
from scopa_learn.puzzles.mining import mine, scaled
from scopa_learn.puzzles.mining.difficulty import is_obvious, rated
from scopa_learn.puzzles.mining.recipe import LAST_DEAL, MIDDLE, SCOPA, PuzzleKind, Source
from scopa_learn.puzzles.prover import simulation
from scopa_learn.puzzles.tagging import themes_of

RECIPE = [
    Source(2, SCOPA, PuzzleKind.OPEN, LAST_DEAL),
    Source(1, SCOPA, PuzzleKind.HIDDEN, MIDDLE, ("settebello",), obvious=True),
]


def ending(hands, table, goal, rules=SCOPA):
    """A last deal in which the piles play no part."""
    return prove(Round.from_cards(rules, hands=hands, table=table), " ".join(hands[1:]), goal)


def test_mining_gives_what_the_recipe_asks_whatever_the_number_of_cores():
    steps = []
    puzzles = mine(RECIPE, seed=1, progress=lambda done, total: steps.append((done, total)))
    assert sorted((puzzle.proof, is_obvious(puzzle)) for puzzle in puzzles) == (
        [("all-layouts", True)] + [("exact", False)] * 2
    )
    assert list(map(fault, puzzles)) == [""] * 3
    assert steps[-1] == (3, 3)
    assert mine(RECIPE, seed=1, cores=2) == puzzles
    assert not set(mine(RECIPE[:1], seed=2)) & set(puzzles)


@pytest.mark.parametrize("count", [1, 37, 5000])
def test_a_scaled_recipe_has_the_size_asked_for(count):
    assert sum(source.count for source in scaled(count)) == count


def test_a_puzzle_that_greed_solves_is_rated_below_one_that_it_fails():
    plain = ending(["7s 2c", "9b 10b"], "3c 4b", "sweep in 1")
    sly = ending(["5c 8b", "8c 9b"], "1b 2s 3b 10s", "last capture")
    assert (is_obvious(plain), is_obvious(sly)) == (True, False)
    assert rated(plain).rating + 300 < rated(sly).rating


@pytest.mark.parametrize(
    ("hands", "table", "goal", "themes"),
    [
        (["7s 2c", "9b 10b"], "3c 4b", "sweep in 1", "sweep"),
        (["1d 4b 5s", "1c 5b"], "1b 4s 5c", "sweep", "sweep set-up-sweep"),
        (["2d 8s", "5d 9c"], "2s 5c", "no sweep", "deny-sweep decline-capture"),
        (["1s 6s", "1c"], "4b", "last capture", "last-capture right-discard"),
        (["9s 2c", "7c 5b"], "2b 4c 5c 7d", "settebello", "win-settebello choose-capture"),
    ],
)
def test_themes(hands, table, goal, themes):
    assert themes_of(ending(hands, table, goal)) == tuple(themes.split())


CLAIMS = {
    "feed-partner": lambda puzzle, line: (
        line[0].move.card in line[2].move.taken and line[2].seat % 2 == line[0].seat % 2
    ),
    "set-up-sweep": lambda puzzle, line: not line[0].scopa and any(play.scopa for play in line),
    "sacrifice": lambda puzzle, line: (
        any(map(puzzle.view.is_scopa, puzzle.view.legal_moves())) or line[1].scopa
    ),
    "spariglio": lambda puzzle, line: len(line[0].move.taken) > 1,
    "decline-capture": lambda puzzle, line: (
        not line[0].move.taken and any(m.taken for m in puzzle.view.legal_moves())
    ),
    "right-discard": lambda puzzle, line: not any(move.taken for move in puzzle.view.legal_moves()),
}


@pytest.mark.parametrize("theme", CLAIMS)
def test_what_a_theme_promises_happens_in_the_solution(theme):
    puzzles = [puzzle for puzzle in library() if theme in puzzle.themes]
    assert puzzles
    for puzzle in puzzles:
        end = puzzle.round
        for move in puzzle.solution:
            end = end.play(move)
        assert CLAIMS[theme](puzzle, end.history), puzzle.id


def opening(hand, table):
    """The first hand of a round, with the other cards anywhere."""
    rest = DECK.without(Cards.of(f"{hand} {table}"))
    return Round.from_cards(Rules(), hands=[hand, rest[:3]], table=table, stock=rest[3:33])


def test_a_clearly_best_move_is_the_coachs_choice_and_no_other_is_confirmed():
    puzzle = simulation.simulate(opening("7c 2b 9s", "7d"))
    assert (puzzle.proof, puzzle.answers, rated(puzzle).rating) == (
        Proof.SIMULATED,
        (Move.of("7c:7d"),),
        None,
    )
    assert not simulation.confirm(replace(puzzle, solution=(Move.of("2b"),)), "again")


def test_a_close_choice_is_no_puzzle():
    assert simulation.simulate(opening("8c 9b 10s", "8s 9s 10b 10c")) is None
