"""The opening table: when it is dealt again, and when the dealer takes it."""

from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import ACE, DECK, NO_CARDS, RE, Cards
from scopa_learn.game.matta import PLAIN, best_use
from scopa_learn.game.public import PublicRound, put
from scopa_learn.game.rules import Rules
from scopa_learn.i18n import _

TOO_MANY_KINGS, TOO_MANY_ACES = 3, 2
_SCOPE = {FIFTEEN: 1, 2 * FIFTEEN: 2}


def why_redealt(rules: Rules, table: Cards) -> str:
    """Why this opening table is dealt again, or nothing if it stands."""
    if rules.redeal_kings and len(table.of_value(RE)) >= TOO_MANY_KINGS:
        return _("An opening table with three or four kings is dealt again.")
    if rules.redeal_aces and len(table.of_value(ACE)) >= TOO_MANY_ACES:
        return _("An opening table with two or more aces is dealt again.")
    return ""


def dealer_take(rules: Rules, table: Cards) -> tuple[int, int]:
    """The scope for which the dealer takes this opening table, 0 if it stays, and the matta's value in it."""
    if not rules.dealer_takes_fifteen:
        return 0, PLAIN
    return best_use(rules, table, lambda values: _SCOPE.get(sum(values), 0))


def dealer_scope(rules: Rules, table: Cards) -> int:
    return dealer_take(rules, table)[0]


def is_fresh(rules: Rules, public: PublicRound) -> bool:
    """Whether every card has just been dealt."""
    table, piles, scope, last_capture, turn, sizes, stock_size, matta_value = public
    return (
        (len(table), *sizes) == (rules.table_size, *[rules.hand_size] * rules.players)
        and len(table) + sum(sizes) + stock_size == len(DECK)
        and not (turn or any(piles) or any(scope) or last_capture is not None or matta_value != PLAIN)
    )


def before_the_take(rules: Rules, public: PublicRound, take: Cards) -> PublicRound:
    """The round with nothing captured, and the dealer's `take` back on the table."""
    nothing = (NO_CARDS,) * rules.sides
    return public._replace(table=take, piles=nothing, scope=(0,) * rules.sides, last_capture=None)


def taken_by_dealer(rules: Rules, dealt: PublicRound) -> PublicRound:
    """A fresh deal once the dealer has picked up its table."""
    side = rules.side_of(rules.players - 1)
    return dealt._replace(
        table=NO_CARDS,
        piles=put(dealt.piles, side, dealt.table),
        scope=put(dealt.scope, side, dealer_scope(rules, dealt.table)),
        last_capture=side,
    )
