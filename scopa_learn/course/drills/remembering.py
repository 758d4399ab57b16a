"""Remembering what has gone: watch a round from its deal, then answer with the cards put away."""

from collections.abc import Callable

from scopa_learn.course.drills.drill import Detail, Drill, ExerciseKind, only_if, shuffler
from scopa_learn.course.drills.watch import Watch
from scopa_learn.course.steps.card_step import CardStep
from scopa_learn.course.steps.quiz import Pick, Question
from scopa_learn.course.steps.step import Step, Why
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Round, Suit
from scopa_learn.i18n import N_, _, joined
from scopa_learn.widgets.narration import tell_play
from scopa_learn.widgets.seating import Seating

MOVES = {1: 4, 2: 6, 3: 10, 4: 16}  # to watch, by level
CHOICES = 6
_PLACES = (N_("In my pile"), N_("In their pile"), N_("On the table"), N_("Not seen yet"))


def _gone(at: Round) -> Cards:
    return at.piles[0].plus(at.piles[1])


def _is_due(at: Round, level: int) -> bool:
    return len(at.history) == MOVES[level] and len(_gone(at)) >= 4


def _whereabouts(at: Round, card: Card) -> str:
    """What the learner saw become of a card."""
    for play in at.history:
        if play.move.taken and card in (play.move.card, *play.move.taken):
            return tell_play(play, Seating(at.rules, 0))
    if card in at.table:
        return _("The {card} is still on the table.").format(card=card.name)
    if card in at.hands[0]:
        return _("The {card} is in your hand.").format(card=card.name)
    return _("The {card} has not been seen yet.").format(card=card.name)


def _count(at: Round, ask: str, cards: Cards, most: int) -> Question:
    def why_not(count: int) -> Why:
        if not cards:
            return Why(_("Look through the piles: there are none."))
        text = _("More than that: the {cards}.") if count < len(cards) else _("Fewer: only the {cards}.")
        return Why(text.format(cards=cards.names), mark=cards)

    return Question(
        ask=ask,
        answer=len(cards),
        wrong={count: why_not(count) for count in range(most + 1) if count != len(cards)},
        hints=_("Both the card that captures and the cards that it takes go to the pile."),
        praise=_("Yes: the {cards}.").format(cards=cards.names) if cards else "",
    )


def _watched(brief: str, ask: Callable[[Round, Detail], CardStep]) -> Callable[[Round, Detail], Step]:
    return lambda at, detail: Watch(at, _(brief), ask(at, detail))


def _sevens(at: Round, _detail: Detail) -> int:
    return len(_gone(at).of_value(7))


def _has_sevens(at: Round, level: int) -> list[Detail]:
    return only_if(_is_due(at, level) and _gone(at).plus(at.table).of_value(7))


def _sevens_gone(at: Round, _detail: Detail) -> CardStep:
    return _count(at, _("How many sevens have been captured?"), _gone(at).of_value(7), len(Suit))


def _coins(at: Round, _detail: Detail) -> int:
    return len(at.piles[0].of_suit(Suit.COINS))


def _has_coins(at: Round, level: int) -> list[Detail]:
    return only_if(_is_due(at, level) and 1 <= len(at.piles[0].of_suit(Suit.COINS)) <= CHOICES)


def _coins_won(at: Round, _detail: Detail) -> CardStep:
    return _count(at, _("How many coins are in your pile?"), at.piles[0].of_suit(Suit.COINS), CHOICES)


def _of_value(at: Round, detail: Detail) -> int:
    return len(_gone(at).of_value(int(detail)))


def _values_seen(at: Round, level: int) -> list[Detail]:
    return sorted({str(card.value) for card in _gone(at)}) if _is_due(at, level) else []


def _value_gone(at: Round, detail: Detail) -> CardStep:
    ask = _("How many cards worth {value} have been captured?").format(value=detail)
    return _count(at, ask, _gone(at).of_value(int(detail)), len(Suit))


def _any(at: Round, level: int) -> list[Detail]:
    return only_if(_is_due(at, level))


def _pick_gone(at: Round, detail: Detail) -> CardStep:
    chance, gone = shuffler(at, detail), _gone(at)
    answer = Cards.of(chance.sample(gone, chance.choice([2, 3])))
    others = chance.sample(DECK.without(gone), CHOICES - len(answer))
    return Pick(
        cards=answer.plus(others),
        answer=answer,
        ask=_("Tap every card that is now in a pile."),
        wrong={str(card): _whereabouts(at, card) for card in others},
        hints=_("Both the card that captures and the cards that it takes go to the pile."),
        praise=_("Yes: the {cards}.").format(cards=answer.names),
    )


def _settebello_seen(at: Round, level: int) -> list[Detail]:
    return only_if(_is_due(at, level) and SETTEBELLO not in at.hands[0] and _has_sevens(at, level))


def _settebello_place(at: Round, _detail: Detail) -> int:
    """Where the settebello is, as an index into `_PLACES`."""
    groups = (*at.piles, at.table, at.view(0).unseen)
    return next(place for place, cards in enumerate(groups) if SETTEBELLO in cards)


def _find_settebello(at: Round, detail: Detail) -> CardStep:
    places = [_(place) for place in _PLACES]
    answer, told = places[_settebello_place(at, detail)], _whereabouts(at, SETTEBELLO)
    return Question(
        ask=_("Where is the settebello?"),
        answer=answer,
        wrong={place: Why(told, mark=[SETTEBELLO]) for place in places if place != answer},
        praise=joined(" ", [_("That's right."), told]),
    )


_SEVENS = N_("Watch the play, and keep track of the sevens.")
_COINS = N_("Watch the play, and count the coins that you win.")
_ALL = N_("Watch the play, and remember what is captured.")

DRILL = Drill(
    "memory",
    N_("Remember what has gone"),
    N_("Watch some play, then say where the cards went."),
    "7b 7s 7d",
    "counting-cards",
    (
        ExerciseKind("sevens-gone", (1, 2, 3, 4), _has_sevens, _watched(_SEVENS, _sevens_gone), _sevens),
        ExerciseKind("coins-won", (1, 2, 3, 4), _has_coins, _watched(_COINS, _coins_won), _coins),
        ExerciseKind(
            "find-settebello",
            (1, 2),
            _settebello_seen,
            _watched(_SEVENS, _find_settebello),
            _settebello_place,
        ),
        ExerciseKind("pick-gone", (2, 3, 4), _any, _watched(_ALL, _pick_gone)),
        ExerciseKind("value-gone", (3, 4), _values_seen, _watched(_ALL, _value_gone), _of_value),
    ),
)
