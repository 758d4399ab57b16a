"""An opening hint from a site's coach beside the same hint from the native one, for `benchmarks.site`."""

import statistics
import time
from functools import partial

from playwright.sync_api import Page

from scopa_learn import Round, Rules
from scopa_learn.coach.service import jobs
from scopa_learn.hosts.site.device.app_work import read_answer, write_job
from scopa_learn.hosts.site.device.coach import DeviceCoach

GAMES = ("scopa", "scopone", "scopone-ten")
OPENINGS = 9
_START = """async () => {
  window.coach = new (await import(location.href)).CoachWorker();
}"""
_ASK = """async (job) => {
  const start = performance.now();
  const answer = await coach.ask(new Uint8Array(job), 0).answer;
  return [(performance.now() - start) / 1000, [...answer]];
}"""


def opening_hints(page: Page, version_url: str) -> dict[str, tuple[float, float]]:
    """By game, the median seconds on the site and natively, reasons included. The two take turns.

    `version_url` is the address of the site's folder that holds `coach.js`, with its last slash.
    """
    jobs.prepare()
    page.goto(f"{version_url}coach.js")
    page.evaluate(_START)
    page.evaluate(_ASK, list(write_job(int)))  # answered once the worker has loaded
    medians = {}
    for game in GAMES:
        on_site, native = [], []
        for seed in range(1, OPENINGS + 1):
            round_ = Round.deal(Rules.preset(game), seed)
            view = round_.view(round_.turn)
            seconds, answer = page.evaluate(_ASK, list(write_job(partial(DeviceCoach().advice, view))))
            on_site.append(seconds)
            start = time.perf_counter()
            advice = jobs.advice(view)
            native.append(time.perf_counter() - start)
            if read_answer(bytes(answer)) != advice:
                raise AssertionError(f"The site advises otherwise in {game}, with the seed {seed}.")
        medians[game] = statistics.median(on_site), statistics.median(native)
    return medians
