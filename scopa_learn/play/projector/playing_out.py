"""A move played out on the table, a slide for each reply."""

from collections.abc import Sequence
from dataclasses import replace

from scopa_learn.coach import Advice
from scopa_learn.exercises.exercise import Exercise, Judge
from scopa_learn.exercises.outcome import Remark, Verdict
from scopa_learn.game import Cards, IllegalMove, Move, Round
from scopa_learn.game.analysis import guesses_in
from scopa_learn.i18n import _
from scopa_learn.play.hints.show_me import ShowMe
from scopa_learn.play.projector.slide import Slide
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.table import Table


def table_at(judge: Judge, now: Round, look: Look) -> Table:
    """A table to look at, with the cards that the exercise shows face up."""
    table = Table(judge.view(now), look=look, locked=True)
    hands = (Cards(card for card in hand if card in judge.face_up) for hand in now.hands)
    table.open_hands = {seat: cards for seat, cards in enumerate(hands) if seat != table.view.seat}
    return table


def coach_line(advice: Advice, move: Move, real: Table) -> list[Table]:
    """The steps of Show me, on a deal that the coach has guessed."""
    example, tables = ShowMe(real), []
    example.open(advice, move)
    for _step in range(example.last_step):
        tables.append(example.table)
        example.step_by(1)
    return tables


def judged_line(judge: Judge, move: Move, look: Look, earlier: Sequence[Move] = ()) -> list[Table]:
    """The move and its replies, as its puzzle or lesson answers it. A right one goes on to the goal."""
    exercise = Exercise(judge)
    for right in earlier:
        exercise.play(right)
    start = exercise.round
    try:
        moves, verdict = _moves_from(exercise, move)
    except IllegalMove as mistake:
        refused = table_at(judge, start, look)
        refused.say(str(mistake), "error", [move.card, *move.taken])
        return [refused]
    guessed = guesses_in(start, judge.view(start).unseen.without(judge.face_up))
    tables = [_after_move(judge, before, after, look, guessed) for before, after in moves]
    end = table_at(judge, moves[-1][1], look)
    end.guessed = guessed
    end.say(verdict.text, verdict.tone, verdict.marked)
    return [*tables, end]


def slides_of(heading: str, line: Sequence[Table]) -> list[Slide]:
    """A slide for each move, and one for each sentence of the last word."""
    *moves, end = (Slide(heading, table.message, table) for table in line)
    *first, last = end.saying(end.message.text, end.message.tone)
    return [*moves, *first, replace(last, message=replace(last.message, aside=end.message.aside))]


def _moves_from(exercise: Exercise, first: Move) -> tuple[list[tuple[Round, Round]], Remark]:
    """The position before and after each move, and the verdict."""
    moves: list[tuple[Round, Round]] = []
    move: Move | None = first
    while move:
        before = exercise.round
        outcome = exercise.play(move)
        moves += zip((before, *outcome.rounds), outcome.rounds, strict=False)
        if outcome.verdict is not Verdict.RIGHT and (verdict := outcome.last or outcome.first):
            return moves, verdict
        move = exercise.judge.advice(exercise.round)
    return moves, Remark(_("From here the goal is out of reach."), "error")


def _after_move(judge: Judge, before: Round, after: Round, look: Look, guessed: Cards) -> Table:
    table = table_at(judge, after, look)
    table.show(judge.view(before))
    table.advance(judge.view(after))
    table.guessed = guessed
    if (card := after.history[-1].move.card) in guessed:
        table.message = Message(table.message.text, aside=_("The {card} is a guess.").format(card=card.name))
    return table
