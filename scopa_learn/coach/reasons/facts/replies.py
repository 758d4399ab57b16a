"""What the next player, an opponent, could do with the cards that the viewer has not seen."""

from collections.abc import Callable
from typing import TypeAlias

from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.facts.situation import Fact, Found, Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, NOTES, Stance, Topic
from scopa_learn.game import DECK, SETTEBELLO, Cards, Move, Point, Rules, Suit, captures
from scopa_learn.game.captures import sum_needed, sweepers
from scopa_learn.game.cards import NO_CARDS

Replies: TypeAlias = dict[int, list[Cards]]  # for each unseen value that can capture, what it may take
TELLING = 0.1  # how far a chance must fall below counting's before the play is said to suggest anything


def replies_to(at: Situation, left: Cards) -> Replies:
    """What the unseen cards could take from the table `left`."""
    one_of_each = {card.value: card for card in at.unseen}
    return {value: sets for value, card in one_of_each.items() if (sets := captures(at.rules, card, left))}


def sweep_risk(at: Situation, opponent: Holder, left: Cards) -> Fact:
    """The chance that the next player can score a scopa on the table `left`."""
    cards = sweepers(at.rules, at.unseen, left)
    chance = opponent.holds_any({card.value for card in cards})
    return Fact(chance, cards, len(cards), chance, left if cards else NO_CARDS)


def openings(at: Situation, opponent: Holder, move: Move, left: Cards, replies: Replies) -> Found:
    """The chance of each kind of capture that the table `left` offers the next player."""

    def risk(hurts: Callable[[int, Cards], bool], *, quiet: bool = False) -> Fact:
        values = {value for value, sets in replies.items() if any(hurts(value, taken) for taken in sets)}
        cards, chance = Cards(card for card in at.unseen if card.value in values), opponent.holds_any(values)
        return Fact(chance, cards, len(cards), chance, quiet=quiet or not replies)

    anything = risk(lambda value, taken: True)
    if at.rules.a_perdere:  # a capture is forced only if every card in hand makes one
        yield Topic.OPEN_CAPTURES, Fact(anything.number / len(at.unseen), quiet=not replies)
        return
    yield Topic.OPEN_CAPTURES, anything
    yield Topic.NO_REPLY, Fact(int(not replies), quiet=not left)
    yield Topic.OPEN_SETTEBELLO, risk(lambda value, taken: SETTEBELLO in taken, quiet=SETTEBELLO not in left)
    if SETTEBELLO in at.unseen:
        chance = opponent.holds(SETTEBELLO) if 7 in replies else 0
        bait = replies[7][0] if 7 in replies else NO_CARDS
        yield Topic.HIDDEN_SETTEBELLO, Fact(chance, Cards([SETTEBELLO]), 1, chance, bait, quiet=not replies)
    if Point.PRIMIERA in at.open:
        seven = risk(lambda value, taken: value == 7 or bool(taken.of_value(7)))
        only_sevens = {card.value for card in seven.cards} == {7}
        yield Topic.OPEN_SEVEN, seven._replace(table=replies[7][0]) if only_sevens else seven
    if Point.COINS in at.open:
        coins = left.of_suit(Suit.COINS)
        yield Topic.OPEN_COIN, risk(lambda value, taken: bool(taken.of_suit(Suit.COINS)), quiet=not coins)
    if Point.CARDS in at.open:
        yield Topic.OPEN_SUM, risk(lambda value, taken: len(taken) > 1, quiet=len(left) < 2)
    if not move.taken:
        yield Topic.OPEN_DISCARD, risk(lambda value, taken: move.card in taken)


def why_safe(rules: Rules, left: Cards, stance: Stance) -> Reason:
    """Why the table `left` is safe: no card at all sweeps it, or only cards that the next player lacks."""
    if able := sweepers(rules, DECK.without(left), left):
        return Reason(Topic.SAFE_BY_COUNTING, stance, able)
    return Reason(Topic.SAFE_TOTAL, stance, count=left.total)


def safety(at: Situation, move: Move, left: Cards) -> Reason | None:
    """Why no scopa can follow when no sweeper is unseen. An empty table needs no reason."""
    if not left:
        return None
    reason = why_safe(at.rules, left, GAINS)
    if reason.topic is not Topic.SAFE_TOTAL or left.total <= max(sum_needed(at.rules, card) for card in DECK):
        return reason
    is_mulinello = at.partner and move.taken and len(left) == 2 and not at.aces_take_all
    return Reason(Topic.HIGH_TOTAL, GAINS, count=left.total, table=left if is_mulinello else NO_CARDS)


def earlier_pass(at: Situation, dangerous: Cards) -> Reason | None:
    """A discard by the next player that makes one of the `dangerous` values less likely in their hand."""
    opponent = at.opponent
    if opponent is None or at.rules.a_perdere:
        return None
    for card in {card.value: card for card in dangerous}.values():
        unlikely = opponent.holds_any([card.value]) <= min(opponent.counted([card.value]) - TELLING, 0.5)
        if unlikely and any(captures(at.rules, card, table) for _, table in at.discards_by(opponent.seat)):
            return Reason(Topic.EARLIER_PASS, NOTES, dangerous.of_value(card.value))
    return None
