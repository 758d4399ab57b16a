"""A lesson as data: its checks, and that the link, the notebook and the lesson played directly all agree."""

import ast
import json
import random
import sys
from dataclasses import replace

import nbformat
import pytest
from bs4 import BeautifulSoup
from IPython.core.inputtransformer2 import TransformerManager

from scopa_learn.course import Scenario
from scopa_learn.course.lessons import runner
from scopa_learn.course.lessons.markdown import render
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.cells import cells_of, playable, step_id
from scopa_learn.course.written.checks import checked, checked_step
from scopa_learn.course.written.data import from_data, to_data
from scopa_learn.course.written.model import MoveStep, Paragraph, WrittenLesson, WrongMove
from scopa_learn.course.written.notebook_file import notebook_text, written_in
from scopa_learn.game import Cards, Move, Round, Rules
from scopa_learn.game.notation import read_rules
from scopa_learn.i18n import set_language
from tests.course.solver import Solver
from tests.course.written.samples import (
    AWKWARD,
    CHOICE,
    INTRO,
    LINE,
    MOVE,
    PICK,
    PUZZLE,
    SEVENS,
    awkward_lesson,
    position,
    turn,
)

IDS = ["00000b-87bcf212", "00000c-1caf696a", "00000d-fe22ec74", "00000e-e3e98eab"]
ANSWERS = [
    ["hint", "2b", "retry", "7c:7d"],
    ["3c", "3b:3c"],
    ["answer 0", "answer 2"],
    ["answer 7c", "answer 7d"],
]


def from_notebook(lesson, folder):
    (folder / "mine.ipynb").write_text(notebook_text(lesson), "utf-8")
    return own_notebooks(folder)[0].read()


def test_a_cell_reads_like_one_written_by_hand():
    cells = {cell.id: cell.source for cell in cells_of(SEVENS)}
    assert cells["00000a-text"] == "## Sevens\n\nThey win the primiera.  \nMind them."
    assert cells[step_id(SEVENS.step(MOVE.key))] == (
        "Scenario(\n"
        '    hand="2b 7c 9s",\n'
        '    table="1s 4b 7d 10c",\n'
        "    seat=0,\n"
        "    stock=30,\n"
        '    goal=plays("7c:7d"),\n'
        '    wrong={"2b": Why("Now their 7 takes it.", reply="7s:7d")},\n'
        '    ask="Win the settebello.",\n'
        '    hints="Match it.",\n'
        ")"
    )


@pytest.mark.parametrize("lesson", [SEVENS, WrittenLesson("Only words", (INTRO,)), WrittenLesson("Empty")])
def test_the_notebook_is_valid_and_is_the_same_lesson(lesson, tmp_path):
    nbformat.validate(json.loads(notebook_text(lesson)))
    saved = from_notebook(lesson, tmp_path)
    direct = playable(from_data(json.loads(json.dumps(to_data(lesson)))), saved.id)
    runner.check(saved)
    assert written_in(saved.path) == lesson
    assert [part.version for part in direct.parts] == [part.version for part in saved.parts]
    assert (direct.title, direct.summary, direct.cover) == (saved.title, saved.summary, saved.cover)


def test_the_same_actions_solve_both(tmp_path):
    both = from_notebook(SEVENS, tmp_path), playable(SEVENS, "own-mine")
    for place, actions in enumerate(ANSWERS):
        steps = [run_to(lesson, place) for lesson in both]
        for step in steps:
            step.restore(actions)
        assert {(step.done, step.slips, step.message.text, *step.saved()) for step in steps} == {
            (True, int(place in (0, 2)), steps[0].message.text, *actions)
        }
    assert {run_to(lesson, 4).puzzle.id for lesson in both} == {PUZZLE.puzzle}


def test_from_a_link_no_code_is_run_and_no_markdown_is_read(store, monkeypatch):
    monkeypatch.delattr(runner, "_run")
    monkeypatch.setitem(sys.modules, "scopa_learn.course.lessons.markdown", None)
    player = LessonPlayer(playable(from_data(to_data(SEVENS)), "own-x"), store, None)
    assert "They win the primiera.<br>" in player.prose
    assert isinstance(player.step, Scenario)
    for place in range(1, 6):
        player.go_to(place)
        assert not player.problem
    assert "Well done." in player.prose


@pytest.mark.parametrize("seed", range(12))
def test_a_teachers_text_stays_text(seed, tmp_path):
    lesson = checked(awkward_lesson(seed))
    assert from_data(json.loads(json.dumps(to_data(lesson)))) == lesson
    saved, direct = from_notebook(lesson, tmp_path), playable(lesson, "own-mine")
    assert (saved.title, saved.summary, written_in(saved.path)) == (lesson.title, direct.summary, lesson)
    for cell in (cell for cell in saved.cells if cell.is_code):
        assert TransformerManager().transform_cell(cell.source).strip() == cell.source  # no magics
        assert all(line.isprintable() for line in cell.source.split("\n"))
        names = {node.id for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Name)}
        assert names <= {"Scenario", "plays", "Why", "Question", "Pick"}
    set_language("it" if seed % 2 else "en")
    for place, written in enumerate(lesson.steps[1:]):
        step = run_to(saved, place)
        assert (step.ask, step.hints[0].text, step.praise.text) == (written.ask, written.hint, written.praise)
        you = Solver(step)
        you.press("hint")
        assert you.hear("hint") == written.hint
        assert written.ask in you.page.get_text()
        assert not you.page.select("script, a[href*=example], img[src=x]")
    question = run_to(saved, 1)
    assert {choice: why.text for choice, why in question.wrong.items()} == dict(lesson.steps[2].wrong)


def test_a_paragraph_shows_just_what_was_typed_with_markdown_or_without():
    chance = random.Random(1)
    texts = [f"{piece}a\n{piece} a {piece}" for piece in AWKWARD]
    for text in texts + ["a" + "".join(chance.choices(AWKWARD, k=12)) for _ in range(100)]:
        paragraph = checked_step(Paragraph(text=text, heading=text[:60]))
        cell = cells_of(WrittenLesson("Title", (paragraph,)))[2]
        rendered, direct = (BeautifulSoup(html, "html.parser") for html in (render(cell.source), cell.html))
        assert {tag.name for tag in rendered.find_all()} <= {"h2", "p", "br", "span"}, text
        assert rendered.get_text() == direct.get_text(), text
        assert direct.get_text().split() == f"{paragraph.heading} {paragraph.text}".split()


@pytest.mark.parametrize("game", ["scopa", "scopone", "scopa players=3", "scopa fifteen=true"])
def test_any_line_of_a_game_becomes_a_step_with_the_same_view(game):
    chance, rules = random.Random(game), read_rules(game)
    for seed in range(8):
        rounds = [Round.deal(rules, seed)]
        while not rounds[-1].is_over:
            rounds.append(rounds[-1].play(chance.choice(rounds[-1].legal_moves())))
        ply, totals = chance.randrange(len(rounds) - 1), list(range(rules.sides))
        start, line = rounds[ply], [play.move for play in rounds[-1].history[ply:]][: 1 + 2 * seed]
        line = line[: 6 * rules.players]
        made = replace(MoveStep.of_line(start, line, totals), ask="Play on.")
        step = run_to(playable(from_data(to_data(checked(WrittenLesson("A line", (made,))))), "own-x"), 0)
        assert step.view == replace(start.view(start.turn, totals), history=())
        step.restore(list(map(str, line[:: rules.players])))
        assert (step.done, step.slips) == (True, 0)


def test_a_steps_id_follows_its_cards_and_answers_but_not_its_words():
    def id_of(step, **changes):
        return step_id(checked_step(replace(step, **changes)))

    assert [id_of(step) for step in (MOVE, LINE, CHOICE, PICK)] == IDS  # results are stored under them
    assert id_of(MOVE, ask="Other.", hint="", praise="Yes.", turns=(turn("7c:7d"),)) == id_of(MOVE)
    assert id_of(CHOICE, answer="SETTEBELLO", wrong=(("Re bello", "No."), ("Scopa", "No."))) == id_of(CHOICE)
    assert id_of(PICK, cards=Cards.in_order("7d 7c 6d")) == id_of(PICK)
    for step, changes in [
        (MOVE, {"turns": (turn("9s"),)}),
        (MOVE, {"setup": position("7c 2b 8s", "7d 1s 4b 10c")}),
        (MOVE, {"setup": replace(MOVE.setup, rules=Rules.preset("scopa", napola=True))}),
        (LINE, {"turns": (turn("3c", "5s"), LINE.turns[1])}),
        (CHOICE, {"answer": "Primiera"}),
        (CHOICE, {"wrong": CHOICE.wrong[::-1]}),
        (CHOICE, {"cards": Cards.of("7c")}),
        (PICK, {"answer": Cards.of("7d")}),
    ]:
        assert id_of(step, **changes) != id_of(step)


@pytest.mark.parametrize(
    ("step", "changes", "cause"),
    [
        (INTRO, {"text": " \0", "heading": ""}, "The paragraph is empty"),
        (INTRO, {"text": "a" * 2001}, "up to 2000 characters"),
        (INTRO, {"key": '../"'}, "damaged"),
        (MOVE, {"ask": "\n"}, "Type the question"),
        (MOVE, {"turns": ()}, "Play the right move"),
        (MOVE, {"turns": (turn("7c"),)}, "7 of"),
        (MOVE, {"turns": (turn("7c:7d", "7c"),)}, "7 of cups"),
        (MOVE, {"turns": (turn("9s"),) * 7}, "up to 6 moves"),
        (MOVE, {"setup": position("7c 2b 9s", "7c")}, "cannot be both"),
        (MOVE, {"setup": replace(MOVE.setup, others=(Cards.of("7s"),))}, "Name every card"),
        (LINE, {"turns": (turn("3c", "10s"), turn("3c"))}, "3 of cups"),
        (LINE, {"turns": (turn("3c 3b", "10s"), turn("9s"))}, "Only the last move"),
        (LINE, {"turns": (turn("3c"), turn("3b:3c"))}, "reply"),
        (
            LINE,
            {"turns": (turn("3c", "10s"), turn("3b:3c", wrong=[WrongMove(Move.of("3b:3c"), "No")]))},
            "right",
        ),
        (CHOICE, {"wrong": ()}, "at least one wrong choice"),
        (CHOICE, {"answer": " scopa"}, "the same"),
        (CHOICE, {"answer": "\0"}, "empty"),
        (CHOICE, {"wrong": tuple((str(n), "") for n in range(6))}, "up to 6 choices"),
        (PICK, {"answer": Cards.of("1b")}, "among the cards shown"),
        (PUZZLE, {"puzzle": "none"}, "no longer in the library"),
    ],
)
def test_a_fault_names_its_step_and_its_cause(step, changes, cause):
    label = "Paragraph 2" if isinstance(step, Paragraph) else "Step 1"
    with pytest.raises(LessonError, match=f"^{label}: .*{cause}"):
        checked(WrittenLesson("Title", (Paragraph(text="First."), replace(step, **changes))))


@pytest.mark.parametrize(
    ("lesson", "cause"),
    [
        (WrittenLesson("\0 "), "Give the lesson a title"),
        (WrittenLesson("a" * 81), "^Title: .*80"),
        (WrittenLesson("a", (INTRO, INTRO)), "twice"),
        (WrittenLesson("a", (INTRO,) * 41), "up to 40 steps"),
        (WrittenLesson("a", tuple(Paragraph(text="$" * 2000) for _ in range(6))), "Split it in two"),
    ],
)
def test_a_lessons_limits(lesson, cause):
    with pytest.raises(LessonError, match=cause):
        checked(lesson)


def damaged(data, chance):
    """`data` with one part of it replaced."""
    if isinstance(data, list) and data and chance.random() < 0.93:
        place = chance.randrange(len(data)) if chance.random() < 0.5 else -1
        data = list(data)
        data[place] = damaged(data[place], chance)
        return data
    return chance.choice(
        [None, 1, -1.5, True, {}, [], [[]], "", "7d", "1c 2c 3c", "7d:7d", "9" * 5000, *AWKWARD]
    )


def test_damaged_data_is_refused_or_is_a_lesson_that_plays():
    chance, refused = random.Random(2), 0
    for _ in range(300):
        data = to_data(WrittenLesson("Title", (chance.choice(SEVENS.steps),)))
        try:
            lesson = from_data(damaged(data, chance))
        except LessonError:
            refused += 1
        else:
            run_to(playable(lesson, "own-x"), 0)
    assert 100 < refused < 300
    with pytest.raises(LessonError, match="newer Scopa Learn"):
        from_data([2, "Title", [], "more"])


@pytest.mark.parametrize(("place", "action"), [(2, "answer -1"), (2, "answer 3"), (3, "answer 1b")])
def test_an_answer_that_is_not_on_offer_cannot_be_replayed(place, action):
    with pytest.raises(ValueError, match="not on offer"):
        run_to(playable(SEVENS, "own-x"), place).restore([action])
