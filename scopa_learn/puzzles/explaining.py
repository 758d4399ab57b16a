"""Puzzles in words. Each sentence is said only after the position or the search has shown it to be true."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from scopa_learn.game import SETTEBELLO, Move, Point, Round, score
from scopa_learn.i18n import N_, _, ngettext
from scopa_learn.puzzles import masks
from scopa_learn.puzzles.goals import POINTS, Aim
from scopa_learn.puzzles.knowledge import State, Step, move_of, step_of
from scopa_learn.puzzles.lines import appeal, best_line
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.search import Search, point_holder


@dataclass(frozen=True, slots=True)
class Explained:
    seat: int
    move: Move
    round: Round  # after the move
    text: str


def explained(puzzle: Puzzle, search: Search) -> tuple[Explained, ...]:
    line = puzzle.solution[:1] if puzzle.proof is Proof.SIMULATED else puzzle.solution
    round_, state, found = puzzle.round, search.start, []
    for place, move in enumerate(line, 1):
        seat, step = round_.turn, step_of(move)
        round_, after = round_.play(move), search.game.after(state, step)
        sentences = [_deed(puzzle, seat, move), *_gains(search, state, step, round_)]
        if seat == puzzle.round.turn and puzzle.proof is not Proof.SIMULATED:
            sentences += _merits(search, state, step)
        if round_.leftovers:
            ours = round_.last_capture == search.game.side
            sentences.append(_(_LEFTOVERS[ours]).format(cards=round_.leftovers.names))
        if place == len(line):
            sentences.append(success(puzzle, round_))
        found.append(Explained(seat, move, round_, " ".join(sentences)))
        state = after
    return tuple(found)


def success(puzzle: Puzzle, end: Round) -> str:
    if puzzle.proof is Proof.SIMULATED:
        return _("That is the coach's choice.")
    aim = puzzle.goal.aim
    if aim is Aim.MARGIN:
        return _result(puzzle, end)
    if aim is Aim.SAVE_SETTEBELLO and SETTEBELLO in end.piles[puzzle.view.side]:
        return _(_ENDINGS[Aim.SETTEBELLO][0])
    if aim in _NO_REPLY and not end.is_over and end.turn != puzzle.round.turn:
        return _(_NO_REPLY[aim])
    return _(_ENDINGS[aim][0])


def failure(puzzle: Puzzle, end: Round, *, is_forced: bool) -> str:
    if puzzle.proof is Proof.SIMULATED:
        return _("The coach found a move that does better on average.")
    if puzzle.proof is Proof.EXACT:
        opening = _("Against the best defence, that move misses the goal.")
    elif is_forced:
        opening = _("If the hidden cards lie like this, that move misses the goal.")
    else:
        opening = _("After that move the goal is no longer certain. This is one way to miss it.")
    goal = puzzle.goal
    if goal.aim is Aim.MARGIN:
        return f"{opening} {_result(puzzle, end)}"
    if goal.aim in POINTS and goal.turns and not end.is_over:
        return f"{opening} {_('You have not captured what you need in time.')}"
    return f"{opening} {_(_ENDINGS[goal.aim][1])}"


def idea(puzzle: Puzzle, search: Search, state: State, move: Move) -> str:
    """The first hint: where to look, and whether to capture."""
    steps = search.game.steps(state)
    if puzzle.proof is not Proof.SIMULATED and len(search.answers(state)) == len(steps):
        return _("You cannot go wrong here.")
    sentences = []
    if puzzle.proof is Proof.EXACT and search.counts_points:
        if stakes := _at_stake(puzzle, search, state, step_of(move)):
            sentences.append(_("Keep an eye on: {points}.").format(points=", ".join(stakes)))
    elif puzzle.goal.aim in _ADVICE:
        sentences.append(_(_ADVICE[puzzle.goal.aim]))
    if len({bool(taken) for _card, taken in steps}) > 1:
        sentences.append(_("Look for a capture.") if move.taken else _("You need not capture."))
    return " ".join(sentences) or _("Work out what each move leaves on the table.")


def instruction(move: Move) -> str:
    if move.taken:
        return _("Play the {card} and take the {cards}.").format(card=move.card.name, cards=move.taken.names)
    return _("Lay the {card} on the table.").format(card=move.card.name)


def _deed(puzzle: Puzzle, seat: int, move: Move) -> str:
    players = puzzle.round.rules.players
    place = (seat - puzzle.round.turn) % players
    if place == 0:
        deeds = _YOU
    elif players == 2:
        deeds = _OPPONENT
    else:
        deeds = _NEXT if place == 1 else _PREVIOUS if place == players - 1 else _PARTNER
    return _(deeds[bool(move.taken)]).format(card=move.card.name, cards=move.taken.names)


def _gains(search: Search, state: State, step: Step, round_: Round) -> Iterator[str]:
    """What the capture itself settles. The last card is left to the final count."""
    if round_.history[-1].scopa:
        yield _("Scopa!")
    after = search.game.after(state, step)
    if step[1] and not after.is_over:
        for point, sentence in _SETTLED.items():
            holder = point_holder(round_.rules, point)
            if holder(state) is None and holder(after) == search.game.sides[state.turn]:
                yield _(sentence)


def _merits(search: Search, state: State, step: Step) -> Iterator[str]:
    """What sets the solver's move apart from the wrong ones."""
    options, answers = search.options(state), search.answers(state)
    wrong = [other for other in options if other not in answers]
    if not wrong:
        return
    after = options[step]
    if _threats(search, after) == [] and any(_threats(search, options[other]) for other in wrong):
        yield _("No card that the next player can hold scores a scopa on this table.")
    if len(answers) == 1:
        yield _("No other move makes sure of the goal.")
    else:
        count = len(answers) - 1
        yield ngettext(
            "{count} other move reaches the goal too.", "{count} other moves reach the goal too.", count
        ).format(count=count)
    tempting = max(wrong, key=lambda other: appeal(search, state, other))
    if sentence := _drawback(search, options[tempting], after):
        move = move_of(tempting)
        instead = _INSTEAD[bool(move.taken)]
        yield _(instead).format(card=move.card.name, cards=move.taken.names, drawback=sentence)


def _drawback(search: Search, wrong: State, right: State) -> str:
    if search.counts_points and search.start.is_open:
        loss = search.worth(right) - search.worth(wrong)
        return ngettext(
            "best play ends {count} point worse for you", "best play ends {count} points worse for you", loss
        ).format(count=loss)
    if search.goal.aim is Aim.NO_SWEEP and (threats := _threats(search, wrong)):
        return _("the next player could sweep the table with the {card}").format(
            card=masks.card_of(threats[0]).name
        )
    return ""


def _threats(search: Search, state: State) -> list[int] | None:
    """The cards with which the next player might score a scopa. None if no opponent plays next."""
    game = search.game
    side = game.sides[state.turn]
    if state.is_over or side == game.side:
        return None
    return [step[0] for step in game.steps(state) if game.after(state, step).scope[side] > state.scope[side]]


def _at_stake(puzzle: Puzzle, search: Search, state: State, step: Step) -> list[str]:
    """The points that go better after the right move than after the most tempting wrong one."""
    options = search.options(state)
    wrong = [other for other, after in options.items() if not search.reaches(after)]
    rules, side = puzzle.round.rules, search.game.side

    def margins(first: Step) -> dict[Point, int]:
        end = options[first]
        for following in best_line(search, end):
            end = search.game.after(end, following)
        count = score(rules, list(map(masks.cards_of, end.piles)), end.scope)
        return {line.point: masks.margin(rules, line.points, side) for line in count.lines}

    right, tempting = margins(step), margins(max(wrong, key=lambda other: appeal(search, state, other)))
    return [point.label for point in right if right[point] > tempting[point]]


def _result(puzzle: Puzzle, end: Round) -> str:
    points, side = end.score().points, puzzle.view.side
    others = [*points[:side], *points[side + 1 :]]
    rival = min(others) if end.rules.a_perdere else max(others)
    if len(others) > 1:
        message = _("The round ends with {ours} for you and {theirs} for the opponent who does best.")
    else:
        message = _("The round ends with {ours} for you and {theirs} for them.")
    return message.format(ours=points[side], theirs=rival)


# Pairs are a discard and then a capture.
_YOU = (N_("You lay down the {card}."), N_("You take the {cards} with the {card}."))
_OPPONENT = (
    N_("Your opponent lays down the {card}."),
    N_("Your opponent takes the {cards} with the {card}."),
)
_PARTNER = (N_("Your partner lays down the {card}."), N_("Your partner takes the {cards} with the {card}."))
_NEXT = (
    N_("The player after you lays down the {card}."),
    N_("The player after you takes the {cards} with the {card}."),
)
_PREVIOUS = (
    N_("The player before you lays down the {card}."),
    N_("The player before you takes the {cards} with the {card}."),
)
_INSTEAD = (
    N_("If you lay down the {card} instead, {drawback}."),
    N_("If you take the {cards} with the {card} instead, {drawback}."),
)
_LEFTOVERS = {
    True: N_("The last capture was yours, so you also get the {cards}."),
    False: N_("The last capture was not yours, so you do not get the {cards}."),
}
_SETTLED = {
    Point.SETTEBELLO: N_("That wins the settebello."),
    Point.PRIMIERA: N_("That settles the primiera."),
    Point.COINS: N_("That settles the point for coins."),
    Point.CARDS: N_("That settles the point for cards."),
}
_ENDINGS = {  # reached, and missed
    Aim.SWEEP: (N_("You have your scopa."), N_("You score no scopa in time.")),
    Aim.NO_SWEEP: (N_("You have held out without giving a scopa."), N_("An opponent scores a scopa.")),
    Aim.SETTEBELLO: (N_("The settebello is yours."), N_("You do not get the settebello.")),
    Aim.SAVE_SETTEBELLO: (
        N_("You have kept the settebello from them for long enough."),
        N_("An opponent gets the settebello."),
    ),
    Aim.PRIMIERA: (N_("The primiera is yours."), N_("You do not win the primiera.")),
    Aim.COINS: (N_("The point for coins is yours."), N_("You do not win the point for coins.")),
    Aim.CARDS: (N_("The point for cards is yours."), N_("You do not win the point for cards.")),
    Aim.LAST_CAPTURE: (N_("The last capture is yours."), N_("The last capture is not yours.")),
}
_NO_REPLY = {
    Aim.NO_SWEEP: N_("No reply can score a scopa against you."),
    Aim.SAVE_SETTEBELLO: N_("No reply can win them the settebello."),
}
_ADVICE = {
    Aim.SWEEP: N_("Add up the table, as it is and as it could become."),
    Aim.NO_SWEEP: N_("Add up what each move leaves, and ask which cards could still take it all."),
    Aim.SETTEBELLO: N_("Ask which cards can take the settebello, alone or in a sum."),
    Aim.SAVE_SETTEBELLO: N_("Ask which cards can take the settebello, alone or in a sum."),
    Aim.PRIMIERA: N_("Compare the sevens and sixes in the piles."),
    Aim.COINS: N_("Count the coins in each pile."),
    Aim.CARDS: N_("Count the cards in each pile."),
    Aim.LAST_CAPTURE: N_("Ask which of your cards can still capture at the very end."),
    Aim.MARGIN: N_("Count the piles to see which points are still open."),
}
