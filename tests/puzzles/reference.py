"""A slow prover that shares nothing with the real one: it lists layouts and plays the readable engine."""

from dataclasses import replace
from itertools import combinations

from scopa_learn.game import DECK, SETTEBELLO, Cards, score


def layouts(round_, shown=()):
    """Every way for the unseen cards to lie in the hands, and in the next deal of those who play first."""
    solver, players = round_.turn, round_.rules.players
    known = [
        hand if seat == solver else [c for c in hand if c in shown] for seat, hand in enumerate(round_.hands)
    ]
    sizes = [len(hand) - len(cards) for hand, cards in zip(round_.hands, known, strict=True)]
    sizes += [3] * solver if round_.stock else []
    for groups, rest in _shares(round_.view(solver).unseen.without(shown), sizes):
        hands = tuple(Cards.of([*cards, *more]) for cards, more in zip(known, groups, strict=False))
        stock = [card for group in groups[players:] for card in group] + list(rest)
        yield replace(round_, hands=hands, stock=Cards(stock[: len(round_.stock)]), history=(), previous=None)


def _shares(cards, sizes):
    if not sizes:
        yield [], cards
        return
    for group in combinations(cards, sizes[0]):
        for groups, rest in _shares(cards.without(group), sizes[1:]):
            yield [group, *groups], rest


def margin(round_, side):
    sign = -1 if round_.rules.a_perdere else 1
    points = [sign * each for each in round_.score().points]
    return points.pop(side) - max(points)


def minimax(round_, side):
    if round_.is_over:
        return margin(round_, side)
    best = max if round_.rules.side_of(round_.turn) == side else min
    return best(minimax(round_.play(move), side) for move in round_.legal_moves())


class Reference:
    def __init__(self, start, goal):
        self.start, self.goal, self.side = start, goal, start.rules.side_of(start.turn)

    def forced(self, rounds, partner_helps=False):
        """Whether one strategy reaches the goal in all these rounds, which look alike to the solver."""
        first = rounds[0]
        if self.has_ended(first):
            return self.is_met(first)
        is_ours = first.rules.side_of(first.turn) == self.side
        if first.turn == self.start.turn or (partner_helps and is_ours):
            return any(
                self.forced([each.play(move) for each in rounds], partner_helps)
                for move in first.legal_moves()
            )
        by_move = {}
        for each in rounds:
            for move in each.legal_moves():
                by_move.setdefault(move, []).append(each)
        return all(
            self.forced([each.play(move) for each in group], partner_helps) for move, group in by_move.items()
        )

    def has_ended(self, round_):
        solver = self.start.turn
        turns = len(self.start.hands[solver]) - sum(
            card in round_.hands[solver] for card in self.start.hands[solver]
        )
        return round_.is_over or (round_.turn == solver and turns == self.goal.turns)

    def is_met(self, round_):
        side, aim = self.side, str(self.goal.aim)
        rivals = [other for other in range(round_.rules.sides) if other != side]
        if aim == "margin":
            return margin(round_, side) >= self.goal.margin
        if aim == "sweep":
            return round_.scope[side] > self.start.scope[side]
        if aim == "no sweep":
            return all(round_.scope[other] == self.start.scope[other] for other in rivals)
        if aim == "save settebello":
            return not any(SETTEBELLO in round_.piles[other] for other in rivals)
        if aim == "last capture":
            return round_.last_capture == side
        rest = () if round_.is_over else DECK.without(card for pile in round_.piles for card in pile)
        worst_cases = (
            [pile.plus(rest) if other == rival else pile for other, pile in enumerate(round_.piles)]
            for rival in rivals
        )
        return all(score(round_.rules, piles)[aim].points[side] for piles in worst_cases)
