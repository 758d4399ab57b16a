import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

import scopa_learn
from scopa_learn import paths
from scopa_learn.coach.compiled import cache


def double(number):
    return 2 * number


def was_loaded():
    compiled = cache.compile_cached(double, (numba.int64,))
    assert compiled(21) == 42
    return bool(compiled.stats.cache_hits)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_the_second_compile_is_a_load(folder):
    assert [was_loaded(), was_loaded()] == [False, True]
    assert len(list(folder.rglob("*.bin"))) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-99],
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
    ],
    ids=["emptied", "cut short", "one bit flipped"],
)
def test_a_damaged_file_is_replaced(folder, damage):
    was_loaded()
    [file] = folder.rglob("*.bin")
    file.write_bytes(damage(file.read_bytes()))
    assert [was_loaded(), was_loaded()] == [False, True]


def test_an_unwritable_cache_costs_only_the_compile(folder):
    folder.write_text("A file stands where the folder should be.")
    assert [was_loaded(), was_loaded()] == [False, False]


def test_an_upgrade_recompiles_and_old_files_do_not_pile_up(folder, monkeypatch):
    monkeypatch.setattr(cache, "KEPT", 2)
    for version in range(4):
        monkeypatch.setattr(numba, "__version__", f"9.{version}")
        assert not was_loaded()
    assert len(list(folder.rglob("*.bin"))) == 2


def test_editing_any_module_of_the_twin_changes_the_key(tmp_path, monkeypatch):
    copy = shutil.copytree(Path(cache.__file__).parent, tmp_path / "compiled")
    monkeypatch.setattr(cache, "__file__", str(copy / "cache.py"))
    digests = [cache._sources_digest()]
    for module in copy.glob("*.py"):
        module.write_bytes(module.read_bytes() + b"\n")
        digests.append(cache._sources_digest())
    assert len(set(digests)) == len(digests) > 5


BOUNDS_CHECKED = """
import pathlib, sys
from scopa_learn import DECK, Round, Rules, choose, paths
from scopa_learn.coach.compiled import ismcts
from tests.coach.positions import crowded_view, odd_round, played_out
from tests.variants import VARIANTS

paths.cache_dir = lambda: pathlib.Path(sys.argv[1])
ismcts.MOST_NODES = 150
rounds = [make(rules, seed) for seed, rules in enumerate(VARIANTS) for make in (odd_round, Round.deal)]
rounds += [list(played_out(start, 1))[-1 - n % 14 :][0] for n, start in enumerate(rounds)]
for switches in ({"single_first": False}, {"fifteen": True}):
    for size in (1, 10, 40):
        rounds.append(Round.from_cards(Rules(**switches), [DECK[-size:], ""], DECK[:-size]))
for view in [crowded_view(), crowded_view(fifteen=True), *(r.view(r.turn) for r in rounds)]:
    for player in ("ismcts", "master"):
        choose(view, player, iterations=200, seed=1)
"""


def test_the_search_compiles_from_nothing_and_stays_within_its_arrays(tmp_path):
    subprocess.run(
        [sys.executable, "-c", BOUNDS_CHECKED, tmp_path],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        cwd=Path(__file__).parents[3],
        check=True,
    )
    assert len(list(tmp_path.rglob("*.bin"))) == 2
    assert not list(Path(scopa_learn.__file__).parent.rglob("*.nb[ic]"))
