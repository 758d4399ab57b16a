"""Puzzles in words. Each sentence is said only after the position or the search has shown it to be true."""

from __future__ import annotations

from collections.abc import Iterator

from scopa_learn.exercises.outcome import Explained
from scopa_learn.game import DECK, SETTEBELLO, Move, Point, Round, score
from scopa_learn.game.captures import sum_needed
from scopa_learn.game.races import Races
from scopa_learn.game.scoring import margin
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.puzzles.explanations import coach_reasons as judgement
from scopa_learn.puzzles.explanations import phrases
from scopa_learn.puzzles.explanations.drawbacks import drawback, threats
from scopa_learn.puzzles.explanations.prospects import prospect
from scopa_learn.puzzles.goals import POINTS, Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.lines import appeal, best_line
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.puzzle import Proof, Puzzle


def explained(puzzle: Puzzle, search: Search) -> tuple[Explained, ...]:
    line = puzzle.solution[:1] if puzzle.proof is Proof.SIMULATED else puzzle.solution
    round_, state, found = puzzle.round, search.start, []
    for place, move in enumerate(line, 1):
        seat = round_.turn
        round_, after = round_.play(move), search.game.after(state, move)
        sentences = [_deed(puzzle, seat, move), *_gains(search, state, move, round_)]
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
            sentences += _merits(search, state, move)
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
        return joined(" ", [verdict, *judgement.faults(puzzle, move)])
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
        return opening + " " + _result(puzzle, end)
    if goal.aim in POINTS and goal.turns and not end.is_over:
        ending = _("You have not captured what you need in time.")
        return opening + " " + ending
    return opening + " " + phrases.of_your_side(phrases.ENDINGS[goal.aim][1], rules)


def idea(puzzle: Puzzle, search: Search, state: KnownState, move: Move) -> str:
    """The first hint: where to look, and whether to capture."""
    moves = search.game.moves(state)
    if puzzle.proof is not Proof.SIMULATED and len(search.answers(state)) == len(moves):
        return _("You cannot go wrong here.")
    sentences = []
    if puzzle.proof is Proof.EXACT and search.counts_points:
        if stakes := _at_stake(puzzle, search, state, move):
            sentences.append(_("Keep an eye on: {points}.").format(points=joined(", ", stakes)))
    elif puzzle.goal.aim in phrases.ADVICE:
        sentences.append(_(phrases.ADVICE[puzzle.goal.aim]))
    if len({bool(each.taken) for each in moves}) > 1:
        sentences.append(_("Look for a capture.") if move.taken else _("You need not capture."))
    return joined(" ", sentences) or _("Work out what each move leaves on the table.")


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


def _gains(search: Search, state: KnownState, move: Move, round_: Round) -> Iterator[str]:
    """What the capture itself settles. The last card is left to the final count."""
    if round_.history[-1].scopa:
        yield _("Scopa!")
    after = search.game.after(state, move)
    if move.taken and not after.public.is_over:
        side = round_.rules.side_of(state.turn)
        was, now = (Races(round_.rules, each.public.piles, each.loose) for each in (state, after))
        for point, sentences in phrases.SETTLED.items():
            # Other races have no bearing on a goal, and its own is announced with the result.
            matters = search.counts_points or (point is Point.SETTEBELLO and search.result(after) is None)
            if matters and was.sure(point) is None and now.sure(point) == side:
                yield _(sentences[side != search.game.side])


def _merits(search: Search, state: KnownState, move: Move) -> Iterator[str]:
    """What sets the solver's move apart from the wrong ones."""
    options, answers = search.options(state), search.answers(state)
    wrong = [other for other in options if other not in answers]
    if not wrong:
        return
    after = options[move]
    if search.goal.aim is Aim.SWEEP and search.result(after) is None:
        yield _("Whatever the opponents play, a scopa will follow.")
    if after.public.table and threats(search, after) == []:
        sets_apart = any(threats(search, options[other]) for other in wrong)
        if search.goal.aim is Aim.NO_SWEEP or (search.counts_points and sets_apart):
            yield _safety(search, after)
    if not search.game.rules.a_perdere and (sentence := prospect(search, after)):
        yield sentence
    cards = {answer.card for answer in answers} - {move.card}
    if len(answers) == 1:
        yield _("No other move makes sure of the goal.")
    elif len(answers) == 2 and cards:
        yield _("The {card} reaches the goal too.").format(card=cards.pop().name)
    else:
        count = len(answers) - 1
        yield ngettext(
            "{count} other move reaches the goal too.", "{count} other moves reach the goal too.", count
        ).format(count=count)
    tempting = max(wrong, key=lambda other: appeal(search, state, other))
    if sentence := drawback(search, options[tempting], after):
        instead = phrases.INSTEAD[bool(tempting.taken)]
        yield _(instead).format(card=tempting.card.name, cards=tempting.taken.names, drawback=sentence)


def _safety(search: Search, state: KnownState) -> str:
    """Why the next player cannot score a scopa."""
    total = state.public.table.total
    sweepers = [card for card in DECK if sum_needed(search.game.rules, card) == total]
    if not sweepers:
        return _("The table now adds up to {total}, so no card scores a scopa on it.").format(total=total)
    if not any(move.card in sweepers for move in search.game.moves(state)):
        message = _("A scopa would now need a card worth {value}, and the next player cannot have one.")
        return message.format(value=sweepers[0].value)
    return _("No card that the next player can hold scores a scopa on this table.")


def _at_stake(puzzle: Puzzle, search: Search, state: KnownState, move: Move) -> list[str]:
    """The points that go better after the right move than after the most tempting wrong one."""
    options = search.options(state)
    wrong = [other for other, after in options.items() if not search.reaches(after)]
    rules, side = puzzle.round.rules, search.game.side

    def margins(first: Move) -> dict[Point, int]:
        end = options[first]
        for following in best_line(search, end):
            end = search.game.after(end, following)
        count = score(rules, end.public.piles, end.public.scope)
        return {line.point: margin(rules, line.points, side) for line in count.lines}

    right, tempting = margins(move), margins(max(wrong, key=lambda other: appeal(search, state, other)))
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
