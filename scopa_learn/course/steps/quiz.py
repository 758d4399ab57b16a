"""Steps that need no move: look at cards, pick some out, or answer a question."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Unpack

from scopa_learn.course.steps.answers import CARD, CHOICE, NUMBER, Answer
from scopa_learn.course.steps.display import CardStep, Shown
from scopa_learn.course.steps.step import Hints, LessonError, Text, Why
from scopa_learn.game import Card, Cards
from scopa_learn.game.cards import CardsLike
from scopa_learn.i18n import _, as_written, ngettext
from scopa_learn.store.tries import TryOutcome
from scopa_learn.widgets.component import Fields, Message


class Show(CardStep):
    """Cards to look at. `captions` gives each card of a spread a few words of its own."""

    def __init__(
        self, captions: Mapping[str, str] | None = None, *, note: Text = "", **shown: Unpack[Shown]
    ) -> None:
        if captions:
            shown["cards"] = list(captions)
        super().__init__(shown, ask="")
        self.captions = list((captions or {}).values())
        self.done, self.note = True, Why.of(note)
        self._explain(self.note, "plain")

    @property
    def message(self) -> Message:
        return Message(as_written(self.note.text))

    @property
    def comes_back(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"<Show: {self.cards}>"


class Pick(CardStep):
    """Tap every card of `answer`: among `cards`, or else the `rows`, or else the hand and table."""

    def __init__(
        self,
        *,
        answer: CardsLike,
        ask: str,
        hints: Hints = (),
        praise: Text = "",
        wrong: Mapping[str, Text] | None = None,
        otherwise: Text = "",
        **shown: Unpack[Shown],
    ) -> None:
        super().__init__(shown, ask, hints, praise)
        self.answer, self.otherwise = Cards.of(answer), Why.of(otherwise)
        self.wrong = {card: Why.of(text) for cards, text in (wrong or {}).items() for card in Cards.of(cards)}
        self.found: set[Card] = set()
        self.badges: dict[Card, str] = {}
        self.choices = self.cards or Cards.of({card for row in self.rows.values() for card in row})
        if self.table and not self.choices:
            self.choices = self.table.view.hand.plus(self.table.view.table)
            self.table.on_tap, self.table.badges = self.pick, self.badges
        if not self.answer or self.answer.without(self.choices):
            raise LessonError(_("The answer must be among the cards shown."))
        if self.wrong.keys() - set(self.choices.without(self.answer)):
            raise LessonError(_("Something listed as wrong is right, or is not shown."))

    def pick(self, card: Card) -> None:
        if self.done:
            return
        if card not in self.answer:
            if card not in self.badges:
                self._slip()
                self.on_try(TryOutcome.WRONG, Answer(CARD, str(card)))
            self.badges[card] = "sl-wrong"
            named = _("That is the {card}.").format(card=card.name)
            why = self.wrong.get(card, self.otherwise)
            self._say(" ".join([named, as_written(why.text) or _("Try another.")]), "error", why.mark)
            return
        self.found.add(card)
        self.badges[card] = "sl-right"
        if left := len(self.answer) - len(self.found):
            text = ngettext(
                "Yes, the {card}. {count} more to find.", "Yes, the {card}. {count} more to find.", left
            )
            self._say(text.format(card=card.name, count=left), "plain")
        else:
            self._succeed()

    def _instructions(self) -> str:
        return _("Tap a card.")

    def _point_at_answer(self) -> None:
        card = self.answer.without(self.found)[0]
        self._say(_("Look at the marked card: it is the {card}.").format(card=card.name), "hint", [card])


class Question(CardStep):
    """Choose `answer`. The other choices are the keys of `wrong`, each with its explanation."""

    def __init__(
        self,
        *,
        ask: str,
        answer: str | int,
        wrong: Mapping[str, Text] | Mapping[int, Text],
        hints: Hints = (),
        praise: Text = "",
        **shown: Unpack[Shown],
    ) -> None:
        super().__init__(shown, ask, hints, praise)
        self.answer = str(answer)
        self.missed: set[str] = set()
        self.wrong = {str(choice): Why.of(text) for choice, text in wrong.items()}
        if not self.wrong or self.answer in self.wrong:
            raise LessonError(_("A question needs at least one wrong choice that is not its answer."))
        # Sorted as they are read, so that a choice's place gives nothing away.
        self.choices = sorted(
            [self.answer, *self.wrong], key=lambda choice: _reading_order(as_written(choice))
        )

    def choose(self, number: int) -> None:
        choice = self.choices[number]
        if self.done:
            return
        if choice == self.answer:
            self._succeed()
        else:
            if choice not in self.missed:
                self._slip()
                self.on_try(TryOutcome.WRONG, Answer(CHOICE, str(list(self.wrong).index(choice))))
            self.missed.add(choice)
            self._explain(self.wrong[choice], "error")

    def _instructions(self) -> str:
        return _("Choose an answer.")

    def _point_at_answer(self) -> None:
        self._say(_("The answer is: {answer}").format(answer=as_written(self.answer)), "hint")


class Number(CardStep):
    """Give a number within `tolerance` of `answer`. `wrong` explains likely numbers, as closely."""

    def __init__(
        self,
        *,
        ask: str,
        answer: float,
        tolerance: float = 0,
        unit: str = "",
        hints: Hints = (),
        praise: Text = "",
        wrong: Mapping[float, Text] | Mapping[int, Text] | None = None,
        otherwise: Text = "",
        **shown: Unpack[Shown],
    ) -> None:
        super().__init__(shown, ask, hints, praise)
        self.answer, self.tolerance, self.unit = answer, tolerance, unit
        self.wrong = {float(number): Why.of(text) for number, text in (wrong or {}).items()}
        self.otherwise = Why.of(otherwise)
        self.tries: list[float] = []
        if any(self._is_near(number, answer) for number in self.wrong):
            raise LessonError(_("Something listed as wrong is right, or is not shown."))
        if not self._is_near(round(answer), answer) or answer < 0:
            raise LessonError(_("The number pad has only digits, so a whole number must be a right answer."))

    def check(self, fields: Fields) -> None:
        if self.done:
            return
        typed = re.fullmatch(r"\s*([-+]?\d{1,6}(?:[.,]\d{0,6})?)\s*%?\s*", fields.get("number", ""))
        if not typed:
            self._say(_("Write the number in digits, then press Check."), "warning")
            return
        number = float(typed[1].replace(",", "."))
        is_new = number not in self.tries
        self.tries.append(number)
        if self._is_near(number, self.answer):
            self._succeed()
            return
        if is_new:
            self._slip()
            self.on_try(TryOutcome.WRONG, Answer(NUMBER, f"{number:f}".rstrip("0").rstrip(".")))
        likely = min(self.wrong, key=lambda wrong: abs(wrong - number), default=None)
        why = self.wrong[likely] if likely is not None and self._is_near(number, likely) else self.otherwise
        way = _("{number} is too high.") if number > self.answer else _("{number} is too low.")
        self._say(" ".join([way.format(number=typed[1]), as_written(why.text)]).strip(), "error", why.mark)

    def _is_near(self, number: float, target: float) -> bool:
        return round(abs(number - target), 9) <= self.tolerance

    def _instructions(self) -> str:
        return _("Type or tap a number, then press Check.")

    def _point_at_answer(self) -> None:
        self._say(
            _("The answer is: {answer}").format(
                answer=f"{round(self.answer)} {as_written(self.unit)}".strip()
            ),
            "hint",
        )


def _reading_order(text: str) -> str:
    """Alphabetical, but with 9 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), text.casefold())
