"""Reading cards that have no corner values."""

from scopa_learn.course.drills.drill import Detail, Drill, ExerciseKind, only_if, shuffler
from scopa_learn.course.drills.unnamed import UnnamedNumber, UnnamedPick, UnnamedQuestion
from scopa_learn.course.steps.step import Step
from scopa_learn.game import DECK, Card, Round, Suit
from scopa_learn.game.cards import CAVALLO, FANTE, RE
from scopa_learn.i18n import N_, _, joined

FIGURES = (FANTE, CAVALLO, RE)
_FIGURE_CLUES = {
    FANTE: N_("The Fante stands on foot, has no crown and is worth 8."),
    CAVALLO: N_("The Cavallo rides a horse and is worth 9."),
    RE: N_("The Re wears a crown and is worth 10."),
}
_SUIT_CLUES = {
    Suit.COINS: N_("Coins are round and gold."),
    Suit.CUPS: N_("Cups are red, with a stem and a foot."),
    Suit.SWORDS: N_("Swords are blue blades with a hilt."),
    Suit.CLUBS: N_("Clubs are knotted green cudgels."),
}


def _mistaken_for(card: Card, value: int) -> str:
    """Why `card` is not of this value."""
    if value in FIGURES:
        return joined(" ", [_(_FIGURE_CLUES[value]), _("Look at this card again.")])
    if card.value in FIGURES:
        return _("A card with a person on it is a figure, worth 8, 9 or 10.")
    if value < card.value:
        return _("Count the symbols again: there are more than {count}.").format(count=value)
    return _("Count the symbols again: there are fewer than {count}.").format(count=value)


def _not_of_suit(suit: Suit) -> str:
    return joined(" ", [_(_SUIT_CLUES[suit]), _("Look at this card again.")])


def _near(card: Card) -> list[int]:
    """The values that are easily mistaken for this one."""
    values = FIGURES if card.value in FIGURES else range(1, FANTE)
    return sorted((value for value in values if value != card.value), key=lambda v: abs(v - card.value))[:2]


def _named(card: Card) -> str:
    return _("Yes, the {card}, worth {value}.").format(card=card.name, value=card.value)


def _how_to_read(card: Card) -> str:
    if card.value in FIGURES:
        return _("Look for a horse or a crown.")
    return _("Count the symbols one by one.")


def _cards_in_hand(at: Round, level: int) -> list[Detail]:
    lowest = {1: 1, 2: 4, 3: 6}.get(level, FANTE)
    return [str(card) for card in at.hands[0] if card.value >= lowest]


def _name_suit(_at: Round, detail: Detail) -> Step:
    card = Card.of(detail)
    return UnnamedQuestion(
        cards=[card],
        ask=_("Which suit is this?"),
        answer=card.suit.label,
        wrong={suit.label: _not_of_suit(suit) for suit in Suit if suit is not card.suit},
        hints=_("Look at the shape and the colour of the symbol."),
        praise=_named(card),
        corners=False,
    )


def _name_card(at: Round, detail: Detail) -> Step:
    card, chance = Card.of(detail), shuffler(at, detail)
    # Two values in two suits, so that the choices themselves point to none of them.
    value, suit = chance.choice(_near(card)), chance.choice([suit for suit in Suit if suit is not card.suit])
    return UnnamedQuestion(
        cards=[card],
        ask=_("Which card is this?"),
        answer=card.name,
        wrong={
            Card(value, card.suit).name: _mistaken_for(card, value),
            Card(card.value, suit).name: _not_of_suit(suit),
            Card(value, suit).name: _not_of_suit(suit),
        },
        hints=[_how_to_read(card), _(_SUIT_CLUES[card.suit])],
        praise=_named(card),
        corners=False,
    )


def _card_value(_at: Round, detail: Detail) -> Step:
    card = Card.of(detail)
    values = range(1, 6) if card.value < 6 else range(6, RE + 1)
    return UnnamedQuestion(
        cards=[card],
        ask=_("What is this card worth?"),
        answer=card.value,
        wrong={value: _mistaken_for(card, value) for value in values if value != card.value},
        hints=_how_to_read(card),
        praise=_named(card),
        corners=False,
    )


def _values_on_table(at: Round, level: int) -> list[Detail]:
    values = sorted({card.value for card in at.table})
    return [str(value) for value in values if value >= 2 * level] if len(at.table) >= level + 2 else []


def _find_value(at: Round, detail: Detail) -> Step:
    value, cards = int(detail), list(at.table)
    shuffler(at, detail).shuffle(cards)
    worth = _("It is worth {value}.")
    return UnnamedPick(
        cards=cards,
        answer=at.table.of_value(value),
        ask=_("Tap every card that is worth {value}.").format(value=value),
        wrong={str(card): worth.format(value=card.value) for card in at.table if card.value != value},
        hints=_(_FIGURE_CLUES[value]) if value in FIGURES else _how_to_read(DECK.of_value(value)[0]),
        praise=_("Yes, you found the {cards}.").format(cards=at.table.of_value(value).names),
        corners=False,
    )


def _tables_to_add(at: Round, level: int) -> list[Detail]:
    return only_if(len(at.table) == level and at.table[-1].value in FIGURES)


def _add_up(at: Round, detail: Detail) -> Step:
    cards = list(at.table)
    shuffler(at, detail).shuffle(cards)
    return UnnamedNumber(
        cards=cards,
        ask=_("What do these cards add up to?"),
        answer=at.table.total,
        otherwise=_("From the first card on, their values are {values}.").format(
            values=", ".join(str(card.value) for card in cards)
        ),
        hints=_("The Fante is worth 8, the Cavallo 9 and the Re 10."),
        praise=_("Yes: {sum} = {total}.").format(
            sum=" + ".join(str(card.value) for card in cards), total=at.table.total
        ),
        corners=False,
    )


DRILL = Drill(
    "cards",
    N_("Name the cards"),
    N_("Read them as on a real Italian deck, with no numbers in the corners."),
    "8c 9s 10d",
    "the-cards",
    (
        ExerciseKind("name-suit", (1,), _cards_in_hand, _name_suit),
        ExerciseKind("card-value", (1, 2), _cards_in_hand, _card_value),
        ExerciseKind("name-card", (1, 2, 3, 4), _cards_in_hand, _name_card),
        ExerciseKind("find-value", (2, 3, 4), _values_on_table, _find_value),
        ExerciseKind("add-up", (3, 4), _tables_to_add, _add_up),
    ),
    keeps_look=True,
)
