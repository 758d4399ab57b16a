"""Recognising the puzzles of a pupil's tasks wherever else they turn up."""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.game import Cards, View
from scopa_learn.game.setup import Setup
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment, TaskKind

# The values in a hand and on a table. Suits are left out, since changing one seldom changes the answer.
Shape = tuple[tuple[int, ...], ...]


class TaskPuzzle(NamedTuple):
    task: Assignment
    item: str
    library_id: str | None  # None in a pack
    shapes: frozenset[Shape]  # at each of the solver's turns; in a pack, which holds no answers, the first


class TaskPuzzles:
    """The puzzles in one pupil's tasks. They never change, so each task is read once."""

    def __init__(self, store: Store, class_id: int) -> None:
        self._store, self._class_id = store, class_id
        self._known: dict[int, list[TaskPuzzle]] = {}

    def same_as(self, puzzle: Puzzle) -> list[TaskPuzzle]:
        """The pupil's unfinished task puzzles that are this puzzle of the library."""
        return self._undone(lambda each: each.library_id == puzzle.id)

    def like(self, *positions: View | Setup) -> list[TaskPuzzle]:
        """The pupil's unfinished task puzzles that pass through any of these, whatever the suits."""
        shapes = {_shape(position.hand, position.table) for position in positions}
        return self._undone(lambda each: not shapes.isdisjoint(each.shapes))

    def _undone(self, fits: Callable[[TaskPuzzle], bool]) -> list[TaskPuzzle]:
        store, found = self._store, []
        for task in store.assignments.of(self._class_id):
            if task.kind in (TaskKind.PUZZLES, TaskKind.PACK) and task.id not in self._known:
                self._known[task.id] = list(_read(task, store.assignments.content(self._class_id, task.id)))
            if fitting := list(filter(fits, self._known.get(task.id, ()))):
                undone = class_items(store, self._class_id, task, None).undone(store)
                found += [each for each in fitting if each.item in undone]
        return found


def assigned_puzzles(store: Store, class_id: int) -> list[Puzzle]:
    """The library's puzzles that are in a class's tasks."""
    tasks = (task for task in store.assignments.of(class_id) if task.kind == TaskKind.PUZZLES)
    ids = (each for task in tasks for each in json.loads(store.assignments.content(class_id, task.id)))
    return list(filter(None, map(find, ids)))


def _read(task: Assignment, content: str) -> Iterator[TaskPuzzle]:
    if task.kind == TaskKind.PACK:
        for number, entry in enumerate(parse_pack(content).entries, 1):
            shape = _shape(entry.setup.hand, entry.setup.table)
            yield TaskPuzzle(task, str(number), None, frozenset([shape]))
    else:
        for number, puzzle in enumerate(map(find, json.loads(content)), 1):
            if puzzle:
                yield TaskPuzzle(task, str(number), puzzle.id, frozenset(_shapes_along(puzzle)))


def _shapes_along(puzzle: Puzzle) -> Iterator[Shape]:
    round_ = puzzle.round
    for move in puzzle.solution:
        if round_.turn == puzzle.round.turn:
            yield _shape(round_.hands[round_.turn], round_.table)
        round_ = round_.play(move)


def _shape(*places: Cards) -> Shape:
    return tuple(tuple(sorted(card.value for card in cards)) for cards in places)
