"""Every page of the app and of a class, with something on it.

Each function yields names and HTML by language.
"""

from base64 import b64encode
from datetime import date
from pathlib import Path
from types import SimpleNamespace

from scopa_learn import Rules
from scopa_learn.classroom.desk.desk import TABS
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.written.model import WrittenLesson
from scopa_learn.course.written.shelf import LessonShelf
from scopa_learn.hosts.voila import plain_pages
from scopa_learn.i18n import set_language
from scopa_learn.paths import lessons_dir
from scopa_learn.puzzles import library
from scopa_learn.widgets.component import draw
from tests.classroom.editor.test_editor import MOVE, QUESTION
from tests.classroom.hand_ins.teacher import hand_in, paste
from tests.classroom.questions.test_questions import SWEEP, code
from tests.classroom.tasks.homework import PACK, give
from tests.classroom.tournament.test_tournament import start
from tests.homework.at_home import pack_route, sign
from tests.matches import played, save
from tests.puzzles.solving import on_show

ROUTES = (
    "learn drills drills/cards reference new games score profiles settings analysis nowhere review/1/1 "
    "review/1/1/5 make/review/1/1/1 puzzles puzzles/introduction puzzles/streak puzzles/progress "
    "packs packs/1 homework progress drills/review"
)
THREE_OPEN_HANDS = "495abbf46a"


def shown(visitor):
    set_language("it")
    italian = draw(visitor.screen.component)[0]
    set_language("en")
    return {"en": visitor.screen.frame["html"], "it": italian}


def open_counting_aid(visitor):
    visitor.click("Counting")
    visitor.deliver(visitor.message(action=visitor.page.select_one(".sl-glance")["data-click"]))


def learner_pages(open_app, store):
    yield "a newcomer's question", shown(open_app(""))
    save(store, played())
    you = open_app("play")
    yield "end of a round", shown(you)
    you.go("packs")
    action = you.page.select_one("[data-file]")["data-file"]
    you.deliver(you.message(action=action, fields={"long-file": b64encode(PACK.encode()).decode()}))
    for route in [*ROUTES.split(), f"analysis/{code()}"]:
        you.go(route)
        assert ("There is no such" in you.text) == (route == "nowhere"), route
        yield route, shown(you)
    you.play(you.screen.shell.page.board.table.view.legal_moves()[0])
    you.click("All hands")
    yield "a line on the board", shown(you)
    you.go(f"puzzle/{library()[0].id}")
    yield "puzzle", shown(you)
    you.click("Solution")
    assert on_show(you)
    yield "solution", shown(you)
    you.go(f"puzzle/{THREE_OPEN_HANDS}")
    yield "open hands", shown(you)
    for preset in "scopa", "scopone":
        save(store, played(Rules.preset(preset), rounds=0, extra_moves=4))
        you.go("play")
        yield preset, shown(you)
    open_counting_aid(you)
    yield "counting aid", shown(you)
    you.click("Close", "Hint", "Hint", "Hint")
    yield "every move", shown(you)
    you.click("Figures")
    yield "figures", shown(you)
    you.click("Show me", "Next")
    yield "show me", shown(you)
    save(store, played(Rules.preset("scopone", target=21, re_bello=True)))
    you.go("play")
    yield "end of a round of scopone", shown(you)
    you.go(f"{pack_route()}/work")
    you.tap("7d 2s 5b")
    yield "homework in hand", shown(you)
    for name, route in ("home", ""), ("terms", pack_route()), ("name", f"{pack_route()}/hand-in"):
        you.go(route)
        yield f"homework: {name}", shown(you)
    sign(you, "Anna")
    yield "a hand-in", shown(you)


def lesson_pages(open_app):
    """The first step of each kind."""
    you, kinds = open_app("learn"), set()
    for lesson in course()[:8]:
        for place in range(len(lesson.parts)):
            if (kind := type(run_to(lesson, place))) not in kinds:
                kinds.add(kind)
                you.go(f"learn/{lesson.id}")
                you.click(f"Step {place + 1}")
                yield kind.__name__, shown(you)


def class_pages(school):
    pupils = [school.join(name) for name in ("Anna", "Bruno", "Carla", "Dario")]
    task, teacher = give(school, Task.puzzles()), school.teacher()
    for lesson in course()[:7]:  # a full page of the grid
        give(school, Task.lesson(lesson.id))
    anna, desk = school.pupil(pupils[0], "class"), f"teach/{school.group.id}"
    yield "classes", shown(teacher)
    yield "class", shown(anna)
    teacher.go(f"{desk}/question/{code()}")
    teacher.click("Ask the class")
    anna.tick()
    anna.play(SWEEP)
    yield "asked", shown(anna)
    teacher.click("Reveal the answer")
    yield "revealed", shown(teacher)
    for place in "2-0", "3-2":
        teacher.go(f"{desk}/projector/question/{place}")
        yield f"slide {place}", shown(teacher)
    teacher.go(f"{desk}/question")
    teacher.click("Finish the question")
    teacher.go(f"{desk}/tournament/new")
    yield "new tournament", shown(teacher)
    start(school)
    more = [f"grid/{task.id}", "guide/4", "print/rules", "tournament/1", "tournament/1/board", "tables/1"]
    more += [f"tasks/{task.id}{view}" for view in ("", "/qr", "/slips")]
    school.store.assignments.set_site_address("", "https://example.org/scopa/")
    teacher.go(f"{desk}/hand-ins")
    school.store.assignments.set_due(school.group.id, task.id, date(2025, 1, 1))
    paste(teacher, *(hand_in(school, task, name, {"1": ["hint"]}) for name in ("Bruno", "Carla Neri")))
    lesson = WrittenLesson("Sevens", (MOVE, QUESTION))
    editor = f"lessons/{LessonShelf(lessons_dir(school.folder), school.store).create(lesson).id}"
    more += [editor, f"{editor}/move/{MOVE.key}", f"{editor}/pick"]
    for section in [*TABS, *more]:
        teacher.go(f"{desk}/{section}")
        assert "There is no such" not in teacher.text, section
        yield section, shown(teacher)
    school.pupil(pupils[1], "class/table")
    for route in f"class/task/{task.id}", "class/tournament", "class/table", "profiles":
        anna.go(route)
        yield route, shown(anna)


def join_pages(school):
    pupil = school.join("Elena")
    values = {"base": "/", "fan": [], "typed": "", "longest": 40, "code": pupil.code, "reason": "TOO_FAST"}
    values |= {
        "group": SimpleNamespace(name="3B", code="ABCD", joining=True),
        "pupil": pupil,
        "free": [pupil],
        "listed": [pupil],
    }
    values |= {"error": "That code is not known.", "is_teacher": False, "is_wrong": True, "login": "elena"}
    for path in sorted(Path(plain_pages.__file__).parents[2].rglob("*.j2")):
        if path.read_text("utf-8").startswith("{% extends") and path.name != "logged_in.html.j2":
            template, drawn = plain_pages._templates.get_template(path.name), {}
            for language in "it", "en":
                set_language(language)
                drawn[language] = template.render(values)
            yield path.name, drawn
