"""What a good player remembers of the round, and guesses from it."""

from scopa_learn.coach.players.classic.threats import Values, threats
from scopa_learn.game import DECK, SETTEBELLO, Card, Play, Suit, View
from scopa_learn.game.cards import ACE, RE, RE_BELLO
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.rules import REDEAL_SIZE

RANKS = range(ACE, RE + 1)
Chances = dict[int, float]  # of holding each rank

# A move suggests what a player holds, and proves nothing: these multiply the odds of holding a rank.
_DISCARDED, _PASSED_A_CAPTURE, _PASSED_A_SCOPA = 2.5, 0.5, 0.1

_PRIMIERA = {"points": {7: 1.0, 6: 0.4, 1: 0.2, 5: 0.1}, "sevens": {7: 1.0, 6: 0.25}}
_CARD, _COIN, _SEVEN, _NAPOLA_CARD = 0.2, 0.2, 0.45, 0.6  # beside 1 for the settebello
_NAPOLA = DECK.of_suit(Suit.COINS)[:SHORTEST_NAPOLA]


def unpaired(view: View) -> tuple[int, ...]:
    """The ranks of which an odd number has been captured, lowest first."""
    odd: set[int] = set()
    for pile in view.piles:
        for card in pile:
            odd ^= {card.value}
    return tuple(sorted(odd))


class Reading:
    """Everything that is the same for all the moves of one turn."""

    def __init__(self, view: View) -> None:
        rules, players = view.rules, view.rules.players
        self.view, self.unpaired = view, set(unpaired(view))
        self.partner = (view.seat + 2) % players if players > rules.sides else None
        self.dealers_side = view.side == rules.side_of(players - 1)
        self.unseen: dict[int, list[Card]] = {rank: [] for rank in RANKS}
        for card in view.unseen:
            self.unseen[card.value].append(card)

        self.cards_open = all(len(pile) <= len(DECK) // 2 for pile in view.piles)
        self.coins_open = all(len(pile.of_suit(Suit.COINS)) <= len(RANKS) // 2 for pile in view.piles)
        self._napola_open = rules.napola and sum(any(c in pile for c in _NAPOLA) for pile in view.piles) < 2
        self.worth = [self._worth(card) for card in DECK]
        self.unseen_worth = {
            rank: sum(self.worth[card.index] for card in cards) / len(cards)
            for rank, cards in self.unseen.items()
            if cards
        }

        self.partner_discards: set[Card] = set()
        self.partner_lost: set[int] = set()  # ranks that partner led, and that an opponent then took
        self._odds = {seat: dict.fromkeys(RANKS, 1.0) for seat in range(players) if seat != view.seat}
        for play, table in self._plays_from_these_hands():
            self._follow_partner(play)
            if play.seat != view.seat and not play.scopa and not rules.a_perdere:
                self._infer(play, table)
        self.next_holds = self._chances((view.seat + 1) % players)
        self.partner_holds = {} if self.partner is None else self._chances(self.partner)
        self.other_opponent_holds = self._chances((view.seat - 1) % players) if players > 2 else {}

    def primiera(self, card: Card) -> float:
        """What the card does for the primiera: 1 for a seven."""
        return _PRIMIERA[self.view.rules.primiera].get(card.value, 0.0)

    def prize(self, card: Card) -> float:
        """The points that the card brings by itself: the settebello, and any that a house rule adds."""
        if card.suit is not Suit.COINS:
            return 0.0
        if self._napola_open and card in _NAPOLA:
            return _NAPOLA_CARD
        return float(card == SETTEBELLO or (self.view.rules.re_bello and card == RE_BELLO))

    def _worth(self, card: Card) -> float:
        coin = self.coins_open and card.suit is Suit.COINS
        return _CARD * self.cards_open + _COIN * coin + _SEVEN * self.primiera(card) + self.prize(card)

    def _plays_from_these_hands(self) -> list[tuple[Play, Values]]:
        """The moves since the last deal, each with the table that it was made on."""
        view, plays = self.view, []
        since_deal = view.rules.hand_size * view.rules.players - sum(view.hand_sizes)
        table = [card.value for card in view.table]
        for play in view.history[::-1][: max(since_deal, 0)]:
            if play.move.taken:
                table += [card.value for card in play.move.taken]
            elif play.move.card.value in table:
                table.remove(play.move.card.value)
            plays.append((play, tuple(sorted(table))))
        return plays[::-1]

    def _follow_partner(self, play: Play) -> None:
        move = play.move
        if play.seat == self.partner:
            self.partner_lost.discard(move.card.value)
            if not move.taken:
                self.partner_discards.add(move.card)
        elif play.seat != self.view.seat:
            self.partner_lost |= {card.value for card in self.partner_discards.intersection(move.taken)}

    def _infer(self, play: Play, table: Values) -> None:
        """Players take what they can, above all a scopa, and discard from their doubles."""
        odds, move, rank = self._odds[play.seat], play.move, play.move.card.value
        takers, sweepers = threats(self.view.rules, table)
        for other in takers:
            if other in sweepers and other != rank:
                odds[other] *= _PASSED_A_SCOPA
            elif not move.taken:
                odds[other] *= _PASSED_A_CAPTURE
        if not self.view.rules.fifteen:
            odds[rank] = min(odds[rank], 1.0) if move.taken else _DISCARDED

    def _chances(self, seat: int) -> Chances:
        """For each rank, the chance that `seat` has one to play on its next turn."""
        sizes, hidden = self.view.hand_sizes, sum(map(len, self.unseen.values()))
        undealt = hidden - sum(sizes[other] for other in self._odds)
        redealt = not sizes[seat] and self.view.stock_size > 0
        chances = {}
        for rank, cards in self.unseen.items():
            shares = {other: odds[rank] * sizes[other] for other, odds in self._odds.items()}
            share, missed = REDEAL_SIZE if redealt else shares[seat], 1.0
            for drawn in range(len(cards)):
                # Higher odds count as a larger hand, with more places for each card to be in.
                places = hidden * share / (undealt + sum(shares.values()))
                missed *= max(0.0, 1 - places / (hidden - drawn))
            chances[rank] = 1 - missed
        return chances
