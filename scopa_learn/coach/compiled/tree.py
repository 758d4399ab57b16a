"""Single-observer information-set Monte Carlo tree search (ISMCTS).

Each iteration guesses the hidden cards, walks down one shared tree of moves, adds a node and plays on to
the end. Every move is public, so all guesses that reach a node have the same table there, and a child's
move is legal exactly when its card is in the hand. The walk therefore generates no moves.
"""

import math

from scopa_learn.coach.compiled.bits import count, jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.engine import lead, play, score, side_of
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.compiled.playout import playout_move, random_below, sample
from scopa_learn.coach.masks import DECK_SIZE

EXPLORATION = 2.0  # in points


def iterate(rules: Record, view: Record, search: Record, world: Record, nodes: Array, moves: Array) -> None:
    """Go on until `search.wanted` iterations are done."""
    while search.iterations < search.wanted:
        sample(rules, view, world, search.seed, search.iterations)
        node, in_tree = 0, True
        while world.cards_left:
            if in_tree:
                untried = world.hands[world.turn] & ~nodes[node].tried
                child = _select(world, nodes, node) if untried == 0 else 0
                if untried and search.nodes < len(nodes):
                    child = search.nodes
                    search.nodes += 1
                    _expand(rules, world, nodes, node, child, moves)
                in_tree = child > 0
                node = child if in_tree else node
            play(rules, world, nodes[node].move if in_tree else playout_move(rules, world, moves))
            in_tree = in_tree and nodes[node].visits > 0
        score(rules, world)
        while node:
            nodes[node].visits += 1
            nodes[node].reward += lead(rules, world.points, nodes[node].side)
            node = nodes[node].parent
        search.iterations += 1


@jitted
def _select(world: Record, nodes: Array, parent: int) -> int:
    """The legal child with the highest upper confidence bound."""
    hand, best, best_bound = world.hands[world.turn], 0, -math.inf
    child = nodes[parent].child
    while child:
        node = nodes[child]
        if hand >> (node.move >> DECK_SIZE) & 1:
            node.chances += 1
            share = 1 / node.visits
            bound = node.reward * share + EXPLORATION * math.sqrt(math.log(node.chances) * share)
            if bound > best_bound:
                best, best_bound = child, bound
        child = node.sibling
    return best


@jitted
def _expand(rules: Record, world: Record, nodes: Array, parent: int, new: int, moves: Array) -> None:
    """Make node `new` the next untried move of a random card."""
    untried = world.hands[world.turn] & ~nodes[parent].tried
    for _ in range(random_below(world, count(untried))):
        untried &= untried - 1
    card = untried & -untried
    size = legal_moves(rules, card, world.table, world.matta, moves)
    known, child = 0, nodes[parent].child if size > 1 else 0
    while child:
        known += 1 << (nodes[child].move >> DECK_SIZE) == card
        child = nodes[child].sibling
    if known + 1 == size:
        nodes[parent].tried |= card
    node = nodes[new]
    node.move, node.side, node.chances = moves[known], side_of(rules, world.turn), 1
    node.parent, node.sibling = parent, nodes[parent].child
    nodes[parent].child = new
