"""What a move prepares for a later turn: the viewer's own, or a partner's."""

from scopa_learn.coach.card_worth import worths
from scopa_learn.coach.counting import unpaired
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.facts.replies import TELLING, Replies
from scopa_learn.coach.reasons.facts.situation import Fact, Found, Situation, each
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move, Suit, captures
from scopa_learn.game.captures import like_takes_like, ranks_pair_up, sweepers
from scopa_learn.game.cards import NO_CARDS

LIKELY = 0.6  # what "probably" means
UNLIKELY = 0.35
POSSIBLE = 0.2  # below this, "may hold" would mislead


def plans(at: Situation, opponent: Holder, move: Move, left: Cards, replies: Replies) -> Found:
    """The facts about what the cards that are kept, or a partner's, can do with the table `left`."""
    kept, rules = at.kept(move), at.rules
    own = {card: sets for card in kept if (sets := captures(rules, card, left))}
    if len(kept) == 1 and not at.view.stock_size and (rules.players == 2 or at.is_dealers_side):
        yield Topic.SAVED_CAPTURE, each(Cards(own))
    yield Topic.CAN_WAIT, _waiting_capture(at, move, own, replies)
    if rules.players == 2:  # with more, the table seldom lasts a turn
        yield Topic.TRAP, _trap(at, opponent, kept, left, replies)
        if not move.taken:
            takers = [card for card, sets in own.items() if any(move.card in taken for taken in sets)]
            yield Topic.SET_UP, each(Cards([SETTEBELLO] if SETTEBELLO in takers else takers[:1]))
    if at.partner:
        chance = opponent.holds_any(replies)
        turning = move.taken and own and chance <= UNLIKELY
        yield Topic.MULINELLO, Fact(1, Cards([min(own)]), chance=chance) if turning else Fact(0)
        if like_takes_like(rules):
            yield from _partnership(at, opponent, at.partner, move, left)


def pairing(at: Situation, move: Move) -> Found:
    """The ranks that a move pairs up or unpairs, each named by its coin."""
    if at.rules.has_stock or not ranks_pair_up(at.rules) or len(at.view.hand) == 1:
        return
    flipped = [card for card in DECK.of_suit(Suit.COINS) if len(move.won.of_value(card.value)) % 2]
    paired = Cards(card for card in flipped if card.value in unpaired(at.view))
    split = Cards(flipped).without(paired)
    more = len(split) - len(paired)
    yield Topic.PARIGLIO, Fact(max(-more, 0), paired, quiet=more >= 0)
    # The dealer's side is praised only for unpairing nothing at all.
    yield Topic.SPARIGLIO, Fact(max(more, 0), split, quiet=bool(split) and at.is_dealers_side)


def _waiting_capture(at: Situation, move: Move, own: dict[Card, list[Cards]], replies: Replies) -> Fact:
    """A card in hand whose match lies on the table already, out of the next player's reach."""
    in_reach = {card for sets in replies.values() for taken in sets for card in taken}
    waiting = [
        Fact(1, Cards([card]), table=taken)
        for card, sets in own.items()
        for taken in sets
        if len(taken) == 1 and taken[0] not in in_reach and taken[0] != move.card
    ]
    worth = worths(at.rules)
    return max(
        waiting, key=lambda fact: sum(worth[card.index] for card in fact.cards + fact.table), default=Fact(0)
    )


def _trap(at: Situation, opponent: Holder, kept: Cards, left: Cards, replies: Replies) -> Fact:
    """The likeliest capture in reply that would leave a scopa for a card in hand."""
    if not at.view.hand_sizes[opponent.seat]:
        return Fact(0)
    is_last = at.view.cards_left == 3
    traps = [
        Fact(opponent.holds_any([value]), Cards(takers[:1]), table=sets[0])
        for value, sets in replies.items()
        if len(sets) == 1 and (takers := sweepers(at.rules, kept, left.without(sets[0]), last_card=is_last))
    ]
    return max(traps, key=lambda trap: trap.amount, default=Fact(0))


def _partnership(at: Situation, opponent: Holder, partner: Holder, move: Move, left: Cards) -> Found:
    chances = {card: partner.holds_any([card.value]) for card in left}
    theirs = [c for c in left if chances[c] >= max(LIKELY, opponent.holds_any([c.value]) + TELLING)]
    card = max(theirs, key=chances.__getitem__, default=None)
    yield Topic.PARTNER_HOLDS, Fact(1, chance=chances[card], table=Cards([card])) if card else Fact(0)

    discards = at.discards_by(partner.seat)
    if not discards:
        return
    lead = discards[0][0].move.card
    if not at.view.hand.of_value(lead.value) or partner.holds_any([lead.value]) < POSSIBLE:
        return
    if lead in at.view.table:
        yield Topic.PARTNER_DOUBLE, Fact(int(lead in left), table=Cards([lead]) if lead in left else NO_CARDS)
    elif lead not in at.pile and not move.taken:
        yield Topic.PARTNER_LEAD, each(Cards([lead]) if move.card.value == lead.value else NO_CARDS)
