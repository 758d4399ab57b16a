"""Getting the answer of `scopa-learn hint`, and printing it as plain text that any console can show."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TextIO

from scopa_learn.cli.common import encodable
from scopa_learn.coach import Advice
from scopa_learn.coach.advice import for_setup
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.coach.service import jobs
from scopa_learn.game import Cards, Move, Point, View
from scopa_learn.game.cards import rank_name
from scopa_learn.game.matta import MATTA
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.game.unsuited import EverySuit
from scopa_learn.i18n import _, decimal
from scopa_learn.play.hints.move_rows import MoveRows
from scopa_learn.widgets.game_words import departures
from scopa_learn.widgets.narration import tell_advice, tell_matta


def advice_on(setup: Setup) -> Advice:
    return for_setup(_advice(setup.view()), setup)


def _advice(view: View) -> Advice:
    notice = _("The first run compiles the coach, which can take a minute. Later ones are quick.")
    jobs.prepare(lambda: warn(notice))
    return jobs.advice(view)


def warn(text: str) -> None:
    _write(text, sys.stderr)


def show(setup: Setup, advice: Advice, doubted: Move | None) -> None:
    parts = [_position(setup, setup), _best(advice), _every_move(advice, doubted)]
    if doubted:
        parts.insert(2, _why_not(setup.view(), advice, doubted))
    _print(parts)


def show_for_every_suit(setup: Setup) -> None:
    """The move alone, for a hand that lacks suits. Its reasons and figures would depend on them."""
    trial = EverySuit(setup)
    for view in trial.views:
        trial.note(view, _advice(view).best)
    suited = replace(setup, hand=trial.views[0].hand, unsuited=())
    _print([_position(setup, suited), [trial.answer, _("Give the suits to see why.")]])


def _print(parts: Iterable[Iterable[str]]) -> None:
    _write("\n\n".join("\n".join(map(_fitted, part)) for part in parts), sys.stdout)


def _position(setup: Setup, suited: Setup) -> Iterator[str]:
    """The position as it was given. What was assumed is the same for any `suited` form of it."""
    rules = setup.rules
    game = _("Game: {game}, {players} players, to {target}")
    yield game.format(game=rules.title, players=rules.players, target=rules.target)
    if house_rules := departures(rules):
        yield _("House rules: {rules}.").format(rules=", ".join(house_rules))
    hand = [*map(rank_name, setup.unsuited), *([_spelled_out(setup.hand)] if setup.hand else [])]
    yield _("Your hand: {cards}").format(cards=", ".join(hand))
    yield _("Table: {cards}").format(cards=_spelled_out(setup.table) if setup.table else _("empty"))
    labels = _("Gone: {cards}"), _("Your pile: {cards}"), _("Their pile: {cards}"), _("Third pile: {cards}")
    for label, cards in zip(labels, (setup.gone, *setup.piles), strict=False):
        if cards:
            yield label.format(cards=cards)
    for chair, cards in enumerate(setup.others, 2):
        if cards:
            yield _("Declared by player {number}: {cards}").format(number=chair, cards=_spelled_out(cards))
    declared = setup.declared
    if not setup.unsuited:  # with the hand that has just declared itself
        view = setup.view()
        declared = rotated(view.declared, view.seat)
        yield from tell_matta([MATTA], view.matta_value)
    lines = Point.SCOPE.label_in(rules), Point.DECLARATIONS.label_in(rules)
    for label, counts in zip(lines, (setup.scope, declared), strict=True):
        if any(counts):
            yield f"{label}: {'-'.join(map(str, counts))}"
    if any(setup.totals):
        yield _("Match score: {counts}").format(counts="-".join(map(str, setup.totals)))
    if setup.seat is not None:
        yield _("Your turn: {nth} of {players}").format(nth=setup.seat + 1, players=rules.players)
    if setup.stock_size is not None:
        yield _("Stock: {count}").format(count=setup.stock_size)
    if setup.last_capture is not None:
        who = _("your side"), _("the next player's side"), _("the third player")
        yield _("Last capture: {who}").format(who=who[setup.last_capture])
    if assumptions := suited.assumptions():
        yield _("Assumed:")
        yield from (f"  {assumption}" for assumption in assumptions)


def _best(advice: Advice) -> Iterator[str]:
    yield _("Best move: {move}").format(move=advice.best)
    yield from (f"  {sentence}" for sentence in (tell_advice(advice.best), *advice.options[0].reasons))


def _why_not(view: View, advice: Advice, move: Move) -> Iterator[str]:
    if move == advice.best:
        yield _("{move} is the best move: play it.").format(move=move)
    else:
        yield _("Why not {move}?").format(move=move)
        yield from (f"  {reason}" for reason in contrast(view, advice, move))


def _every_move(advice: Advice, doubted: Move | None) -> Iterator[str]:
    rows = MoveRows(advice, doubted)
    yield _("Every move, with the points you can expect to end the round ahead (+) or behind (-):")
    width = max(len(str(row.option.move)) for row in rows.listed)
    for row in rows.listed:
        points = row.points.replace("\N{MINUS SIGN}", "-")
        yield f"  {row.option.move!s:{width}}  {points:>5} +/- {decimal(row.doubt)}  {row.word}"
        if row.option.move != advice.best:
            yield f"      {row.reason}"
    if rows.left_out:
        yield _("Moves left out, none of them better: {count}").format(count=rows.left_out)
    if note := rows.match_note:
        yield note


def _spelled_out(cards: Cards) -> str:
    return f"{cards} ({cards.names})"


def _fitted(line: str) -> str:
    """The line, wrapped between words for a terminal, and whole for a pipe."""
    if not sys.stdout.isatty():
        return line
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    return textwrap.fill(line, shutil.get_terminal_size().columns - 1, subsequent_indent=indent)


def _write(text: str, stream: TextIO) -> None:
    print(encodable(text, stream), file=stream, flush=True)
