"""Every step of every shipped lesson, through its widget. `-k <lesson id>` picks one lesson."""

import math
import re
from functools import cache

import pytest

from scopa_learn import Card, advise
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.course import Line, Number, Pick, Question, ScorePile, Show
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.steps.goals import Listed
from scopa_learn.course.steps.step import LessonError
from scopa_learn.widgets.faces import named_as
from tests.course.possible import faults, is_whole
from tests.course.solver import Solver
from tests.course.units.steps import PLACES, step
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("no_pauses")
GOOD = (Grade.FORCED, Grade.BEST, Grade.GOOD)


@cache
def sample(name):
    """A step to read but not to play. A broken one fails its own test, and not the whole file."""
    try:
        return step(name)
    except LessonError:
        return None


def steps(kind, having=lambda _step: True):
    names = [name for name in PLACES if isinstance(sample(name), kind) and having(sample(name))]
    return pytest.mark.parametrize("name", names)


def is_graded(turn):
    return isinstance(turn.goal, Listed) and turn.goal.graded


def assert_distinct(texts):
    assert len(set(texts)) == len(texts), "two wrong answers share an explanation"


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_every_cell_runs_and_marks_only_cards_in_sight(lesson):
    for name in (f"{lesson.id}/{part.id}" for part in lesson.parts):
        built = sample(name) or step(name)
        if isinstance(built, Pick | Question | Number | Show):
            page = built.widget.frame["html"]
            whys = (
                [built.note]
                if isinstance(built, Show)
                else [*built.wrong.values(), *built.hints, built.praise]
            )
            with named_as(built.look):
                unseen = [
                    str(card) for why in whys for card in why.mark if f'aria-label="{card.name}"' not in page
                ]
            assert (name, unseen) == (name, [])


@steps(Line)
def test_wrong_moves_are_explained_and_hints_lead_to_the_end(name):
    line = step(name)
    you, board, judge, explained = Solver(line), line.board, line.judge, set()
    while not line.done:
        now, turn = board.now, judge.turn(board.now)
        assert turn in judge.turns or judge.moves_made(now) >= len(judge.turns), (
            "no move meets this turn's goal"
        )
        right = judge.right_moves(now)
        wrong = [move for move in now.legal_moves() if move not in right]
        assert set(turn.wrong) <= set(wrong), "a move listed as wrong is right, or is not legal"
        whys = {move: turn.wrong.get(move) or judge.wrong.get(move) for move in wrong}
        unexplained = [move for move in wrong if not whys[move]]
        for move in [move for move in wrong if whys[move]] + unexplained[:2]:
            slips, why = line.slips, whys[move] or turn.otherwise
            you.play(move)
            played = [play.move for play in board.now.history[len(now.history) + 1 :]]
            assert played[: len(why.reply)] == list(why.reply), f"the reply to {move} cannot be played"
            while not board.failed:
                you.play(board.now.legal_moves()[0])
            assert why.text in you.hear("error")
            assert (line.done, line.slips) == (False, slips + 1)
            explained.add(move)
            you.press("try_again")
            assert board.now == now
        assert_distinct([why.text for why in set(turn.wrong.values())])
        you.use_up_hints(judge.hints(now))
        (move,) = (move for move in right if {move.card, *move.taken} == set(line.table.marked))
        you.play(move)
        played = [play.move for play in board.now.history[len(now.history) + 1 :]]
        assert played[: len(turn.reply)] == list(turn.reply), f"the reply to {move} cannot be played"
        assert not board.failed
    you.hear("success")
    assert judge.moves_made(board.now) >= len(judge.turns)
    assert (board.sheet is not None) == (judge.ending is not None)
    assert set(judge.wrong) <= explained, "a move listed as wrong is right, or never comes up"


@steps(Line, lambda line: len(line.judge.turns) > 1 and all(turn.goal for turn in line.judge.turns))
def test_every_right_move_leaves_the_next_turn_possible(name):
    judge = sample(name).judge
    reached = {judge.start}
    for turn in judge.turns:
        assert all(judge.turn(now) is turn for now in reached), "a right move makes a later turn impossible"
        reached = {judge.after(now, move)[-1] for now in list(reached)[:8] for move in judge.right_moves(now)}


@steps(Line, lambda line: any(map(is_graded, line.judge.turns)))
def test_best_moves_are_those_that_the_coach_grades_as_good(name):
    line = sample(name)
    for now, _move in line.main_line():
        if is_graded(turn := line.judge.turn(now)):
            accepted = set(map(str, turn.goal.moves))
            # A move is good until its loss stands out from the noise, so a longer search settles a dispute.
            for iterations in (2000, 16000):
                advice = advise(line.position.seen(now), iterations=iterations, seed=1)
                good = {str(move) for move in now.legal_moves() if grade(advice, move) in GOOD}
                if good == accepted:
                    break
            assert good == accepted, f"\n{advice}"


@steps(Line | Pick | Question | Number | Show, lambda built: built.position)
def test_the_position_could_come_up_in_a_game(name):
    built = sample(name)
    position = built.position
    view = position.round.view(position.round.turn)
    assert list(faults(view)) == []
    if position.show_piles or position.show_unseen or (isinstance(built, Line) and built.judge.ending):
        assert is_whole(view), "the learner can count the cards, so all forty must be somewhere"


@steps(Pick)
def test_picking(name):
    pick = step(name)
    you = Solver(pick)
    action = "tap_table" if pick.table and pick.table.on_tap else "pick"

    def tap(card):
        you.press("tap_hand" if action == "tap_table" and card in pick.table.view.hand else action, card)

    for card in [*pick.wrong, *pick.choices.without([*pick.answer, *pick.wrong])[:2]]:
        tap(card)
        with named_as(pick.look):
            assert card.name in you.hear("error")
        assert pick.wrong.get(card, pick.otherwise).text in you.hear("error")
    for count, _card in enumerate(pick.answer):
        assert not pick.done
        you.use_up_hints([] if count else pick.hints)
        tap(*pick.marked)
    you.hear("success")


def answer(you, entry):
    """Try each wrong answer of a question or a number, follow the hints, and give the answer they name."""
    said = []
    for wrong, why in entry.wrong.items():
        you.type(wrong) if isinstance(entry, Number) else you.press("choose", entry.choices.index(wrong))
        said.append(you.hear("error"))
        assert why.text
        assert why.text in said[-1]
    told = you.use_up_hints(entry.hints).removeprefix("The answer is: ")
    assert not entry.done
    if isinstance(entry, Number):
        you.type(math.ceil(entry.answer + entry.tolerance) + 1)
        assert "too high" in you.hear("error")
        you.type(int(told.split()[0]))
    else:
        you.press("choose", entry.choices.index(told))
    you.hear("success")
    return said


@steps(Question | Number)
def test_each_wrong_answer_has_its_own_explanation(name):
    question = step(name)
    assert_distinct(answer(Solver(question), question))
    assert question.done


@steps(ScorePile)
def test_scoring_a_pile(name):
    scoring = step(name)
    you = Solver(scoring)
    for entry in scoring.entries:
        answer(you, entry)
    assert scoring.done
    assert you.page.select(".sl-sheet")


def false_sums(text):
    """Those such as "3 + 4 = 8" or "3 + 4 makes 8". Minus and times are understood too."""

    def value(side):
        terms = re.sub(" [-\u2212] ", " + -", side).split(" + ")
        return sum(math.prod(map(int, term.split(" \u00d7 "))) for term in terms)

    side = r"\d+(?: [-+\u2212\u00d7] \d+)*"
    found = re.findall(
        rf"(?<![\w.,/])(?<![-+\u2212\u00d7\u00f7/] ){side}(?: (?:=|makes?) {side})+(?![.,/]?\d| [\u00f7/])",
        text.replace("*", ""),
    )
    sums = {claim: re.split(" (?:=|makes?) ", claim) for claim in found}
    return [
        claim
        for claim, sides in sums.items()
        if not all(map(str.isdigit, sides))
        and ("=" in claim or not sides[0].isdigit())
        and len(set(map(value, sides))) > 1
    ]


def test_a_false_sum_is_noticed():
    text = (
        "1 + 2 = 3, 3 + 4 = **8**. 2 + 2 makes 5; 9 = 2 \u00d7 4 + 1 = 10 \u2212 1, 9 - 2 = 6, a 5 makes 11."
    )
    assert false_sums(text) == ["3 + 4 = 8", "2 + 2 makes 5", "9 - 2 = 6"]


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_every_written_sum_is_true(lesson):
    cells = [*(cell for part in lesson.parts for cell in (*part.prose, *part.code)), *lesson.recap]
    assert false_sums("\n".join(cell.source for cell in cells)) == []


# Worked out from each step's text, apart from its goal. Other lessons need no entry.
RIGHT_MOVES = {
    "first-capture/match": "5d:5c",
    "first-capture/sum": "6d:2c+4s",
    "first-capture/sweep": "7d:3c+4b",
    "capturing/match": "4d:4s",
    "capturing/sum": "6d:2c+4b",
    "capturing/discard": "2c 3s 4b",
    "capturing/choose": "9c:2s+7d",
    "capturing/single-first": "5d:5s",
    "capturing/long-sum": "10c:1d+3b+6s",
    "capturing/must-capture": "6c",
    "capturing/all-together": "10b:3s+7d",
    "the-scopa/first-sweep": "7c:2s+5b",
    "the-scopa/spot-sweep": "9b:1s+2c+2b+4c",
    "the-scopa/safe-discard": "8b",
    "the-scopa/safe-capture": "2c:2b",
    "the-scopa/last-card": "6b:1d+5s",
}


@pytest.mark.parametrize("name", RIGHT_MOVES)
def test_every_move_of_the_first_scenarios_gets_the_right_verdict(name):
    for move in sample(name).view.legal_moves():
        scenario = step(name)
        you = Visitor(scenario.widget)
        you.play(move)
        if str(move) in RIGHT_MOVES[name].split():
            assert (you.tone, scenario.done, scenario.slips) == ("success", True, 0)
            assert ("Scopa!" in you.status) == any(scenario.table.view.scope)
        else:
            assert (you.tone, scenario.done, scenario.slips) == ("error", False, 1)


@pytest.mark.parametrize(
    "name", [name for name in PLACES if name.startswith("the-cards/") and isinstance(sample(name), Question)]
)
def test_a_card_is_worth_what_the_first_lesson_says(name):
    question = sample(name)
    assert not question.answer.isdigit() or int(question.answer) == Card.of(str(question.cards)).value


def test_the_course_opens_with_the_first_steps():
    first = ["first-capture", "the-cards", "capturing", "the-scopa"]
    assert course()[0].id == first[0]
    assert [lesson.id for lesson in course() if lesson.id in first] == first


def test_an_unsafe_move_is_punished_on_the_table():
    you = Visitor(step("the-scopa/safe-discard").widget)
    you.tap("2s 2s")
    assert you.status == "That leaves 2 + 4 on the table, and an opponent with the 6 of coins sweeps it."
    assert (you.cards(".sl-spread *"), bool(you.page.select(".sl-pile-right .sl-scopa-mark"))) == ("", True)
