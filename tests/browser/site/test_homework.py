"""Homework from end to end: `teach` on one side, and the site on a phone that is offline on the other."""

from contextlib import closing

from playwright.sync_api import expect

from scopa_learn.classroom.tasks.homework import homework_of
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.course import Pick
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.homework.link import write_link
from scopa_learn.store import Store
from scripts.harness import ClassServer
from tests.browser.learner import button, play
from tests.browser.site.visiting import arrive_by_link, go, wait_until_kept, wait_until_running
from tests.classroom.questions.test_questions import code
from tests.classroom.tasks.homework import PACK

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text }"


def link(page, name):
    return page.get_by_role("link", name=name)


def answer_rightly(page, step):
    if isinstance(step, Pick):
        for card in step.answer:
            button(page, card.name).click()
    else:
        play(page, min(step.board.exercise.answers))


def test_a_task_goes_home_by_link_and_its_answers_come_back_to_the_grid(
    site, faultless_visit, new_page, tmp_path
):
    with ClassServer(tmp_path) as server, closing(Store.open(tmp_path)) as store:
        group, teacher = server.add_class("3B", ["Anna Rossi", "Luca Neri"]), new_page()
        for task in (Task.drill("captures", 1), Task.pack(PACK)):
            assign(store, group.id, task)
        drill, pack = store.assignments.of(group.id)
        server.sign_in_teacher(teacher.context)
        teacher.goto(f"{server.url}/#teach/{group.id}/tasks/{pack.id}")
        teacher.get_by_label("Address of the site").fill(site.url)
        button(teacher, "Save").click()
        address = teacher.get_by_label("Link to the homework").input_value()

        phone = faultless_visit(address.removeprefix(f"{site.url}#"), before=SHARE_SHEET)
        wait_until_running(phone)
        expect(phone.get_by_text("1 puzzle to solve")).to_be_visible()
        wait_until_kept(phone)
        site.stop()
        phone.goto(site.url)  # another day, with no connection and without the link
        wait_until_running(phone)
        link(phone, "0 of 1 done").click()
        link(phone.locator(".sl-homework"), "Start").click()  # the home page has such a link too
        for name in ("2 of cups", "2 of swords", "Try again", "7 of coins", "2 of swords", "5 of clubs"):
            button(phone, name).click()
        button(phone, "Continue").click()
        phone.get_by_label("Your name").fill("rossi anna")
        button(phone, "Get my code").click()
        button(phone, "Send…").click()
        phone.screenshot(path=tmp_path / "hand-in.png")
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        message = phone.evaluate("window.shared")

        go(phone, f"homework/{write_link(homework_of(store, group, drill, tmp_path))}/work")
        answer_rightly(phone, class_items(store, group.id, drill, None).step("1"))
        button(phone, "Continue").click()
        button(phone, "Get my code").click()
        with phone.expect_download() as saved:
            link(phone, "Save as a file").click()

        teacher.goto(f"{server.url}/#teach/{group.id}/hand-ins")
        quoted = "\n> ".join(message[at : at + 40] for at in range(0, len(message), 40))
        teacher.locator("[name=huge-text]").fill(f"Good evening!\n> {quoted}\nAnd again: {message}")
        button(teacher, "Take them in").click()
        expect(teacher.get_by_text("1 hand-in taken in.")).to_be_visible()
        teacher.locator("input[type=file]").set_input_files(saved.value.path())
        expect(teacher.locator("[data-key=latest]").get_by_text(DRILLS["captures"].title)).to_be_visible()
        teacher.goto(f"{server.url}/#teach/{group.id}/grid")
        cells = teacher.get_by_role("row", name="Anna Rossi").get_by_role("cell")
        expect(cells).to_contain_text(["100%", "0%"])
        teacher.screenshot(path=tmp_path / "grid.png")

        anna = store.of(next(each.id for each in store.pupils.of(group.id) if "Anna" in each.label))
        tries = [[each[1:3] for each in anna.attempts.first_goes(task.topic)] for task in (drill, pack)]
        assert tries == [[("right", "")], [("wrong", "0 moves 2c:2s"), ("right", "")]]
        assert "Traceback" not in server.log


def test_a_seed_gives_the_same_drill_in_a_browser_as_on_the_teachers_computer(site, faultless_visit, school):
    """The site refuses a link whose seed gives it other exercises than the link's key stands for."""
    phone = arrive_by_link(site, faultless_visit, f"analysis/{code()}", "Analysis board")
    for number, drill in enumerate(DRILLS):
        assign(school.store, school.group.id, Task.drill(drill, 2, LEVELS[number % len(LEVELS)]))
        homework = homework_of(
            school.store, school.group, school.store.assignments.of(school.group.id)[-1], None
        )
        assert not homework.content
        go(phone, f"homework/{write_link(homework)}")
        expect(phone.get_by_text("2 exercises to do")).to_be_visible()
