import socket
from contextlib import contextmanager
from threading import Event, Thread

import pytest
import requests
from typer.testing import CliRunner

from scopa_learn import paths
from scopa_learn.cli import site
from scopa_learn.cli.main import app
from scopa_learn.hosts.site.build import libraries, steps, tools
from scopa_learn.hosts.site.build.folder import write_site
from scopa_learn.hosts.site.build.tools import BuildError


def refusal(*arguments):
    result = CliRunner().invoke(app, ["site", *map(str, arguments)])
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    return result.output


def test_a_busy_port_is_named_before_anything_is_built(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(tmp_path, "--serve", "--port", port)
        assert "Add --serve" in refusal(tmp_path, "--port", port)
    assert list(tmp_path.iterdir()) == []


def test_a_fault_in_a_teachers_work_leaves_no_folder(tmp_path):
    assert "gone.toml" in refusal(tmp_path / "site", "--pack", tmp_path / "gone.toml")
    assert "holds no notebooks" in refusal(tmp_path / "site", "--lessons", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_missing_extra_is_named_with_its_command(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "_TOOLS", ("not_installed",))
    assert '-m pip install "scopa-learn[site]"' in refusal(tmp_path)


def test_a_failed_download_is_explained_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")
    for name, value in {"npm_config_offline": "true", "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert "could not be downloaded. The first build needs the internet" in refusal(tmp_path / "site")
    with pytest.raises(BuildError, match=r"mako==1\.0 could not be downloaded"):
        libraries.wheel_of("mako==1.0")
    assert list((tmp_path / "cache/site").iterdir()) == []


def test_a_preview_serves_the_site_and_no_hidden_file(tmp_path, monkeypatch):
    def build_site(folder, *own, say):
        write_site(folder, "v1", {"a.wasm": b"wasm", "b.js": b"js"}, {"index.html": b"home"})
        return "v1"

    @contextmanager
    def stop_requests():
        yield stop.is_set

    def visit(url):
        try:
            root = url.removesuffix("preview-v1/")
            for address in (root, url, f"{url}v1/a.wasm", f"{url}v1/b.js", f"{url}.private", f"{url}v1/gone"):
                answer = requests.get(address, timeout=60)
                seen.append(
                    (answer.text, answer.headers["Content-Type"]) if answer.ok else answer.status_code
                )
            seen.append(requests.get(url, headers={"Host": "another.test"}, timeout=60).status_code)
        finally:
            stop.set()

    stop, seen = Event(), []
    (tmp_path / ".private").write_text("private")
    monkeypatch.setattr(steps, "build_site", build_site)
    monkeypatch.setattr(site, "stop_requests", stop_requests)
    monkeypatch.setattr(site, "open_browser", lambda url: Thread(target=visit, args=[url]).start())
    result = CliRunner().invoke(app, ["site", str(tmp_path), "--serve", "--port", "0"])
    assert (result.exit_code, "The preview is at http://127.0.0.1:" in result.output) == (0, True)
    home, script = ("home", "text/html"), seen.pop(3)
    assert seen == [home, home, ("wasm", "application/wasm"), 404, 404, 404]
    assert script[1].endswith("/javascript")
