"""One match on the real server, through one fault after another. No move that was shown is lost."""

import json
import sqlite3
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from scopa_learn import Match, Rules
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scripts.harness import SCOPA_LEARN, Server, is_running, wait_until
from tests.browser.learner import button, hand, names, play, saved_match, table
from tests.browser.sockets import WATCH_SOCKETS
from tests.faults import full_disk, linux_only


class Tab:
    """The learner's page, and the moves that it has shown as played."""

    def __init__(self, server, page):
        self.server, self.page, self.played = server, page, []
        page.add_init_script(WATCH_SOCKETS)
        page.goto(f"{server.url}/#play")
        self.check()

    @property
    def kernel_id(self):
        return json.loads(self.page.locator("#jupyter-config-data").text_content())["kernelId"]

    @property
    def kernel(self):
        return self.server.kernel(self.kernel_id)

    def next_move(self):
        return saved_match(self.server).round.legal_moves()[0]

    def move(self):
        """Returns as soon as the move is shown, so that a fault can strike before the answer to it."""
        move = self.next_move()
        play(self.page, move)
        expect(hand(self.page).and_(button(self.page, move.card.name))).to_have_count(0)
        self.played.append(move)

    def check(self):
        """It is the learner's turn, the page shows what is saved, and that has every move."""
        wait_until(lambda: saved_match(self.server).turn == 0, "the computer's move")
        round_ = saved_match(self.server).round
        expect(self.page.locator("[data-key=hint]:not([aria-disabled])")).to_be_visible()
        for cards, saved in ((hand(self.page), round_.hands[0]), (table(self.page), round_.table)):
            expect(cards).to_have_count(len(saved))
            assert set(names(cards)) == {card.name for card in saved}
        assert [each.move for each in round_.history if each.seat == 0] == self.played

    def is_refused(self, move, cause):
        play(self.page, move)
        expect(self.page.get_by_role("status")).to_contain_text(f"so it did not count. {cause}")
        self.check()

    def carries_on(self):
        self.check()
        self.move()
        self.check()


def command(server, *arguments):
    arguments = [*SCOPA_LEARN, *arguments, "--data-dir", server.data_dir]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=120, check=False)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def tab(server, page):
    with closing(Store.open(server.data_dir)) as store:
        store.save_setting("pace", "fast")
        store.games.start(Match.start(Rules(), seed=3), opponent="master", practice=False)
    yield Tab(server, page)
    print(server.output, server.log)


def test_a_match_outlives_its_connection_its_coach_and_its_kernel(server, tab):
    tab.move()
    tab.page.evaluate("window.offline = true; sockets.at(-1).close()")
    expect(tab.page.locator("#sl-banner")).to_contain_text("Reconnecting")
    wait_until(lambda: saved_match(server).turn == 0, "the computer to move unseen")
    tab.page.evaluate("window.offline = false")
    expect(tab.page.locator("#sl-banner")).to_be_hidden()
    tab.check()

    workers = [
        child for child in server.process.children() if "scopa_learn.workers" in " ".join(child.cmdline())
    ]
    assert workers
    for worker in workers:
        worker.kill()
    tab.carries_on()

    kernel = tab.kernel
    tab.move()
    with tab.page.expect_navigation():
        kernel.kill()
    tab.carries_on()


@linux_only
def test_a_move_that_cannot_be_saved_is_explained_and_can_be_made_again(server, tab, new_page):
    move = tab.next_move()
    with full_disk(tab.kernel):
        tab.is_refused(move, "The disk is full")
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        tab.is_refused(move, "Another program has locked your saved games")

    stale = Tab(server, new_page())
    tab.carries_on()
    play(stale.page, move)
    expect(stale.page.get_by_role("status")).to_contain_text("moved on in another tab")
    stale.played = tab.played
    stale.carries_on()


@linux_only
def test_a_reload_on_a_full_disk_is_explained_and_the_server_carries_on(server, tab):
    tab.carries_on()
    with full_disk(server.process):
        tab.page.reload()
        expect(tab.page.get_by_role("heading", name="The disk is full")).to_be_visible()
    button(tab.page, "Try again").click()
    tab.carries_on()
    assert "Traceback" not in server.output


def test_a_match_outlives_a_killed_server_and_comes_back_from_a_backup(server, tab, tmp_path):
    tab.carries_on()
    assert command(server, "backup", tmp_path / "saved.zip").returncode == 0
    assert "is running on this data. Stop it" in command(server, "restore", tmp_path / "saved.zip").stderr

    family = server.process.children(recursive=True)
    tab.move()
    server.process.kill()
    expect(tab.page.locator("#sl-banner")).to_contain_text("is started again")
    wait_until(lambda: not any(map(is_running, family)), "the kernels and the coach to end")
    with tab.page.expect_navigation():
        server.start()
    tab.carries_on()

    server.stop()
    assert "What it replaced is kept in" in command(server, "restore", tmp_path / "saved.zip").stdout
    history = saved_match(server).round.history
    assert [each.move for each in history if each.seat == 0] == tab.played[:1]
    server.start()
