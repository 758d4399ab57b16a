"""The coach's worker, run by Node from a built site's own files, and the queue in front of it."""

import json
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from scopa_learn import Round, Rules, advise, choose
from scopa_learn.coach.service import wire
from scopa_learn.hosts.site.build.search import compile_library
from scopa_learn.hosts.site.build.tools import node
from scopa_learn.hosts.site.device.app_work import read_answer, write_job
from scopa_learn.hosts.site.device.coach import DeviceCoach, urgency
from scopa_learn.pages.opponents import OPPONENTS, PARTNER
from scopa_learn.puzzles.prover import simulation
from tests.coach.positions import crowded_view, declaring_round, odd_round, played_out
from tests.variants import TABLES, VARIANTS

HERE = Path(__file__).parent
COACH = DeviceCoach()


def in_worker(site, folder, works):
    [script] = site.glob("*/coach_worker.js")
    jobs = folder / "jobs.json"
    jobs.write_text(json.dumps([b64encode(write_job(work)).decode() for work in works]), "utf-8")
    return [read_answer(b64decode(line)) for line in node(HERE / "as_worker.mjs", script, jobs).split()]


def views_of(rules, seed):
    """An opening, a middle and an ending, and the last two again near the end of the match."""
    rounds = list(played_out(Round.deal(rules, seed), seed))
    opening, *later = (each.view(each.turn) for each in (rounds[0], rounds[13 + seed % 9], rounds[-6]))
    totals = tuple(rules.target - 1 - (seed + side) % 4 for side in range(rules.sides))
    return [opening, *later, *(replace(view, totals=totals) for view in later)]


def as_the_app_asks():
    for seed, rules in enumerate(TABLES):
        views = views_of(rules, seed)
        for number, player in enumerate([*OPPONENTS, PARTNER]):
            yield partial(COACH.move, views[(seed + number) % len(views)], player)
        yield partial(COACH.advice, views[seed % len(views)])
        waiting = list(played_out(Round.deal(rules, seed), seed))[9]
        yield partial(COACH.beliefs, waiting.view((waiting.turn + 1) % rules.players))
    yield partial(simulation.estimates, views[1], simulation.GLANCE, "a puzzle")


def short_searches():
    for seed, rules in enumerate([*VARIANTS, Rules(fifteen=True, a_perdere=True)]):
        odd = odd_round(rules, seed)
        for number, view in enumerate([*views_of(rules, seed), odd.view(odd.turn)]):
            if (seed + number) % 2:
                yield partial(advise, view, iterations=100, seed=seed)
            else:
                yield partial(
                    choose, view, ["master", "classic", PARTNER][seed % 3], iterations=200, seed=seed
                )
    for players in 2, 3, 4:
        for round_ in list(played_out(declaring_round(Rules.preset("cirulla", players=players), 1), 1))[1:5]:
            yield partial(advise, round_.view(round_.turn), iterations=100, seed=1)
    for switches in {}, {"also_fifteen": True}:
        yield partial(choose, crowded_view(**switches), iterations=200, seed=1)


def test_the_site_gives_the_native_advice_and_moves(built_site, tmp_path):
    works = [*as_the_app_asks(), *short_searches()]
    with ThreadPoolExecutor() as meanwhile:
        answers = meanwhile.submit(in_worker, built_site, tmp_path, works)
        expected = [work() for work in works]
    for work, answer, native in zip(works, answers.result(), expected, strict=True):
        assert answer == native, f"{work.func.__name__} of {wire.write_view(work.args[0])}"


NEW_KERNEL = """
import pathlib, sys
import numpy as np
from scopa_learn.hosts.site.build.webassembly import write_objects

def kernel(tally, cube, scale, shift):
    if shift < 0:
        raise ValueError
    tally.seen[1] = cube[1, 0, 2] + (shift << 40)
    cube[1, 1, 0] = tally.on
    return scale * cube.shape[2]

tally = np.dtype([("on", "?"), ("seen", "i8", 2)], align=True)
kinds = tally, (np.dtype("i2"), 3), np.dtype("f8"), np.dtype("i8")
write_objects({"kernel": (kernel, *kinds)}, pathlib.Path(sys.argv[1]))
"""
ITS_CALLER = """
import pathlib
import numpy as np
from scopa_learn.hosts.site.device.coach_search import load

for name, data in files.items():
    pathlib.Path("/tmp", name).write_bytes(data)
kernel = load(pathlib.Path("/tmp"))["kernel"]
tally = np.ones(1, np.dtype([("on", "?"), ("seen", "i8", 2)], align=True))[0]
cube = np.arange(12, dtype="i2").reshape(2, 2, 3)
assert kernel(tally, cube, 0.5, 3) == 1.5
assert tally["seen"].tolist() == [1, 8 + (3 << 40)]
assert cube[1].tolist() == [[6, 7, 8], [1, 10, 11]]
refusals = []
for other in cube.astype(int), cube[0], cube.T, cube:
    try:
        kernel(tally, other, 0.5, -1)
    except Exception as error:
        refusals.append(type(error))
assert refusals == [TypeError, TypeError, TypeError, RuntimeError]
"""


def test_a_kernel_with_other_arguments_and_a_result_needs_no_new_glue(built_site, tmp_path):
    program, library = tmp_path / "new_kernel.py", tmp_path / "library"
    program.write_text(NEW_KERNEL, "utf-8")
    library.mkdir()
    compile_library(library, program)
    files = {file.name: file.read_bytes() for file in library.iterdir()}
    assert in_worker(built_site, tmp_path, [partial(exec, ITS_CALLER, {"files": files})]) == [None]


def test_moves_are_more_urgent_than_hints_and_hints_than_the_rest():
    move, advice, beliefs, other = (
        urgency(partial(function)) for function in (COACH.move, COACH.advice, COACH.beliefs, print)
    )
    assert move < advice == beliefs < other


def test_the_queue():
    node(HERE / "coach_queue.mjs")
