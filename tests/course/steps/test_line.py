"""Positions, goals and lines, apart from any lesson."""

import random

import pytest

from scopa_learn import Cards, Move, Round, Rules
from scopa_learn.course import (
    Line,
    Position,
    Scenario,
    Show,
    Turn,
    Why,
    all_of,
    any_of,
    avoids,
    best,
    captures_last,
    collects,
    discards,
    finishes,
    keeps,
    leads_by,
    leaves_no_sweep,
    plays,
    takes,
    wins,
)
from scopa_learn.course.steps.judge import LessonJudge
from scopa_learn.course.steps.step import LessonError
from scopa_learn.game.search import final_margin
from tests.course.possible import faults
from tests.course.solver import Solver
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("no_pauses")
SCOPONE = Rules.preset("scopone")
ENDING = {"hand": "7c 2b", "table": "7d 5s", "others": ["7s 9b"], "stock": 0}


def played(rules, seed, cards_left):
    now, chance = Round.deal(rules, seed), random.Random(seed)
    while now.view(0).cards_left > cards_left:
        now = now.play(chance.choice(now.legal_moves()))
    return now


def described(now, **more):
    seats = [(now.turn + step) % now.rules.players for step in range(1, now.rules.players)]
    return Position(
        rules=now.rules,
        seat=now.turn,
        hand=now.hands[now.turn],
        table=now.table,
        stock=now.stock,
        others=[now.hands[seat] for seat in seats],
        piles=[*now.piles[:-1], ...],
        scope=now.scope,
        last_capture=now.last_capture,
        **more,
    )


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=3), Rules(fifteen=True), Rules(ace_takes_all=True), SCOPONE], ids=repr
)
def test_any_moment_of_a_real_round_can_be_described(rules):
    for seed, cards_left in enumerate(range(1, 31, 2)):
        now = played(rules, seed, cards_left)
        position = described(now, before=[play.move for play in now.history[-5:]])
        assert (position.round, position.round.history) == (now, now.history[-5:])
        assert list(faults(position.view)) == []


def test_impossible_positions_are_noticed():
    assert "would have captured" in next(faults(Position(hand="1d", table="2d 2c 2s 3d 3c 3s").view))
    assert "adds up to 3" in next(faults(Position(hand="1d", others=["3c"], piles=["1c 2c", ...]).view))


def test_the_moves_before_fill_in_the_piles_and_are_shown():
    step = Scenario(
        hand="5c 6c", table="4d", seat=1, rules=SCOPONE, before="7d:3s+4b 4d", goal=discards(), ask="?"
    )
    assert (step.view.piles[1], step.view.scope, step.view.last_capture) == (Cards.of("7d 3s 4b"), (0, 1), 1)
    told = [play["aria-label"] for play in Solver(step).page.select(".sl-record .sl-play")]
    assert told == [
        "Partner took the 3 of swords and 4 of clubs with the 7 of coins. Scopa!",
        "Left opponent laid down the 4 of coins.",
    ]


@pytest.mark.parametrize(
    ("goal", "right"),
    [
        (plays("2s 4d:4b"), "2s 4d:4b"),
        (best("8b"), "8b"),
        (avoids("2s"), "4d:4b 8b"),
        (keeps("4d 8b"), "2s"),
        (all_of(discards(), leaves_no_sweep()), "8b"),
        (any_of(takes("4b"), plays("2s")), "2s 4d:4b"),
    ],
)
def test_goals(goal, right):
    assert " ".join(map(str, Scenario(hand="2s 4d 8b", table="4b", goal=goal, ask="?").solutions)) == right


@pytest.mark.parametrize("hand", ["3b 9s", "3b"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_reply_is_played_from_a_hand_that_was_left_open(seat, hand):
    for seven in Cards.of("7d 7c 7s 7b"):
        position = Position(hand=hand, table="4d", seat=seat)
        end = position.follow(position.round, [Move.of("3b"), Move.of(f"{seven}:3b+4d")])[-1]
        assert end.piles[1 - seat] == Cards.of([seven, "3b", "4d"])


def test_a_wrong_move_is_answered_and_marked_on_the_table():
    why = Why("A 7 takes both.", mark="10c", reply="7s:3b+4d")
    step = Scenario(hand="3b 9s", table="4d 10c", goal=plays("9s"), ask="?", wrong={"3b": why})
    you = Solver(step)
    you.play(Move.of("3b"))
    assert (you.status, you.cards(".sl-spread *"), you.cards(".sl-hinted")) == (why.text, "10c", "10c")
    you.click("Try again")
    assert (you.cards(".sl-spread *"), you.cards(".sl-hinted")) == ("4d 10c", "")


@pytest.mark.parametrize("move", ["3b", "9s"])
def test_a_reply_does_not_outdate_a_press_on_the_way_on(move):
    wrong = {"3b": Why("No.", reply="1c")}
    step = Scenario(hand="3b 9s", table="4d", goal=plays("9s"), reply="1c", wrong=wrong, ask="?")
    you, moments = Solver(step), []
    you.press("tap_hand", move)
    step.widget.observe(lambda change: moments.append(change.new["moment"]), "frame")
    you.press("tap_hand", move)
    assert ("1c" in step.table.view.table, len(moments) > 1, len(set(moments))) == (True, True, 1)


def test_a_line_goes_turn_by_turn_and_a_slip_goes_back_one_move():
    turns = [Turn(plays("3c"), reply="10s", praise="Wait."), Turn(takes("3c"), ask="Now take it.")]
    step = Line(hand="3c 3b 9s", table="8d", ask="Lay a 3.", turns=turns, notes={"10s": "A Re."})
    you = Solver(step)
    you.play(Move.of("3c"))
    assert (you.status, step.task, step.done) == ("Wait. A Re. Your turn.", "Now take it.", False)
    you.play(Move.of("9s"))
    you.click("Try again")
    assert you.cards(".sl-spread *") == "8d 3c 10s"
    you.play(Move.of("3b:3c"))
    assert (step.done, step.slips) == (True, 1)


def test_a_lost_ending_is_played_out_and_goes_back_to_the_move_that_lost_it():
    step = Line(**ENDING, against="perfect", goal=wins("settebello"), ask="?", wrong={"2b": "Too slow."})
    you = Solver(step)
    assert step.solution[0] == Move.of("7c:7d")
    you.play(Move.of("2b"))
    you.play(step.board.now.legal_moves()[0])
    assert (you.tone, you.status[-9:], bool(you.page.select(".sl-sheet"))) == ("error", "Too slow.", True)
    you.click("Try again")
    assert you.cards(".sl-hand *") == "2b 7c"
    you.play(Move.of("2b"))
    you.click("Hint")
    assert you.status == "From here the goal is out of reach. Too slow."


def minimax(now, side):
    if now.is_over:
        return final_margin(now, side)
    better = max if now.rules.side_of(now.turn) == side else min
    return better(minimax(now.play(move), side) for move in now.legal_moves())


@pytest.mark.parametrize("rules", [Rules(), Rules(a_perdere=True), SCOPONE], ids=repr)
def test_perfect_replies_concede_exactly_what_plain_minimax_does(rules):
    for seed in range(6):
        now = played(rules, seed, 6)
        most = minimax(now, rules.side_of(now.turn))
        for asked in (most, most + 1):
            judge = LessonJudge(described(now), [], leads_by(asked), "perfect")
            assert bool(judge.right_moves(judge.start)) == (asked == most)


def test_goals_for_the_end():
    end = Position(**ENDING).round.play("7c:7d").play("9b").play("2b").play("7s:2b+5s")
    goals = [collects("7d"), collects("9b"), captures_last(), wins("coins"), wins("coins") & wins("cards")]
    assert [goal.miss(end, 0) is None for goal in goals] == [True, False, False, True, False]


@pytest.mark.parametrize(("rules", "seat"), [(Rules(), 1), (SCOPONE, 2)], ids=repr)
def test_a_whole_round_shows_no_hidden_card_and_ends_in_the_sheet(rules, seat):
    step = Line(deal=3, rules=rules, seat=seat, goal=finishes(), ask="Play.")
    you = Solver(step)
    while not step.done:
        shown = "".join(you.frames)
        assert not [card for card in step.table.view.unseen if f'sl-{card}"' in shown or card.name in shown]
        you.frames[:-1] = []
        you.press("hint")
        you.play(step.judge.advice(step.board.now))
    assert (step.slips, step.board.sheet.score) == (0, step.board.now.score())


def test_hands_are_face_up_only_when_the_author_says():
    for show in (False, True):
        you = Solver(Line(**ENDING, goal=finishes(), ask="?", show_hands=show))
        assert ("Cavallo of clubs" in you.frames[-1]) == show


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({**ENDING, "goal": collects("7s 7d 9b 5s 2b")}, "No legal move"),
        ({**ENDING, "goal": finishes(), "against": "master"}, "against must be"),
        (ENDING, "needs turns"),
        ({"hand": "7c", "goal": wins("cards")}, "Give the other hands"),
        ({"deal": 1, "goal": wins("cards")}, "at most 6 moves"),
        ({"deal": 1, "goal": finishes(), "against": "perfect"}, "at most 12 cards"),
        ({"hand": "7c", "goal": finishes(), "before": "5d"}, "must be on the table"),
        ({"hand": "7c", "goal": finishes(), "piles": ["", ...]}, "only when every hand"),
        ({"hand": "7c", "goal": finishes(), "others": ["1d", "2d"]}, "one hand for each"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused(arguments, cause):
    with pytest.raises(LessonError, match=cause):
        Line(ask="?", **arguments)


def test_only_a_scopa_made_in_the_step_is_celebrated():
    position = Position(hand="5d 9c 2b", before="7s:7c")
    assert position.view.history[-1].scopa
    for step in Show(position=position), Scenario(position=position, goal=discards(), ask="Play."):
        assert not Visitor(step.widget).page.select(".sl-burst")
    step = Scenario(hand="5d 9c 2b", table="5s", before="5s", goal=takes("5s"), ask="Sweep.")
    step.table.advance(step.position.seen(step.board.now.play("5d:5s")))
    step.table.catch_up()
    assert Visitor(step.widget).page.select(".sl-burst")
