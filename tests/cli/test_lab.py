import json
import os
import re
import signal
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from scopa_learn import paths
from scopa_learn.hosts.lab import MANIFEST, TEMPLATE, first_notebook, update_working_copy
from scopa_learn.i18n import set_language
from scripts.harness import SCOPA_LEARN, Server, is_running, wait_until
from tests.faults import WITH_KERNELS_SEEN_IN_ITS_GROUP


def test_an_upgrade_refreshes_only_what_was_not_edited(tmp_path, monkeypatch):
    shipped, copy = tmp_path / "shipped", paths.working_copy_dir(tmp_path)
    monkeypatch.setattr(paths, "notebooks_dir", lambda: shipped)
    shipped.mkdir()

    def release(version, names):
        for path in shipped.iterdir():
            path.unlink()
        for name in names.split():
            (shipped / f"{name}.ipynb").write_text(version)
        update_working_copy(tmp_path)
        return {path.stem: path.read_text() for path in copy.rglob("*.ipynb")}

    release("1", "kept edited deleted dropped edited-dropped")
    mine = dict.fromkeys(["edited", "edited-dropped", "same-name"], "mine")
    for name in mine:
        (copy / f"{name}.ipynb").write_text("mine")
    (copy / "deleted.ipynb").unlink()
    for version in "23":
        assert release(version, "kept edited deleted same-name") == {
            "kept": version,
            "deleted": version,
            **mine,
        }
    (copy / MANIFEST).write_text("rubbish")
    assert release("4", "kept edited") == {"kept": "3", "deleted": "3", **mine}


def test_it_opens_on_the_template_in_the_terminals_language(tmp_path):
    update_working_copy(tmp_path)
    set_language("it")
    italian = first_notebook(tmp_path)
    set_language("en")
    assert (italian, first_notebook(tmp_path)) == (f"italiano/{TEMPLATE}", TEMPLATE)


@pytest.mark.parametrize("command", [SCOPA_LEARN, WITH_KERNELS_SEEN_IN_ITS_GROUP], ids=["usual", "raced"])
def test_the_lab_serves_the_working_copy_and_one_ctrl_c_leaves_nothing(tmp_path, command):
    home = {name: str(tmp_path / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")}
    with Server(tmp_path / "però data", (*command, "lab"), home) as lab:
        token = wait_until(lambda: re.search(r"token=(\w+)\s", lab.output), "the token")[1]

        def ask(path, data=None, token=token):
            request = Request(f"{lab.url}/api/{path}", data, {"Authorization": f"token {token}"})
            with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
                return json.load(answer)

        assert {TEMPLATE, "lessons"} <= {entry["name"] for entry in ask("contents")["content"]}
        assert "Warning" not in lab.output
        with pytest.raises(HTTPError, match="403"):
            ask("contents", token="")
        assert {one.laddr.ip for one in lab.process.net_connections() if one.status == "LISTEN"} == {
            "127.0.0.1"
        }
        kernel = ask("kernels", b"{}")["id"]
        ask(f"kernels/{kernel}/restart", b"{}")
        family = wait_until(lambda: lab.process.children(recursive=True), "a kernel")
        os.killpg(lab.process.pid, signal.SIGINT)
        assert lab.process.wait(60) == 0
        assert (list(filter(is_running, family)), "Traceback" in lab.output) == ([], False)
