import csv
import io
import json
from dataclasses import replace
from datetime import timedelta

import pytest

from scopa_learn import Rules
from scopa_learn.classroom.progress.grid import Grid
from scopa_learn.classroom.progress.report import write_report
from scopa_learn.classroom.questions.coach_answer import good_moves
from scopa_learn.classroom.questions.sources import askable_step
from scopa_learn.coach import Advice, Option
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.game import Cards, Move
from scopa_learn.game.setup import Setup
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles.library import offered
from scopa_learn.store import StoreError, questions
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.store.questions import Marks
from tests.classroom.tasks.homework import own_lesson

SWEEP, BLUNDER = Move.of("7d:3s+4b"), Move.of("1b")


def code(hand="7d 3c 1b", table="3s 4b", **more):
    setup = replace(Setup.empty(Rules()), hand=Cards.of(hand), table=Cards.of(table), **more)
    return write_setup(setup)


def ask(school, source=None):
    teacher = school.teacher(f"question/{source or code()}")
    teacher.click("Ask the class")
    return teacher


def is_asked(pupil):
    pupil.tick()
    return pupil.page.select_one(".sl-asked") is not None


def votes(visitor):
    rows = visitor.page.select(".sl-votes li")
    return [(row["data-move"], int(row.find("b").text), row.has_attr("data-right")) for row in rows]


def first_step(fits):
    steps = ((each, n, askable_step(each, n)) for each in course() for n in range(len(each.parts)))
    return next(found for found in steps if isinstance(found[2], Scenario) and fits(found[2]))


def test_a_question_from_asking_to_the_report(school, store):
    anna, bruno, carla = (school.pupil(name, "reference") for name in ("Anna", "Bruno", "Carla"))
    before = anna.text
    teacher = school.teacher(f"question/{code()}")
    assert not is_asked(anna)
    teacher.click("Ask the class")
    assert all(map(is_asked, (anna, bruno, carla)))
    anna.play(BLUNDER)
    anna.play(SWEEP)
    bruno.play(BLUNDER)
    teacher.tick()
    assert "2 of 3 have answered" in teacher.text
    assert not votes(teacher)

    teacher.click("Reveal the answer")
    for pupil in (anna, bruno, carla):
        pupil.tick()
        assert votes(pupil) == votes(teacher) == [("1b", 1, False), (str(SWEEP), 1, True)]
        assert "Every move" in pupil.text
    assert "1 of 2 got it right" in teacher.text
    assert not any(name in teacher.text for name in ("Anna", "Bruno", "Carla"))
    assert [pupil.tone for pupil in (anna, bruno, carla)] == ["success", "warning", "hint"]
    assert f"Your idea: Lay down the {BLUNDER.card.name}" in bruno.text

    teacher.click("Finish the question")
    anna.tick()
    assert anna.text == before
    report = write_report(Grid(store, school.group.id, None)).decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(report))
    marks = [(row["name"], row["questions answered"], row["questions right"]) for row in rows]
    assert marks == [("Anna", "1", "1"), ("Bruno", "1", "0"), ("Carla", "0", "0")]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("5d:2c+3b", "so your 5 must take it, not 2 + 3"),
        ("5d", "A card that can capture must capture"),
        ("5d:2c", "5 is not 2"),
        ("5d:2c+3b+5s", "one capture only"),
    ],
)
def test_an_answer_against_the_rules_counts_and_is_explained_only_at_the_reveal(school, store, move, why):
    teacher, pupil = ask(school, code("5d", "5s 2c 3b")), school.join("Anna")
    anna, bruno = school.pupil(pupil), school.pupil("Bruno")
    anna.play(Move.of(move))
    bruno.play(Move.of("5d:5s"))
    teacher.tick()
    teacher.click("Show the tally")
    assert "2 of 2 have answered" in teacher.text
    assert anna.status.startswith("Your answer is in.")
    assert anna.tone == bruno.tone
    for frame in (*anna.frames, *teacher.frames):
        assert not any(clue in frame for clue in (why, "Against the rules", "sl-lit", "can take the"))
    teacher.click("Reveal the answer")
    anna.tick()
    assert "1 of 2 got it right" in teacher.text
    assert why in teacher.page.select_one(".sl-broken-rule").text
    assert why in anna.status
    assert anna.cards(".sl-hinted") == "5s 5d"
    assert school.pupil(pupil).text == anna.text
    assert store.questions.marks(school.group.id)[pupil.id] == Marks(1, 0)


@pytest.mark.parametrize("kind", ["puzzle", "lesson"])
def test_a_puzzle_or_a_lessons_step_takes_an_answer_against_the_rules_too(school, kind):
    if kind == "puzzle":
        source, view = f"puzzle/{offered()[0].id}", offered()[0].view
    else:
        lesson, place, step = first_step(lambda step: step.view.table)
        source, view = f"lesson/{lesson.id}/{lesson.parts[place].id}", step.view
    moves = (Move(card, taken) for card in view.hand for taken in ("", view.table))
    teacher, anna = ask(school, source), school.pupil("Anna")
    anna.play(next(move for move in moves if move not in view.legal_moves()))
    teacher.click("Reveal the answer")
    anna.tick()
    assert "0 of 1 got it right" in teacher.text
    assert anna.status.startswith("Your move breaks a rule.")


def test_nothing_that_others_do_changes_a_pupils_page_before_the_reveal(school):
    anna, bruno = school.pupil("Anna"), school.pupil("Bruno")
    teacher = ask(school)
    anna.tick()
    anna.tap("3c")
    frame = anna.screen.frame
    bruno.tick()
    bruno.play(SWEEP)
    teacher.click("Show the tally")
    school.join("Carla")
    anna.tick()
    assert votes(teacher) == [(str(SWEEP), 1, False)]
    assert anna.screen.frame == frame
    assert not anna.page.select(".sl-votes, .sl-moves, .sl-hinted")


def test_answers_close_and_reopen(school, store):
    teacher, anna = ask(school), school.pupil("Anna")
    anna.play(BLUNDER)
    anna.tap("7d")
    late = anna.click_on("7 of coins")
    teacher.click("Close answers")
    anna.deliver(late)
    anna.play(SWEEP)
    question = store.questions.current(school.group.id)
    assert "Answers are closed" in anna.status
    with pytest.raises(StoreError, match="closed"):
        store.questions.answer(school.group.id, question.id, anna.screen.shell.learner_id, SWEEP)
    assert store.questions.tally(question.id) == {BLUNDER: 1}
    teacher.click("Reopen answers")
    anna.tick()
    anna.play(SWEEP)
    assert store.questions.tally(question.id) == {SWEEP: 1}


def test_pause_wins_and_the_question_comes_back(school):
    teacher, anna = ask(school), school.pupil("Anna")
    anna.play(SWEEP)
    teacher.click("Pause every screen")
    assert not is_asked(anna)
    assert "Eyes on the teacher" in anna.text
    teacher.click("Resume every screen")
    assert is_asked(anna)
    assert "Your answer is in" in anna.status


def test_a_reload_loses_nothing_at_any_stage(school, coach):
    anna = school.join("Anna")
    teacher = ask(school)
    school.pupil(anna).play(SWEEP)
    teacher.click("Show the tally")
    assert school.pupil(anna).cards(".sl-hinted") == "3s 4b 7d"
    teacher = school.teacher("question")
    assert votes(teacher) == [(str(SWEEP), 1, False)]
    teacher.click("Reveal the answer")
    coach.advice = None  # the analysis is kept, not made again
    assert school.teacher("question").text == teacher.text
    assert school.pupil(anna).tone == "success"


def test_a_forgotten_question_lapses_and_does_not_count(school, store, monkeypatch):
    teacher, anna = ask(school), school.pupil("Anna")
    anna.play(SWEEP)
    elsewhere = school.teacher("pupils")
    assert "A question is still on" in elsewhere.text
    later = questions._now() + timedelta(minutes=31)
    monkeypatch.setattr(questions, "_now", lambda: later)
    teacher.tick()
    elsewhere.tick()
    assert not is_asked(anna)
    assert not is_asked(school.pupil("Bruno"))
    assert "Put one position to everyone" in teacher.text
    assert "A question is still on" not in elsewhere.text
    assert store.questions.marks(school.group.id) == {}


def test_a_question_covers_every_page_but_signing_out(school):
    ask(school)
    assert is_asked(school.pupil("Anna", f"analysis/{code()}"))
    assert "Sign out" in school.pupil("Bruno", "profiles").buttons


def test_a_new_question_replaces_the_old_one_even_in_a_stale_tab(school, store):
    stale, anna = ask(school), school.pupil("Anna")
    ask(school, code("5d 9c 2b", "5s 2c"))
    stale.click("Close answers")
    anna.tick()
    assert stale.status == "That question is over."
    assert anna.cards(".sl-hand .sl-card") == str(Cards.of("5d 9c 2b"))
    assert store.questions.current(school.group.id).stage == "open"


def test_moves_about_as_good_as_the_best_are_right():
    losses = {"1b": (0, 0), "2b": (0.05, 0), "3b": (0.2, 0.1), "4b": (0.2, 0.01)}
    advice = Advice(
        tuple(Option(Move.of(move), 0, 0, *loss, (), None, None) for move, loss in losses.items())
    )
    assert list(map(str, good_moves(advice))) == ["1b", "2b", "3b"]


def test_every_right_move_earns_the_mark(school, store):
    question = store.questions.ask(school.group.id, code())
    pupils = [school.join(name).id for name in "ABC"]
    for pupil, move in zip(pupils, (SWEEP, Move.of("3c:3s"), BLUNDER), strict=True):
        store.questions.answer(school.group.id, question, pupil, move)
    store.questions.reveal(school.group.id, question, [SWEEP, Move.of("3c:3s")])
    store.questions.reveal(school.group.id, question, [BLUNDER])
    marks = store.questions.marks(school.group.id)
    assert [marks[pupil] for pupil in pupils] == [Marks(1, 1), Marks(1, 1), Marks(1, 0)]


def test_rules_of_thumb_mark_nobody(school, coach, monkeypatch):
    search = coach.advice
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.PAUSE", 0)
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.TRIES", 2)
    coach.advice = lambda view: replace(search(view), searched=False)
    teacher = ask(school)
    teacher.click("Reveal the answer")
    assert "not answering" in teacher.status
    coach.advice = search
    teacher.click("Reveal the answer")
    assert votes(teacher) == [(str(SWEEP), 0, True)]


def test_a_puzzle_hides_its_cards_and_its_answer_until_the_reveal(school):
    puzzle = next(each for each in offered() if each.view.unseen.without(each.shown) and each.depth > 1)
    teacher, anna = ask(school, f"puzzle/{puzzle.id}"), school.pupil("Anna")
    anna.play(puzzle.answers[0])
    for page in (anna.screen.frame["html"], teacher.screen.frame["html"]):
        assert not any(card.name in page for card in puzzle.view.unseen.without(puzzle.shown))
        assert "The solution" not in page
    assert puzzle.id not in str(anna.screen.frame)
    teacher.click("Reveal the answer")
    anna.tick()
    assert anna.tone == "success"
    assert len(anna.page.select(".sl-solution li")) == len(puzzle.solution)


def test_the_picker_draws_a_puzzle_of_the_theme_and_then_another(school):
    teacher = school.teacher("question")
    teacher.deliver(teacher.message(action="draw_puzzle:sweep"))
    first = teacher.screen.frame["route"]
    teacher.click("Another puzzle")
    drawn = {route.split("/")[-1] for route in (first, teacher.screen.frame["route"])}
    assert len(drawn & {puzzle.id for puzzle in offered() if "sweep" in puzzle.themes}) == 2


def test_the_picker_draws_no_puzzle_of_a_task_while_there_are_others(school):
    *assigned, left = (puzzle.id for puzzle in offered() if "sweep" in puzzle.themes)
    task = Assignment(TaskKind.PUZZLES, "sweep", 1, len(assigned), "")
    school.store.assignments.add(school.group.id, task, json.dumps(assigned))
    teacher = school.teacher("question")
    teacher.deliver(teacher.message(action="draw_puzzle:sweep"))
    assert teacher.screen.frame["route"].endswith(left)


def test_typed_cards_outlive_a_look_at_another_shelf(school):
    teacher = school.teacher("question")
    teacher.click("Your own cards")
    teacher.fill("input", **{"long-hand": "7d 3"})
    teacher.click("Lessons", "Your own cards")
    assert teacher.page.select_one("[name=long-hand]")["value"] == "7d 3"


def test_a_teachers_own_words_are_not_translated(school):
    step = 'Solve(hand="7d 2c 9b", table="2s 5b", goal="sweep", explanation="Coins")'
    teacher = ask(school, f"lesson/{own_lesson(school, step)}/c1")
    teacher.click("Reveal the answer", "Italiano")
    assert teacher.page.select_one(".sl-solution p").text == "Coins"


def test_a_broken_rule_names_the_cards_as_the_pupil_sees_them(school):
    pupil = school.join("Anna")
    school.store.of(pupil.id).save_setting("look", "french")
    teacher, anna = ask(school, code("9d", "9s 2c")), school.pupil(pupil)
    anna.deliver(*[lambda: anna.message(action="tap_hand:9d")] * 2)
    teacher.click("Reveal the answer")
    anna.go("class")
    assert "your Queen" in anna.status
    assert "your Queen" in anna.page.select_one(".sl-broken-rule").text


def test_a_lesson_step_is_marked_as_the_lesson_marks_it(school):
    lesson, place, step = first_step(lambda step: len(step.solutions) < len(step.view.legal_moves()))
    wrong = next(move for move in step.view.legal_moves() if move not in step.solutions)
    teacher = school.teacher("question")
    teacher.click("Lessons")
    for action in (f"open_lesson:{lesson.id}", f"pick_step:{lesson.parts[place].id}"):
        teacher.deliver(teacher.message(action=action))
    teacher.click("Ask the class")
    anna = school.pupil("Anna")
    anna.play(wrong)
    assert step.ask in anna.text
    assert step.praise.text not in anna.text
    teacher.click("Reveal the answer")
    anna.tick()
    assert anna.tone == "warning"
    assert step.praise.text in anna.text
    assert {Move.of(move) for move, _count, is_right in votes(anna) if is_right} == set(step.solutions)


@pytest.mark.parametrize(
    ("hand", "table", "said"),
    [
        ("7 of coins, 3c, 1b", "3s 4b", "Put this to the class?"),
        ("7d 3c", "7d", "cannot be both"),
        ("", "3s", "hand is empty"),
        ("7d", "3s 4b", "Put this to the class?"),
        ("7d", "", "only one move"),
        ('7d "><b>', "3s", "needs a value"),
    ],
)
def test_typed_cards_are_set_out_or_refused_with_the_cause(school, hand, table, said):
    teacher = school.teacher("question")
    teacher.click("Your own cards")
    teacher.fill("submit", **{"long-hand": hand, "long-table": table})
    assert said in teacher.text
    assert "Ask the class" in teacher.buttons or teacher.page.select_one("[name=long-hand]")["value"] == hand


@pytest.mark.parametrize("source", ["nonsense", "puzzle/none", "lesson/none/none"])
def test_a_source_that_cannot_be_opened_covers_nobody_and_can_be_withdrawn(school, store, source):
    assert school.teacher(f"question/{source}").tone == "error"
    store.questions.ask(school.group.id, source)
    assert not is_asked(school.pupil("Anna"))
    school.teacher("question").click("Withdraw")
    assert store.questions.current(school.group.id) is None


def test_only_the_teacher_can_put_an_analysis_to_the_class(school):
    route = f"analysis/{code(gone=Cards.of('9c 9s'))}"
    assert "Put it to" not in school.pupil("Anna", route).text
    teacher = school.teacher()
    teacher.go(route)
    teacher.go(teacher.page.find("a", string="Put it to 3B")["href"][1:])
    assert "Ask the class" in teacher.buttons
    assert len(teacher.page.select("[aria-label=Gone] .sl-card")) == 2


def test_a_question_belongs_to_its_class_and_goes_with_it(school, store):
    own, other = school.group.id, store.classes.create("4A").id
    anna, bruno, stranger = school.join("Anna"), school.join("Bruno"), store.pupils.join_as(other, "Zoe")
    question = store.questions.ask(own, code())
    assert not is_asked(school.pupil(stranger))
    for class_id in (own, other):
        with pytest.raises(StoreError):
            store.questions.answer(class_id, question, stranger.id, SWEEP)
    store.questions.end(other, question)
    for pupil in (anna, bruno):
        store.questions.answer(own, question, pupil.id, SWEEP)
    store.pupils.remove(own, anna.id)
    assert store.questions.tally(question) == {SWEEP: 1}
    store.classes.delete(own)
    assert not store.questions.tally(question)
    assert not store.questions.sources(own)
