"""Slow work between the site's two workers, with both in this process."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from scopa_learn import Card, IllegalMove, Round, Rules
from scopa_learn.game.decks import Deck, card_names
from scopa_learn.hosts.site.device import app_runner
from scopa_learn.hosts.site.device.app_runner import WorkerRunner
from scopa_learn.hosts.site.device.app_work import perform, read_answer, write_job
from scopa_learn.i18n import language, set_language

DEAL = Round.deal(Rules(), seed=1)


def name_of(card):
    return f"{Card.of(card).name}"


def test_work_is_done_in_the_askers_language_and_with_their_deck():
    set_language("it")
    with card_names(Deck.FRENCH):
        job, name = write_job(partial(name_of, "9c")), name_of("9c")
    set_language("en")
    assert read_answer(perform(job)) == name != name_of("9c")


def test_reasons_still_follow_a_switch_of_language(coach):
    work = partial(coach.advice, DEAL.view(0))
    here, sent = work().options[0], read_answer(perform(write_job(work))).options[0]
    english = [f"{reason}" for reason in sent.reasons]
    set_language("it")
    assert [f"{reason}" for reason in sent.reasons] == [f"{reason}" for reason in here.reasons] != english


def test_an_error_arrives_whole():
    work = partial(DEAL.play, str(DEAL.hands[1][0]))
    with pytest.raises(IllegalMove) as here:
        work()
    with pytest.raises(IllegalMove) as sent:
        read_answer(perform(write_job(work)))
    set_language("it")
    assert (f"{sent.value}", vars(sent.value)) == (f"{here.value}", vars(here.value))


class ScriptedLink:
    """A worker that is still loading. The test settles each question."""

    def __init__(self):
        self.ready, self.questions = False, asyncio.Queue()

    def ask(self, job, _urgency):
        question = SimpleNamespace(job=job, answer=asyncio.Future(), is_cancelled=False)
        question.cancel = lambda: setattr(question, "is_cancelled", True)
        self.questions.put_nowait(question)
        return question


@pytest.fixture
def waiting(monkeypatch):
    """A runner with its link, and each notice that it has had drawn."""
    link, notices = ScriptedLink(), []
    runner = WorkerRunner(link)
    monkeypatch.setattr(app_runner, "redraw", lambda: notices.append(runner.waiting))
    return runner, link, notices


def test_work_waits_for_the_worker_and_says_so_even_after_a_failed_download(waiting):
    runner, link, notices = waiting

    async def run():
        work = asyncio.create_task(runner(language, False))
        (await link.questions.get()).answer.set_result(None)
        again = await link.questions.get()
        link.ready = True
        again.answer.set_result(perform(again.job))
        return await work

    assert asyncio.run(run()) == "en"
    assert [notice[:20] for notice in notices] == ["Waiting for the coac", "The coach could not ", ""]


def test_cancelled_work_leaves_the_queue_and_takes_its_notice_away(waiting):
    runner, link, notices = waiting

    async def run():
        work = asyncio.create_task(runner(language, False))
        question = await link.questions.get()
        work.cancel()
        await asyncio.wait([work])
        return question

    assert asyncio.run(run()).is_cancelled
    assert notices == ["Waiting for the coach to load…", ""]


def test_work_that_stays_here_needs_no_worker(waiting):
    runner, link, notices = waiting
    assert asyncio.run(runner(language, True)) == "en"
    assert link.questions.empty()
    assert not notices
