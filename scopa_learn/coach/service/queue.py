"""The pool's queue and its memory: urgent questions first, and none searched twice."""

import heapq
import itertools
import threading
from collections import OrderedDict
from dataclasses import dataclass, field

from scopa_learn.coach.service import wire

REMEMBERED = 2048


@dataclass(slots=True)
class SearchRequest:
    job: wire.Job
    view_text: str
    place: tuple[int, int]  # urgency, then order of arrival
    failures: int = 0
    reply: bytes = wire.NO_ANSWER
    settled: threading.Event = field(default_factory=threading.Event)

    def wait(self, timeout: float) -> bytes:
        self.settled.wait(timeout)
        return self.reply


class SearchQueue:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[tuple[tuple[int, int], SearchRequest]] = []
        self._known: OrderedDict[tuple[str, str], SearchRequest] = OrderedDict()
        self._arrivals = itertools.count()
        self._closed = False

    def ask(self, job: wire.Job, view_text: str) -> SearchRequest:
        """Queue a question, unless the same one is waiting, being searched or already answered."""
        key = job, view_text
        with self._changed:
            if key in self._known:
                self._known.move_to_end(key)
                return self._known[key]
            question = SearchRequest(job, view_text, (wire.JOBS.index(job), next(self._arrivals)))
            self._known[key] = question
            if len(self._known) > REMEMBERED:
                self._known.popitem(last=False)
            self._queue(question)
            return question

    def take(self) -> SearchRequest | None:
        """Wait for the most urgent question. None once closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            return heapq.heappop(self._waiting)[1] if self._waiting else None

    def settle(self, question: SearchRequest, reply: bytes) -> None:
        with self._changed:
            if reply == wire.NO_ANSWER:
                self._known.pop((question.job, question.view_text), None)
            question.reply = reply
            question.settled.set()

    def retry(self, question: SearchRequest, spare: int) -> None:
        """Put back a question whose worker died.

        All `spare` workers may have been dead beforehand. If more die on it, the question is to blame.
        """
        with self._changed:
            question.failures += 1
            if question.failures > spare:
                self.settle(question, wire.NO_ANSWER)
            else:
                self._queue(question)

    def close(self) -> None:
        """Release everyone who waits, now or later."""
        with self._changed:
            self._closed = True
            while self._waiting:
                self.settle(self._waiting.pop()[1], wire.NO_ANSWER)
            self._changed.notify_all()

    def _queue(self, question: SearchRequest) -> None:
        if self._closed:
            self.settle(question, wire.NO_ANSWER)
        else:
            heapq.heappush(self._waiting, (question.place, question))
            self._changed.notify()
