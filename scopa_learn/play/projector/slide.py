"""One screenful for the projector: a heading, large cards and a sentence."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from scopa_learn.game import Card, Rules
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.table import Table

LONGEST = 160  # characters under the cards
SHORTEST = 20  # a sentence as short as "Scopa!" stays with its neighbour
LONGEST_ROW = 20


class SlideRow(NamedTuple):
    label: str
    cards: Sequence[Card]
    tap: Callable[[Card], None] | None = None
    look: Look | None = None  # if it is not the page's


@dataclass(frozen=True)
class Slide:
    """It shows a `table`, `rows` of cards or a `panel`, and under them any `choices` in words."""

    heading: str
    message: Message = field(default_factory=Message)
    table: Table | None = None
    rows: Sequence[SlideRow] = ()
    other_hands: Sequence[SlideRow] = ()  # besides those that lie open on the table
    panel: Component | None = None
    choices: Sequence[str] = ()
    marked: Collection[Card] = ()
    signs: Mapping[Card | str, str] = field(default_factory=dict)  # "right" or "wrong", by card or choice
    rules: Rules | None = None  # of the game that `rows` come from, which may have a deck of its own

    @property
    def open_hands(self) -> list[SlideRow]:
        """The other seats' cards that lie face up, which share one row of smaller cards."""
        if not (table := self.table):
            return []
        seats = [seat for seat in table.seating.seats if seat in table.shown_hands]
        return [
            *(SlideRow(table.seating.name(seat), table.shown_hands[seat]) for seat in seats),
            *self.other_hands,
        ]

    @property
    def shown_rows(self) -> list[SlideRow]:
        if not (table := self.table):
            return list(self.rows)
        captor = [table.capture.move.card] if table.capture else []
        whose = table.seating.name(table.view.seat) if table.watching else _("Your hand")
        return [
            SlideRow(_("Table"), [*table.lying, *captor], None if table.locked else table.tap_table),
            SlideRow(whose, table.drawn.hand, None if table.locked else table.tap_hand),
            *self.rows,
        ]

    @property
    def layouts(self) -> list[tuple[int, int]]:
        """Each way to wrap the rows, as cards across and lines down. CSS takes the largest cards."""
        counts = [max(len(row.cards), 1) for row in self.shown_rows] or [1]
        narrowest = {}
        for across in range(min(max(counts), LONGEST_ROW), 0, -1):
            narrowest[sum(-(-count // across) for count in counts)] = across
        return [(across, lines) for lines, across in narrowest.items()]

    def saying(self, text: str, tone: str = "plain") -> list[Slide]:
        """This slide once for each sentence of `text`."""
        return [replace(self, message=Message(each, tone)) for each in sentences(text)]


def sentences(text: str) -> list[str]:
    """The text in the present language, a sentence at a time. One that is too long comes in parts."""
    text = " ".join(str(text).split())
    cuts = [0]
    for stop in re.finditer(r"[.!?][”»]? (?=[\w“«])", text):
        if stop.end() - cuts[-1] >= SHORTEST and len(text) - stop.end() >= SHORTEST:
            cuts.append(stop.end())
    whole = (text[start:end] for start, end in pairwise([*cuts, len(text)]))
    return [part for each in whole for part in wrap(each, _even_width(each))] or [""]


def _even_width(sentence: str) -> int:
    """So that the last part is never a word alone."""
    parts = -(-len(sentence) // LONGEST)
    return LONGEST if parts < 2 else min(LONGEST, len(sentence) // parts + SHORTEST)
