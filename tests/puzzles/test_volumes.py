"""The long endings and the related games in the library, and who is offered them."""

from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import islice

import pytest

from scopa_learn.classroom.printing.problems import puzzles_for
from scopa_learn.game import Round, Rules
from scopa_learn.game.search import perfect_play
from scopa_learn.puzzles import Proof, library
from scopa_learn.puzzles.as_scopa import departs_from_scopa
from scopa_learn.puzzles.checking import fault
from scopa_learn.puzzles.library import offered, volume
from scopa_learn.puzzles.mining import deals_of
from scopa_learn.puzzles.mining.finding import find_in_deal
from scopa_learn.puzzles.mining.long_endings import has_no_idle_turn, turns_on_last_capture
from scopa_learn.puzzles.mining.recipe import LONG_ENDINGS
from scopa_learn.puzzles.themes import GAMES
from scopa_learn.puzzles.trainer import choosing
from tests.puzzles.solving import on_show, solve


def test_there_are_many_long_endings_and_most_are_about_the_last_capture():
    long = [puzzle for puzzle in library() if puzzle.depth >= 4]
    assert long == offered("long-ending")
    assert len(long) >= 150
    assert sum(puzzle.depth == 5 for puzzle in long) >= 20
    assert sum("last-capture" in puzzle.themes for puzzle in long) > 0.6 * len(long)


def test_a_spariglio_decides_and_leaves_no_idle_turn():
    for puzzle in [each for each in volume("long") if each.depth == 4 and "spariglio" in each.themes][::10]:
        assert (fault(puzzle), has_no_idle_turn(puzzle), turns_on_last_capture(puzzle)) == ("", True, True)


def test_the_tests_of_a_long_ending_can_fail():
    [puzzle] = [each for each in volume("first") if each.id == "4db2722bd2"]
    assert not has_no_idle_turn(puzzle)
    assert not turns_on_last_capture(puzzle)


def test_the_recipe_finds_a_shipped_long_ending_again():
    found = find_in_deal(LONG_ENDINGS[0], deals_of(LONG_ENDINGS[0], 0)[0])
    assert found in [replace(puzzle, rating=None) for puzzle in volume("long")]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_thirty_puzzles_whose_card_is_wrong_in_scopa(game):
    puzzles = offered(game)
    assert {puzzle.round.rules.name for puzzle in puzzles} == {game}
    assert len(puzzles) >= 30
    assert puzzles[-1].rating - puzzles[0].rating >= 800
    assert len(Counter(theme for puzzle in puzzles for theme in puzzle.themes)) >= 8
    assert [puzzle.id for puzzle in puzzles if not departs_from_scopa(puzzle)] == []
    assert [fault(puzzle) for puzzle in puzzles[::6]] == [""] * len(puzzles[::6])


@pytest.mark.parametrize("game", GAMES)
def test_whole_rounds_played_out_agree_that_scopa_wants_another_card(game):
    for puzzle in islice((each for each in offered(game) if each.proof is Proof.EXACT), 0, None, 4):
        here, side = puzzle.round, puzzle.view.side
        counts = {"piles": here.piles, "scope": here.scope, "last_capture": here.last_capture}
        scopa = Round.from_cards(
            Rules(players=here.rules.players), here.hands, here.table, turn=here.turn, **counts
        )
        assert puzzle.solution[0] in perfect_play(side).best_moves(here)
        assert puzzle.solution[0].card not in [move.card for move in perfect_play(side).best_moves(scopa)]


def test_a_related_game_is_offered_only_by_its_name():
    assert not any(puzzle.game for theme in ("", "sweep", "variants") for puzzle in offered(theme))
    assert len(offered()) == len(library()) - len(volume("related"))


def test_a_date_and_a_worksheet_give_the_puzzles_that_they_always_gave():
    days = [date(2027, month, 1) for month in (1, 5, 9)]
    assert [choosing.daily(volume("first"), day).id for day in days] == [
        "70d3b07696",
        "48af43c63a",
        "f469f0e423",
    ]
    is_added = [puzzle.id in {each.id for each in volume("long")} for puzzle in puzzles_for("spariglio", 3)]
    assert False in is_added
    assert is_added == sorted(is_added) != [False] * len(is_added)


def test_a_learner_chooses_a_game_and_is_told_its_rule_and_scopas_answer(open_app):
    visitor = open_app("puzzles")
    assert visitor.page.select_one("a[href='#puzzles/theme/chkobba'] h3").text == "Chkobba"
    puzzle = next(each for each in offered("chkobba") if each.proof is Proof.EXACT)
    visitor.go(f"puzzle/{puzzle.id}")
    assert "Chkobba: The bermila goes to the most sevens" in visitor.page.select_one(".sl-goal").text
    assert "in Scopa, you would play" not in visitor.text
    solve(visitor, puzzle)
    assert "With the same cards in Scopa, you would play the" in visitor.text
    visitor.click("Next puzzle")
    visitor.go("puzzles/theme/chkobba")
    assert on_show(visitor).game == "chkobba"
