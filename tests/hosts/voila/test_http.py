"""The running server, seen without a browser."""

import gzip
import json
import re
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from scripts.harness import Server, is_running, wait_until
from tests.browser import counter_app

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2NvcGEgc2NvcGEgc2NvcA==",
}


def get(server, path, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response


def page_config(server):
    return json.loads(re.search(rb'id="jupyter-config-data".*?>(.*?)</', get(server, "/").body, re.S)[1])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    (folder / "picture.png").write_text("secret")
    with Server(folder / "data", counter_app.command(folder)) as server:
        yield server


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:{port}"}, 200),
        ({"Origin": "http://127.0.0.1:{port}"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Host": "other.invalid:{port}"}, 403),
        ({"Host": "localhost.other.invalid"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
    ],
)
def test_other_websites_are_refused(server, headers, status):
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert get(server, "/", headers).status == status


def test_the_websocket_needs_our_origin_and_a_kernel_that_was_lent(server):
    before = set(server.kernels())
    path = f"/api/kernels/{page_config(server)['kernelId']}/channels"
    assert get(server, path, {**UPGRADE, "Origin": "http://other.invalid"}).status == 403
    assert get(server, path, {**UPGRADE, "Origin": server.url}).status == 101
    spare, *_ = wait_until(
        lambda: [k for k in server.kernels() if k not in before and k not in path], "a spare"
    )
    assert get(server, f"/api/kernels/{spare}/channels", UPGRADE).status == 404


@pytest.mark.parametrize(
    "path",
    [
        "/app.ipynb",
        "/picture.png",
        "/data/server.log",
        "/voila/files/picture.png",
        "/voila/render/app.ipynb",
        "/api/contents",
        "/api/kernels",
        "/static/favicon.ico",
        "{assets}/../../../../app.ipynb",
        "{assets}/%2e%2e/index.html.j2",
    ],
)
def test_no_file_is_served(server, assets, path):
    assert get(server, path.format(assets=assets)).status == 404


@pytest.fixture(scope="module")
def assets(server):
    return page_config(server)["fullStaticUrl"]


def test_the_page_holds_no_source_and_cannot_be_given_another_template(server):
    html = get(server, "/?template=lab&theme=dark").body.decode()
    assert "model_id" in html
    assert "sl-splash" in html
    assert "secret" not in html


def test_scripts_are_compressed_and_cached(server, assets):
    plain = get(server, f"{assets}/voila.js")
    small = get(server, f"{assets}/voila.js", {"Accept-Encoding": "gzip"})
    assert gzip.decompress(small.body) == plain.body
    assert "immutable" in small.headers["Cache-Control"]


def test_the_users_own_jupyter_set_up_is_ignored(tmp_path):
    home, ran = tmp_path / "home", tmp_path / "ran"
    trap = f"open({str(ran)!r}, 'w')"
    spec = json.dumps({"argv": [sys.executable, "-c", trap], "language": "python", "display_name": "Other"})
    files = {
        "kernels/python3/kernel.json": spec,
        "labextensions/anywidget/package.json": "{",
        "voila/templates/base/static/voila.js": "",
        "voila.py": trap,
        "jupyter_config.py": trap,
        "profile_default/ipython_config.py": trap,
        "profile_default/startup/first.py": trap,
        "ipython_kernel_config.py": trap,
        "startup.py": trap,
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    (tmp_path / "anywidget.py").write_text(trap)
    environment = dict.fromkeys(
        ["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"], str(home)
    )
    environment |= {"PYTHONSTARTUP": str(home / "startup.py"), "JUPYTER_DEFAULT_PROVISIONER_NAME": "other"}
    source = f"import sys; assert sys.prefix == {sys.prefix!r}\n{counter_app.COUNTER}"
    with Server(tmp_path / "data", counter_app.command(tmp_path, source), environment, cwd=home) as server:
        assert b"model_id" in get(server, "/").body, server.log
        assert get(server, page_config(server)["fullStaticUrl"] + "/voila.js").body
    assert not ran.exists()


def test_a_visitor_who_leaves_while_a_kernel_is_stuck_frees_it(tmp_path):
    stuck = "import time; print('stuck', flush=True); time.sleep(600)"
    with Server(tmp_path / "data", counter_app.command(tmp_path, stuck)) as server:
        wait_until(lambda: "stuck" in server.log, "the notebook to run")
        (kernel,) = server.kernels().values()
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
            connection.request("GET", "/")
            assert b"<!DOCTYPE html>" in connection.getresponse().read(100)  # the splash does not wait
        wait_until(lambda: not is_running(kernel), "the kernel to end", timeout=25)
        assert "Something went wrong" not in server.output
