"""Telling when a pack that is imported is an edited copy of one that the learner has."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from scopa_learn.puzzles.packs.fields import LONGEST_TITLE, PackError
from scopa_learn.puzzles.packs.pack import Pack, parse_pack
from scopa_learn.store.packs import SavedPack


@dataclass(frozen=True)
class Edition:
    """A saved pack, and how many puzzles would be kept, added and removed if a new one replaced it."""

    saved: SavedPack
    kept: int
    added: int
    removed: int


def earlier_edition(pack: Pack, saved: Iterable[SavedPack]) -> Edition | None:
    """The saved pack with the same title or, failing that, one with mostly the same puzzles."""
    new, editions = {entry.key for entry in pack.entries}, []
    for each in saved:
        old = set(puzzle_keys(each))
        editions.append(Edition(each, len(old & new), len(new - old), len(old - new)))
    namesakes = [each for each in editions if each.saved.title.casefold() == pack.title.casefold()]
    renamed = [each for each in editions if each.kept > max(each.added, each.removed)]
    return max(namesakes or renamed, key=lambda each: each.kept, default=None)


def puzzle_keys(saved: SavedPack) -> list[str]:
    """The key of each puzzle in turn. A pack that can no longer be read has none."""
    try:
        return [entry.key for entry in parse_pack(saved.text).entries]
    except PackError:
        return []


def free_title(title: str, taken: Iterable[str]) -> str:
    """The title itself or, if it is taken, the first of "Friday (2)", "Friday (3)"… that is not."""
    used, free, numbers = {each.casefold() for each in taken}, title, count(2)
    while free.casefold() in used:
        ending = f" ({next(numbers)})"
        free = title[: LONGEST_TITLE - len(ending)].rstrip() + ending
    return free
