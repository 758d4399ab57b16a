"""The base of the steps that need no move. It shows cards in a spread, in labelled rows or on the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import TypedDict

from scopa_learn.art import PanelRow
from scopa_learn.course.steps.position import Position
from scopa_learn.course.steps.round_history import RoundHistory
from scopa_learn.course.steps.step import Explanation, Hints, LessonError, Step, Why, last_nudge, read_look
from scopa_learn.game import Card, Cards, Rules, View
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.pictures import card_row
from scopa_learn.i18n import _, joined
from scopa_learn.pages.exercise_link import link_without_secrets
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.reading import Reading, read_cards
from scopa_learn.widgets.table import Table


class Shown(TypedDict, total=False):
    """What a `CardStep` shows. `look` may be a list with one look for each row."""

    cards: CardsLike
    rows: Mapping[str, CardsLike]
    position: Position
    look: str | Sequence[str]
    corners: bool


class StillTable(Table):
    """A position to look at. Where there is `on_tap`, its cards are answers rather than moves."""

    def __init__(self, view: View, look: Look) -> None:
        super().__init__(view, look=look, locked=True)
        self.old_plays = len(view.history)
        self.on_tap: Callable[[Card], None] | None = None

    @property
    def can_play(self) -> bool:
        return self.on_tap is not None

    def tap_hand(self, card: Card) -> None:
        self.tap_table(card)

    def tap_table(self, card: Card) -> None:
        if self.on_tap:
            self.on_tap(card)


class CardStep(Step):
    """A step that shows cards in its author's order. Without `corners` they look as real ones do."""

    def __init__(self, shown: Shown, ask: str, hints: Hints = (), praise: Explanation = "") -> None:
        super().__init__(ask, hints, praise)
        if unknown := shown.keys() - Shown.__annotations__.keys():
            raise LessonError(_("This step has no argument called {name}.").format(name=min(unknown)))
        self.cards = Cards.in_order(shown.get("cards", ""))
        self.rows = {label: Cards.in_order(cards) for label, cards in shown.get("rows", {}).items()}
        self.position = shown.get("position")
        look = shown.get("look", "")
        names = [look] * (len(self.rows) or 1) if isinstance(look, str) else look
        if len(names) != (len(self.rows) or 1):
            raise LessonError(_("Give one look, or one for each row."))
        self.looks = [self._in_game(read_look(name, shown.get("corners", True))) for name in names]
        self.look = self.looks[0]
        self.table = StillTable(self.position.view, self.look) if self.position else None
        self.verdict: Message | None = None
        self.marked: frozenset[Card] = frozenset()
        self._actions: list[str] = []
        self._refused: set[Answer] = set()

    @property
    def message(self) -> Message:
        return self.verdict or Message(self._instructions())

    @property
    def record(self) -> RoundHistory | None:
        if self.position is None:
            return None
        return RoundHistory(self.position, self.position.round, self.look, self.marked) or None

    @property
    def board_link(self) -> str:
        if not (self.position and self.task and self.done):
            return ""
        start = self.position.round
        face_up = Cards.of(chain(*start.hands)) if self.position.show_hands else Cards()
        return link_without_secrets(start, face_up, self.position.totals)

    @property
    def rules(self) -> Rules | None:
        return self.position.rules if self.position else None

    def restyle(self, look: Look) -> None:
        look = self._in_game(look)
        self.look, self.looks = look, [look] * len(self.looks)
        if self.table:
            self.table.look = look

    def label(self, card: Card) -> str:
        """What a screen reader calls one of `cards`."""
        return card.name

    def read_aloud(self) -> Reading:
        """The rows and the spread in words, for a screen reader."""
        return read_cards(self.rows, [self.label(card) for card in self.cards])

    def still_rows(self) -> list[PanelRow]:
        rows = self.table.still_rows(is_bare=self.position.is_bare) if self.table and self.position else []
        rows += map(card_row, self.rows, self.rows.values(), self.looks)
        return [*rows, card_row("", self.cards, self.look)] if self.cards else rows

    def hint(self) -> None:
        is_helped = self.hints or {"hint", "nudge"}.intersection(self._actions)
        self._act("hint" if is_helped else "nudge")

    def saved(self) -> list[str]:
        return list(self._actions)

    def restore(self, saved: list[str]) -> None:
        for action in saved:
            self._act(action)

    def _in_game(self, look: Look) -> Look:
        return look.in_game(self.position.rules) if self.position else look

    def _act(self, action: str) -> None:
        """Carry out "nudge", "hint", or "answer" and what was given, and note it for `saved`."""
        if self.done:
            return
        self._actions.append(action)
        match action.split(" ", 1):
            case ["nudge"]:
                self._say(last_nudge(self._nudge()), "hint")
            case ["hint"]:
                self._give_hint(self._actions.count("hint") - 1)
            case ["answer", given]:
                self._judge(given)
            case _:
                raise ValueError(f"{action} cannot be done here")
        self.on_change()

    def _give_hint(self, given: int) -> None:
        """Give the author's next hint or, after the last, the answer, which counts as a slip."""
        if given < len(self.hints):
            self._say(self.hints[given].text, "hint", self.hints[given].mark)
            return
        if given == len(self.hints):
            self._report(TryOutcome.HELP)
        self._point_at_answer()

    def _instructions(self) -> str:
        """What the status line says before any answer."""
        return ""

    def _nudge(self) -> str:
        return _("Read the question again, and rule out what cannot be right.")

    def _point_at_answer(self) -> None:
        raise NotImplementedError

    def _judge(self, given: str) -> None:
        """Accept or refuse an answer."""
        raise NotImplementedError

    def _refuse(self, answer: Answer, why: Why, *opening: str) -> None:
        """Explain a wrong answer. Giving the same one again is no new slip."""
        if answer not in self._refused:
            self._refused.add(answer)
            self._report(TryOutcome.WRONG, answer)
        self._say(joined(" ", filter(None, [*opening, why.text])), "error", why.mark)

    def _succeed(self) -> None:
        self._say(self.praise.text or _("That's right."), "success", self.praise.mark)
        self._report(TryOutcome.RIGHT)

    def _say(self, text: str, tone: str, marked: Iterable[Card] = ()) -> None:
        self.verdict, self.marked = Message(text, tone), frozenset(marked)
        if self.table:
            self.table.marked = self.marked
