"""Finding the task and the pupil of each hand-in, and replaying it."""

from collections.abc import Sequence
from datetime import datetime

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.homework.hand_in import BrokenHandIn, HandIn, read_hand_in
from scopa_learn.homework.items import TaskItems
from scopa_learn.homework.replay import replay
from scopa_learn.slow import run_slow
from scopa_learn.store.hand_ins import Fate, Received


def earliest_first(unread: Sequence[Received]) -> list[Received]:
    """By the time of the work, so that first tries come first however the files were sorted."""

    def time(received: Received) -> datetime:
        hand_in = read_hand_in(received.code)
        return hand_in.at if isinstance(hand_in, HandIn) else received.received_at

    return sorted(unread, key=time)


def replaced(room: Room) -> dict[int, int]:
    """By id, the broken hand-ins that need not be asked for again, each with the whole one that counts."""
    store, group, found = room.store, room.group, {}
    waiting = ((each.id, read_hand_in(each.code)) for each in store.hand_ins.waiting(group.id))
    broken = {number: each for number, each in waiting if isinstance(each, BrokenHandIn) and each.key}
    for counted in store.hand_ins.counted(group.id) if broken else ():
        whole = read_hand_in(counted.code)
        for number, part in broken.items():
            if isinstance(whole, HandIn) and (part.key, part.mark) == (whole.key, whole.mark):
                # One that was made later may hold more answers, and a namesake's holds other ones.
                is_same = part.at == whole.at or counted.code.startswith(part.text)
                is_older = part.at < whole.at if part.at else number < counted.id
                if is_same or (is_older and len(store.pupils.known_as(group.id, part.is_from)) < 2):
                    found[number] = counted.id
    return found


class Intake:
    """Reads some hand-ins of one class. Each task is set up once for them all."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._items: dict[str, TaskItems | None] = {}

    async def read(self, received: Received) -> None:
        """Count an unread hand-in, or else say why it must wait."""
        store, group = self._room.store, self._room.group
        hand_in = read_hand_in(received.code)
        if not isinstance(hand_in, HandIn):
            store.hand_ins.hold(group.id, received.id, Fate.BROKEN)
        elif not hand_in.key.startswith(group.key):
            store.hand_ins.hold(group.id, received.id, Fate.OTHER_CLASS)
        elif (items := self._items_of(hand_in.key.removeprefix(group.key))) is None:
            store.hand_ins.hold(group.id, received.id, Fate.NO_TASK)
        elif not (replayed := await run_slow(replay, items, hand_in.goes, here=True)).records:
            store.hand_ins.hold(group.id, received.id, Fate.MISFIT)
        else:
            senders = store.pupils.known_as(group.id, hand_in.is_from)
            store.hand_ins.keep_replay(
                group.id,
                received.id,
                items.task.topic,
                replayed.records,
                refused=len(replayed.refused),
                at=hand_in.at,
                learner_id=senders[0].id if len(senders) == 1 else None,
            )

    def _items_of(self, task_key: str) -> TaskItems | None:
        room = self._room
        if task_key not in self._items:
            task = room.store.assignments.by_key(room.group.id, task_key)
            folder = room.visit.lessons_folder
            self._items[task_key] = class_items(room.store, room.group.id, task, folder) if task else None
        return self._items[task_key]
