"""The first step of a hint: what to look at, without giving away the card."""

from dataclasses import dataclass, field
from enum import StrEnum

from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit
from scopa_learn.coach.reasons.comparing import Duel
from scopa_learn.coach.reasons.contrast import compare
from scopa_learn.coach.reasons.deciding import cause, duel_for
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.remarks import coming_up
from scopa_learn.coach.reasons.sentences.own_words import worded
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import DECK, SETTEBELLO, Cards, Point, Rules, Suit, View
from scopa_learn.game.cards import ACE, NO_CARDS
from scopa_learn.i18n import N_, _, joined


class Focus(StrEnum):
    """What a nudge points at. The value is its sentence."""

    ONLY_MOVE = N_("You have only one move.")
    ALL_EQUAL = N_("The choice matters little here.")
    SCOPA = N_("Look at the whole table. Can one card take it all?")
    SETTEBELLO = N_("{Settebello} is on the table, and it is a point by itself. Who will get it?")
    POINT = N_("A point is at stake on this move. Can you see which?")
    SEVENS = N_("Think about the 7s: which can you win, and which could the next player win?")
    PRIMIERA = N_("Think about {primiera}. After the 7s, the 6s and Aces count most.")
    SIXES = N_("Think about {primiera}. Most 7s win it, and if those are level, most 6s.")
    COMBINATION = N_("Think about {point}: a few {coins} that score together. Who can still collect them?")
    CAPPOTTO = N_("All ten {coins} win the match outright. Who can still get them all?")
    COINS = N_("The point for most {coins} is still open. See what each move does for it.")
    CARDS = N_("The point for most cards is still open. Count what each move takes and leaves.")
    WHAT_IS_LEFT = N_("Add up what each move would leave on the table. Could one card take it all?")
    FIFTEEN = N_("Add up what each move would leave on the table. Could one card make that 15?")
    ACES = N_("An Ace takes the whole table unless one lies there. Could the next player have one?")
    FACE_UP = N_("The next player's hand lies face up. See what it could take after each move.")
    WHAT_IS_OUT = N_("Add up what each move would leave, then think which cards are still out.")
    HIDDEN_SETTEBELLO = N_("{Settebello} is still out. What could it capture after your move?")
    REPLY = N_("Think about what the next player could capture after each move.")
    DISCARD = N_("Some of your cards are worth more than others. Which would you hate to give away?")
    NEXT_TURN = N_("Think one turn ahead. What could the cards you keep capture next time?")
    LAST_CAPTURE = N_("The round is ending, and the last capture wins what is left on the table.")
    PAIRING = N_("Taking a sum changes which ranks are paired. Paired ranks suit the dealer's side.")
    PARTNER = N_("Think about what your partner has played, and what they may still hold.")
    TAKE_LITTLE = N_("Points count against you here. Look at what each move would make you take.")
    GIVE_AWAY = N_("Points count against you here. What would you like the others to pick up?")
    LAST_HAND = N_("Every card you have not seen is in your opponent's hand. Work it out to the end.")
    MATCH = N_("Look at the match score. Winning the match matters more than points in this round.")


@dataclass(frozen=True, slots=True)
class Nudge:
    """A sentence, and the table cards worth highlighting with it, if any."""

    focus: Focus
    cards: Cards = NO_CARDS
    coming_up: Reason | None = None  # what will matter next, where this choice does not
    rules: Rules = field(default_factory=Rules, repr=False)
    point: Point | None = None  # the combination that it names

    def __str__(self) -> str:
        point = self.point.phrase_in(self.rules) if self.point else ""
        said = worded(_(self.focus.value), self.rules, point=point)
        return joined(" ", [said, *filter(None, [self.coming_up])])


_TOPICS = {
    Focus.SCOPA: [Topic.SCOPA],
    Focus.NEXT_TURN: [
        Topic.SET_UP,
        Topic.NEXT_CAPTURE,
        Topic.CAN_WAIT,
        Topic.TRAP,
        Topic.LURE,
        Topic.LATER_SWEEP,
    ],
    Focus.DISCARD: [Topic.LAID, Topic.KEEP],
    Focus.LAST_CAPTURE: [Topic.LAST_CAPTURE],
    Focus.PAIRING: [Topic.PARIGLIO, Topic.SPARIGLIO],
    Focus.PARTNER: [
        Topic.PARTNER_TAKES,
        Topic.PARTNER_LEAD,
        Topic.PARTNER_DOUBLE,
        Topic.MULINELLO,
    ],
    Focus.MATCH: [Topic.FOR_THE_MATCH],
    Focus.CAPPOTTO: [Topic.CAPPOTTO],
    Focus.REPLY: [Topic.OPEN_CAPTURES, Topic.LOW_TOTAL, Topic.ACE_HOME],
}
_FOCUS = {topic: focus for focus, topics in _TOPICS.items() for topic in topics}
_OF_THE_MATCH = (Topic.FOR_THE_MATCH, Topic.CAPPOTTO)
_IN_REPLY = (Topic.SWEEP, Topic.LAID, Topic.OPEN_CARD, Topic.OPEN_SUM, Topic.OPEN_CAPTURES, Topic.TAKE_NOW)
_RACES = {Point.COINS: Focus.COINS, Point.CARDS: Focus.CARDS, None: Focus.REPLY}


def nudge(view: View, advice: Advice) -> Nudge:
    """A pointer to the one thing that the hint will go on to name."""
    moves = compare(view, advice)
    if not moves.others:
        return Nudge(Focus.ONLY_MOVE)
    if not moves.worse:
        coming = coming_up(moves)
        return Nudge(Focus.ALL_EQUAL, coming_up=coming and moves.at.worded(coming))
    duel = duel_for(moves)
    decider = cause(duel)
    focus = _focus(duel, decider)
    named = decider.point if focus is Focus.COMBINATION else None
    return Nudge(focus, _highlighted(focus, view.table), rules=view.rules, point=named)


def _focus(duel: Duel, decider: Reason) -> Focus:
    at, topic, point = duel.at, decider.topic, decider.point
    if at.rules.a_perdere and topic not in _OF_THE_MATCH:
        return Focus.GIVE_AWAY if topic in (Topic.LAID, Topic.SWEEP) else Focus.TAKE_LITTLE
    if duel.best.is_scopa and not duel.rival.is_scopa and point in combinations(at.rules):
        return Focus.SCOPA  # which the hint opens with
    if at.is_open_handed and at.unseen and topic not in (Topic.SCOPA, *_OF_THE_MATCH):
        return Focus.LAST_HAND
    if at.is_face_up and topic in _IN_REPLY:
        return Focus.FACE_UP
    if topic is Topic.SWEEP:
        return _against_sweep(duel)
    if topic is Topic.LAID and point is Point.CARDS:
        return Focus.REPLY
    if topic in _FOCUS and not (decider.by_partner and topic in (Topic.TRAP, Topic.LURE)):
        return _FOCUS[topic]
    if decider.by_partner:
        return Focus.PARTNER
    if point is Point.SETTEBELLO and SETTEBELLO not in at.view.hand:  # or naming it would name the card
        return Focus.SETTEBELLO if SETTEBELLO in at.view.table else Focus.HIDDEN_SETTEBELLO
    if point is Point.PRIMIERA:
        named = [*decider.cards, *([decider.card] if decider.card else decider.takers)]
        if any(card.value == 7 for card in named):
            return Focus.SEVENS
        return Focus.PRIMIERA if is_primiera_by_suit(at.rules) else Focus.SIXES
    return Focus.COMBINATION if point in combinations(at.rules) else _RACES.get(point, Focus.POINT)


def _against_sweep(duel: Duel) -> Focus:
    at, best, rival = duel.at, duel.best, duel.rival
    if all(
        at.takes_all(card, rival.left) for card in rival.sweepers.without(best.sweepers) or rival.sweepers
    ):
        return Focus.ACES
    if at.view.sweepers(DECK.without(best.left), best.left):
        return Focus.WHAT_IS_OUT
    return Focus.FIFTEEN if at.rules.fifteen else Focus.WHAT_IS_LEFT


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
        case Focus.SIXES:
            return table.of_value(6).plus(table.of_value(7))
        case Focus.COINS | Focus.COMBINATION | Focus.CAPPOTTO:
            return table.of_suit(Suit.COINS)
    return NO_CARDS
