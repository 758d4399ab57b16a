"""Leaving a table that cannot be swept."""

from dataclasses import replace

from scopa_learn.course.drills.drill import Detail, Drill, ExerciseKind, only_if
from scopa_learn.course.steps.goals import leaves_no_sweep
from scopa_learn.course.steps.quiz import Question
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.step import Step, Why
from scopa_learn.game import DECK, Move, Round, View, captures
from scopa_learn.game.captures import sweepers
from scopa_learn.game.cards import NO_CARDS, RE
from scopa_learn.i18n import N_, _, joined

_ADD_UP = N_("For each move, add up what it leaves on the table. No card can sweep more than 10.")


def _safe(view: View) -> list[Move]:
    goal = leaves_no_sweep()
    return [move for move in view.legal_moves() if goal(view, move) is None]


def _uncounted(at: Round) -> View:
    """The position for someone who remembers nothing of the piles."""
    return replace(at.view(0), piles=(NO_CARDS, NO_CARDS))


def _is_a_choice(at: Round) -> bool:
    """Whether only some moves are safe, and none is a scopa, which would make the choice too easy."""
    view = at.view(0)
    moves = view.legal_moves()
    return len(view.hand) > 1 and not any(map(view.is_scopa, moves)) and 0 < len(_safe(view)) < len(moves)


def _is_plain_choice(at: Round) -> bool:
    """Whether there is a choice that does not depend on the piles, which are not shown."""
    return _is_a_choice(at) and _safe(at.view(0)) == _safe(_uncounted(at))


def _discards(at: Round, level: int) -> list[Detail]:
    is_sized = len(at.hands[0]) == 3 and len(at.table) >= (1 if level < 3 else 2)
    return only_if(is_sized and not any(move.taken for move in at.legal_moves()) and _is_plain_choice(at))


def _captures(at: Round, level: int) -> list[Detail]:
    moves = at.legal_moves()
    if len(at.table) < level or not any(move.taken for move in moves) or not _is_plain_choice(at):
        return []
    safe = _safe(at.view(0))
    return only_if(any(move.taken for move in moves if move not in safe) and (level < 4 or len(safe) == 1))


def _safe_move(at: Round, _detail: Detail) -> Step:
    can_capture = any(move.taken for move in at.legal_moves())
    return Scenario(
        hand=at.hands[0],
        table=at.table,
        goal=leaves_no_sweep(),
        ask=_("Play a move that leaves no scopa.")
        if can_capture
        else _("Lay down a card that leaves no scopa."),
        hints=_(_ADD_UP),
        praise=_("Safe: your opponent cannot sweep this table."),
    )


def _counted(at: Round, _level: int) -> list[Detail]:
    return only_if(_is_a_choice(at) and not _safe(_uncounted(at)) and len(_spent(at)) > 1)


def _spent(at: Round) -> list[int]:
    """The values of which no card is unseen."""
    unseen = at.view(0).unseen
    return [value for value in range(1, RE + 1) if not unseen.of_value(value)]


def _safe_by_counting(at: Round, _detail: Detail) -> Step:
    ask = _("You have seen all four cards of these values: {values}. Leave no scopa.")
    return Scenario(
        hand=at.hands[0],
        table=at.table,
        piles=at.piles,
        scope=at.scope,
        stock=len(at.stock),
        last_capture=at.last_capture,
        goal=leaves_no_sweep(),
        ask=ask.format(values=", ".join(map(str, _spent(at)))),
        hints=_("Leave a total that only a card you have already seen could sweep."),
        praise=_("Safe: your opponent cannot sweep this table."),
    )


def _tables(at: Round, level: int) -> list[Detail]:
    return only_if(len(at.table) == level + 1 and 6 <= at.table.total <= 13)


def _sweeping_value(at: Round, _detail: Detail) -> int | None:
    return next((card.value for card in sweepers(at.rules, DECK.without(at.table), at.table)), None)


def _name_sweeper(at: Round, detail: Detail) -> Step:
    table, none, answer = at.table, _("None"), _sweeping_value(at, detail)
    added = _("The table adds up to {sum} = {total}.").format(sum=table.addition, total=table.total)

    def why_not(value: int) -> Why:
        options = captures(at.rules, DECK.of_value(value).without(table)[0], table)
        if not options:
            return Why(_("A card worth {value} takes nothing here.").format(value=value))
        left = table.without(options[-1])
        text = _("A card worth {value} could take the {taken}, but it would leave the {left}.")
        return Why(text.format(value=value, taken=options[-1].names, left=left.names), mark=left)

    wrong = {str(value): why_not(value) for value in range(6, RE + 1) if value != answer}
    if answer:
        wrong[none] = Why(_("These cards add up to 10 or less, so one card can take them all."))
    return Question(
        cards=table,
        ask=_("Which value would sweep this table?"),
        answer=answer or none,
        wrong=wrong,
        hints=_("Add up the whole table."),
        praise=joined(" ", [_("That's right."), added]),
    )


DRILL = Drill(
    "safe-discards",
    N_("Leave a safe table"),
    N_("Choose the move that gives no scopa away."),
    "2b 5s 6c",
    "safe-tables",
    (
        ExerciseKind("name-sweeper", (1, 2), _tables, _name_sweeper, _sweeping_value),
        ExerciseKind("safe-discard", (1, 2, 3), _discards, _safe_move),
        ExerciseKind("safe-move", (2, 3, 4), _captures, _safe_move),
        ExerciseKind("safe-by-counting", (4,), _counted, _safe_by_counting),
    ),
)
