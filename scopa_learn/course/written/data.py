"""A lesson as lists, strings and numbers, for JSON. Links and notebooks hold it, so the format only grows."""

from dataclasses import replace

from scopa_learn.course.steps.step import LessonError, read_moves
from scopa_learn.course.written.calls import notation
from scopa_learn.course.written.checks import MOST_STEPS, blaming, checked, require_at_most
from scopa_learn.course.written.model import (
    ChoiceStep,
    MoveStep,
    Paragraph,
    PickStep,
    PuzzleStep,
    WrittenLesson,
    WrittenStep,
    WrittenTurn,
    WrongMove,
)
from scopa_learn.game import Cards, Move
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.pages.board_link import read_dealt, write_dealt

FORMAT = 1


def to_data(lesson: WrittenLesson) -> list[object]:
    return [FORMAT, lesson.title, list(map(step_to_data, lesson.steps))]


def from_data(data: object) -> WrittenLesson:
    """The checked lesson that `to_data` wrote. Anything else raises a `LessonError`."""
    return checked(unchecked_from_data(data))


def unchecked_from_data(data: object) -> WrittenLesson:
    """The same, but a step may be unplayable, as one whose puzzle has left the library."""
    match data:
        case [int(version), *_rest] if version > FORMAT:
            raise LessonError(_("This lesson was made with a newer Scopa Learn."))
        case [1, str(title), list(steps)]:
            require_at_most(steps, MOST_STEPS, _("A lesson can have up to {most} steps."))
            return WrittenLesson(title, tuple(map(step_from_data, steps)))
    raise _damaged()


def step_to_data(step: WrittenStep) -> list[object]:
    if isinstance(step, Paragraph):
        return ["text", step.key, step.heading, step.text]
    if isinstance(step, PuzzleStep):
        return ["puzzle", step.key, step.puzzle]
    head = [step.key, step.ask, step.hint, step.praise, write_dealt(step.setup) if step.setup else ""]
    if isinstance(step, MoveStep):
        return ["move", *head, str(step.setup.stock), step.show_hands, list(map(_turn_to_data, step.turns))]
    if isinstance(step, ChoiceStep):
        return ["choice", *head, str(step.cards), step.answer, list(map(list, step.wrong))]
    return ["pick", *head, str(step.cards), str(step.answer), step.otherwise]


def step_from_data(data: object) -> WrittenStep:
    """The step that `step_to_data` wrote, unchecked, so that an unfinished one can be kept as a draft."""
    with blaming():
        match data:
            case ["text", str(key), str(heading), str(text)]:
                return Paragraph(key=key, heading=heading, text=text)
            case ["puzzle", str(key), str(puzzle)]:
                return PuzzleStep(key=key, puzzle=puzzle)
            case [kind, str(key), str(ask), str(hint), str(praise), str(position), str(cards), *rest]:
                step = _exercise(
                    kind, read_dealt(position) if position else None, Cards.in_order(cards), rest
                )
                return replace(step, key=key, ask=ask, hint=hint, praise=praise)
    raise _damaged()


def _exercise(
    kind: object, setup: Setup | None, cards: Cards, rest: object
) -> MoveStep | ChoiceStep | PickStep:
    match kind, rest:
        case "move", [bool(show_hands), list(turns)] if setup:
            read = tuple(map(_turn_from_data, turns))
            return MoveStep(setup=replace(setup, stock=cards), turns=read, show_hands=show_hands)
        case "choice", [str(answer), list(wrong)]:
            return ChoiceStep(
                ask="", answer=answer, wrong=tuple(map(_choice, wrong)), cards=cards, setup=setup
            )
        case "pick", [str(answer), str(otherwise)]:
            return PickStep(ask="", answer=Cards.of(answer), cards=cards, setup=setup, otherwise=otherwise)
    raise _damaged()


def _turn_to_data(turn: WrittenTurn) -> list[object]:
    wrong = [[str(each.move), each.text, notation(each.reply)] for each in turn.wrong]
    return [notation(turn.right), notation(turn.reply), wrong]


def _turn_from_data(data: object) -> WrittenTurn:
    match data:
        case [str(right), str(reply), list(wrong)]:
            return WrittenTurn(
                right=read_moves(right), reply=read_moves(reply), wrong=tuple(map(_wrong, wrong))
            )
    raise _damaged()


def _wrong(data: object) -> WrongMove:
    match data:
        case [str(move), str(text), str(reply)]:
            return WrongMove(Move.of(move), text, read_moves(reply))
    raise _damaged()


def _choice(data: object) -> tuple[str, str]:
    match data:
        case [str(choice), str(why)]:
            return choice, why
    raise _damaged()


def _damaged() -> LessonError:
    return LessonError(_("The lesson is damaged, or is not one that the editor made."))
