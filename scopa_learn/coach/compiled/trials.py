"""The master's inner loop: guess the hidden cards, then try each move on that same guess."""

from scopa_learn.coach.compiled.bits import count, jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.clues import play_and_note
from scopa_learn.coach.compiled.endings import payoff, solve
from scopa_learn.coach.compiled.engine import lead, side_of
from scopa_learn.coach.compiled.inference import likelihoods, next_guess, restore_clues
from scopa_learn.coach.compiled.layout import MOST_SEATS, Array, Record
from scopa_learn.coach.compiled.network import favourite, rate
from scopa_learn.coach.compiled.playout import greedy_move, playout_move, random_below, sample, skip_ahead


def run(
    rules: Record,
    view: Record,
    plan: Record,
    scratch: Record,
    past: Array,
    weights: Array,
    line: Array,
    moves: Array,
    openings: Array,
    hands: Array,
    results: Array,
) -> None:
    """Write a guess to each row of `hands`, and each opening's margin and payoff on it to `results`.

    The chain of guesses lives in `plan.guess` and carries on from call to call. The network's view of the
    position is left on `scratch`.
    """
    guess, side = plan.guess, side_of(rules, view.seat)
    if not plan.begun:
        _begin(rules, view, plan, past, weights, scratch)
    held = guess.cards_left - guess.stock_size - view.hand_sizes[view.seat]
    for deal in range(len(hands)):
        next_guess(rules, view, plan, past[plan.earlier : plan.evidence], weights, scratch)
        for seat in range(MOST_SEATS):
            hands[deal, seat] = guess.hands[seat]
        for place in range(guess.stock_size):
            pick = held + place + random_below(guess, view.unseen_size - held - place)
            guess.stock[place] = view.unseen[pick]
            view.unseen[pick], view.unseen[held + place] = view.unseen[held + place], view.unseen[pick]
        line[-1].world = guess
        skip_ahead(guess)
        for place in range(len(openings)):
            line[0] = line[-1]
            _play_out(rules, plan, openings[place], weights, scratch, line, moves)
            points = line[0].world.points
            results[deal, place, 0] = lead(rules, points, side)
            results[deal, place, 1] = payoff(rules, plan, points, side)
    if guess.hands[guess.turn]:
        rate(rules, guess, weights, scratch)


@jitted
def _begin(rules: Record, view: Record, plan: Record, past: Array, weights: Array, scratch: Record) -> None:
    """Start from a fair shuffle, with `view.unseen` in the order that `next_guess` needs."""
    guess, plan.begun = plan.guess, True
    sample(view, guess, plan.seed, 0)
    restore_clues(rules, past, guess)
    for seat in range(rules.players):  # earlier hands have all been seen, so they only show how people play
        if seat != view.seat:
            skilled, simple = likelihoods(rules, past[: plan.earlier], seat, 0, weights, scratch)
            side = side_of(rules, seat)
            simple *= plan.simple[side]
            plan.simple[side] = simple / (simple + skilled * (1 - plan.simple[side]))
    front = 0
    for seat in range(rules.players):
        for place in range(view.unseen_size):
            if place >= front and guess.hands[seat] >> view.unseen[place] & 1:
                view.unseen[front], view.unseen[place] = view.unseen[place], view.unseen[front]
                front += 1


@jitted
def _play_out(
    rules: Record, plan: Record, move: int, weights: Array, scratch: Record, line: Array, moves: Array
) -> None:
    """Play `line[0].world` to the end, starting with `move`, and fill in its points."""
    world = line[0].world
    while True:
        play_and_note(rules, world, move)
        near_end = world.cards_left <= plan.solved_from and not world.stock_size
        if not world.cards_left or (near_end and count(world.table) <= plan.crowded):
            solve(rules, plan, line, moves)
            return
        if plan.simple_seats >> world.turn & 1:
            size = legal_moves(rules, world.hands[world.turn], world.table, moves)
            move = greedy_move(rules, world, moves, size)[0]
        elif plan.by_network:
            move = scratch.moves[favourite(scratch, rate(rules, world, weights, scratch))]
        else:
            move = playout_move(rules, world, moves)
