"""What a solver is told about the goal: that it is reached or missed, and where to look."""

from functools import reduce

from scopa_learn.coach.reasons.explain import explain_choice
from scopa_learn.coach.reasons.topics import SUFFERS
from scopa_learn.game import SETTEBELLO, Move, Point, Round, Rules, score
from scopa_learn.game.scoring import margin
from scopa_learn.i18n import N_, _, joined
from scopa_learn.puzzles.goals import POINTS, Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.lines import best_line, most_tempting
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.prover.simulation import LEAD
from scopa_learn.puzzles.puzzle import Proof, Puzzle

_LEFTOVERS = {
    True: N_("The last capture was yours, so you also get the {cards}."),
    False: N_("The last capture was not yours, so you do not get the {cards}."),
}
_ENDINGS = {  # reached, and missed
    Aim.SWEEP: (N_("You have your {scopa}."), N_("You score no {scopa} in time.")),
    Aim.NO_SWEEP: (N_("You have held out without giving {a_scopa}."), N_("An opponent scores {a_scopa}.")),
    Aim.SAVE_SETTEBELLO: (
        N_("You have kept {point} from them for long enough."),
        N_("An opponent gets {point}."),
    ),
    **dict.fromkeys(POINTS, (N_("You win {point}."), N_("You do not win {point}."))),
    Aim.LAST_CAPTURE: (N_("The last capture is yours."), N_("The last capture is not yours.")),
}
_NO_REPLY = {
    Aim.NO_SWEEP: _("No reply can score {a_scopa} against you."),
    Aim.SAVE_SETTEBELLO: _("No reply can win them {point}."),
}
_ADVICE = {
    Aim.SWEEP: _("Add up the table, as it is and as it could become."),
    Aim.NO_SWEEP: _("Add up what each move leaves, and ask which cards could still take it all."),
    Aim.SETTEBELLO: _("Ask which cards can take {point}, alone or in a sum."),
    Aim.SAVE_SETTEBELLO: _("Ask which cards can take {point}, alone or in a sum."),
    Aim.PRIMIERA: _("Compare the sevens and sixes in the piles."),
    Aim.COINS: _("Count what each pile has towards {point}."),
    Aim.CARDS: _("Count the cards in each pile."),
    Aim.PICCOLA: _("Ask which cards you still need for {point}, and what can take them."),
    Aim.GRANDE: _("Ask which cards you still need for {point}, and what can take them."),
    Aim.LAST_CAPTURE: _("Ask which of your cards can still capture at the very end."),
    Aim.MARGIN: _("Count the piles to see which points are still open."),
}
# With partners, these may be the doing of either.
_FOR_A_TEAM = {
    _LEFTOVERS[True]: N_("Your team captured last, so it also gets the {cards}."),
    _LEFTOVERS[False]: N_("Your team did not capture last, so it does not get the {cards}."),
    _ENDINGS[Aim.SWEEP][0]: N_("Your team has its {scopa}."),
    _ENDINGS[Aim.SWEEP][1]: N_("Your team scores no {scopa} in time."),
    _ENDINGS[Aim.SETTEBELLO][0]: N_("Your team wins {point}."),
    _ENDINGS[Aim.LAST_CAPTURE][0]: N_("Your team makes the last capture."),
    _ENDINGS[Aim.LAST_CAPTURE][1]: N_("Your team does not make the last capture."),
}


def success(puzzle: Puzzle, end: Round) -> str:
    """What was achieved by the position `end`."""
    if puzzle.proof is Proof.SIMULATED:
        return _("That is the coach's choice.")
    aim = puzzle.goal.aim
    if aim is Aim.MARGIN:
        return _result(puzzle, end)
    if aim is Aim.SAVE_SETTEBELLO and SETTEBELLO in end.piles[puzzle.view.side]:
        aim = Aim.SETTEBELLO
    if aim in _NO_REPLY and not end.is_over and end.turn != puzzle.round.turn:
        return puzzle.goal.fill(_NO_REPLY[aim], end.rules)
    return puzzle.goal.fill(_of_your_side(_ENDINGS[aim][0], end.rules), end.rules)


def failure(puzzle: Puzzle, move: Move, end: Round, *, is_forced: bool) -> str:
    """How a wrong move, and the line from it to `end`, misses the goal."""
    if puzzle.proof is Proof.SIMULATED:
        # What it misses would give the answer away, so only its worst risk is named.
        reasons = explain_choice(puzzle.view, puzzle.solution[0], LEAD)[move]
        risks = [reason for reason in reasons if reason.stance is SUFFERS]
        return joined(" ", [_("The coach found a move that does better on average."), *risks[:1]])
    goal, rules = puzzle.goal, end.rules
    if goal.aim is Aim.SWEEP and goal.turns == 1 and rules.players == rules.sides:
        return goal.fill(_(_ENDINGS[goal.aim][1]), rules)  # no reply and no hidden card had a part in it
    if puzzle.proof is Proof.EXACT:
        opening = _("Against the best defence, that move misses the goal.")
    elif is_forced:
        opening = _("If the hidden cards lie like this, that move misses the goal.")
    else:
        opening = _("After that move the goal is no longer certain. This is one way to miss it.")
    if goal.aim is Aim.MARGIN:
        ending = _result(puzzle, end)
    elif goal.aim in POINTS and goal.turns and not end.is_over:
        ending = _("You have not captured what you need in time.")
    else:
        ending = goal.fill(_of_your_side(_ENDINGS[goal.aim][1], rules), rules)
    return joined(" ", [opening, ending])


def leftovers(puzzle: Puzzle, end: Round) -> str:
    """Whether the solver's side gets the cards that are left at the end of the round."""
    phrase = _LEFTOVERS[end.last_capture == puzzle.view.side]
    return _of_your_side(phrase, end.rules).format(cards=end.leftovers.names)


def idea(puzzle: Puzzle, search: Search, state: KnownState, move: Move) -> str:
    """The first hint towards `move`: where to look, and whether to capture."""
    moves = search.game.moves(state)
    if puzzle.proof is not Proof.SIMULATED and len(search.answers(state)) == len(moves):
        return _("You cannot go wrong here.")
    sentences = []
    if puzzle.proof is Proof.EXACT and search.counts_points:
        if stakes := _at_stake(search, state, move):
            sentences.append(_("Keep an eye on: {points}.").format(points=joined(", ", stakes)))
    elif puzzle.goal.aim in _ADVICE:
        sentences.append(puzzle.goal.fill(_ADVICE[puzzle.goal.aim], puzzle.round.rules))
    if len({bool(each.taken) for each in moves}) > 1:
        sentences.append(_("Look for a capture.") if move.taken else _("You need not capture."))
    return joined(" ", sentences) or _("Work out what each move leaves on the table.")


def instruction(move: Move) -> str:
    """The move, as something to do."""
    return move.in_words(_("Lay the {card} on the table."), _("Play the {card} and take the {cards}."))


def _at_stake(search: Search, state: KnownState, move: Move) -> list[str]:
    """The points that go better after the right move than after the most tempting wrong one."""
    game, options = search.game, search.options(state)

    def margins(first: Move) -> dict[Point, int]:
        end = reduce(game.after, best_line(search, options[first]), options[first]).public
        lines = score(game.rules, end.piles, end.scope).lines
        return {line.point: margin(game.rules, line.points, game.side) for line in lines}

    right, tempting = margins(move), margins(most_tempting(search, state))
    return [point.label_in(game.rules) for point in right if right[point] > tempting[point]]


def _result(puzzle: Puzzle, end: Round) -> str:
    points, side, rules = end.score().points, puzzle.view.side, end.rules
    if rules.sides > 2:
        message = _("The round ends with {ours} for you and {theirs} for the opponent who does best.")
    else:
        message = _("The round ends with {ours} for you and {theirs} for them.")
    return message.format(ours=points[side], theirs=points[side] - rules.aim * margin(rules, points, side))


def _of_your_side(phrase: str, rules: Rules) -> str:
    """The phrase, said of the team in a game with partners."""
    return _(_FOR_A_TEAM.get(phrase, phrase) if rules.players > rules.sides else phrase)
