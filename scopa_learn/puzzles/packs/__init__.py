"""Puzzles that people write themselves, as TOML. docs/lessons.md describes the format."""

from scopa_learn.puzzles.packs.entry import PackEntry
from scopa_learn.puzzles.packs.fields import PackError
from scopa_learn.puzzles.packs.pack import Pack, parse_pack, read_pack, write_pack

__all__ = ["Pack", "PackEntry", "PackError", "parse_pack", "read_pack", "write_pack"]
