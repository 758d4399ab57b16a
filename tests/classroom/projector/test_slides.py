"""The class question and a mistake on the projector."""

import re

import pytest

from scopa_learn import paths
from scopa_learn.classroom.tasks.task import Task, lessons
from scopa_learn.game import Move
from scopa_learn.play.projector.slide import LONGEST, sentences
from scopa_learn.puzzles import Attempt
from scopa_learn.puzzles.library import offered
from tests.classroom.progress.test_grid import LINE, SCENARIO, follow, moves
from tests.classroom.questions.test_questions import BLUNDER, SWEEP, ask, code
from tests.classroom.tasks.homework import give, own_lesson
from tests.puzzles.solving import wrong_move

CLUES = "sl-hinted", "sl-lit", "data-sign", "Right answer", "Against the rules", 'data-tone="success"'
FIGURE = re.compile(r"±|%|\d[.,]\d")


def press(visitor, name="forward"):
    """Press a clicker's key. False if it does nothing."""
    action = visitor.page.select_one(f"[data-clicker={name}]").get("data-click")
    if action:
        visitor.deliver(visitor.message(action=action))
    return bool(action)


def press_until(visitor, label):
    while label not in visitor.buttons:
        assert press(visitor)


def the_rest(visitor):
    """This slide and each one after it."""
    slides = [visitor.page.select_one(".sl-slide")]
    while visitor.page.select_one("[data-clicker=forward]").text != "Finish the question" and press(visitor):
        slides.append(visitor.page.select_one(".sl-slide"))
    return slides


def said(slide):
    return slide.select_one("[role=status]").get_text().strip()


def cards(slide, selector):
    return {card["data-card"] for card in slide.select(f"{selector}[data-card]")}


def project(school, source, answers):
    teacher = ask(school, source)
    question = school.store.questions.current(school.group.id)
    for number, move in enumerate(answers):
        pupil = school.join(f"Anna {'BCDEFGHIJKL'[number]}")
        school.store.questions.answer(school.group.id, question.id, pupil.id, move)
    follow(teacher, "[data-fullscreen]")
    return teacher


def reveal(teacher):
    press_until(teacher, "Reveal the answer")
    press(teacher)


def test_a_clicker_runs_a_question_and_nothing_tells_before_the_reveal(school):
    teacher = project(school, code(), [BLUNDER, BLUNDER, Move.of("3c:4b"), SWEEP])
    assert "4 of 4 have answered" in teacher.status
    press_until(teacher, "Reveal the answer")
    assert [row.b.text for row in teacher.page.select(".sl-slide-tally > *")] == ["2", "1", "1"]
    assert not [clue for clue in CLUES for frame in teacher.frames if clue in frame]
    press(teacher)
    assert set(teacher.cards(".sl-hinted").split()) == {"7d", "3s", "4b"}
    slides = the_rest(teacher)
    assert {"1 of 4 got it right.", "2 pupils chose this."} <= set(map(said, slides))
    assert any("3 is not 4" in said(slide) for slide in slides)
    assert not [slide.text for slide in slides if "Anna" in str(slide) or FIGURE.search(slide.text)]
    replies = [slide for slide in slides if said(slide).startswith("Computer might")]
    assert replies
    assert all(len(cards(slide, ".sl-guessed")) == 1 and "is a guess" in said(slide) for slide in replies[:1])


def test_any_answer_is_played_out_and_a_reload_keeps_the_slide(school):
    answers = [Move.of(f"{card}:{taken}") for card in ("7d", "3c", "1b") for taken in ("3s", "4b", "3s+4b")]
    teacher = project(school, code(), answers)
    reveal(teacher)
    tallies = [slide for slide in the_rest(teacher) if slide.select(".sl-slide-tally")]
    rows = [row for slide in tallies for row in slide.select("[data-move]")]
    assert sorted(row["data-move"] for row in rows) == sorted(map(str, answers))
    teacher.click("All the answers", "Next")
    teacher.deliver(teacher.message(action=rows[-1]["data-click"]))
    last = Move.of(rows[-1]["data-move"])
    assert set(teacher.cards(".sl-hinted").split()) == set(map(str, [last.card, *last.taken]))
    press(teacher)
    again = school.teacher()
    again.go(teacher.screen.frame["route"])
    assert again.text == teacher.text
    follow(again, "[data-clicker=leave]")
    follow(again, f"[data-move='{SWEEP}'] .sl-play-out")
    assert set(again.cards(".sl-hinted").split()) == {"7d", "3s", "4b"}


def test_a_puzzles_answers_follow_its_proof(school):
    puzzle = next(each for each in offered() if each.depth > 1 and not each.shown and wrong_move(each))
    wrong = wrong_move(puzzle)
    refutation = Attempt(puzzle).play(wrong).refutation
    teacher = project(school, f"puzzle/{puzzle.id}", [wrong])
    teacher.click("What you know")
    assert not [clue for clue in CLUES for frame in teacher.frames if clue in frame]
    reveal(teacher)
    slides = the_rest(teacher)
    for heading, line in ("Not the best answer", refutation.line), ("A right answer", puzzle.solution):
        told = [slide for slide in slides if slide.h1.text == heading][1:]
        for move, slide in zip(line, told[: len(line)], strict=True):
            assert move.card.name in said(slide)
            assert (str(move.card) in cards(slide, ".sl-guessed")) == (move.card in puzzle.view.unseen)
    assert refutation.text in " ".join(map(said, slides))


def test_the_projector_follows_another_window_and_an_old_address_shows_no_answer(school):
    wall = school.teacher("projector/question/4-2")
    assert "No question is being asked." in wall.text
    teacher = ask(school)
    wall.tick()
    assert set(wall.cards("").split()) == {"7d", "3c", "1b", "3s", "4b"}
    for place in "3-1", "answer/1", "2", "-/-", "9" * 40:
        assert school.teacher(f"projector/question/{place}").text == wall.text
    teacher.click("Reveal the answer")
    wall.tick()
    assert wall.cards(".sl-hinted")


@pytest.mark.parametrize("praise", ["", "Three and four make seven."])
def test_the_reveal_keeps_the_question_and_gives_the_answer_with_its_reason(school, praise):
    step = f'Scenario(hand="7d 2b", table="3s 4b", goal=sweeps(), ask="Which card?", praise="{praise}")'
    lesson = own_lesson(school, step)
    [part] = lessons(paths.lessons_dir(school.folder), school.store)[lesson].parts
    teacher = project(school, f"lesson/{lesson}/{part.id}", [])
    reveal(teacher)
    assert teacher.page.h1.text == "Which card?"
    assert teacher.status.startswith("Play the 7 of coins")
    assert teacher.status.endswith(praise or "4 of clubs.")


def test_the_last_slide_finishes_the_question_but_not_by_running_on(school):
    teacher = project(school, code(), [SWEEP])
    reveal(teacher)
    the_rest(teacher)
    press(teacher, "back")
    teacher.deliver(teacher.click_on("Next"), teacher.click_on("Next"))
    assert school.store.questions.current(school.group.id)
    teacher.click("Finish the question")
    assert not school.store.questions.current(school.group.id)


def test_a_double_press_does_not_run_on_to_the_answer(school):
    teacher = project(school, code(), [SWEEP])
    teacher.deliver(teacher.click_on("Close answers"), teacher.click_on("Close answers"))
    assert teacher.status.startswith("Answers are closed.")
    teacher.deliver(teacher.click_on("Show the tally"), teacher.click_on("Show the tally"))
    assert "Reveal the answer" in teacher.buttons


@pytest.mark.parametrize(
    ("step", "slip", "answer"),
    [
        (SCENARIO, moves("5d:2c+3b"), "Play the 5 of coins and take the 5 of swords."),
        (LINE, moves("2c:2s", "9c"), "Play the 5 of coins and take the 5 of swords."),
        ('Solve(hand="7d 2c 9b", table="2s 5b", goal="sweep")', moves("9b"), "Play the 7 of coins"),
        (
            'Pick(cards="1c 2c", answer="1c", ask="?")',
            lambda pupil: pupil.tap("2c"),
            "The answer is: Ace of cups",
        ),
        (
            'Question(ask="?", answer="b", wrong={"a": "Not a."})',
            lambda pupil: pupil.click("a"),
            "The answer is: b",
        ),
        ('ScorePile(pile="1d 2d 3c")', lambda pupil: pupil.fill("submit", number="9"), "The answer is: 3"),
    ],
)
def test_a_mistake_is_explained_as_to_the_pupil_with_no_name_and_the_answer_last(school, step, slip, answer):
    lesson = own_lesson(school, step)
    give(school, Task.lesson(lesson))
    pupil = school.pupil("Ada", f"learn/{lesson}")
    slip(pupil)
    teacher = school.teacher("grid")
    follow(teacher, ".sl-mistake-link")
    teacher.click("Show who")
    seen = len(teacher.frames)
    follow(teacher, "[data-fullscreen]")
    assert teacher.cards("") or "Question" in step
    press_until(teacher, "Reveal the answer")
    assert pupil.status.endswith(teacher.status)
    assert not any(answer in frame or 'data-sign="right"' in frame for frame in teacher.frames[seen:])
    press(teacher)
    assert teacher.status.startswith(answer)
    assert not any("Ada" in frame for frame in teacher.frames[seen:])
    assert (
        school.open(
            school.store.sessions.start(school.store.learner_id, teacher=True), teacher.screen.frame["route"]
        ).text
        == teacher.text
    )


def projected_mistake(school, step, slip):
    lesson = own_lesson(school, step)
    give(school, Task.lesson(lesson))
    slip(school.pupil("Ada", f"learn/{lesson}"))
    teacher = school.teacher("grid")
    follow(teacher, ".sl-mistake-link")
    follow(teacher, "[data-fullscreen]")
    return teacher


@pytest.mark.parametrize(
    ("step", "slip"),
    [
        ('Pick(cards="6b 4b", answer="6b", ask="Which?", otherwise=Why("Look.", mark="6b"))', "4b"),
        ('Pick(cards="6b 4b", answer="6b", ask="Which?", otherwise="Look at the 6 of clubs.")', "4b"),
        ('Question(ask="Which?", answer="10", wrong={"9": "Look, it is 10."})', "9"),
    ],
)
def test_an_explanation_that_tells_waits_for_the_reveal_and_the_question_stays(school, step, slip):
    teacher = projected_mistake(
        school, step, lambda pupil: pupil.tap(slip) if "Pick" in step else pupil.click(slip)
    )
    while "Reveal the answer" not in teacher.buttons:
        assert press(teacher)
        assert teacher.page.select_one(".sl-slide h1").text == "Which?"
        assert not teacher.cards(".sl-hinted")
        assert "Look" not in teacher.status
    assert "1 pupil tried this" in teacher.status
    assert any("Look" in said(slide) for slide in the_rest(teacher))


def test_a_wrong_move_is_explained_with_no_mark_on_the_right_one(school):
    step = """Scenario(hand="5d 9c", table="5s 1b", goal=takes("5s"), ask="?",
        wrong={"9c": Why("Look.", mark="5d 5s 1b")})"""
    teacher = projected_mistake(school, step, moves("9c"))
    press_until(teacher, "Reveal the answer")
    assert teacher.cards(".sl-hinted") == "1b"


@pytest.mark.parametrize("page", ["question", "mistake/1"])
def test_a_pupil_cannot_open_the_projector(school, page):
    assert "for the teacher" in school.pupil("Anna", f"teach/{school.group.id}/projector/{page}").text


def test_long_words_come_a_sentence_at_a_time_and_none_is_lost():
    assert sentences("You took the 3 of cups with the 3. Scopa! The table is now empty.") == [
        "You took the 3 of cups with the 3.",
        "Scopa! The table is now empty.",
    ]
    endless = " ".join(["and then"] * 60)
    assert " ".join(sentences(endless)) == endless
    assert max(map(len, sentences(endless + "x" * 400))) <= LONGEST
