"""Spaced repetition: what went wrong comes back, at longer and longer gaps for as long as it goes right."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

import fsrs

from scopa_learn.store import Store
from scopa_learn.store.memory import Item, Schedule

LESSON_STEP = "lesson-step"

# Fuzzing spreads out a day's hundreds of flash cards. A learner here has a handful.
_scheduler = fsrs.Scheduler(enable_fuzzing=False)


def wall_clock() -> datetime:
    return datetime.now(UTC)


class ReviewSchedule:
    """When each item that a learner got wrong is next due."""

    def __init__(self, store: Store, clock: Callable[[], datetime] | None = None) -> None:
        self._memory, self._clock = store.memory, clock or wall_clock

    @property
    def now(self) -> datetime:
        return self._clock().astimezone(UTC)

    def note(self, item: Item, *, slipped: bool) -> None:
        """Reschedule an item after an answer. A right answer counts only if the item was due."""
        known, now = self._memory.schedule(item), self.now
        if not slipped and (known is None or known.due > now):
            return
        self._memory.save(item, _after(known, fsrs.Rating.Again if slipped else fsrs.Rating.Good, now))

    def forget(self, item: Item) -> None:
        self._memory.forget(item)

    def due(self) -> list[Item]:
        """The items that are due, the longest overdue first."""
        now = self.now
        return [item for due, item in self._memory.timetable() if due <= now]


def first_schedule(time: datetime) -> Schedule:
    """The schedule of something that went wrong at `time`, away from any exercise. It is due at once."""
    time = time.astimezone(UTC)
    return replace(_after(None, fsrs.Rating.Again, time), due=time)


def _after(known: Schedule | None, rating: fsrs.Rating, now: datetime) -> Schedule:
    card, _log = _scheduler.review_card(_card(known, now), rating, now)
    assert card.stability is not None
    assert card.difficulty is not None
    return Schedule(card.due, now, int(card.state), card.step, card.stability, card.difficulty)


def _card(known: Schedule | None, now: datetime) -> fsrs.Card:
    if known is None:
        return fsrs.Card(card_id=0, due=now)
    return fsrs.Card(
        card_id=0,
        state=fsrs.State(known.state),
        step=known.step,
        stability=known.stability,
        difficulty=known.difficulty,
        due=known.due,
        last_review=min(known.reviewed, now),  # the clock may have been put back
    )
