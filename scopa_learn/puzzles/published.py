"""The packs that were built into a site. They come proved, and every learner there has them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scopa_learn.puzzles.library import line_of, puzzle_of
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.store.attempts import Mark

FILE = Path(__file__).with_name("published.json")  # only a site has one


class PublishedPack(NamedTuple):
    """A pack as text, and each of its puzzles as a key and an answer."""

    name: str  # in its address
    title: str
    text: str
    keys: Sequence[str]
    proofs: Sequence[tuple[str, str, str, Sequence[int]]]

    @staticmethod
    def of(name: str, title: str, text: str, keys: Sequence[str], proved: Iterable[Puzzle]) -> PublishedPack:
        proofs = [(line_of(each), each.title, each.explanation, each.totals) for each in proved]
        return PublishedPack(name, title, text, keys, proofs)

    @property
    def route(self) -> str:
        return f"packs/site/{self.name}"

    def puzzle(self, place: int) -> Puzzle:
        """The puzzle at this place, which counts from 1."""
        line, title, explanation, totals = self.proofs[place - 1]
        return replace(puzzle_of(line), title=title, explanation=explanation, totals=tuple(totals))

    def marks(self, by_key: Mapping[str, Mark]) -> list[Mark | None]:
        """The best result at each puzzle in turn, given those at every published one."""
        return [by_key.get(key) for key in self.keys]


def published_packs() -> list[PublishedPack]:
    """Every pack of this site, in the order in which they were given."""
    return [PublishedPack(*pack) for pack in json.loads(FILE.read_bytes())] if FILE.exists() else []


def write_published(packs: Iterable[PublishedPack]) -> bytes:
    """The contents of `FILE`."""
    return json.dumps(list(packs)).encode()
