"""Working out the primiera."""

from scopa_learn.course.drills.drill import Detail, Drill, ExerciseKind, only_if
from scopa_learn.course.steps.quiz import Number, Pick, Question
from scopa_learn.course.steps.round_history import by_suit
from scopa_learn.course.steps.step import Step, Why
from scopa_learn.game import Card, Cards, Point, Round, Suit, primiera
from scopa_learn.game.points import PRIMIERA_VALUES, primiera_cards
from scopa_learn.i18n import N_, _, joined

_ORDER = N_("From the best down: 7, 6, Ace, 5, 4, 3, 2, then the figures.")
_VALUES = N_("A 7 counts 21, a 6 18, an Ace 16, a 5 15, a 4 14, a 3 13, a 2 12 and a figure 10.")


def _worth(card: Card) -> int:
    return PRIMIERA_VALUES[card.value]


def _has_one_best(cards: Cards) -> bool:
    """Whether one card counts more than every other. Two figures tie, and either would be right."""
    worths = [_worth(card) for card in cards]
    return bool(worths) and worths.count(max(worths)) == 1


def _sum(pile: Cards) -> str:
    return " + ".join(str(_worth(card)) for card in primiera_cards(pile))


def _beaten(pile: Cards) -> dict[str, str]:
    text = _("It counts {points}, and another card of its suit counts more.")
    return {str(card): text.format(points=_worth(card)) for card in pile.without(primiera_cards(pile))}


def _suits_to_rank(at: Round, level: int) -> list[Detail]:
    suits = {suit: at.piles[0].of_suit(suit) for suit in Suit}
    return [
        str(suit)
        for suit, cards in suits.items()
        if len(cards) == level + 2 and _has_one_best(cards) and (level == 1 or not cards.of_value(7))
    ]


def _best_of_suit(at: Round, detail: Detail) -> Step:
    cards = at.piles[0].of_suit(Suit(detail))
    (best,) = primiera_cards(cards)
    return Pick(
        cards=cards,
        answer=[best],
        ask=_("Which of these cards counts most for the primiera?"),
        wrong=_beaten(cards),
        hints=_(_ORDER),
        praise=_("Yes, the {card} counts {points}.").format(card=best.name, points=_worth(best)),
    )


def _full_piles(at: Round, level: int) -> list[Detail]:
    pile = at.piles[0]
    is_sized = 2 * level + 3 <= len(pile) <= 2 * level + 4
    return only_if(is_sized and all(_has_one_best(pile.of_suit(suit)) for suit in Suit))


def _pick_four(at: Round, _detail: Detail) -> Step:
    pile = at.piles[0]
    return Pick(
        cards=by_suit(pile),
        answer=primiera_cards(pile),
        ask=_("This is your pile. Tap the four cards of your primiera."),
        wrong=_beaten(pile),
        hints=[_("Take the best card of each suit."), _(_ORDER)],
        praise=_("Yes: {sum} = {total}.").format(sum=_sum(pile), total=primiera(pile)),
    )


def _piles_to_add(at: Round, level: int) -> list[Detail]:
    if level > 2:
        return _full_piles(at, level - 1)
    return ["best"] if primiera(at.piles[0]) else []


def _add_primiera(at: Round, detail: Detail) -> Step:
    pile = primiera_cards(at.piles[0]) if detail == "best" else at.piles[0]
    best, total = primiera_cards(pile), primiera(pile) or 0
    own_values = joined(" ", [_("The primiera has values of its own."), _(_VALUES)])
    return Number(
        cards=by_suit(pile),
        ask=_("What is the primiera of these cards worth?"),
        answer=total,
        wrong={best.total: own_values} if best.total != total else {},  # four Re make 40 either way
        otherwise=Why(_("The marked cards count {sum}.").format(sum=_sum(pile)), mark=best),
        hints=[_("Take the best card of each suit."), _(_VALUES)],
        praise=_("Yes: {sum} = {total}.").format(sum=_sum(pile), total=total),
    )


def _contests(at: Round, level: int) -> list[Detail]:
    if not all(len(Suit) <= len(pile) <= 2 * level for pile in at.piles):
        return []
    own, other = map(primiera, at.piles)
    if own and other:
        return only_if(abs(own - other) <= (12 if level == 3 else 5))
    # A missing suit is worth asking about when the pile that lacks it has more sevens.
    short, full = at.piles if other else reversed(at.piles)
    return only_if((own or other) and len(short.of_value(7)) > len(full.of_value(7)))


def _who_wins(at: Round, _detail: Detail) -> Step:
    def account(pile: Cards, whole: str, lacking: str) -> str:
        missing = [suit.label for suit in Suit if not pile.of_suit(suit)]
        if missing:
            return lacking.format(suit=missing[0])
        return whole.format(sum=_sum(pile), total=primiera(pile))

    own = account(at.piles[0], _("You have {sum} = {total}."), _("You have no {suit}, so no primiera."))
    other = account(at.piles[1], _("They have {sum} = {total}."), _("They have no {suit}, so no primiera."))
    choices = {(1, 0): _("I do"), (0, 1): _("They do"), (0, 0): _("Nobody does")}
    mine, theirs = at.score()[Point.PRIMIERA].points
    answer = choices.pop((mine, theirs))
    counted = [card for pile in at.piles for card in primiera_cards(pile)]
    return Question(
        rows={_("Their pile"): by_suit(at.piles[1]), _("Your pile"): by_suit(at.piles[0])},
        ask=_("With these piles, who wins the primiera?"),
        answer=answer,
        wrong=dict.fromkeys(choices.values(), Why(joined(" ", [_("Not quite."), own, other]), mark=counted)),
        hints=[_("First check that each pile has all four suits."), _(_VALUES)],
        praise=Why(joined(" ", [_("That's right."), own, other]), mark=counted),
    )


DRILL = Drill(
    "primiera",
    N_("Count the primiera"),
    N_("Pick the best card of each suit, add them up and see who wins."),
    "1s 6c 7d",
    "primiera",
    (
        ExerciseKind("best-of-suit", (1, 2), _suits_to_rank, _best_of_suit),
        ExerciseKind("pick-primiera", (1, 2, 3, 4), _full_piles, _pick_four),
        ExerciseKind("add-primiera", (2, 3, 4), _piles_to_add, _add_primiera),
        ExerciseKind("primiera-winner", (3, 4), _contests, _who_wins),
    ),
)
