"""The first step of a hint: what to look at, without giving away the card."""

from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.coach.reasons.comparing import Comparison
from scopa_learn.coach.reasons.contrast import compare
from scopa_learn.coach.reasons.faults import SLIGHT, WEIGHTY, is_for_the_match
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import DECK, SETTEBELLO, Cards, Suit, View
from scopa_learn.game.captures import sweepers
from scopa_learn.game.cards import ACE, NO_CARDS
from scopa_learn.i18n import N_, _


class Focus(StrEnum):
    """What a nudge points at. The value is its sentence."""

    ONLY_MOVE = N_("You have only one move.")
    ALL_EQUAL = N_("Your moves are about equal here. Play the one you like.")
    SCOPA = N_("Look at the whole table. Can one card take it all?")
    SETTEBELLO = N_("The settebello is on the table, and it is a point by itself. Who will get it?")
    POINT = N_("You can make sure of a point with this move. Can you see how?")
    NAPOLA = N_("Think about the Napola, the run of coins from the Ace up.")
    SEVENS = N_("Think about the 7s: which can you win, and which could the next player win?")
    PRIMIERA = N_("Think about the primiera. After the 7s, the 6s and Aces count most.")
    COINS = N_("The point for most coins is still open. See what each move does for it.")
    CARDS = N_("The point for most cards is still open. Count what each move takes.")
    WHAT_IS_LEFT = N_("Add up what each move would leave on the table. Could one card take it all?")
    WHAT_IS_OUT = N_("Add up what each move would leave, then think which cards are still out.")
    HIDDEN_SETTEBELLO = N_("The settebello is still out. What could it capture after your move?")
    REPLY = N_("Think about what the next player could capture after each move.")
    DISCARD = N_("Some of your cards are worth more than others. Which would you hate to give away?")
    DOUBLES = N_("Which of your cards are the others least likely to match?")
    NEXT_TURN = N_("Think one turn ahead. What could the cards you keep capture next time?")
    LAST_CAPTURE = N_("The round is ending, and the last capture wins what is left on the table.")
    PAIRING = N_("Taking a sum changes which ranks are paired. Paired ranks suit the dealer's side.")
    PARTNER = N_("Think about what your partner has played, and what they may still hold.")
    TAKE_LITTLE = N_("Points count against you here. Look at what each move would make you take.")
    GIVE_AWAY = N_("Points count against you here. What would you like the others to pick up?")
    LAST_HAND = N_("Every card you have not seen is in your opponent's hand. Work it out to the end.")
    MATCH = N_("Look at the match score. Winning the match matters more than points in this round.")
    LOOK_AHEAD = N_("No one thing decides this. Compare what each move takes and what it leaves.")


@dataclass(frozen=True, slots=True)
class Nudge:
    """A sentence, and the table cards worth highlighting with it, if any."""

    focus: Focus
    cards: Cards = NO_CARDS

    def __str__(self) -> str:
        return _(self.focus.value)


_TOPICS = {
    Focus.SCOPA: [Topic.SCOPA],
    Focus.SETTEBELLO: [Topic.SETTEBELLO, Topic.OPEN_SETTEBELLO],
    Focus.POINT: [Topic.RE_BELLO, Topic.BONUS, Topic.SURE_PRIMIERA, Topic.SURE_COINS, Topic.SURE_CARDS],
    Focus.NAPOLA: [Topic.NAPOLA, Topic.NAPOLA_BLOCK, Topic.NAPOLA_CARD],
    Focus.SEVENS: [Topic.SEVENS, Topic.OPEN_SEVEN],
    Focus.PRIMIERA: [Topic.PRIMIERA, Topic.LAID_PRIMIERA],
    Focus.COINS: [Topic.COINS, Topic.OPEN_COIN],
    Focus.CARDS: [Topic.CARDS],
    Focus.WHAT_IS_LEFT: [Topic.SWEEP],
    Focus.HIDDEN_SETTEBELLO: [Topic.HIDDEN_SETTEBELLO],
    Focus.REPLY: [Topic.OPEN_SUM, Topic.OPEN_DISCARD, Topic.OPEN_CAPTURES, Topic.NO_REPLY],
    Focus.DISCARD: [Topic.LAID_PRIZE, Topic.LAID_SEVEN, Topic.LAID_COIN],
    Focus.DOUBLES: [Topic.DOUBLE],
    Focus.NEXT_TURN: [Topic.SET_UP, Topic.TRAP, Topic.CAN_WAIT, Topic.MULINELLO],
    Focus.LAST_CAPTURE: [Topic.LAST_CAPTURE, Topic.SAVED_CAPTURE],
    Focus.PAIRING: [Topic.PARIGLIO, Topic.SPARIGLIO],
    Focus.PARTNER: [Topic.PARTNER_HOLDS, Topic.PARTNER_LEAD, Topic.PARTNER_DOUBLE],
}
_FOCUS = {topic: focus for focus, topics in _TOPICS.items() for topic in topics}


def nudge(view: View, advice: Advice) -> Nudge:
    """A pointer to what does most to set the best move apart from those that are really worse."""
    if len(advice.options) == 1:
        return Nudge(Focus.ONLY_MOVE)
    focus = _focus(compare(view, advice, advice.options[1:]))
    return Nudge(focus, _highlighted(focus, view.table))


def _focus(moves: Comparison) -> Focus:
    if not moves.worse:
        return Focus.ALL_EQUAL
    if is_for_the_match(moves, moves.rival(moves.worse)):
        return Focus.MATCH
    if topic := moves.decisive(WEIGHTY if moves.best.ending else SLIGHT):
        return _focus_on(moves, topic)
    return Focus.LAST_HAND if moves.best.ending else Focus.LOOK_AHEAD


def _focus_on(moves: Comparison, topic: Topic) -> Focus:
    at = moves.at
    if at.rules.a_perdere:
        return Focus.GIVE_AWAY if at.wants(topic) else Focus.TAKE_LITTLE
    if _FOCUS[topic] is Focus.SETTEBELLO and SETTEBELLO not in at.view.table:  # naming it would name the card
        return Focus.POINT if topic is Topic.SETTEBELLO else Focus.DISCARD
    if topic is Topic.SWEEP and sweepers(at.rules, DECK.without(moves.best.left), moves.best.left):
        return Focus.WHAT_IS_OUT
    return _FOCUS[topic]


def _highlighted(focus: Focus, table: Cards) -> Cards:
    """The table cards to mark: all those of the kind, so that the best capture is not given away."""
    match focus:
        case Focus.SCOPA:
            return table
        case Focus.SETTEBELLO:
            return Cards([SETTEBELLO])
        case Focus.SEVENS:
            return table.of_value(7)
        case Focus.PRIMIERA:
            return Cards(card for card in table if card.value in (ACE, 6, 7))
        case Focus.COINS | Focus.NAPOLA:
            return table.of_suit(Suit.COINS)
    return NO_CARDS
