"""The app that a coding notebook builds, served as it says: by `voila` in a terminal of `scopa-learn lab`."""

import json
import re
from contextlib import closing

import requests
import websocket
from playwright.sync_api import expect

from scopa_learn import Move
from scopa_learn.paths import notebooks_dir
from scripts.harness import SCOPA_LEARN, Server, wait_until
from tests.browser.learner import button, hand, play
from tests.browser.stock import BE_PATIENT


def start_in_a_terminal(lab, command):
    """The address that the command prints."""
    token = wait_until(lambda: re.search(r"token=(\w+)\s", lab.output), "the token")[1]
    with requests.Session() as session:
        session.trust_env = False
        name = session.post(f"{lab.url}/api/terminals?token={token}", timeout=60).json()["name"]
    address = f"ws://127.0.0.1:{lab.port}/terminals/websocket/{name}?token={token}"
    with closing(websocket.create_connection(address, timeout=60, http_no_proxy=["*"])) as terminal:
        terminal.send(json.dumps(["stdin", f"{command}; exit\r"]))
        printed = ""
        while not (found := re.search(r"(http://localhost:\d+/)\s", printed)):
            kind, text = json.loads(terminal.recv())
            assert kind != "disconnect", printed
            printed += str(text)
    return found[1]


def test_the_trainer_and_the_match_work_under_plain_voila(tmp_path, browser):
    notebook = (notebooks_dir() / "coding/04-building-an-app.ipynb").read_text("utf-8")
    command = re.search(r"voila coding/[\w.-]+", notebook)[0]
    home = {name: str(tmp_path / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    home["PATH"] = "/usr/bin:/bin"  # as in a clone, whose commands are on no PATH
    with Server(tmp_path / "data", (*SCOPA_LEARN, "lab"), home) as lab, browser.new_page() as page:
        page.add_init_script(BE_PATIENT)
        page.goto(start_in_a_terminal(lab, f"{command} --no-browser"), timeout=90_000)
        tabs = page.locator(".widget-tab")
        play(tabs, Move.of("10s:1d+1c+1s+7b"))
        expect(tabs).to_contain_text("Scopa! You have found 1 of 1.")
        button(tabs, "Next").click()
        expect(tabs).to_contain_text("Tap your card")
        play(tabs, Move.of("4b:1d+1c+2b"))
        expect(tabs).to_contain_text("The marked card would sweep. You have found 1 of 2.")
        tabs.get_by_role("tab", name="Play a match").click()
        expect(button(tabs, "Hint")).to_be_visible()
        expect(hand(tabs)).to_have_count(3)
