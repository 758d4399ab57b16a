"""`scopa-learn teach` with real kernels: nobody gets in where they do not belong."""

import html
import json
import re
import socket
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect
from websocket import WebSocketBadStatusException

from scopa_learn import Rules
from scopa_learn.coach.service import wire
from scopa_learn.puzzles.library import offered
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scripts.harness import ClassServer, is_running, wait_until
from scripts.tabs import Device, Tab

MARKUP = "<img src=x> Anna"
# The command, printing what it tells its kernels. A forked kernel's environment cannot be read from outside.
SHOWING_THE_COACH = """
from scopa_learn.cli.main import main
from scopa_learn.coach.service.pool import CoachPool

usual = CoachPool.environment.fget
show = lambda pool: print("coach:", *usual(pool).values(), flush=True)
CoachPool.environment = property(lambda pool: show(pool) or usual(pool))
main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-c", SHOWING_THE_COACH]
    with ClassServer(tmp_path_factory.mktemp("class"), command=command) as server:
        server.group = server.add_class("3B", ["Zoe Rossi", "Luca Neri"])
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def store(server):
    with closing(Store.open(server.data_dir)) as store:
        yield store


def pupil_tab(server, name):
    device = Device(server.url)
    device.post(f"/join/{server.group.code}", name=name)
    return Tab(device)


@pytest.fixture(scope="module")
def anna(server):
    return pupil_tab(server, MARKUP)


@pytest.fixture(scope="module")
def teacher(server):
    device = Device(server.url)
    device.get(server.teacher_link.removeprefix(server.url))
    return Tab(device)


def actions(tab):
    return set(map(html.unescape, re.findall(r'data-(?:click|submit|change)="(.*?)"', tab.html)))


def overhear(tab, route):
    """All that the kernel sends as `route` is opened, the whole state of its widgets included."""
    tab.heard = []
    tab.go(route)
    tab.ask_for_states()
    tab.go(route)
    heard, tab.heard = b"".join(tab.heard).decode(errors="replace"), None
    assert "update_states" in heard
    return heard


def test_only_its_owner_connects_to_a_kernel_and_nobody_to_a_spare(server, anna, teacher):
    lent = {anna.kernel_id, teacher.kernel_id}
    spare = wait_until(lambda: server.kernels().keys() - lent, "a spare").pop()
    tries = [(anna.device, teacher.kernel_id), (anna.device, spare), (Device(server.url), anna.kernel_id)]
    for device, kernel_id in tries:
        with pytest.raises(WebSocketBadStatusException, match="404"):
            device.connect(kernel_id)
    anna.device.connect(anna.kernel_id).shutdown()


def test_a_pupil_cannot_open_the_teachers_pages_or_press_their_buttons(server, store, anna, teacher):
    before = store.classes.all(), store.pupils.of(server.group.id)
    teacher.go(f"teach/{server.group.id}")
    routes = {"teach", *re.findall(r'href="#(teach/.*?)"', teacher.html)}
    assert len(routes) > 2
    assert actions(teacher) - actions(anna)
    for route in routes:
        teacher.go(route)
        anna.go(route)
        assert "This page is for the teacher" in anna.html
        for action in actions(teacher) - actions(anna):
            anna.send(action=action, fields={"name": "Changed"})
    anna.go("profiles")
    assert (store.classes.all(), store.pupils.of(server.group.id)) == before


def test_the_results_are_downloaded_only_from_the_teachers_page(server, anna, teacher):
    route = f"teach/{server.group.id}/grid/results"
    assert "download=" in overhear(teacher, route)
    assert not re.search("download=|Luca", overhear(anna, route))


def test_a_pupil_cannot_open_anothers_work(store, anna, teacher):
    teacher.go("play")
    game = store.games.latest()
    for route in ("games", f"review/{game.id}", f"review/{game.id}/1"):
        visits = anna.frame["visits"]
        anna.send(route=route, profile=store.learner_id)
        anna.wait_for(lambda visits=visits: anna.frame["visits"] > visits, route)
        assert anna.frame["profile"] != store.learner_id
        assert not re.search(r'data-card|href="#review', anna.html)


def test_at_a_live_table_only_a_pupils_own_hand_crosses_the_wire(server, store, anna):
    luca = store.pupils.of(server.group.id)[1]
    seats = [anna.frame["profile"], luca.id]
    table_id = store.tables.open(server.group.id, Rules(), seats, hints=False, seed=987654321)
    deal = store.tables.play.load(table_id).match.round
    heard = overhear(anna, "class/table")
    assert all(card.name in heard for card in deal.hands[0])
    assert not any(card.name in heard or f'"{card}\\"' in heard for card in (*deal.hands[1], *deal.stock))
    assert "987654321" not in heard
    lucas_own = store.tables.open(server.group.id, Rules(), [luca.id, None], hints=False)
    assert "This is not your table" in overhear(anna, f"class/table/{lucas_own}")


def test_a_puzzles_answer_is_not_sent_until_it_is_given_up(anna):
    puzzle = next(puzzle for puzzle in offered() if puzzle.solution[0].taken)
    heard = overhear(anna, f"puzzle/{puzzle.id}")
    anna.send(action="give_up")
    explanation = anna.wait_for(lambda: re.findall(r"<span>([^<]+)</span>\s*</button></li>", anna.html), "it")
    assert not any(json.dumps(step)[1:-1] in heard or step in heard for step in explanation)
    assert str(puzzle.solution[0]) not in heard


def test_a_pupil_cannot_run_code_or_write_to_the_widget(anna, tmp_path):
    proof = tmp_path / "proof"
    code = f"open({str(proof)!r}, 'w')"
    anna.request("execute_request", {"code": code, "silent": False})
    anna.request("inspect_request", {"code": code, "cursor_pos": 4, "detail_level": 1})
    anna.request("shutdown_request", {"restart": False})
    anna.tell_widget({"method": "update", "state": {"frame": {"html": "", "moment": 0, "visits": 0}}})
    anna.go("profiles")
    assert html.escape(MARKUP) in anna.html
    assert not proof.exists()


@pytest.mark.parametrize(
    "path",
    [FILE_NAME, f"voila/files/{FILE_NAME}", "server.log", "class.ipynb", "api/contents", "api/kernels"],
)
def test_no_file_is_served_to_a_pupil(anna, path):
    assert anna.device.get(f"/{path}").status_code == 404


def test_the_coach_is_on_loopback_behind_a_token_that_no_page_is_sent(server, anna):
    shown = re.search(r"coach: (\d+) (\S+)", server.output)
    port, token = int(shown[1]), shown[2]
    assert {each.laddr.ip for each in server.process.net_connections() if each.laddr.port == port} == {
        "127.0.0.1"
    }
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(wire.line({"token": "guess", "job": "advice", "view": ""}))
        assert connection.recv(100) == wire.line(None)
    assert token not in overhear(anna, "play")


def test_a_kernel_serves_one_visitor_and_obeys_the_teacher_at_once(server, store, anna, teacher):
    kernel = server.kernel(teacher.kernel_id)
    teacher.close()
    wait_until(lambda: not is_running(kernel), "the teacher's kernel to end")
    marco = pupil_tab(server, "Marco")
    marco.go("profiles")
    assert marco.kernel_id not in {anna.kernel_id, teacher.kernel_id}
    assert "Marco" in marco.html
    assert not re.search("Anna|Teacher", json.dumps(marco.frame))
    store.pupils.remove(server.group.id, marco.frame["profile"])
    marco.go("play")
    assert "You are signed out" in marco.html


def test_a_pupil_joins_on_a_phone_and_signs_out_for_the_next(server, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(server.url)
    page.get_by_label("Type the class code").fill(server.group.code.lower())
    page.keyboard.press("Enter")
    page.get_by_role("radio", name="Zoe Rossi").tap()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="That's me").tap()
    expect(page.get_by_role("heading")).to_have_text("Welcome, Zoe Rossi!")
    code = page.locator("p.code").inner_text()
    page.get_by_role("link", name="Start").tap()
    page.locator(".sl-who").tap()
    expect(page.locator(".sl-code")).to_have_text(code)
    assert page.evaluate("document.cookie") == ""
    page.get_by_role("button", name="Sign out").tap()
    page.get_by_role("link", name="Join a class").tap()
    expect(page.get_by_label("Type the class code")).to_be_visible()


def test_what_a_pupil_has_typed_is_kept_beneath_a_cover(server, store, page):
    group = server.add_class("4A")
    server.sign_in_pupil(page.context, group, "Bruno")
    page.goto(f"{server.url}/#learn/cards-and-coins")
    page.get_by_role("button", name="Step 6").click()
    field = page.get_by_role("textbox", name="How many cards are in your pile?")
    field.fill("19")
    store.classes.set_paused(group.id, True)
    expect(field).to_have_count(0)
    store.classes.set_paused(group.id, False)
    expect(field).to_have_value("19")
    field.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("19 is too low")
