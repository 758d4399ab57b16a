import pytest

from scopa_learn.hosts.voila.kernels.forking import KernelForker
from scripts.harness import Server, is_running, wait_until
from scripts.tabs import Device, Tab
from tests.faults import linux_only

pytestmark = linux_only


def test_kernels_are_forked_and_new_interpreters_take_over_if_the_forker_dies(tmp_path):
    with Server(tmp_path) as server:
        tabs = [Tab(Device(server.url), "play") for _tab in range(2)]
        kernels = [server.kernel(tab.kernel_id) for tab in tabs]
        [forker] = {kernel.parent() for kernel in kernels}
        assert forker.parent() == server.process
        assert forker.num_threads() == 1
        assert not [file for file in forker.open_files() if str(tmp_path) in file.path]
        assert not any("llvmlite" in mapping.path for mapping in kernels[0].memory_maps())

        wait_until(lambda: len(server.kernels()) == 4, "both spares")
        forked = server.kernels().values()
        forker.kill()
        wait_until(lambda: not any(map(is_running, forked)), "its kernels to end")
        # A spare that died while starting may yet be lent, and its page offers to try again.
        wait_until(lambda: "model_id" in Device(server.url).get("/").text, "a page with the app")
        tab = Tab(Device(server.url), "play")
        assert "Your hand" in tab.html
        assert server.kernel(tab.kernel_id).parent() == server.process


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_there_is_no_fork_if_the_app_cannot_be_imported_or_the_system_is_not_linux(monkeypatch, platform):
    monkeypatch.setattr("sys.platform", platform)
    with KernelForker("no_such_module" if platform == "linux" else "json") as forker:
        assert forker.fork("kernel.json", {}, ".", "log") is None
