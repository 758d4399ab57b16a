"""Getting the answer of `scopa-learn hint`, and printing it as plain text that any console can show."""

import shutil
import sys
import textwrap
from collections.abc import Iterator
from typing import TextIO

from scopa_learn.cli.common import encodable
from scopa_learn.coach import Advice
from scopa_learn.coach.advice import for_setup
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.coach.service import jobs
from scopa_learn.game import Cards, Move, View
from scopa_learn.game.house_rules import in_force
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _, decimal
from scopa_learn.play.hints.move_rows import MoveRows
from scopa_learn.widgets.narration import tell_advice


def advice_on(setup: Setup) -> Advice:
    notice = _("The first run compiles the coach, which can take a minute. Later ones are quick.")
    jobs.prepare(lambda: warn(notice))
    return for_setup(jobs.advice(setup.view()), setup)


def warn(text: str) -> None:
    _write(text, sys.stderr)


def show(setup: Setup, advice: Advice, doubted: Move | None) -> None:
    parts = [_position(setup), _best(advice), _every_move(advice, doubted)]
    if doubted:
        parts.insert(2, _why_not(setup.view(), advice, doubted))
    _write("\n\n".join("\n".join(map(_fitted, part)) for part in parts), sys.stdout)


def _position(setup: Setup) -> Iterator[str]:
    rules = setup.rules
    game = _("Game: {game}, {players} players, to {target}")
    yield game.format(game=rules.title, players=rules.players, target=rules.target)
    if house_rules := in_force(rules):
        yield _("House rules: {rules}.").format(rules=", ".join(_(rule.title) for rule in house_rules))
    yield _("Your hand: {cards}").format(cards=_spelled_out(setup.hand))
    yield _("Table: {cards}").format(cards=_spelled_out(setup.table) if setup.table else _("empty"))
    labels = _("Gone: {cards}"), _("Your pile: {cards}"), _("Their pile: {cards}"), _("Third pile: {cards}")
    for label, cards in zip(labels, (setup.gone, *setup.piles), strict=False):
        if cards:
            yield label.format(cards=cards)
    for label, counts in (_("Scope: {counts}"), setup.scope), (_("Match score: {counts}"), setup.totals):
        if any(counts):
            yield label.format(counts="-".join(map(str, counts)))
    if setup.seat is not None:
        yield _("Your turn: {nth} of {players}").format(nth=setup.seat + 1, players=rules.players)
    if setup.stock_size is not None:
        yield _("Stock: {count}").format(count=setup.stock_size)
    if setup.last_capture is not None:
        who = _("your side"), _("the next player's side"), _("the third player")
        yield _("Last capture: {who}").format(who=who[setup.last_capture])
    if assumptions := setup.assumptions():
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
