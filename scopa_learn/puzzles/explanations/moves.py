"""Puzzles in words. Each sentence is said only after the position or the search has shown it to be true."""

from __future__ import annotations

from collections.abc import Iterator

from scopa_learn.exercises.outcome import Explained
from scopa_learn.game import DECK, SETTEBELLO, Move, Point, Round, score
from scopa_learn.game.captures import sum_needed
from scopa_learn.i18n import _, ngettext
from scopa_learn.puzzles.explanations import coach_reasons as judgement
from scopa_learn.puzzles.explanations import phrases
from scopa_learn.puzzles.explanations.drawbacks import drawback, threats
from scopa_learn.puzzles.explanations.prospects import prospect
from scopa_learn.puzzles.goals import POINTS, Aim
from scopa_learn.puzzles.prover import masks
from scopa_learn.puzzles.prover.knowledge import KnownState, Step, move_of, step_of
from scopa_learn.puzzles.prover.lines import appeal, best_line
from scopa_learn.puzzles.prover.search import Search, point_holder
from scopa_learn.puzzles.puzzle import Proof, Puzzle


def explained(puzzle: Puzzle, search: Search) -> tuple[Explained, ...]:
    line = puzzle.solution[:1] if puzzle.proof is Proof.SIMULATED else puzzle.solution
    round_, state, found = puzzle.round, search.start, []
    for place, move in enumerate(line, 1):
        seat, step = round_.turn, step_of(move)
        round_, after = round_.play(move), search.game.after(state, step)
        sentences = [_deed(puzzle, seat, move), *_gains(search, state, step, round_)]
        if round_.leftovers:
            ours = round_.last_capture == search.game.side
            phrase = phrases.of_your_side(phrases.LEFTOVERS[ours], round_.rules)
            sentences.append(phrase.format(cards=round_.leftovers.names))
        is_said = round_.leftovers and puzzle.goal.aim is Aim.LAST_CAPTURE
        if place == len(line) and not is_said:
            sentences.append(success(puzzle, round_))
        if puzzle.proof is Proof.SIMULATED:
            sentences += judgement.merits(puzzle)
        elif seat == puzzle.round.turn:
            sentences += _merits(search, state, step)
        found.append(Explained(seat, move, round_, tuple(sentences)))
        state = after
    return tuple(found)


def success(puzzle: Puzzle, end: Round) -> str:
    if puzzle.proof is Proof.SIMULATED:
        return _("That is the coach's choice.")
    aim = puzzle.goal.aim
    if aim is Aim.MARGIN:
        return _result(puzzle, end)
    if aim is Aim.SAVE_SETTEBELLO and SETTEBELLO in end.piles[puzzle.view.side]:
        return phrases.of_your_side(phrases.ENDINGS[Aim.SETTEBELLO][0], end.rules)
    if aim in phrases.NO_REPLY and not end.is_over and end.turn != puzzle.round.turn:
        return _(phrases.NO_REPLY[aim])
    return phrases.of_your_side(phrases.ENDINGS[aim][0], end.rules)


def failure(puzzle: Puzzle, move: Move, end: Round, *, is_forced: bool) -> str:
    if puzzle.proof is Proof.SIMULATED:
        verdict = _("The coach found a move that does better on average.")
        return " ".join([verdict, *judgement.faults(puzzle, move)])
    goal, rules = puzzle.goal, end.rules
    if goal.aim is Aim.SWEEP and goal.turns == 1 and rules.players == rules.sides:
        return _(phrases.ENDINGS[goal.aim][1])  # no reply and no hidden card had a part in it
    if puzzle.proof is Proof.EXACT:
        opening = _("Against the best defence, that move misses the goal.")
    elif is_forced:
        opening = _("If the hidden cards lie like this, that move misses the goal.")
    else:
        opening = _("After that move the goal is no longer certain. This is one way to miss it.")
    if goal.aim is Aim.MARGIN:
        return f"{opening} {_result(puzzle, end)}"
    if goal.aim in POINTS and goal.turns and not end.is_over:
        ending = _("You have not captured what you need in time.")
        return f"{opening} {ending}"
    return f"{opening} {phrases.of_your_side(phrases.ENDINGS[goal.aim][1], rules)}"


def idea(puzzle: Puzzle, search: Search, state: KnownState, move: Move) -> str:
    """The first hint: where to look, and whether to capture."""
    steps = search.game.steps(state)
    if puzzle.proof is not Proof.SIMULATED and len(search.answers(state)) == len(steps):
        return _("You cannot go wrong here.")
    sentences = []
    if puzzle.proof is Proof.EXACT and search.counts_points:
        if stakes := _at_stake(puzzle, search, state, step_of(move)):
            sentences.append(_("Keep an eye on: {points}.").format(points=", ".join(stakes)))
    elif puzzle.goal.aim in phrases.ADVICE:
        sentences.append(_(phrases.ADVICE[puzzle.goal.aim]))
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
        deeds = phrases.YOU
    elif players == 2:
        deeds = phrases.OPPONENT
    else:
        deeds = phrases.NEXT if place == 1 else phrases.PREVIOUS if place == players - 1 else phrases.PARTNER
    return _(deeds[bool(move.taken)]).format(card=move.card.name, cards=move.taken.names)


def _gains(search: Search, state: KnownState, step: Step, round_: Round) -> Iterator[str]:
    """What the capture itself settles. The last card is left to the final count."""
    if round_.history[-1].scopa:
        yield _("Scopa!")
    after = search.game.after(state, step)
    if step[1] and not after.is_over:
        side = search.game.sides[state.turn]
        for point, sentences in phrases.SETTLED.items():
            holder = point_holder(round_.rules, point)
            # Other races have no bearing on a goal, and its own is announced with the result.
            matters = search.counts_points or (point is Point.SETTEBELLO and search.result(after) is None)
            if matters and holder(state) is None and holder(after) == side:
                yield _(sentences[side != search.game.side])


def _merits(search: Search, state: KnownState, step: Step) -> Iterator[str]:
    """What sets the solver's move apart from the wrong ones."""
    options, answers = search.options(state), search.answers(state)
    wrong = [other for other in options if other not in answers]
    if not wrong:
        return
    after = options[step]
    if search.goal.aim is Aim.SWEEP and search.result(after) is None:
        yield _("Whatever the opponents play, a scopa will follow.")
    if after.table and threats(search, after) == []:
        sets_apart = any(threats(search, options[other]) for other in wrong)
        if search.goal.aim is Aim.NO_SWEEP or (search.counts_points and sets_apart):
            yield _safety(search, after)
    if not search.game.rules.a_perdere and (sentence := prospect(search, after)):
        yield sentence
    cards = {card for card, _taken in answers if card != step[0]}
    if len(answers) == 1:
        yield _("No other move makes sure of the goal.")
    elif len(answers) == 2 and cards:
        yield _("The {card} reaches the goal too.").format(card=masks.card_of(cards.pop()).name)
    else:
        count = len(answers) - 1
        yield ngettext(
            "{count} other move reaches the goal too.", "{count} other moves reach the goal too.", count
        ).format(count=count)
    tempting = max(wrong, key=lambda other: appeal(search, state, other))
    if sentence := drawback(search, options[tempting], after):
        move = move_of(tempting)
        instead = phrases.INSTEAD[bool(move.taken)]
        yield _(instead).format(card=move.card.name, cards=move.taken.names, drawback=sentence)


def _safety(search: Search, state: KnownState) -> str:
    """Why the next player cannot score a scopa."""
    total = masks.cards_of(state.table).total
    sweepers = [card for card in DECK if sum_needed(search.game.rules, card) == total]
    if not sweepers:
        return _("The table now adds up to {total}, so no card scores a scopa on it.").format(total=total)
    if not any(masks.card_of(card) in sweepers for card, _taken in search.game.steps(state)):
        message = _("A scopa would now need a card worth {value}, and the next player cannot have one.")
        return message.format(value=sweepers[0].value)
    return _("No card that the next player can hold scores a scopa on this table.")


def _at_stake(puzzle: Puzzle, search: Search, state: KnownState, step: Step) -> list[str]:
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
