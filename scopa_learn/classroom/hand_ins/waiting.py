"""Why a hand-in does not count yet, and what its teacher can do about it."""

import re
from typing import NamedTuple

from scopa_learn.classroom.room import Room
from scopa_learn.homework.hand_in import BrokenHandIn, read_hand_in
from scopa_learn.i18n import _, joined
from scopa_learn.store.assignments import Assignment
from scopa_learn.store.classes import SchoolClass
from scopa_learn.store.hand_ins import Fate, Received
from scopa_learn.store.names import name_words
from scopa_learn.store.pupils import Pupil


class WaitingHandIn(NamedTuple):
    received: Received
    name: str
    why: str
    task: Assignment | None = None
    likely: tuple[Pupil, ...] = ()
    its_class: SchoolClass | None = None  # another that this teacher may open


def explain(room: Room, received: Received) -> WaitingHandIn:
    store, group, hand_in = room.store, room.group, read_hand_in(received.code)
    if received.standing == Fate.OTHER_CLASS:
        for own in store.classes.taught_by(store.learner_id):
            if hand_in.key.startswith(own.key):
                why = _("It is for your class {name}.").format(name=own.name)
                return WaitingHandIn(received, hand_in.name, why, its_class=own)
        return WaitingHandIn(received, hand_in.name, _("It is for another class, which is not one of yours."))
    task = store.assignments.by_key(group.id, hand_in.key.removeprefix(group.key))
    senders = store.pupils.known_as(group.id, hand_in.is_from)
    name = hand_in.name or (senders[0].name if senders else "")  # a link holds none
    if isinstance(hand_in, BrokenHandIn):
        return WaitingHandIn(received, name, joined(" ", [hand_in.problem, _("Ask for it again.")]), task)
    if received.standing == Fate.NO_TASK:
        why = _("Its task has been removed. If that was a lesson or a pack, assign it and try again.")
        return WaitingHandIn(received, name, why)
    if received.standing == Fate.MISFIT:
        why = _("None of its answers fits the task as it is now. Has the lesson been changed?")
        return WaitingHandIn(received, name, why, task)
    if received.standing == Fate.TAKEN_BACK:
        return WaitingHandIn(received, name, _("You took it back. Whose is it?"), task)
    if len(senders) > 1:
        why = _("More than one pupil has this name. Whose is it?")
    elif not name:
        why = _("A link does not show its name, and this one fits nobody on the list. Whose is it?")
    else:
        why = (
            _("Whose is it?") if senders else _("Nobody on the class list has this exact name. Whose is it?")
        )
    likely = senders or (_likely(room, name) if name else [])
    return WaitingHandIn(received, name, why, task, tuple(likely))


def _likely(room: Room, name: str) -> list[Pupil]:
    """Those with a word more or less. Or else those it may be short for, as "Nico" is for Niccolò."""
    pupils, starts = room.store.pupils, _undoubled(name)

    def is_short_for(full: str) -> bool:
        words = _undoubled(full)
        return all(any(word.startswith(start) for word in words) for start in starts)

    return pupils.could_be(room.group.id, name) or pupils.known_as(room.group.id, is_short_for)


def _undoubled(name: str) -> list[str]:
    return [re.sub(r"(.)\1+", r"\1", word) for word in name_words(name)]
