"""Photograph the app and a notebook for the README: python -m scripts.screenshots [table] [notebook]"""

import json
import re
import sys
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from nbformat import v4
from playwright.sync_api import Browser, sync_playwright

from scopa_learn import Match, Rules, choose
from scopa_learn.paths import working_copy_dir
from scopa_learn.store import Store
from scripts.harness import SCOPA_LEARN, Server, launch_browser, wait_until

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs/images"
HEIGHT, LAPTOP, PHONE, GAP = 700, 1180, 360, 16


def play_into(data_dir: Path, preset: str, seed: int, moves: int) -> None:
    with closing(Store.open(data_dir)) as store:
        game = store.games.start(Match.start(Rules.preset(preset), seed), opponent="master", practice=True)
        for _move in range(moves):
            game = store.games.play(game, choose(game.match.view(game.match.turn), "greedy", seed=seed))


def with_a_hint(browser: Browser, url: str, width: int) -> str:
    with browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce") as page:
        page.goto(f"{url}/#play")
        while not page.locator("[role=status][data-tone=hint]").count():  # the coach may be compiling
            page.reload()
            for _step in ("nudge", "card"):
                page.get_by_role("button", name="Hint").click()
                page.wait_for_timeout(1500)
        return f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'


def photograph_the_app(browser: Browser, folder: Path) -> None:
    with Server(folder) as server:
        pictures = []
        for preset, seed, moves, width in [("scopone", 12, 8, LAPTOP), ("scopa", 21, 6, PHONE)]:
            play_into(server.data_dir, preset, seed, moves)
            pictures.append(with_a_hint(browser, server.url, width))
    page = browser.new_page(viewport={"width": LAPTOP + GAP + PHONE, "height": HEIGHT})
    page.set_content(f'<body style="margin:0;display:flex;gap:{GAP}px">{"".join(pictures)}')
    page.screenshot(path=IMAGES / "table.png", omit_background=True)


def photograph_a_notebook(browser: Browser, folder: Path) -> None:
    """The README's example, run in `scopa-learn lab`."""
    example = re.findall(r"```python\n(.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[0]
    settings = {name: str(folder / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    with Server(folder, (*SCOPA_LEARN, "lab"), settings) as lab:
        token = wait_until(lambda: re.findall(r"token=(\w+)\s", lab.output), "the token")[0]
        notebook = v4.new_notebook(cells=[v4.new_code_cell(example)])  # type: ignore[no-untyped-call]
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        (working_copy_dir(folder) / "cards.ipynb").write_text(json.dumps(notebook), "utf-8")
        page = browser.new_page(viewport={"width": 1240, "height": 1170}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.goto(f"{lab.url}/lab/tree/cards.ipynb?token={token}")
        page.get_by_text("| Idle").wait_for()
        page.keyboard.press("ControlOrMeta+b")  # hides the file browser
        page.locator(".jp-Cell .cm-content").press("ControlOrMeta+Enter")
        page.get_by_role("group", name="Your hand").get_by_role("button").last.click()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1500)
        page.screenshot(path=IMAGES / "notebook.png")


def main(*names: str) -> None:
    pictures = {"table": photograph_the_app, "notebook": photograph_a_notebook}
    with sync_playwright() as driver:
        browser = launch_browser(driver)
        for name in names or pictures:
            with tempfile.TemporaryDirectory() as folder:
                pictures[name](browser, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
