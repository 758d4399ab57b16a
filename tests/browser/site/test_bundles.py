"""The trimmed bundles, as `python.js` starts them."""

from pathlib import Path

import pytest

from scopa_learn.hosts.site.build.bundles import unpacked
from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.libraries import add_libraries
from scopa_learn.hosts.site.build.runtime import add_pyodide
from scopa_learn.hosts.site.build.trimming import module_of
from tests.sites import StaticHost

# What our code imports only on a computer's own Python. Any other missing name is a feature that would fail.
NATIVE_ONLY = {"anywidget", "nh3"}
NATIVE_ONLY |= {f"scopa_learn.coach.compiled.{name}" for name in ("cache", "ismcts", "trials")}
BUNDLES = ("python", "app", "later", "coach")
WORKER = """onmessage = async ({ data: [address, script, first, rest] }) => {
  try {
    const { startPython, unpack } = await import(address);
    const shares = [];
    const python = await startPython(["app"], (share) => shares.push(share));
    python.runPython(script);
    const missingFrom = (modules) => JSON.parse(python.globals.get("missing_from")(modules));
    const missingAtFirst = missingFrom(first);
    for (const bundle of ["later", "coach"]) await unpack(python, bundle);
    const missing = missingFrom([...first, ...rest]);
    const compiled = python.runPython("templates_compiled()");
    postMessage({ shares, compiled, missingAtFirst, missing });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};"""
IN_A_WORKER = """([source, ...data]) => new Promise((resolve) => {
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = (event) => resolve(event.data);
  worker.postMessage(data);
})"""


@pytest.fixture(scope="module")
def bundles(built_site):
    return {name: unpacked(next(built_site.glob(f"*/{name}.bin")).read_bytes()) for name in BUNDLES}


@pytest.fixture(scope="module")
def started(browser, built_site, bundles):
    """What a worker finds as it imports every module: with the first bundles, and then with all."""
    first, rest = (
        [module_of(name) for bundle in names for name in bundles[bundle] if name.endswith((".py", ".pyc"))]
        for names in (BUNDLES[:2], BUNDLES[2:])
    )
    script = Path(__file__).with_name("in_pyodide.py").read_text("utf-8")
    with StaticHost(built_site) as host, browser.new_page() as page:
        page.goto(address := f"{host.url}{next(built_site.glob('*/python.js')).parent.name}/python.js")
        found = page.evaluate(IN_A_WORKER, [WORKER, address, script, first, rest])
    assert found.get("error") is None
    return found


def test_our_modules_find_all_that_they_import_even_within_functions(started):
    def packages(missing):
        names = (name for name, users in missing.items() if "scopa_learn" in " ".join(users))
        return {name if name.startswith("scopa_learn") else name.split(".")[0] for name in names}

    assert packages(started["missing"]) == NATIVE_ONLY
    assert packages(started["missingAtFirst"]) - NATIVE_ONLY <= {"alembic", "chardet", "numpy"}


def test_no_library_needs_a_module_that_was_trimmed(started):
    untrimmed = Contents()
    add_pyodide(untrimmed)
    add_libraries(untrimmed)
    modules = {module_of(name) for files in untrimmed.bundles.values() for name in files}
    assert {name: users for name, users in started["missing"].items() if name in modules} == {}


def test_progress_only_rises_and_leaves_room_for_starting(started):
    shares = started["shares"]
    assert shares == sorted(set(shares))
    assert 0.85 < shares[-1] < 1


def test_a_device_has_no_template_to_compile(started):
    assert started["compiled"] == 0


def test_at_most_ten_megabytes_can_come_before_the_first_card(built_site):
    files = [path for path in built_site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files if path.name not in ("later.bin", "coach.bin")) < 10e6
