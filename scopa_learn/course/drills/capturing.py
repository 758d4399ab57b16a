"""Spotting captures."""

from scopa_learn.course.drills.drill import Detail, Drill, ExerciseKind, only_if, shuffler
from scopa_learn.course.steps.goals import Goal, Miss, sweeps
from scopa_learn.course.steps.quiz import Pick, Question
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.step import Step, Why
from scopa_learn.game import Card, Cards, Move, Round, View, captures
from scopa_learn.i18n import N_, _, joined, ngettext

MOST_WAYS = 4


def _taking(at: Round) -> list[Move]:
    return [move for move in at.legal_moves() if move.taken]


def _is_sized(at: Round, level: int) -> bool:
    """Whether the hand is full and the table is the right size for the level."""
    return len(at.hands[0]) == 3 and level + 1 <= len(at.table) <= level + 3


def _at_least(count: int) -> Goal:
    def goal(_view: View, move: Move) -> Miss | None:
        if len(move.taken) >= count:
            return None
        if not move.taken:
            text = _("The {card} matches no card here, and no cards add up to {value}.")
            return Miss(text.format(card=move.card.name, value=move.card.value))
        text = _("That takes only the {cards}. Another capture takes more cards.")
        return Miss(text.format(cards=move.taken.names))

    return goal


def _move(at: Round, goal: Goal, ask: str, *hints: str) -> Step:
    return Scenario(hand=at.hands[0], table=at.table, goal=goal, ask=ask, hints=hints, guided=False)


def _one_card_captures(at: Round, level: int) -> list[Detail]:
    moves = _taking(at)
    is_hard_enough = all(len(move.taken) >= min(level, 2) for move in moves)
    return only_if(_is_sized(at, level) and len({move.card for move in moves}) == 1 and is_hard_enough)


def _find_capture(at: Round, _detail: Detail) -> Step:
    return _move(
        at,
        _at_least(1),
        _("Only one of your cards can capture. Make the capture."),
        _("For each of your cards, look for the same value, then for cards that add up to it."),
    )


def _has_scopa(at: Round, level: int) -> list[Detail]:
    view = at.view(0)
    is_sized = len(view.hand) > 1 and len(at.table) >= (3 if level > 2 else 2)
    return only_if(is_sized and set(map(view.is_scopa, view.legal_moves())) == {True, False})


def _find_scopa(at: Round, _detail: Detail) -> Step:
    return _move(at, sweeps(), _("Make a scopa."), _("Add up the whole table."))


def _has_biggest(at: Round, level: int) -> list[Detail]:
    sizes = {len(move.taken) for move in _taking(at)}
    return only_if(_is_sized(at, level) and len(sizes) > 1 and max(sizes) >= (3 if level == 4 else 2))


def _take_most(at: Round, _detail: Detail) -> Step:
    most = max(len(move.taken) for move in at.legal_moves())
    return _move(
        at,
        _at_least(most),
        _("Take as many cards as you can."),
        _("Start with the lowest cards on the table, and see what they add up to."),
        ngettext("You can take {count} card.", "You can take {count} cards.", most).format(count=most),
    )


def _takers(at: Round, level: int) -> list[Detail]:
    """Cards of the hand that can take some of the table, but not all of it."""
    if not _is_sized(at, level):
        return []
    reach = {card: _within_reach(at, card) for card in at.hands[0]}
    return [str(card) for card, cards in reach.items() if min(level, 2) <= len(cards) < len(at.table)]


def _within_reach(at: Round, card: Card) -> Cards:
    return Cards.of({taken for option in captures(at.rules, card, at.table) for taken in option})


def _pick_taken(at: Round, detail: Detail) -> Step:
    card, table = Card.of(detail), list(at.table)
    shuffler(at, detail).shuffle(table)
    reach = _within_reach(at, card)

    def why_not(other: Card) -> str | Why:
        if other.value > card.value:
            return _("It is worth more than {value}.").format(value=card.value)
        if at.table.of_value(card.value):
            return _single_first(at, card)
        text = _("It needs {rest} more to make {value}, and the other cards cannot give that.")
        return text.format(rest=card.value - other.value, value=card.value)

    return Pick(
        cards=table,
        answer=reach,
        ask=_("You play the {card}. Tap every card that it could take.").format(card=card.name),
        wrong={str(other): why_not(other) for other in at.table.without(reach)},
        hints=_("A card of the same value comes first. If there is none, look for every sum."),
        praise=_ways(at, card),
    )


def _single_first(at: Round, card: Card) -> Why:
    text = _("A card worth {value} is on the table, so no sum may be taken.")
    return Why(text.format(value=card.value), mark=at.table.of_value(card.value))


def _ways(at: Round, card: Card) -> str:
    options = captures(at.rules, card, at.table)
    if len(options) == 1:
        return _("Yes: it can only take the {cards}.").format(cards=options[0].names)
    if len(options[0]) == 1:
        return _("Yes: it can take any one of the cards worth {value}.").format(value=card.value)
    sums = joined(_(" or "), (option.addition for option in options))
    return _("Yes: it can take {sums}.").format(sums=sums)


def _countable(at: Round, level: int) -> list[Detail]:
    """Cards with a choice of captures, or with sums that the single card forbids."""
    if not _is_sized(at, level):
        return []
    ways = {card: len(captures(at.rules, card, at.table)) for card in at.hands[0]}
    return [str(card) for card, count in ways.items() if count <= MOST_WAYS and count + _barred(at, card) > 1]


def _barred(at: Round, card: Card) -> int:
    """How many sums it would have, were its match not on the table."""
    twins = at.table.of_value(card.value)
    return len(captures(at.rules, card, at.table.without(twins))) if twins else 0


def _count_ways(at: Round, detail: Detail) -> Step:
    card = Card.of(detail)
    options = captures(at.rules, card, at.table)

    def why_not(count: int) -> Why:
        reach = _within_reach(at, card)
        if count < len(options):
            text = _("There are more. One of them takes the {cards}.")
            return Why(text.format(cards=options[-1].names), mark=options[-1])
        if _barred(at, card):
            return _single_first(at, card)
        return Why(_("There are fewer. It can reach only the {cards}.").format(cards=reach.names), mark=reach)

    return Question(
        rows={_("Table"): at.table, _("Your card"): [card]},
        ask=_("How many different captures can your card make?"),
        answer=len(options),
        wrong={count: why_not(count) for count in range(MOST_WAYS + 1) if count != len(options)},
        hints=_("A card of the same value comes first. If there is none, look for every sum."),
        praise=_ways(at, card),
    )


DRILL = Drill(
    "captures",
    N_("Spot the capture"),
    N_("Find matches, sums and scope, on tables that grow as you do."),
    "3s 4b 7c",
    "capturing",
    (
        ExerciseKind("find-capture", (1, 2, 3), _one_card_captures, _find_capture),
        ExerciseKind("pick-taken", (1, 2, 3, 4), _takers, _pick_taken),
        ExerciseKind("find-scopa", (2, 3), _has_scopa, _find_scopa),
        ExerciseKind("take-most", (3, 4), _has_biggest, _take_most),
        ExerciseKind(
            "count-ways",
            (3, 4),
            _countable,
            _count_ways,
            lambda at, card: len(captures(at.rules, card, at.table)),
        ),
    ),
)
