"""The forms of the steps in which no move is played, and the list of every kind."""

from collections.abc import Hashable
from random import Random

from scopa_learn.classroom.editor.editing import Editing
from scopa_learn.classroom.editor.move_form import MoveForm
from scopa_learn.classroom.editor.step_form import StepForm
from scopa_learn.classroom.questions.sources import pick_puzzle, puzzle_source
from scopa_learn.classroom.tasks.task import LEVEL_NAMES
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.checks import MOST_CHOICES
from scopa_learn.course.written.model import ChoiceStep, Paragraph, PickStep, PuzzleStep, WrittenStep
from scopa_learn.game import Card, Cards
from scopa_learn.i18n import _
from scopa_learn.play.card_entry import DECK_ROWS
from scopa_learn.puzzles import THEMES, Puzzle
from scopa_learn.puzzles.library import find
from scopa_learn.widgets.component import Fields
from scopa_learn.widgets.narration import tell_advice


class ParagraphForm(StepForm):
    kind, makes = "paragraph", Paragraph
    name, about = _("Paragraph"), _("A few words beside the next exercise, or to end with.")

    def fields_of(self, step: WrittenStep) -> Fields:
        assert isinstance(step, Paragraph)
        return {"heading": step.heading, "text": step.text}

    def step(self) -> Paragraph:
        return Paragraph(heading=self.text("heading"), text=self.text("text"))


class CardsForm(StepForm):
    """A form with a deck, from which the teacher taps the cards to show."""

    suits = DECK_ROWS

    @property
    def cards(self) -> Cards:
        return Cards.in_order(self.text("cards"))

    def place_of(self, card: Card) -> int | None:
        return 0 if card in self.cards else None

    def tap(self, card: Card) -> None:
        self.put({"cards": _toggled(self.cards, card)})


class ChoiceForm(CardsForm):
    kind, makes = "choice", ChoiceStep
    name, about = _("Question with choices"), _("Pupils choose one of your answers.")

    @property
    def rows(self) -> range:
        """The wrong choices on show: all that have been begun, and one more."""
        every = range(MOST_CHOICES - 1)
        begun = [row for row in every if self.text(f"choice-{row}") or self.text(f"why-{row}")]
        return every[: max(begun, default=-1) + 2]

    def fields_of(self, step: WrittenStep) -> Fields:
        assert isinstance(step, ChoiceStep)
        fields = {name: str(getattr(step, name)) for name in ("ask", "answer", "cards", "hint", "praise")}
        for row, (choice, why) in enumerate(step.wrong):
            fields |= {f"choice-{row}": choice, f"why-{row}": why}
        return fields

    def step(self) -> ChoiceStep:
        rows = [(self.text(f"choice-{row}"), self.text(f"why-{row}")) for row in self.rows]
        return ChoiceStep(
            ask=self.text("ask"),
            answer=self.text("answer"),
            wrong=tuple(row for row in rows if "".join(row).strip()),
            cards=self.cards,
            hint=self.text("hint"),
            praise=self.text("praise"),
        )


class PickForm(CardsForm):
    kind, makes = "pick", PickStep
    name, about = _("Pick the cards"), _("Pupils tap the right cards among those that you lay out.")
    refusals = 0  # each brings the cards that are laid out into sight

    @property
    def answer(self) -> Cards:
        return Cards.of(card for card in Cards.of(self.text("answer")) if card in self.cards)

    def mark(self, card: Card) -> None:
        self.put({"answer": _toggled(self.answer, card)})

    def fields_of(self, step: WrittenStep) -> Fields:
        return {
            name: str(getattr(step, name))
            for name in ("ask", "answer", "cards", "otherwise", "hint", "praise")
        }

    def step(self) -> PickStep:
        if not self.answer:
            self.refusals += 1
            raise LessonError(_("Lay out some cards, then tap the right ones among them."))
        return PickStep(
            ask=self.text("ask"),
            answer=self.answer,
            cards=_shuffled(self.cards),
            otherwise=self.text("otherwise"),
            hint=self.text("hint"),
            praise=self.text("praise"),
        )


class PuzzleForm(StepForm):
    kind, makes = "puzzle", PuzzleStep
    name, about = _("Puzzle from the library"), _("Ready made, with its own hints and explanations.")
    levels, themes, tell = LEVEL_NAMES, THEMES, staticmethod(tell_advice)

    def __init__(self, editing: Editing, key: str = "") -> None:
        super().__init__(editing, key)
        self.level = min(LEVEL_NAMES)
        used = (find(step.puzzle) for step in editing.lesson.steps if isinstance(step, PuzzleStep))
        self._seen = set(map(puzzle_source, filter(None, used)))

    @property
    def moment(self) -> Hashable:
        return self.text("puzzle")

    @property
    def puzzle(self) -> Puzzle | None:
        return find(self.text("puzzle"))

    def set_level(self, level: int) -> None:
        self.level = level

    def draw_puzzle(self, theme: str) -> None:
        with self.trying():
            puzzle = pick_puzzle(theme, self.level, self._seen)
            self._seen.add(puzzle_source(puzzle))
            self.put({"puzzle": puzzle.id})

    def fields_of(self, step: WrittenStep) -> Fields:
        assert isinstance(step, PuzzleStep)
        return {"puzzle": step.puzzle}

    def step(self) -> PuzzleStep:
        if not self.puzzle:
            raise LessonError(_("Tap a theme to draw a puzzle."))
        return PuzzleStep(puzzle=self.puzzle.id)


FORMS: dict[str, type[StepForm]] = {
    form.kind: form for form in (MoveForm, ChoiceForm, PickForm, PuzzleForm, ParagraphForm)
}


def form_of(step: WrittenStep) -> type[StepForm]:
    return next(form for form in FORMS.values() if isinstance(step, form.makes))


def _shuffled(cards: Cards) -> Cards:
    """Always the same order for the same cards. The order of tapping, or of suits, would tell the answer."""
    every = Cards.of(set(cards))
    return Cards(Random(str(every)).sample(every, len(every)))


def _toggled(cards: Cards, card: Card) -> str:
    return str(Cards(each for each in (*cards, card) if each != card or card not in cards))
