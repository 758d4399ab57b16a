"""Which rule a move breaks, and how to say so in a way that teaches it."""

from enum import StrEnum, auto

from scopa_learn.game.captures import capture_options, forbidden_by, sums_wanted, takes_all
from scopa_learn.game.cards import ACE, NO_CARDS, Cards, rank_name
from scopa_learn.game.errors import ScopaError
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.game.matta import MATTA, PLAIN, as_counted, total_of, value_of
from scopa_learn.game.moves import Move
from scopa_learn.game.rules import Rules
from scopa_learn.i18n import N_, _


class Rule(StrEnum):
    """What a move can break. A house rule goes by the name of its switch, and need not be listed here."""

    ROUND_OVER = auto()
    IN_HAND = auto()
    ON_TABLE = auto()
    MUST_CAPTURE = auto()
    ONE_CAPTURE = auto()
    EQUAL_VALUE = auto()
    SUM = auto()
    SINGLE_FIRST = auto()
    FACES_TAKE_SUMS = auto()
    FEWEST_CARDS = auto()
    ACE_TAKES_ALL = auto()
    ACE_TAKES_ACE = auto()
    FIFTEEN = auto()
    ALSO_FIFTEEN = auto()
    ACE_OR_FIFTEEN = auto()
    SINGLE_OR_FIFTEEN = auto()


_REFUSALS: dict[str, str] = {
    Rule.ROUND_OVER: N_("The round is over: there are no cards left to play."),
    Rule.IN_HAND: N_("The {card} is not in your hand."),
    Rule.ON_TABLE: N_("You can only take what is on the table, and the {example} is not there."),
    Rule.MUST_CAPTURE: N_("A card that can capture must capture, and your {rank} can take the {example}."),
    Rule.ONE_CAPTURE: N_(
        "A card makes one capture only: your {rank} takes one card or one sum, not {taken}."
    ),
    Rule.EQUAL_VALUE: N_(
        "Your {card} cannot take the {taken_names}: the values must match, and {value} is not {total}."
    ),
    Rule.SUM: N_("{taken} makes {total}, but your {card} needs a sum of exactly {value}."),
    Rule.SINGLE_FIRST: N_("A {rank} is on the table, so your {rank} must take it, not {taken}."),
    Rule.SINGLE_OR_FIFTEEN: N_(
        "A {rank} is on the table, so your {rank} must take it or make 15, not take {taken}."
    ),
    Rule.ACE_TAKES_ACE: N_("An Ace is on the table, so your Ace takes just one Ace and nothing else."),
    Rule.ACE_OR_FIFTEEN: N_(
        "An Ace is on the table, so your Ace takes one Ace or makes 15: {value} + {taken} makes {both}."
    ),
    **{rule.switch: rule.refusal for rule in HOUSE_RULES if rule.refusal},
}


class IllegalMove(ScopaError):
    """`move` breaks `rule`. `example` holds the cards that show it, such as the capture that was due."""

    def __init__(self, rule: str, move: Move, example: Cards = NO_CARDS, matta_value: int = PLAIN) -> None:
        super().__init__(rule, move, example, matta_value)
        self.rule, self.move, self.example, self.matta_value = rule, move, example, matta_value

    def __str__(self) -> str:
        card, taken = self.move.card, as_counted(self.move.taken, self.matta_value)
        value = value_of(card, self.matta_value)
        refusal = _(_REFUSALS[self.rule]).format(
            card=card.name,
            rank=rank_name(value),
            value=value,
            taken=taken.addition,
            taken_names=self.move.taken.names,
            total=taken.total,
            both=value + taken.total,
            example=self.example.names,
        )
        if self.matta_value == PLAIN:
            return refusal
        note = _("The {card} is the matta, and counts as {value}.")
        return note.format(card=MATTA.name, value=self.matta_value) + " " + refusal


def check_move(rules: Rules, hand: Cards, table: Cards, move: Move, matta_value: int = PLAIN) -> None:
    """Raise `IllegalMove` unless `move` is legal. `table` must be sorted."""
    if move.card not in hand:
        raise IllegalMove(Rule.IN_HAND, move)
    if absent := move.taken.without(table):
        raise IllegalMove(Rule.ON_TABLE, move, Cards(absent[:1]))
    options = capture_options(rules, move.card, table, matta_value)
    if move.taken not in (options or [NO_CARDS]):
        rule, example = _broken_rule(rules, table, move, options, matta_value), (*options, NO_CARDS)[0]
        matters = MATTA in (move.card, *table)
        raise IllegalMove(rule, move, example, matta_value if matters else PLAIN)


def could_grow(rules: Rules, move: Move, table: Cards, matta_value: int = PLAIN) -> bool:
    """Whether someone picking table cards one by one may not have finished yet."""
    value = value_of(move.card, matta_value)
    if takes_all(rules, move.card, table, matta_value):
        return len(move.taken) < len(table)
    return total_of(move.taken, matta_value) < max(sums_wanted(rules, value)) and len(move.taken) < len(table)


def _broken_rule(rules: Rules, table: Cards, move: Move, options: list[Cards], matta_value: int) -> str:
    """The rule to blame for a move that is not among the `options` of its card."""
    (card,), taken, table = (as_counted(cards, matta_value) for cards in ([move.card], move.taken, table))
    if not taken:
        return Rule.MUST_CAPTURE
    if house_rule := forbidden_by(rules, card, taken, table):
        return next((rule for rule in Rule if rule == house_rule.switch), house_rule.switch)
    if takes_all(rules, card, table):
        return Rule.ACE_TAKES_ALL
    if taken.total in sums_wanted(rules, card.value):
        if not (rules.single_first and taken.total == card.value and table.of_value(card.value)):
            return Rule.FEWEST_CARDS
        return Rule.SINGLE_OR_FIFTEEN if rules.also_fifteen else Rule.SINGLE_FIRST
    if rules.ace_takes_all and card.value == ACE:
        return Rule.ACE_OR_FIFTEEN if rules.also_fifteen else Rule.ACE_TAKES_ACE
    if rules.fifteen:
        return Rule.FIFTEEN
    if rules.also_fifteen:
        return Rule.ALSO_FIFTEEN
    if taken.total == 2 * card.value and any(not option.without(move.taken) for option in options):
        return Rule.ONE_CAPTURE
    return Rule.EQUAL_VALUE if len(taken) == 1 else Rule.SUM
