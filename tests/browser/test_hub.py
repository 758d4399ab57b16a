"""The shipped JupyterHub with PostgreSQL: each person has a server, and they meet only in the database."""

import csv
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect
from websocket import WebSocketBadStatusException

from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scripts.harness import wait_until
from scripts.hub import Hub
from scripts.tabs import Device, Tab
from tests.browser.learner import button, hand, names, play
from tests.browser.test_lessons import solve

NICO = "niccolò.d'amico+3b@scuola.example"


@pytest.fixture(scope="module")
def hub(cluster, tmp_path_factory):
    url, folder = cluster.create("school"), tmp_path_factory.mktemp("hub")
    with pytest.MonkeyPatch.context() as patch, Hub(folder, url) as hub:
        patch.setenv(DATABASE_VARIABLE, url)
        with closing(Store.open(folder)) as hub.store:
            yield hub
    print(hub.log)  # pytest shows it if a test failed
    assert "Traceback" not in hub.log
    assert "no version header" not in hub.log
    assert cluster.password not in hub.log
    assert not (folder / FILE_NAME).exists()


def sign_in(hub, page, name, path="/"):
    page.goto(hub.url + path)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(hub.password)
    page.get_by_label("Password").press("Enter")
    page.wait_for_url(f"{hub.url}/user/**")
    return page


def go(page, route):
    page.evaluate("route => location.hash = route", route)


def test_a_teacher_and_two_pupils_go_through_a_lesson_and_a_table(hub, new_page):
    store, lesson = hub.store, course()[0]
    teacher = sign_in(hub, new_page(), hub.teacher)
    teacher.get_by_role("textbox").fill("3B")
    teacher.get_by_role("textbox").press("Enter")
    group = wait_until(lambda: store.classes.by_name("3B"), "the class")
    store.pupils.add_list(group.id, ["Anna Rossi"])
    assign(store, group.id, Task.lesson(lesson.id))
    go(teacher, f"teach/{group.id}/projector")
    expect(teacher.locator(".sl-address")).to_have_text(hub.url.removeprefix("http://"))

    anna = sign_in(hub, new_page(), "anna")
    anna.get_by_label("Type the class code").fill(teacher.locator(".sl-class-code").inner_text())
    button(anna, "Continue").click()
    anna.get_by_label("Anna Rossi").check()
    button(anna, "That's me").click()
    nico = sign_in(hub, new_page(), NICO, f"/hub/user-redirect/join/{group.code}")  # as by the QR code
    nico.get_by_label("Type your name").fill("Niccolò")
    button(nico, "Join").click()
    expect(teacher.locator(".sl-arrivals li")).to_have_text(["Anna Rossi", "Niccolò"])
    assert hub.servers().keys() == {hub.teacher, "anna", NICO}

    for pupil, steps in [(anna, len(lesson.parts)), (nico, 2)]:
        expect(pupil.get_by_text("Your next task", exact=True)).to_be_visible()
        expect(pupil.get_by_text("personal code")).to_have_count(0)
        pupil.get_by_role("link", name="Start", exact=True).click()
        for place in range(steps):
            expect(button(pupil, f"Step {place + 1}")).to_have_attribute("aria-current", "step")
            solve(pupil, run_to(lesson, place))
            button(pupil, "Continue").click()
    expect(anna.get_by_role("img", name="3 stars of 3")).to_be_visible()
    go(teacher, f"teach/{group.id}/grid/results")
    with teacher.expect_download() as download:
        teacher.locator("a.sl-primary[download]").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[1:5] for row in rows[1:]] == [["Anna Rossi", "yes", "1", "1"], ["Niccolò", "yes", "0", "1"]]

    store.tables.change_settings(group.id, rounds=1)
    go(teacher, f"teach/{group.id}/tables")
    button(teacher, "Deal").click()
    [table] = wait_until(lambda: store.tables.of(group.id), "the table")
    pages = {store.logins.pupil("anna"): anna, store.logins.pupil(NICO): nico}
    for page in pages.values():
        page.get_by_role("link", name="To the table").click()
    for ply in range(2):
        match = store.tables.play.load(table.id).match
        page = pages[table.seats[match.turn].learner_id]
        expect(page.locator(".sl-hand button:not([aria-disabled])")).to_have_count(3)
        assert set(names(hand(page))) == {card.name for card in match.view(match.turn).hand}
        play(page, match.round.legal_moves()[0])
        wait_until(lambda ply=ply: store.tables.find(group.id, table.id).entries == ply + 2, "the move")
    while not (game := store.tables.play.load(table.id)).match.round.is_over:
        store.tables.play.move(game, game.match.round.legal_moves()[0])
    expect(teacher.get_by_role("link", name="Show the score")).to_be_visible()
    assert [store.of(pupil).archive.count() for pupil in pages] == [1, 1]

    left_open = anna.context.new_page()
    left_open.goto(f"{hub.url}/user/anna/")
    expect(left_open.get_by_role("heading", level=1)).to_have_text("Hello, Anna Rossi")
    go(anna, "profiles")
    anna.get_by_role("link", name="Sign out").click()
    expect(anna.get_by_label("Username")).to_be_visible()
    expect(left_open.get_by_text("Anna Rossi")).to_have_count(0)
    left_open.goto(f"{hub.url}/user/anna/")
    expect(left_open.get_by_label("Username")).to_be_visible()


@pytest.fixture(scope="module")
def luca(hub):
    device, group = hub.sign_in("luca"), hub.store.classes.create("4A")
    assert device.post("/join", code="WRONG").status_code == 404
    assert device.post(f"/join/{group.code}", name="Luca").status_code == 303
    return Tab(device)


def test_a_pupil_gets_the_app_and_nothing_else(hub, luca, cluster):
    luca.heard, ran = [], hub.folder / "ran"
    luca.request("execute_request", {"code": f"open({str(ran)!r}, 'w')", "silent": False})
    luca.ask_for_states()
    luca.go("teach")
    assert "This page is for the teacher" in luca.html
    assert not ran.exists()
    assert not re.search(f"{cluster.password}|postgresql".encode(), b"".join(luca.heard))
    for path in ("lab", "tree", "api/contents", "api/kernels", "api/terminals", "files/hub.log", "teacher"):
        assert luca.device.get(f"/{path}").status_code == 404


def test_a_server_lets_in_only_its_own_user(hub, luca):
    stranger, administrator = Device(luca.device.url), hub.sign_in(hub.teacher)
    administrator.url = luca.device.url
    assert "/hub/login" in stranger.http.get(f"{stranger.url}/").url
    consent = administrator.http.get(f"{administrator.url}/")
    form = dict(re.findall(r'name="(_xsrf|scopes)"\s+value="(.*?)"', consent.text))
    refusal = administrator.http.post(consent.url, data=form)
    assert (refusal.status_code, "This page is someone else" in refusal.text) == (403, True)
    for device in (stranger, administrator):
        with pytest.raises(WebSocketBadStatusException, match=r"40[34]"):
            device.connect(luca.kernel_id)


def test_a_pupil_who_is_reset_is_asked_for_the_code_again(hub, luca):
    hub.store.pupils.reset(hub.store.classes.by_name("4A").id, hub.store.logins.pupil("luca"))
    luca.wait_for(lambda: "You are signed out" in luca.html, "being signed out")
    assert "Type the class code" in luca.device.get("/").text
