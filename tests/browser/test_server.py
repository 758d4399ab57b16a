"""The server and its page, around a one-button notebook, so that these tests hold whatever the app does."""

import json

import pytest
from playwright.sync_api import expect

from scopa_learn.hosts.voila.messages import BURST, PER_SECOND
from scripts.harness import Server, is_running, wait_until
from tests.browser import counter_app
from tests.browser.sockets import WATCH_SOCKETS


def counter_server(folder, patience):
    """With no spares, each visit runs the notebook as it then is, so a test may rewrite it."""
    command = [*counter_app.command(folder), "--spares", "0", "--patience", str(patience)]
    return Server(folder / "data", command)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with counter_server(tmp_path_factory.mktemp("counter"), patience=600) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """It serves the counter, and its log is empty."""
    rewrite(shared_server, counter_app.COUNTER)
    (shared_server.data_dir / "server.log").write_text("")
    yield shared_server
    print(shared_server.output, shared_server.log)


def rewrite(server, source):
    counter_app.command(server.data_dir.parent, source)


def kernel_id(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def count_to(page, count):
    page.get_by_role("button", name=f"Count {count - 1}").click()
    expect(page.get_by_role("button")).to_have_text(f"Count {count}")


def visit(page, url):
    page.add_init_script(WATCH_SOCKETS)
    page.goto(url)
    count_to(page, 1)


def test_the_page_is_bare_quiet_and_loads_four_scripts(server, page):
    scripts, errors = [], []
    page.on("request", lambda request: "/assets/" in request.url and scripts.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    visit(page, server.url)
    expect(page).to_have_title("Scopa Learn")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.locator("body").inner_text().strip() == "Count 1"
    box = page.locator("#sl-page .widget-box").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, page.viewport_size["width"])
    assert len(scripts) == 4, scripts
    assert not errors
    assert "Traceback" not in server.log


@pytest.mark.parametrize("source", ["1 / 0", "import os; os._exit(1)", "print('ZeroDivisionError')"])
def test_a_failing_notebook_shows_plain_words_and_can_be_tried_again(server, page, source):
    rewrite(server, source)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    assert "ZeroDivisionError" not in page.content()
    assert "Traceback" in server.log
    assert "Traceback" not in server.output
    assert "server.log" in server.output
    rewrite(server, counter_app.COUNTER)
    page.get_by_role("button", name="Try again").click()
    count_to(page, 1)


def test_an_error_in_a_widget_goes_to_the_log_and_not_to_the_page(server, page):
    rewrite(server, f"{counter_app.COUNTER}counter.on_msg(lambda *args: 1 / 0)\nbox")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    visit(page, server.url)
    count_to(page, 2)
    wait_until(lambda: server.log.count("ZeroDivisionError") >= 2, "both errors in the log")
    assert frames
    assert not any(b"ZeroDivisionError" in frame for frame in frames)


def test_leaving_frees_the_kernel_without_waiting(server, page):
    visit(page, server.url)
    first = server.kernel(kernel_id(page))
    page.reload()
    count_to(page, 1)
    second = server.kernel(kernel_id(page))
    page.close(run_before_unload=True)
    wait_until(lambda: not is_running(first) and not is_running(second), "both kernels to end")


def test_an_idle_tab_keeps_its_kernel_and_a_tab_that_closes_silently_loses_it(tmp_path, new_page):
    idle, silent = new_page(), new_page()
    silent.add_init_script("navigator.sendBeacon = () => true")
    with counter_server(tmp_path, patience=10) as server:
        visit(idle, server.url)
        visit(silent, server.url)
        kernel = server.kernel(kernel_id(silent))
        silent.close()
        wait_until(lambda: not is_running(kernel), "the kernel to end")
        count_to(idle, 2)


def test_a_download_does_not_end_the_kernel(server, page):
    visit(page, server.url)
    page.route("**/report.csv", lambda route: route.fulfill(headers={"Content-Disposition": "attachment"}))
    with page.expect_download():
        page.evaluate("location.href = 'report.csv'")
    count_to(page, 2)


def test_a_dropped_connection_shows_a_banner_and_resumes_in_place(server, page):
    visit(page, server.url)
    page.evaluate("window.offline = true; sockets.at(-1).close()")
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    expect(page.locator("#sl-page")).to_have_attribute("inert", "")
    page.evaluate("window.offline = false")
    expect(page.get_by_role("alert")).to_be_hidden()
    count_to(page, 2)


def test_a_silent_socket_is_noticed_and_replaced_and_what_it_lost_is_made_up(server, page):
    visit(page, server.url)
    first = kernel_id(page)
    page.evaluate("window.offline = true; sockets[0].onmessage = sockets[0].close = () => {}")
    page.get_by_role("button").click()
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    page.evaluate("window.offline = false")
    expect(page.get_by_role("alert")).to_be_hidden()
    count_to(page, 3)
    assert kernel_id(page) == first


def test_a_busy_kernel_is_not_taken_for_a_silent_socket(server, page, tmp_path):
    go_on = tmp_path / "go-on"
    be_busy = f"def spin(*args):\n    while not os.path.exists({str(go_on)!r}): pass\ncounter.on_msg(spin)"
    probes = []
    page.on(
        "websocket",
        lambda socket: socket.on("framesent", lambda sent: b"probe-" in sent and probes.append(1)),
    )
    rewrite(server, f"import os{counter_app.COUNTER}{be_busy}\nbox")
    visit(page, server.url)
    expected = len(probes) + 2  # a second would follow an unanswered one only after the banner
    wait_until(lambda: page.evaluate("sockets.length") and len(probes) >= expected, "two probes")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("sockets.length") == 1
    go_on.touch()
    count_to(page, 2)


def test_a_flood_of_clicks_is_slowed_and_none_is_lost(server, page):
    def flood():
        page.get_by_role("button").evaluate("(button, clicks) => { while (clicks--) button.click() }", clicks)

    clicks = BURST + 2 * PER_SECOND
    visit(page, server.url)
    flood()
    expect(page.get_by_role("button")).to_have_text(f"Count {1 + clicks}")

    flood()  # most of which is still waiting when the server closes the socket
    page.evaluate("sockets[0].close = () => {}; jupyterapp.widgetManager.kernel.reconnect()")
    wait_until(lambda: "Replacing stale connection" in server.log, "the new socket")
    page.wait_for_function("sockets[0].readyState === WebSocket.CLOSED")
    assert "Traceback" not in server.log


def test_a_dead_kernel_is_replaced_at_the_same_address(server, page):
    visit(page, f"{server.url}/#play")
    server.kernel(kernel_id(page)).kill()
    count_to(page, 1)
    assert page.url.endswith("/#play")


def test_a_page_that_loses_its_widget_on_the_way_loads_again(server, page, tmp_path):
    lost = tmp_path / "lost"
    lose_it_once = f"""
output = box._repr_mimebundle_()
if not os.path.exists({str(lost)!r}):
    os.mkdir({str(lost)!r})
    output["application/vnd.jupyter.widget-view+json"]["model_id"] = "lost"
display(output, raw=True)"""
    rewrite(server, f"import os{counter_app.COUNTER}{lose_it_once}")
    page.goto(server.url, wait_until="commit")
    count_to(page, 1)
    assert lost.exists()
    assert page.evaluate("history.state.slReloads.length") >= 1


def test_a_slow_browser_is_given_time_to_load_the_widget(server, page):
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (work, ms, ...rest) => later(work, ms === 2000 ? 0 : ms, ...rest);
        AbortSignal.timeout = () => AbortSignal.abort();"""
    )
    visit(page, server.url)


def test_a_kernel_that_keeps_dying_ends_in_plain_words(server, page):
    page.add_init_script("Date.now = () => 1e12")  # only recent reloads count, and the machine may be slow
    page.goto(server.url)
    for _ in range(4):
        count_to(page, 1)
        server.kernel(kernel_id(page)).kill()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_page_waits_for_a_restarted_server(server, page, ending):
    visit(page, server.url)
    kernels = server.kernels().values()
    getattr(server.process, ending)()
    server.process.wait(60)
    expect(page.get_by_role("alert")).to_contain_text("is started again")
    wait_until(lambda: not any(map(is_running, kernels)), "the kernels to end with the server")
    server.start()
    count_to(page, 1)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_malformed_and_forbidden_messages_change_nothing(server, page):
    visit(page, server.url)
    page.evaluate("""() => {
        const socket = sockets.at(-1), kernel = jupyterapp.widgetManager.kernel;
        for (const text of ["", "null", "{", '{"header": {}}']) socket.send(text);
        for (const size of [0, 3, 8, 999]) socket.send(new Uint8Array(size).fill(255));
        kernel.requestExecute({ code: "counter.count = 99" }).done.catch(() => {});
        const header = { msg_id: "m", msg_type: "shutdown_request", session: kernel.clientId };
        const parts = { header, parent_header: {}, metadata: {}, content: { restart: false } };
        kernel.sendControlMessage({ channel: "control", ...parts });
        kernel.sendShellMessage({ channel: "shell", ...parts });
    }""")
    count_to(page, 2)
    count_to(page, 3)
    assert page.evaluate("sockets.length") == 1
    assert "Traceback" not in server.log
