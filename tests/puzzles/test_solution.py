"""What the reasons for a proved move claim, checked by playing the moves with the hidden cards laid out."""

import pytest

from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.coach.reasons.topics import ALLOWS, SECURES, SURE, Topic
from scopa_learn.game import DECK, SETTEBELLO, Move, captures
from scopa_learn.game.search import perfect_play
from scopa_learn.puzzles import Attempt, Proof
from scopa_learn.puzzles.goals import Aim
from scopa_learn.puzzles.library import volume
from scopa_learn.puzzles.prover.lines import most_tempting
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.solution import merits
from scopa_learn.widgets.status_line import ROOM, fit
from tests.puzzles.positions import reshuffled
from tests.puzzles.reference import margin

LIBRARY = {puzzle.id: puzzle for puzzle in volume("first")}
PROVED = [puzzle for puzzle in LIBRARY.values() if puzzle.proof is not Proof.SIMULATED]
RARE = [
    "54dc1f003b",
    "72a7e011f8",
    "eb52347fd3",
    "01dd382efa",
    "ac6dadc11d",
]  # with reasons that few puzzles have


def next_turns(round_, solver):
    if round_.turn == solver:
        return [round_]
    return [turn for move in round_.legal_moves() for turn in next_turns(round_.play(move), solver)]


def replies(round_):
    """Every move that the next player has, as it is recorded."""
    return [round_.play(move).history[-1] for move in round_.legal_moves()]


def check_promise(reason, puzzle, after):
    """`after` is one layout of the cards after the right move."""
    others, solver = set(puzzle.answers) - {puzzle.solution[0]}, puzzle.round.turn
    match reason.topic:
        case Topic.SCOPA:
            assert (puzzle.goal.aim, after.scope) == (Aim.SWEEP, puzzle.round.scope)
        case Topic.SAFE_TOTAL | Topic.SAFE_BY_COUNTING:
            assert not any(play.scopa for play in replies(after))
            able = [
                c for c in DECK.without(after.table) if after.table in captures(after.rules, c, after.table)
            ]
            assert (list(reason.cards), reason.count) == (able, 0 if able else after.table.total)
        case Topic.CAN_WAIT | Topic.SET_UP | Topic.SAVED_CAPTURE:
            assert reason.cards.without(after.table) == (reason.cards if reason.topic is Topic.SET_UP else ())
            for turn in next_turns(after, solver):
                moves = [move for move in turn.legal_moves() if reason.card in (move.card, None)]
                assert any(move.taken and not reason.cards.without(move.taken) for move in moves)
        case Topic.SAFE_CARD | Topic.OPEN_SETTEBELLO:
            for turn in next_turns(after, solver):
                assert reason.topic is Topic.SAFE_CARD or SETTEBELLO in turn.table
                moves = [move for move in turn.legal_moves() if reason.card in (move.card, None)]
                hurts = (lambda p: p.scopa) if puzzle.goal.aim is Aim.NO_SWEEP else wins_settebello
                assert any(not any(map(hurts, replies(turn.play(move)))) for move in moves)
        case Topic.CLOSE_CALL:
            assert [move.card for move in others] == [reason.card]
        case _:
            assert reason.topic is (Topic.ABOUT_EQUAL if others else Topic.ONLY_MOVE)
            assert reason.count == len(others)


def wins_settebello(play):
    return SETTEBELLO in play.move.won


def check_difference(reason, puzzle, tempting):
    """The solution must end better on that line than the one that the board shows after the wrong move."""
    side, attempt = puzzle.view.side, Attempt(puzzle)
    ends = attempt.solution()[-1].round, Attempt(puzzle).play(tempting).rounds[-1]
    right, wrong = (end.score()[reason.point].points for end in ends)
    assert right[side] - right[1 - side] > wrong[side] - wrong[1 - side]
    loses_last = [end.last_capture == side for end in ends] == [True, False]
    assert loses_last == (reason.topic is Topic.LOST_ENDING)


def check_drawback(reason, puzzle):
    """The line that the board shows after the wrong move must bear it out."""
    start, side = puzzle.round, puzzle.view.side
    wrong, rounds = start.play(reason.instead), Attempt(puzzle).play(reason.instead).rounds
    theirs = [play for play in rounds[-1].history if start.rules.side_of(play.seat) != side]
    taken = [play.move for play in theirs if play.move.taken]
    assert reason.instead not in puzzle.answers
    match reason.topic:
        case Topic.SOLVED:
            search = perfect_play(side)
            assert reason.count == search.worth(start.play(puzzle.solution[0])) - search.worth(wrong) > 0
        case Topic.ENDING:
            assert reason.count == puzzle.goal.margin - margin(rounds[-1], side) > 0
        case Topic.SWEEP | Topic.OPEN_SETTEBELLO:
            assert reason.card in puzzle.view.unseen
            wanted = set(wrong.table) if reason.topic is Topic.SWEEP else {SETTEBELLO}
            assert any(wanted <= set(option) for option in captures(start.rules, reason.card, wrong.table))
        case Topic.SAFE_CARD:
            assert reason.cards == [then.table for then in rounds[:-1] if then.turn == start.turn][-1]
            assert theirs[-1].scopa
        case Topic.LAST_CAPTURE:
            assert rounds[-1].last_capture != side
            assert taken[-1:] == ([Move(reason.card, reason.cards)] if reason.card else [])
        case _:
            assert Move(reason.card, reason.cards) in taken
            assert reason.topic is not Topic.LATER_SWEEP or theirs[-1].scopa


def test_every_kind_of_reason_for_a_proved_move_is_given_and_is_true():
    given = set()
    for puzzle in PROVED[::23] + [LIBRARY[name] for name in RARE]:
        search, move = Search.of(puzzle.round, puzzle.shown, puzzle.goal), puzzle.solution[0]
        for reason in merits(search, search.start, move):
            given.add((reason.topic, reason.stance))
            if reason.topic in (Topic.LOST_POINT, Topic.LOST_ENDING):
                check_difference(reason, puzzle, most_tempting(search, search.start))
                continue
            if reason.stance is ALLOWS:
                check_drawback(reason, puzzle)
                continue
            for seed in range(1 if puzzle.proof is Proof.EXACT else 3):
                check_promise(reason, puzzle, reshuffled(puzzle.round, puzzle.shown, seed).play(move))
    kinds = {key for key in SAYABLE if key[1] in (SECURES, ALLOWS)}
    assert {topic for topic, _stance in kinds - given} == {Topic.SETTEBELLO, *SURE.values()}  # see below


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
    for puzzle in PROVED[::41]:
        steps, side = Attempt(puzzle).solution(), puzzle.view.side
        said, score = " ".join(step.text for step in steps), steps[-1].round.score()
        for point in SURE:
            ours, theirs = (str(Reason(SURE[point], stance)) in said for stance in (SECURES, ALLOWS))
            assert not ours or score[point].points[side]
            assert not theirs or sum(score[point].points) > score[point].points[side]


def test_a_long_explanation_is_cut_between_sentences_for_the_status_line():
    step = Attempt(LIBRARY["fcca12b0ab"]).solution()[0]
    assert step.text.startswith(fit(step.sentences))
    assert fit(step.sentences).endswith(".")
    assert len(fit(step.sentences)) <= ROOM < len(step.text)
