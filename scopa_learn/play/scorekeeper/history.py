"""The scorekeeper's pad with the steps that led to it, and the text that they are saved as."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from scopa_learn.game import Cards, ScopaError
from scopa_learn.game.arguments import read_counts, read_number
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.i18n import _
from scopa_learn.play.scorekeeper.pad import Pad
from scopa_learn.play.scorekeeper.tally import RoundCount

KEPT = 200  # steps that can be undone one by one

Parts = dict[str, Any]  # of a pad, as JSON holds them


@dataclass(frozen=True, slots=True)
class PadHistory:
    """A pad and its undo steps, oldest first. Each step holds the old value of the parts that it changed."""

    pad: Pad
    steps: tuple[Parts, ...] = ()

    @staticmethod
    def read(text: str) -> PadHistory:
        with _reading():
            saved = json.loads(text)
            return PadHistory(_pad_of(saved), tuple(map(dict, saved.get("undo", ()))))

    def write(self) -> str:
        return json.dumps(_parts_of(self.pad) | {"undo": self.steps})

    @property
    def can_undo(self) -> bool:
        return bool(self.steps or self.pad.tally.rounds or not self.pad.is_blank)

    def then(self, pad: Pad) -> PadHistory:
        """The history with one more step, which leads to `pad`."""
        old, new = _parts_of(self.pad), _parts_of(pad)
        step = {name: part for name, part in old.items() if part != new[name]}
        return PadHistory(pad, (*self.steps, step)[-KEPT:]) if step else self

    def undone(self) -> PadHistory:
        """The history one step back, or one round back once the steps that are kept have run out."""
        if not self.steps:
            return PadHistory(self.pad.reopened() if self.pad.is_blank else Pad.after(self.pad.tally))
        with _reading():
            return PadHistory(_pad_of(_parts_of(self.pad) | self.steps[-1]), self.steps[:-1])


def _parts_of(pad: Pad) -> Parts:
    def entry(piles: tuple[Cards, ...], made: Pad | RoundCount) -> dict[str, object]:
        return {"piles": list(map(str, piles)), "scope": made.scope, "declared": made.declared}

    return {
        "rules": write_rules(pad.tally.rules),
        "names": pad.tally.names,
        "rounds": [entry(count.piles, count) for count in pad.tally.rounds],
        "counting": entry(pad.tapped, pad) | {"rest": pad.rest},
    }


def _pad_of(parts: Parts) -> Pad:
    rules, names = read_rules(parts["rules"]), tuple(map(str, parts["names"]))
    *rounds, counting = (
        RoundCount(
            tuple(map(Cards.of, entry["piles"])),
            tuple(entry["scope"]),
            read_counts(entry.get("declared"), rules.sides, "declared"),
        )
        for entry in (*parts["rounds"], parts["counting"])
    )
    tally = replace(Pad.new(rules, names).tally, rounds=tuple(rounds))
    for count in (*rounds, counting):
        tally.score(count)  # which checks its cards and numbers
    return Pad.after(tally).with_count(counting, read_number(parts["counting"]["rest"], rules.sides, "rest"))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ScopaError(
            _("The saved score could not be read. Anything you enter now replaces it.")
        ) from None
