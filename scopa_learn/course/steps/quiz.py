"""Steps that need no move: look at cards, pick some out, or answer a question."""

from __future__ import annotations

import re
from collections.abc import Hashable, Mapping
from typing import Unpack

from scopa_learn.art import PanelRow
from scopa_learn.course.steps.card_step import CardStep, Shown
from scopa_learn.course.steps.step import Explanation, Hints, LessonError, Why
from scopa_learn.game import Card, Cards
from scopa_learn.game.cards import CardsLike
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.tries import CARD, CHOICE, NUMBER, Answer
from scopa_learn.widgets.component import Fields


class Show(CardStep):
    """Cards to look at. `captions` gives each card of a spread a few words of its own."""

    def __init__(
        self, captions: Mapping[str, str] | None = None, *, note: Explanation = "", **shown: Unpack[Shown]
    ) -> None:
        if captions:
            shown["cards"] = list(captions)
        super().__init__(shown, ask="")
        self.captions = list((captions or {}).values())
        self.done, self.note = True, Why.of(note)
        self.set_trait("solved", True)
        self._say(self.note.text, "plain", self.note.mark)

    @property
    def comes_back(self) -> bool:
        return False

    def still_rows(self) -> list[PanelRow]:
        captions = " · ".join(map(str, self.captions))
        return [*super().still_rows(), PanelRow(captions), PanelRow(str(self.note.text))]

    def __repr__(self) -> str:
        in_play = [self.table.view.hand, self.table.view.table] if self.table else []
        rows = [*in_play, *self.rows.values(), self.cards]
        return f"<Show: {' | '.join(str(row) for row in rows if row)}>"


class Pick(CardStep):
    """Tap every card of `answer`: among `cards`, or else the `rows`, or else the hand and table."""

    def __init__(
        self,
        *,
        answer: CardsLike,
        ask: str,
        hints: Hints = (),
        praise: Explanation = "",
        wrong: Mapping[str, Explanation] | None = None,
        otherwise: Explanation = "",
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
        self._act(f"answer {card}")

    def _judge(self, given: str) -> None:
        if given not in map(str, self.choices):
            raise ValueError(f"{given} is not on offer")
        card = Card.of(given)
        if card not in self.answer:
            self.badges[card] = "sl-wrong"
            why, named = self.wrong.get(card, self.otherwise), _("That is the {card}.").format(card=card.name)
            self._refuse(Answer(CARD, given), Why(why.text or _("Try another."), mark=why.mark), named)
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

    def _nudge(self) -> str:
        left = len(self.answer) - len(self.found)
        text = ngettext("There is {count} card to find.", "There are {count} cards to find.", left)
        return text.format(count=left)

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
        wrong: Mapping[str, Explanation] | Mapping[int, Explanation],
        hints: Hints = (),
        praise: Explanation = "",
        **shown: Unpack[Shown],
    ) -> None:
        super().__init__(shown, ask, hints, praise)
        self.answer = _label(answer)
        self.missed: set[str] = set()
        self.wrong = {_label(choice): Why.of(text) for choice, text in wrong.items()}
        self.order: list[str] | None = None  # of the choices, where they are not to be sorted
        if not self.wrong or self.answer in self.wrong:
            raise LessonError(_("A question needs at least one wrong choice that is not its answer."))

    @property
    def choices(self) -> list[str]:
        """The choices, sorted as they read in the present language so that their places give nothing away."""
        return self.order or sorted([self.answer, *self.wrong], key=lambda choice: reading_order(str(choice)))

    @property
    def is_wordy(self) -> bool:
        """Whether the choices are too long to stand side by side."""
        return sum(len(str(choice)) for choice in self.choices) > 45

    @property
    def moment(self) -> Hashable:
        return self.done, tuple(self.choices)

    def still_rows(self) -> list[PanelRow]:
        return [*super().still_rows(), *(PanelRow(f"• {choice}") for choice in self.choices)]

    def choose(self, number: int) -> None:
        self._act(f"answer {[*self.wrong, self.answer].index(self.choices[number])}")

    def _judge(self, given: str) -> None:
        if given not in map(str, range(len(self.choices))):
            raise ValueError(f"{given} is not on offer")
        choice = [*self.wrong, self.answer][int(given)]
        if choice == self.answer:
            self._succeed()
        else:
            self.missed.add(choice)
            self._refuse(Answer(CHOICE, given), self.wrong[choice])

    def _instructions(self) -> str:
        return _("Choose an answer.")

    def _point_at_answer(self) -> None:
        self._say(_("The answer is: {answer}").format(answer=self.answer), "hint")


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
        praise: Explanation = "",
        wrong: Mapping[float, Explanation] | Mapping[int, Explanation] | None = None,
        otherwise: Explanation = "",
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
        self._act("answer " + fields.get("number", ""))

    def _judge(self, given: str) -> None:
        typed = re.fullmatch(r"\s*([-+]?\d{1,6}(?:[.,]\d{0,6})?)\s*%?\s*", given)
        if not typed:
            self._say(_("Write the number in digits, then press Check."), "warning")
            return
        number = float(typed[1].replace(",", "."))
        self.tries.append(number)
        if self._is_near(number, self.answer):
            self._succeed()
            return
        likely = min(self.wrong, key=lambda wrong: abs(wrong - number), default=None)
        why = self.wrong[likely] if likely is not None and self._is_near(number, likely) else self.otherwise
        way = _("{number} is too high.") if number > self.answer else _("{number} is too low.")
        answer = Answer(NUMBER, f"{number:f}".rstrip("0").rstrip("."))
        self._refuse(answer, why, way.format(number=typed[1]))

    def _is_near(self, number: float, target: float) -> bool:
        return round(abs(number - target), 9) <= self.tolerance

    def _instructions(self) -> str:
        return _("Type or tap a number, then press Check.")

    def _point_at_answer(self) -> None:
        answer = joined(" ", filter(None, [str(round(self.answer)), self.unit]))
        self._say(_("The answer is: {answer}").format(answer=answer), "hint")


def reading_order(text: str) -> str:
    """A key that sorts texts alphabetically, but with 9 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), text.casefold())


def _label(choice: str | int) -> str:
    """A choice as text. A notebook's own is left untranslated, as two may have one translation."""
    return choice if isinstance(choice, str) else str(choice)
