"""What a good player remembers of the round, and guesses from it."""

import math
from collections import Counter
from itertools import chain, islice

from scopa_learn.coach.card_worth import combinations, is_primiera_by_suit, points_a_card
from scopa_learn.coach.counting import past_plays, unpaired
from scopa_learn.coach.players.classic.threats import threats, values_of
from scopa_learn.game import DECK, Card, Cards, PlayedMove, Point, Suit, View
from scopa_learn.game.captures import like_takes_like
from scopa_learn.game.cards import ACE, RE
from scopa_learn.game.rules import REDEAL_SIZE
from scopa_learn.game.scoring import prizes, score_rules

RANKS = range(ACE, RE + 1)
Chances = dict[int, float]  # of holding each rank

# A move suggests what a player holds, and proves nothing: these multiply the odds of holding a rank.
_DISCARDED, _PASSED_A_CAPTURE, _PASSED_A_SCOPA = 2.5, 0.5, 0.1

_BY_SUIT, _BY_SEVENS = {7: 1.0, 6: 0.4, 1: 0.2, 5: 0.1}, {7: 1.0, 6: 0.25}  # for the primiera
_CARD, _COIN, _SEVEN, _COMBINATION_CARD = 0.2, 0.2, 0.45, 0.6  # beside 1 for the settebello


class Reading:
    """The counts, card worths and guesses that are the same for all the moves of one turn."""

    def __init__(self, view: View) -> None:
        rules, players = view.rules, view.rules.players
        self.view, self.unpaired = view, set(unpaired(view))
        self.partner = (view.seat + 2) % players if players > rules.sides else None
        self.dealers_side = view.side == rules.side_of(players - 1)
        self._unseen = Counter(card.value for card in view.unseen)
        self.out: dict[int, list[Card]] = {rank: [] for rank in RANKS}  # unseen, or in a face-up hand
        for card in chain(view.unseen, *(hand for hand in view.face_up if hand != view.hand)):
            self.out[view.value_of(card)].append(card)

        self.cards_open, self.coins_open = self._is_open(Point.CARDS), self._is_open(Point.COINS)
        self._primiera = _BY_SUIT if is_primiera_by_suit(rules) else _BY_SEVENS
        self._prizes: dict[Card, float] = {**prizes(rules)}
        for point, needed in combinations(rules).items():
            if sum(any(card in pile for card in needed) for pile in view.piles) < 2:  # not yet split
                share = _COMBINATION_CARD * points_a_card(rules, point)
                self._prizes = dict.fromkeys(needed, share) | self._prizes
        self.worth = [self._worth(card) for card in DECK]
        self.out_worth = {
            rank: math.fsum(self.worth[card.index] for card in cards) / len(cards)
            for rank, cards in self.out.items()
            if cards
        }

        self.partner_discards: set[Card] = set()
        self.partner_lost: set[int] = set()  # ranks that partner led, and that an opponent then took
        self._odds = {seat: dict.fromkeys(RANKS, 1.0) for seat in range(players) if seat != view.seat}
        since_deal = max(rules.hand_size * players - sum(view.hand_sizes), 0)
        for play, table in reversed(list(islice(past_plays(view), since_deal))):
            self._follow_partner(play)
            if play.seat != view.seat and not (play.scopa or play.face_up or rules.a_perdere):
                self._infer(play, table)
        self.next_holds = self._chances((view.seat + 1) % players)
        self.partner_holds = {} if self.partner is None else self._chances(self.partner)
        self.other_opponent_holds = self._chances((view.seat - 1) % players) if players > 2 else {}

    def primiera(self, card: Card) -> float:
        """What the card does for the primiera: 1 for a seven."""
        return self._primiera.get(card.value, 0.0)

    def prize(self, card: Card) -> float:
        """The points that the card brings by itself: the settebello, and any that a house rule adds."""
        return self._prizes.get(card, 0.0)

    def _is_open(self, point: Point) -> bool:
        """Whether no pile would yet score `point` against all the other cards together."""
        line = score_rules(self.view.rules)[point]
        return not any(line.points([pile, DECK.without(pile)])[0] for pile in self.view.piles)

    def _worth(self, card: Card) -> float:
        coin = self.coins_open and card.suit is Suit.COINS
        return _CARD * self.cards_open + _COIN * coin + _SEVEN * self.primiera(card) + self.prize(card)

    def _follow_partner(self, play: PlayedMove) -> None:
        move = play.move
        if play.seat == self.partner:
            self.partner_lost.discard(move.card.value)
            if not play.won:
                self.partner_discards.add(move.card)
        elif play.seat != self.view.seat:
            self.partner_lost |= {card.value for card in self.partner_discards.intersection(move.taken)}

    def _infer(self, play: PlayedMove, table: Cards) -> None:
        """Change the odds on a player's hand: people take what they can, and discard from their doubles."""
        odds, move, rank = self._odds[play.seat], play.move, play.move.card.value
        takers, sweepers = threats(self.view.rules, values_of(table, play.matta_value))
        for other in takers:
            if other in sweepers and other != rank:
                odds[other] *= _PASSED_A_SCOPA
            elif not move.taken:
                odds[other] *= _PASSED_A_CAPTURE
        if like_takes_like(self.view.rules):
            odds[rank] = min(odds[rank], 1.0) if move.taken else _DISCARDED

    def _chances(self, seat: int) -> Chances:
        """For each rank, the chance that `seat` has one to play on its next turn."""
        if face_up := values_of(self.view.face_up[seat], self.view.matta_value):
            return {rank: float(rank in face_up) for rank in RANKS}
        sizes, hidden = self.view.hidden_sizes, self._unseen.total()
        undealt = hidden - sum(sizes[other] for other in self._odds)
        redealt = not sizes[seat] and self.view.stock_size > 0
        chances = {}
        for rank in RANKS:
            shares = {other: odds[rank] * sizes[other] for other, odds in self._odds.items()}
            share, missed = REDEAL_SIZE if redealt else shares[seat], 1.0
            for drawn in range(self._unseen[rank]):
                # Higher odds count as a larger hand, with more places for each card to be in.
                places = hidden * share / (undealt + math.fsum(shares.values()))
                missed *= max(0.0, 1 - places / (hidden - drawn))
            chances[rank] = 1 - missed
        return chances
