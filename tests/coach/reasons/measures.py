"""How much of each topic a played move has, by brute force."""

from collections.abc import Callable

from scopa_learn import Card, Cards, Suit, score
from scopa_learn.coach.reasons.facts.gains import NAMED_BONUSES
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import primiera
from tests.coach.played import Played

SETTEBELLO, RE_BELLO = Card.of("7d"), Card.of("10d")
NAPOLA = Cards.of("1d 2d 3d")
Amount = int | list[Card]


def _primiera_gains(p: Played) -> list[Card]:
    best = score(p.rules, p.piles)["primiera"].cards[p.side]
    return [card for card in p.won if card in best and card.value in (1, 6)]


def _helps_their_primiera(p: Played) -> bool:
    figures = Cards.of("8d 8c 8s 8b")  # so that a missing suit does not hide the gain
    theirs = [pile.without(figures).plus(figures) for side, pile in enumerate(p.piles) if side != p.side]
    return p.move.card.value in (1, 6) and any(primiera(t.plus([p.move.card])) != primiera(t) for t in theirs)


def bonus_gains(p: Played) -> dict[str, int]:
    """What the move scores for each bonus that has no sentences of its own."""
    before, after = score(p.rules, p.before.piles), score(p.rules, p.piles)
    lines = [line for line in after.lines if line.is_bonus and line.point not in NAMED_BONUSES]
    return {line.point: line.points[p.side] - before[line.point].points[p.side] for line in lines}


def _is_a_point(p: Played, card: Card) -> bool:
    alone = score(p.rules, [[card], *[[]] * (p.rules.sides - 1)])
    return sum(line.points[0] for line in alone.lines if line.is_bonus) == 1


def _laid(p: Played, wanted: bool) -> list[Card]:
    return [p.move.card] if not p.move.taken and wanted else []


def blocked(p: Played) -> list[Card]:
    theirs = set(range(p.rules.sides)) - {p.side}
    cut = any(p.napola_within_reach(p.piles, s) < p.napola_within_reach(p.before.piles, s) for s in theirs)
    return list(p.won.of_suit(Suit.COINS)) if cut else []


def unpaired(piles: tuple[Cards, ...]) -> set[int]:
    captured = [card.value for pile in piles for card in pile]
    return {value for value in captured if captured.count(value) % 2}


def _more_unpaired(p: Played) -> int:
    assert p.rules.name.startswith("scopone")
    assert not p.rules.fifteen
    assert not p.rules.ace_takes_all
    return len(unpaired(p.after.piles)) - len(unpaired(p.before.piles))


# For each topic: whether having more of it is good in the ordinary game, and what the move has of it.
AMOUNTS: dict[Topic, tuple[bool, Callable[[Played], Amount]]] = {
    Topic.SCOPA: (True, lambda p: p.after.scope[p.side] - p.before.scope[p.side]),
    Topic.LAST_CAPTURE: (True, lambda p: not p.opponent_to_come and len(p.won) > len(p.move.taken) + 1),
    Topic.NAPOLA: (True, lambda p: p.napola(p.piles)[p.side] - p.napola(p.before.piles)[p.side]),
    Topic.SETTEBELLO: (True, lambda p: SETTEBELLO in p.won),
    Topic.RE_BELLO: (True, lambda p: p.rules.re_bello and RE_BELLO in p.won),
    Topic.BONUS: (True, lambda p: max(bonus_gains(p).values(), default=0)),
    Topic.SURE_PRIMIERA: (True, lambda p: p.is_sure("primiera")),
    Topic.SURE_COINS: (True, lambda p: p.is_sure("coins")),
    Topic.SURE_CARDS: (True, lambda p: p.is_sure("cards")),
    Topic.NAPOLA_CARD: (
        True,
        lambda p: [card for card in p.won if card in NAPOLA and p.napola_within_reach(p.piles, p.side)],
    ),
    Topic.SEVENS: (True, lambda p: list(p.won.of_value(7))),
    Topic.COINS: (True, lambda p: list(p.won.of_suit(Suit.COINS))),
    Topic.CARDS: (True, lambda p: len(p.won)),
    Topic.PRIMIERA: (True, _primiera_gains),
    Topic.NO_REPLY: (True, lambda p: not any(p.replies.values())),
    Topic.LAID_PRIZE: (False, lambda p: _laid(p, _is_a_point(p, p.move.card))),
    Topic.LAID_SEVEN: (False, lambda p: _laid(p, p.move.card.value == 7)),
    Topic.LAID_COIN: (False, lambda p: _laid(p, p.move.card.suit is Suit.COINS)),
    Topic.LAID_PRIMIERA: (False, lambda p: _laid(p, _helps_their_primiera(p))),
    Topic.DOUBLE: (True, lambda p: [] if p.move.taken else list(p.kept.of_value(p.move.card.value))),
    Topic.PARIGLIO: (True, lambda p: max(-_more_unpaired(p), 0)),  # as the dealer's side sees them
    Topic.SPARIGLIO: (False, lambda p: max(_more_unpaired(p), 0)),
}

# For each risk: the unseen cards that would make it happen in the next player's hand.
DANGERS: dict[Topic, Callable[[Played], Cards]] = {
    Topic.SWEEP: lambda p: p.sweepers,
    Topic.OPEN_SETTEBELLO: lambda p: p.able_to(lambda move: SETTEBELLO in move.taken),
    Topic.HIDDEN_SETTEBELLO: lambda p: Cards(card for card in p.able_to(bool) if card == SETTEBELLO),
    Topic.OPEN_SEVEN: lambda p: p.able_to(lambda move: move.card.value == 7 or move.taken.of_value(7)),
    Topic.OPEN_COIN: lambda p: p.able_to(lambda move: move.taken.of_suit(Suit.COINS)),
    Topic.OPEN_SUM: lambda p: p.able_to(lambda move: len(move.taken) > 1),
    Topic.OPEN_DISCARD: lambda p: p.able_to(lambda move: p.move.card in move.taken),
    Topic.OPEN_CAPTURES: lambda p: p.able_to(bool),
}

Plan = tuple[Cards, Cards]  # a card in hand and the table cards that it concerns, where there are any


def _one(card: Card) -> Cards:
    return Cards([card])


def _traps(p: Played) -> list[Plan]:
    assert p.rules.players == 2
    found = []
    for reply in (move for moves in p.replies.values() if len(moves) == 1 for move in moves):
        then = p.holding(p.after, p.after.turn, reply.card)[0]
        then = then.play(reply)
        sweeps = [move for move in then.legal_moves() if then.view(then.turn).is_scopa(move)]
        found += [(_one(move.card), reply.taken) for move in sweeps if move.card in p.kept]
    return found


def _waiting(p: Played) -> list[Plan]:
    singles = [move for card in p.kept for move in p.next_turn(card) if len(move.taken) == 1]
    threatened = {card for moves in p.replies.values() for move in moves for card in move.taken}
    safe = p.before.table.without(threatened)
    return [(_one(move.card), move.taken) for move in singles if move.taken[0] in safe]


def _mulinelli(p: Played) -> list[Plan]:
    assert p.rules.players == 4
    unlikely = p.chance(p.after.turn, p.able_to(bool))[0] <= 0.35 + 1e-9
    return [(_one(card), Cards()) for card in p.kept if p.move.taken and unlikely and p.next_turn(card)]


def _partners_matches(p: Played) -> list[Plan]:
    assert p.rules.players == 4
    assert not p.rules.fifteen
    chances = {card: p.chance(p.partner, p.unseen.of_value(card.value))[0] for card in p.after.table}
    return [(Cards(), _one(card)) for card, chance in chances.items() if chance >= 0.6 - 1e-9]


def _partners_lead(p: Played) -> Card:
    assert p.rules.players == 4
    assert not p.rules.fifteen
    lead = p.discards_by(p.partner)[0][1]
    assert p.unseen.of_value(lead.value)
    return lead


def _followed_lead(p: Played) -> list[Plan]:
    lead = _partners_lead(p)
    assert lead in p.before.piles[1 - p.side]
    return [(_one(lead), Cards())] if not p.move.taken and p.move.card.value == lead.value else []


def _left_lead(p: Played) -> list[Plan]:
    lead = _partners_lead(p)
    assert lead in p.before.table
    return [] if lead in p.move.taken else [(Cards(), _one(lead))]


def _saved(p: Played) -> list[Plan]:
    assert (len(p.kept), p.after.stock) == (1, ())
    return [(p.kept, Cards())] if p.next_turn(p.kept[0]) else []


# For each plan: every way in which the move has it.
PLANS: dict[Topic, Callable[[Played], list[Plan]]] = {
    Topic.SAVED_CAPTURE: _saved,
    Topic.SET_UP: lambda p: [
        (_one(card), Cards()) for card in p.kept if any(p.move.card in m.taken for m in p.next_turn(card))
    ],
    Topic.TRAP: _traps,
    Topic.CAN_WAIT: _waiting,
    Topic.MULINELLO: _mulinelli,
    Topic.PARTNER_HOLDS: _partners_matches,
    Topic.PARTNER_LEAD: _followed_lead,
    Topic.PARTNER_DOUBLE: _left_lead,
}

# A point that is settled is no reason for anything.
RACE_OF = {
    **dict.fromkeys((Topic.SURE_PRIMIERA, Topic.SEVENS, Topic.PRIMIERA), "primiera"),
    **dict.fromkeys((Topic.LAID_SEVEN, Topic.LAID_PRIMIERA, Topic.OPEN_SEVEN), "primiera"),
    **dict.fromkeys((Topic.SURE_COINS, Topic.COINS, Topic.LAID_COIN, Topic.OPEN_COIN), "coins"),
    **dict.fromkeys((Topic.SURE_CARDS, Topic.CARDS, Topic.OPEN_SUM, Topic.PASSED_CAPTURE), "cards"),
}


def size(found: Amount) -> int:
    return len(found) if isinstance(found, list) else int(found)


def is_wanted(topic: Topic, p: Played) -> bool:
    if topic in (Topic.PARIGLIO, Topic.SPARIGLIO):
        return AMOUNTS[topic][0] == (p.side == p.rules.side_of(p.rules.players - 1))
    good = AMOUNTS[topic][0] if topic in AMOUNTS else topic not in DANGERS
    return good != p.rules.a_perdere


def span(topic: Topic, p: Played) -> tuple[float, float]:
    """The least and the most that `p` can be said to have of `topic`."""
    if topic in AMOUNTS:
        amount = size(AMOUNTS[topic][1](p))
    elif topic is Topic.OPEN_CAPTURES and p.rules.a_perdere:
        amount = len(DANGERS[topic](p))
    elif topic in DANGERS:
        return p.chance(p.after.turn, DANGERS[topic](p))
    elif topic is Topic.NAPOLA_BLOCK:
        return 0, len(blocked(p))
    elif topic is Topic.TRAP:
        takers = [p.able_to(lambda move, taken=taken: move.taken == taken) for _, taken in _traps(p)]
        return 0, max((p.chance(p.after.turn, cards)[1] for cards in takers), default=0)
    elif topic in (Topic.MULINELLO, Topic.PARTNER_HOLDS):  # each has a threshold of its own besides
        return 0, bool(PLANS[topic](p))
    else:
        amount = bool(PLANS[topic](p))
    return amount, amount


def beats(topic: Topic, one: Played, other: Played) -> bool:
    more, less = (one, other) if is_wanted(topic, one) else (other, one)
    return span(topic, more)[1] > span(topic, less)[0] + 1e-9
