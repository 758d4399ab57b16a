"""Homework that a teacher has taken in. Each hand-in is kept as it came, and waits until it has its pupil."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.attempts import AttemptRecord, add_attempts, read_attempts, require_topic
from scopa_learn.store.database import Queries, StoreError, new_id, tell_class
from scopa_learn.store.names import name_words
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.learning import attempts, work
from scopa_learn.store.schema.teaching import hand_ins
from scopa_learn.tries import TryOutcome

MOST_WAITING = 500  # in one class
_NO_DATE = datetime(1970, 1, 1, tzinfo=UTC)
ItemsNow: TypeAlias = Collection[str] | None  # a task's, if known: a lesson may lose a step after a replay


class Fate(StrEnum):
    """What has become of a hand-in."""

    UNREAD = "unread"
    BROKEN = "broken"
    OTHER_CLASS = "other-class"
    NO_TASK = "no-task"
    MISFIT = "misfit"  # none of its answers could be replayed
    NO_PUPIL = "no-pupil"
    TAKEN_BACK = "taken-back"
    COUNTED = "counted"


class Received(NamedTuple):
    """A hand-in as the teacher has it. Those that have been replayed have a `topic`."""

    id: int
    code: str
    name: str
    standing: Fate
    received_at: datetime
    learner_id: int | None
    topic: str | None
    worked_at: datetime | None  # by the pupil's clock, but never after it was received
    added: int  # how many items it told of anything new
    refused: int  # how many items did not replay


class HandIns(Queries):
    """Queries on hand-ins. Each takes the class's id too, so that it cannot reach another class."""

    def waiting(self, class_id: int) -> list[Received]:
        """Those that do not count yet, the earliest first."""
        query = _ALL.filter_by(class_id=class_id).where(hand_ins.c.standing != Fate.COUNTED)
        return list(map(_received, self._database.rows(query.order_by(hand_ins.c.id))))

    def counted(self, class_id: int, most: int | None = None, **which: object) -> list[Received]:
        """Those that count, the latest first. `which` may give a `learner_id` and a `topic`."""
        query = _ALL.filter_by(class_id=class_id, standing=Fate.COUNTED, **which)
        return list(map(_received, self._database.rows(query.order_by(hand_ins.c.id.desc()).limit(most))))

    def among(self, class_id: int, ids: Iterable[int]) -> list[Received]:
        query = _ALL.filter_by(class_id=class_id).where(hand_ins.c.id.in_(ids))
        return list(map(_received, self._database.rows(query.order_by(hand_ins.c.id))))

    def receive(self, class_id: int, names_by_code: dict[str, str]) -> dict[int, bool]:
        """Keep hand-ins, unread. Gives the id of each, and whether it had been counted before."""
        with self._database.writing_for_class(class_id) as connection:
            return _receive(connection, class_id, names_by_code)

    def hold(self, class_id: int, hand_in: int, standing: Fate) -> None:
        """Say why a hand-in is waiting."""
        with self._database.writing_for_class(class_id) as connection:
            if _row(connection, class_id, hand_in).standing != Fate.COUNTED:
                _change(connection, hand_in, standing=standing)

    def keep_replay(
        self,
        class_id: int,
        hand_in: int,
        topic: str,
        records: Sequence[AttemptRecord],
        *,
        refused: int,
        at: datetime,
        learner_id: int | None,
    ) -> None:
        """Keep what the engine made of an unread hand-in, and count it if its pupil is known."""
        tries = json.dumps([(each.item, each.outcome, each.answer, each.slips) for each in records])
        with self._database.writing_for_class(class_id) as connection:
            if (row := _row(connection, class_id, hand_in)).standing != Fate.UNREAD:
                return  # another tab was quicker
            require_topic(connection, topic)
            found = {"topic": topic, "tries": tries, "refused": refused, "standing": Fate.NO_PUPIL}
            _change(connection, hand_in, worked_at=min(at, row.received_at), **found)
            if learner_id is not None:
                _give(connection, class_id, hand_in, learner_id, None)

    def give(self, class_id: int, hand_in: int, learner_id: int, items: ItemsNow = None) -> None:
        with self._database.writing_for_class(class_id) as connection:
            _give(connection, class_id, hand_in, learner_id, items)

    def take_back(self, class_id: int, hand_in: int, items: ItemsNow = None) -> None:
        """Leave its pupil's work as if the hand-in had never come. It waits to be given to another."""
        with self._database.writing_for_class(class_id) as connection:
            row = _row(connection, class_id, hand_in)
            if row.standing == Fate.COUNTED:
                _change(connection, hand_in, standing=Fate.TAKEN_BACK, learner_id=None, added=0)
                connection.execute(delete(attempts).filter_by(learner_id=row.learner_id, hand_in=hand_in))
                _count_afresh(connection, row.learner_id, row.topic, items)

    def move(self, class_id: int, hand_in: int, to_class: int) -> None:
        """Pass a hand-in that is waiting to another class, where it is unread."""
        with self._database.writing_for_class(class_id) as connection:
            row = _row(connection, class_id, hand_in)
            tell_class(connection, to_class)
            _receive(connection, to_class, {row.code: row.name}, row.received_at)
            _discard(connection, class_id, hand_in)

    def discard(self, class_id: int, ids: Iterable[int]) -> None:
        """Delete hand-ins that are waiting."""
        with self._database.writing_for_class(class_id) as connection:
            for hand_in in ids:
                _discard(connection, class_id, hand_in)


def discard_signed(connection: Connection, class_id: int, words: tuple[str, ...]) -> None:
    """Delete the hand-ins that are waiting under a name, given as its `name_words`."""
    for row in connection.execute(_ALL.filter_by(class_id=class_id, learner_id=None)).all():
        if name_words(row.name) == words:
            _discard(connection, class_id, row.id)


_ALL = select(*hand_ins.c[Received._fields])


def _received(row: Row[Any]) -> Received:
    return Received._make(row)._replace(standing=Fate(row.standing))


def _row(connection: Connection, class_id: int, hand_in: int) -> Row[Any]:
    if (row := connection.execute(select(hand_ins).filter_by(class_id=class_id, id=hand_in)).first()) is None:
        raise StoreError(_("That hand-in is no longer here."))
    return row


def _change(connection: Connection, hand_in: int, **values: object) -> None:
    connection.execute(update(hand_ins).filter_by(id=hand_in).values(**values))


def _discard(connection: Connection, class_id: int, hand_in: int) -> None:
    connection.execute(delete(hand_ins).filter_by(class_id=class_id, id=hand_in, learner_id=None))


def _receive(
    connection: Connection, class_id: int, names_by_code: dict[str, str], at: datetime | None = None
) -> dict[int, bool]:
    found = {}
    for code, name in names_by_code.items():
        key = {"class_id": class_id, "digest": sha256(code.encode()).hexdigest()}
        if old := connection.execute(_ALL.filter_by(**key)).first():
            found[old.id] = old.standing == Fate.COUNTED
            if old.standing in (Fate.NO_TASK, Fate.MISFIT, Fate.NO_PUPIL):  # maybe mended since
                _change(connection, old.id, standing=Fate.UNREAD)
        else:
            new = {"code": code, "name": name, "received_at": at or datetime.now(UTC), "tries": "[]"}
            row = insert(hand_ins).values(**key, **new, standing=Fate.UNREAD, added=0, refused=0)
            found[new_id(connection, row)] = False
    waiting = select(func.count()).select_from(hand_ins).filter_by(class_id=class_id, learner_id=None)
    if connection.execute(waiting).scalar_one() > MOST_WAITING:
        text = _("Up to {most} hand-ins can wait in a class. Give some to pupils or discard them first.")
        raise StoreError(text.format(most=MOST_WAITING))
    return found


def _give(connection: Connection, class_id: int, hand_in: int, learner_id: int, items: ItemsNow) -> None:
    if not connection.execute(select(pupils).filter_by(class_id=class_id, learner_id=learner_id)).first():
        raise StoreError(_("That pupil is no longer in the class."))
    row = _row(connection, class_id, hand_in)
    if row.standing not in (Fate.NO_PUPIL, Fate.TAKEN_BACK):
        raise StoreError(_("That hand-in is no longer waiting for a pupil."))
    _count(connection, row, learner_id, items)


def _count(connection: Connection, row: Row[Any], learner_id: int, items: ItemsNow) -> None:
    """Add the tries that are new. An item that is done stays as it is, and no earlier slip is forgotten."""
    earlier = read_attempts(connection, learner_id, row.topic, ~attempts.c.is_repeat)
    done = {each.item for each in earlier if each.outcome.finishes}
    known = Counter((each.item, each.outcome, each.answer) for each in earlier)
    slips_at = Counter(each.item for each in earlier)
    new = []
    for item, outcome, answer, slips in json.loads(row.tries):
        if known[item, outcome, answer]:
            known[item, outcome, answer] -= 1
        elif item not in done and (items is None or item in items):
            in_all = None if slips is None else max(slips, slips_at[item])
            new.append(AttemptRecord(item, TryOutcome(outcome), answer, in_all, at=row.worked_at))
            slips_at[item] += 1
    added = add_attempts(connection, learner_id, row.topic, new, row.worked_at, hand_in=row.id)
    count = len({each.item for each in added})
    _change(connection, row.id, standing=Fate.COUNTED, learner_id=learner_id, added=count)


def _count_afresh(connection: Connection, learner_id: int, topic: str, items: ItemsNow) -> None:
    """Go through a pupil's work in class and their hand-ins again, in the order in which they came."""
    theirs = {"learner_id": learner_id, "topic": topic}
    in_class = read_attempts(connection, learner_id, topic, attempts.c.hand_in.is_(None))
    rows = list(connection.execute(select(hand_ins).filter_by(**theirs).order_by(hand_ins.c.id)))
    for table in (attempts, work):
        connection.execute(delete(table).filter_by(**theirs))
    for each in in_class:
        while rows and each.at and rows[0].received_at < each.at:
            _count(connection, rows.pop(0), learner_id, items)
        # Only the ending of a repeat was kept, so it can stand for a first go only if it had no slips.
        again = each._replace(is_repeat=each.is_repeat and bool(each.slips))
        add_attempts(connection, learner_id, topic, [again], each.at or _NO_DATE)
    for row in rows:
        _count(connection, row, learner_id, items)
