"""Repeating a hand-in's actions on new steps, to find the tries that the same work in class would record."""

from collections.abc import Sequence
from contextvars import Context
from typing import NamedTuple

from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.step import Step
from scopa_learn.homework.hand_in import DONE, Goes
from scopa_learn.homework.items import TaskItems
from scopa_learn.homework.steps import new_step
from scopa_learn.store.assignments import TaskKind
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.tries import Answer, TryOutcome


class Replayed(NamedTuple):
    records: list[AttemptRecord]  # in the task's order
    refused: list[str]  # items that the task lacks, or whose actions do not fit them. They have no records.


def replay(items: TaskItems, goes: Goes) -> Replayed:
    """What the engine makes of a pupil's actions. It changes nothing."""
    records, refused = [], [item for item in goes if item not in items.ids]
    for item in filter(goes.__contains__, items.ids):
        try:
            # In an empty context no screen is in charge, so the moves make no sound on the teacher's.
            records += Context().run(_tries, new_step(items, item), item, goes[item])
        except (ValueError, LookupError):
            refused.append(item)
    if items.task.kind == TaskKind.DRILL:  # as in class, a drill's answers are no progress in the course
        records = [record._replace(slips=None) for record in records]
    return Replayed(records, refused)


def _tries(step: Step, item: str, go: Sequence[str]) -> list[AttemptRecord]:
    records: list[AttemptRecord] = []
    # A board tells nobody of the tries that it repeats, but its exercise does.
    source = step.board.exercise if isinstance(step, BoardStep) else step

    def hear(outcome: TryOutcome, answer: Answer | None) -> None:
        slips = source.slips if outcome.finishes else None
        records.append(AttemptRecord(item, outcome, str(answer or ""), slips))

    source.on_try = hear
    ends = DONE in go[-1:]
    for action in go[:-1] if ends else go:
        if step.done:
            raise ValueError(f"{action} comes after the end")
        step.restore([action])
    # If the step has been edited since, a right answer must not be taken for a wrong one, or the reverse.
    if step.done != ends:
        raise ValueError("It ended otherwise for the pupil")
    if ends and not records:  # there was nothing to answer
        hear(TryOutcome.SEEN, None)
    return records
