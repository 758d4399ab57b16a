"""The master's inner loop: guess the hidden cards, then try each move on that same guess."""

from scopa_learn.coach.compiled import layout
from scopa_learn.coach.compiled.bits import count, jitted
from scopa_learn.coach.compiled.clues import play_and_note
from scopa_learn.coach.compiled.endings import payoff, solve
from scopa_learn.coach.compiled.engine import lead, line_points, play, side_of
from scopa_learn.coach.compiled.inference import likelihood, next_guess, rate_as, restore_clues
from scopa_learn.coach.compiled.layout import MOST_SEATS, SKILLED, STYLES, Array, Record
from scopa_learn.coach.compiled.network import favourite
from scopa_learn.coach.compiled.playout import playout_move, random_below, sample, skip_ahead
from scopa_learn.coach.masks import DECK_SIZE


def run(
    rules: Record,
    view: Record,
    plan: Record,
    scratch: Record,
    past: Array,
    networks: Array,
    line: Array,
    moves: Array,
    openings: Array,
    hands: Array,
    results: Array,
    stocks: Array,
    played: Array,
) -> None:
    """Write a guess to each row of `hands`, and each opening's margin and payoff on it to `results`.

    If `stocks` has rows, each guess's stock goes there, each playout's moves to `played`, and all its figures
    to `results`. The chain of guesses lives in `plan.guess` and carries on from call to call. The network's
    view of the position is left on `scratch`.
    """
    guess, side = plan.guess, side_of(rules, view.seat)
    if not plan.begun:
        _begin(rules, view, plan, past, networks, scratch)
    held = view.held
    for deal in range(len(hands)):
        next_guess(rules, view, plan, past[plan.earlier : plan.evidence], networks, scratch)
        for seat in range(MOST_SEATS):
            hands[deal, seat] = guess.hands[seat]
        for place in range(guess.stock_size):
            pick = held + place + random_below(guess, view.unseen_size - held - place)
            guess.stock[place] = view.unseen[pick]
            view.unseen[pick], view.unseen[held + place] = view.unseen[held + place], view.unseen[pick]
        for place in range(guess.stock_size if len(stocks) else 0):
            stocks[deal, place] = guess.stock[place]
        line[-1].world = guess
        skip_ahead(guess)
        for place in range(len(openings)):
            line[0].world = line[-1].world
            _play_out(rules, plan, view.seat, openings[place], networks, scratch, line, moves)
            points = line[0].world.points
            results[deal, place, layout.MARGIN] = lead(rules, points, side)
            results[deal, place, layout.PAYOFF] = payoff(rules, plan, points, side)
            if len(stocks):
                _finish(rules, line[0], scratch)
                _record(rules, line[0].world, side, results[deal, place])
                for number in range(guess.cards_left):
                    played[deal, place, number] = scratch.played[guess.cards_left - 1 - number]
    if guess.hands[guess.turn]:
        rate_as(rules, guess, networks, SKILLED, scratch)


@jitted
def _begin(rules: Record, view: Record, plan: Record, past: Array, networks: Array, scratch: Record) -> None:
    """Start from a fair shuffle, with `view.unseen` in the order that `next_guess` needs."""
    guess, plan.begun = plan.guess, True
    sample(rules, view, guess, plan.seed, 0)
    restore_clues(rules, past, guess)
    for seat in range(rules.players):  # earlier hands have all been seen, so they only show how people play
        chances = plan.chances[side_of(rules, seat)]
        for style in range(STYLES):
            if seat != view.seat and chances[style]:
                chances[style] *= likelihood(rules, past[: plan.earlier], seat, 0, style, networks, scratch)
    front = 0
    for seat in range(rules.players):
        for place in range(view.unseen_size):
            if place >= front and guess.hands[seat] >> view.unseen[place] & 1:
                view.unseen[front], view.unseen[place] = view.unseen[place], view.unseen[front]
                front += 1


@jitted
def _play_out(
    rules: Record,
    plan: Record,
    seat: int,
    move: int,
    networks: Array,
    scratch: Record,
    line: Array,
    moves: Array,
) -> None:
    """Play `line[0].world`, starting with `move`, until its ending can be solved, and fill in its points."""
    world = line[0].world
    while True:
        play_and_note(rules, world, move)
        scratch.played[world.cards_left] = move
        near_end = world.cards_left <= plan.solved_from and not world.stock_size
        if not world.cards_left or (near_end and count(world.table) <= plan.crowded):
            solve(rules, plan, line, moves)
            return
        if plan.by_network:
            style = SKILLED if world.turn == seat else plan.styles[side_of(rules, world.turn)]
            move = scratch.moves[favourite(scratch, rate_as(rules, world, networks, style, scratch))]
        else:
            move = playout_move(rules, world, moves)


@jitted
def _finish(rules: Record, step: Record, scratch: Record) -> None:
    """Play the ending that was solved."""
    for left in range(step.world.cards_left - 1, -1, -1):
        scratch.played[left] = step.path[left]
        play(rules, step.world, step.path[left])


@jitted
def _record(rules: Record, end: Record, side: int, figures: Array) -> None:
    """Write how a finished round went for `side`."""
    figures[layout.LAST_CAPTURE] = end.last_capture == side
    figures[layout.SCOPE_FOR] = end.scope[side]
    figures[layout.SCOPE_AGAINST] = end.scope[0] + end.scope[1] + end.scope[2] - end.scope[side]
    for line in range(layout.LINES):
        points = line_points(rules, end, line)
        figures[layout.LEADS + line] = lead(rules, points, side)  # type: ignore[arg-type]
        figures[layout.WINS + line] = points[side] > 0
        figures[layout.LOSES + line] = points[0] + points[1] + points[2] > points[side]
    for card in range(DECK_SIZE):
        figures[layout.OWNED + card] = end.piles[side] >> card & 1
