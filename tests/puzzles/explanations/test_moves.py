"""What an explanation promises for the next turn, and what it says of a wrong move."""

import re

import pytest

from scopa_learn.game import DECK, Cards
from scopa_learn.puzzles import Attempt, Proof
from scopa_learn.puzzles.library import FILE, read_library
from scopa_learn.widgets.status_line import ROOM, fit
from tests.puzzles.positions import reshuffled

LIBRARY = {puzzle.id: puzzle for puzzle in read_library(FILE)}


def named(text):
    return Cards(card for card in DECK if card.name in text)


def next_turns(round_, solver):
    if round_.turn == solver:
        yield round_
        return
    for move in round_.legal_moves():
        yield from next_turns(round_.play(move), solver)


def test_what_is_promised_for_the_next_turn_holds_however_the_cards_lie():
    kinds = set()
    for puzzle in [each for each in LIBRARY.values() if each.depth > 1][::9]:
        text, solver = Attempt(puzzle).solution()[0].text, puzzle.round.turn
        waits = re.search(r"Nobody can take (.+?) before your next turn, so (.+?) can wait", text)
        comes = re.search(r"Before your next turn (.+?) must come down, and (.+?) is waiting", text)
        takes = re.search(r"next turn, ()(your [^.]+?) will have a capture", text)
        if not (found := waits or comes or takes):
            continue
        kinds.add(found.re)
        needed, (card,) = named(found[1]), named(found[2])
        for seed in range(1 if puzzle.proof is Proof.EXACT else 5):
            start = reshuffled(puzzle.round, puzzle.shown, seed).play(puzzle.solution[0])
            assert len(needed.without(start.table)) == (len(needed) if comes else 0)
            for round_ in next_turns(start, solver):
                captures = [move.taken for move in round_.legal_moves() if move.card == card and move.taken]
                assert any(not needed.without(taken) for taken in captures), (puzzle.id, text)
    assert len(kinds) == 3


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("e5494b41f0", "could spoil your capture, taking the Fante of cups with the Fante of clubs"),
        ("f5e80d0583", "your Cavallo of swords will be safe to play"),
        ("f5e80d0583", "face the 3 of swords, 4 of clubs and Cavallo of swords later"),
        ("6151db3334", "Nobody can take the settebello before your next turn"),
        ("6151db3334", "go on to take the 2 of coins and 7 of coins with the Cavallo of cups"),
        ("80b020d807", "the round could end 2 points short of the goal"),
        ("652b0c4f92", "could capture last, taking the 6 of cups with the 6 of swords"),
        ("be94ae58ae", "The 7 of coins reaches the goal too"),
    ],
)
def test_a_puzzle_with_hidden_cards_says_why_over_several_turns(name, words):
    assert words in Attempt(LIBRARY[name]).solution()[0].text


def test_a_point_that_is_settled_is_said_to_be_whose_it_is():
    text = " ".join(step.text for step in Attempt(LIBRARY["9cd7eb1391"]).solution())
    assert "That wins the settebello." in text
    assert "That gives them the point for cards." in text


def test_a_long_explanation_is_cut_between_sentences_for_the_status_line():
    step = Attempt(LIBRARY["fcca12b0ab"]).solution()[0]
    assert step.text.startswith(fit(step.sentences))
    assert fit(step.sentences).endswith(".")
    assert len(fit(step.sentences)) <= ROOM < len(step.text)
