from random import Random

import pytest

from scopa_learn.classroom.progress.mistakes import set_out
from scopa_learn.classroom.progress.page import COLUMNS, TICKS_PER_LOOK
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.course.drills.catalogue import KINDS, build
from scopa_learn.course.lessons.lesson import course
from scopa_learn.game import DECK, Move
from scopa_learn.homework.items import TaskItems
from scopa_learn.i18n import _, set_language
from scopa_learn.puzzles import Attempt
from scopa_learn.puzzles.library import offered
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.tries import CHOICE, Answer, TryOutcome
from tests.classroom.tasks.homework import PACK, give, own_lesson
from tests.puzzles.solving import wrong_move

SCENARIO = 'Scenario(hand="5d 9c", table="5s 2c 3b", goal=takes("5s"), ask="Go.", guided=False)'
LINE = """Line(hand="2c 5d 9c", table="2s 5s 1b", ask="Go.",
    turns=[Turn(takes("2s"), reply="10s"), Turn(takes("5s"))])"""


def follow(visitor, selector):
    visitor.go(visitor.page.select_one(selector)["href"][1:])


def texts(visitor, selector):
    return [" ".join(each.get_text(" ").split()) for each in visitor.page.select(selector)]


def moves(*played):
    return lambda pupil: [pupil.play(Move.of(move)) for move in played]


@pytest.fixture(autouse=True)
def _no_pauses_in_puzzles(monkeypatch):
    monkeypatch.setattr("scopa_learn.exercises.board.HOLD_SECONDS", 0)


def test_the_grid_follows_the_class_and_shows_who_is_stuck(school):
    task = give(school, Task.pack(PACK))
    school.store.pupils.add_list(1, ["Absent"])
    teacher = school.teacher("grid")
    for name, played in {"Ada": ["2c:2s", "9b", "2c:2s"], "Bo": ["2c:2s"], "Cy": []}.items():
        pupil = school.pupil(name, f"class/task/{task.id}")
        for move in played:
            pupil.play(Move.of(move))
            pupil.click("Try again")
    pupil.play(Move.of("7d:2s+5b"))
    teacher.tick()
    assert texts(teacher, "tbody tr") == [
        "Absent Not joined Not begun",
        "Ada Stuck",
        "Bo 0/1",
        "Cy Finished 100%",
    ]
    assert texts(teacher, ".sl-stuck-list a") == ["Ada Mine"]
    assert texts(teacher, ".sl-mistake-link em") == ["2 pupils", "1 pupil"]
    follow(teacher, ".sl-stuck-list a")
    took, laid = "Played the 2 of cups to take the 2 of swords", "Laid down the Cavallo of clubs"
    assert texts(teacher, ".sl-tried b") == [took, laid, took]

    seen = len(teacher.frames)
    follow(teacher, ".sl-try-wrong")
    teacher.click("Show what goes wrong", "Start again")
    assert "2 pupils tried this" in teacher.text
    assert not any("Ada" in frame for frame in [*teacher.frames[seen:], teacher.screen.frame["title"]])
    teacher.click("Show who")
    assert "Ada , Bo" in teacher.text
    follow(teacher, "a[href*='/question/']")
    assert set(teacher.cards("").split()) >= {"7d", "2c", "9b", "2s", "5b"}


def test_the_grid_is_read_only_after_a_change_and_not_at_every_tick(school):
    task, ada = give(school, Task.puzzles()), school.join("Ada")
    page = school.teacher("grid").screen.shell.page
    assert not page.tick()
    redraws = []
    for number in range(2 * TICKS_PER_LOOK):
        school.store.of(ada.id).attempts.add(task.topic, AttemptRecord(str(number), TryOutcome.RIGHT))
        redraws.append(page.tick())
    assert sum(redraws) == 2


def test_a_long_list_of_tasks_opens_where_the_class_is_working(school):
    tasks = [give(school, Task.lesson(lesson.id)) for lesson in course()[: 2 * COLUMNS]]
    school.store.of(school.join("Ada").id).attempts.add(tasks[-1].topic, AttemptRecord("x", TryOutcome.SEEN))
    teacher = school.teacher("grid")
    assert texts(teacher, "thead a")[0].startswith(f"{COLUMNS + 1}. ")
    teacher.click("Earlier tasks")
    assert texts(teacher, "thead a")[0].startswith("1. ")


@pytest.mark.parametrize(
    ("step", "slip", "words"),
    [
        (SCENARIO, moves("9c"), "Laid down the Cavallo of cups"),
        (SCENARIO, moves("5d:2c+3b"), "Played the 5 of coins to take the 2 of cups and 3 of clubs"),
        (LINE, moves("2c:2s", "9c"), "Move 2: Laid down the Cavallo of cups"),
        ('Pick(cards="1c 2c", answer="1c", ask="?")', lambda pupil: pupil.tap("2c"), "Chose the 2 of cups"),
        (
            'Question(ask="?", answer="b", wrong={"c": "Not c.", "a": "Not a."})',
            lambda pupil: pupil.click("a"),
            "Chose “a”",
        ),
        ('Number(ask="?", answer=3)', lambda pupil: pupil.fill("submit", number="12"), "Answered 12"),
        (
            'ScorePile(pile="1d 2d 3c", points=["cards", "coins"])',
            lambda pupil: [pupil.fill("submit", number=number) for number in "39"],
            "Answered 9",
        ),
        (
            'Solve(hand="7d 2c 9b", table="2s 5b", goal="sweep")',
            moves("9b"),
            "Laid down the Cavallo of clubs",
        ),
    ],
)
def test_the_projector_shows_what_the_pupil_was_told(school, step, slip, words):
    lesson = own_lesson(school, step)
    give(school, Task.lesson(lesson))
    pupil = school.pupil("Ada", f"learn/{lesson}")
    slip(pupil)
    teacher = school.teacher("grid")
    follow(teacher, ".sl-mistake-link")
    assert texts(teacher, ".sl-tried b") == [words]
    teacher.click("Show what goes wrong")
    assert (teacher.status, teacher.tone) == (pupil.status, "error")


def test_a_first_move_goes_to_the_class_with_the_goal_of_its_task(school):
    lesson = own_lesson(school, 'Solve(hand="7d 2c 9b", table="2s 5b", goal="sweep")')
    give(school, Task.lesson(lesson))
    school.pupil("Ada", f"learn/{lesson}").play(Move.of("9b"))
    task = give(school, Task.puzzles())
    puzzle = class_items(school.store, school.group.id, task, None).puzzle("1")
    school.pupil("Bo", f"class/task/{task.id}").play(wrong_move(puzzle))
    teacher, sources = school.teacher("grid"), set()
    for link in teacher.page.select(".sl-mistake-link"):
        teacher.go(link["href"][1:])
        sources.add(teacher.page.select_one("a[href*='/question/']")["href"].split("/question/")[1])
        follow(teacher, "a[href*='/question/']")
        assert "Ask the class" in teacher.buttons
    assert sources == {f"lesson/{lesson}/c1", f"puzzle/{puzzle.id}"}


def test_a_puzzle_is_set_out_at_the_move_that_went_wrong(school, monkeypatch):
    def second_wrong(puzzle):
        attempt = Attempt(puzzle)
        attempt.play(puzzle.solution[0])
        return next((move for move in attempt.view.legal_moves() if move not in attempt.answers), None)

    puzzle = next(each for each in offered() if each.depth > 1 and second_wrong(each))
    monkeypatch.setattr(TaskItems, "puzzle", lambda _self, _item: puzzle)
    pupil = school.pupil("Ada", f"class/task/{give(school, Task.puzzles()).id}")
    pupil.play(puzzle.solution[0])
    before = pupil.cards("button")
    pupil.play(second_wrong(puzzle))
    teacher = school.teacher("grid")
    follow(teacher, ".sl-mistake-link")
    assert teacher.cards("button") == before
    assert "/puzzle/" not in teacher.page.select_one("a[href*='/question/']")["href"]
    teacher.click("Show what goes wrong")
    assert teacher.status == pupil.status


@pytest.mark.parametrize("kind", ["name-suit", "name-card", "primiera-winner", "find-settebello"])
def test_a_wrong_choice_in_a_drill_means_the_same_in_each_language(kind):
    item, chosen = KINDS[kind].generate(KINDS[kind].levels[0], Random(1)), []
    english_cards = {card.name: card for card in DECK}
    for code in ("en", "it"):
        set_language(code)
        step, heard = build(item), []
        step.on_try = lambda *told, heard=heard: heard.append(told)
        set_out(step, Answer(CHOICE, "1")).make()
        assert heard == [(TryOutcome.WRONG, Answer(CHOICE, "1"))]
        chosen += getattr(step, "question", step).missed
    english, italian = chosen
    in_italian = {card_name: card.name for card_name, card in english_cards.items()}
    assert in_italian.get(english, _(str(english))) == _(italian)


@pytest.mark.parametrize("now", ['Show(cards="7d")', "1 / 0", ""])
def test_a_mistake_outlives_a_change_to_its_lesson(school, now):
    lesson = own_lesson(school, SCENARIO)
    give(school, Task.lesson(lesson))
    school.pupil("Ada", f"learn/{lesson}").play(Move.of("9c"))
    own_lesson(school, now)
    teacher = school.teacher("grid")
    follow(teacher, ".sl-mistake-link")
    assert "Laid down the Cavallo of cups" in teacher.text
    assert teacher.tone == "error"


def test_a_mistake_or_a_pupil_of_another_class_is_out_of_reach(school):
    task = give(school, Task.lesson("capturing"))
    stranger = school.store.pupils.join_as(school.store.classes.create("4A").id, "Zed")
    school.store.of(stranger.id).attempts.add(task.topic, AttemptRecord("x", TryOutcome.WRONG, "0 moves 9c"))
    assert texts(school.teacher("grid"), ".sl-mistake-link") == []
    for rest in ("mistake/1", f"pupil/{stranger.id}", f"mistake/{10**30}"):
        assert "no such page" in school.teacher(f"grid/{task.id}/{rest}").text


@pytest.mark.parametrize("section", ["tasks", "grid", "grid/results"])
def test_a_pupil_cannot_open_the_teacher_s_pages(school, section):
    assert "for the teacher" in school.pupil("Ada", f"teach/1/{section}").text


def test_a_pupils_square_lists_the_steps_in_their_order(school):
    lesson = own_lesson(school, *(f'Question(ask="{n}?", answer="b", wrong={{"a": ""}})' for n in (1, 2)))
    give(school, Task.lesson(lesson))
    school.pupil("Ada", f"learn/{lesson}").click("b", "Continue", "b")
    teacher = school.teacher("grid")
    follow(teacher, "tbody td a")
    assert [each.text for each in teacher.page.select(".sl-tries h2")] == ["Step 1", "Step 2"]
