"""`scopa-learn arena` and `round-robin`: computer players, many deals, and which is stronger."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopa_learn.cli.common import INTERRUPTED, encodable, fail, option
from scopa_learn.cli.csv_file import Semicolons, require_writable, write_rows
from scopa_learn.cli.progress import progress_bar
from scopa_learn.cli.rule_options import GAMES_HELP, read_rule_options
from scopa_learn.coach.players import PLAYERS
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _

if TYPE_CHECKING:
    from scopa_learn.coach.arena import Result, Standings

app = typer.Typer()

Game = Annotated[str, option("NAME", GAMES_HELP)]
Players = Annotated[int | None, option("N", _("2, 3 or 4, where the game allows."))]
Switches = Annotated[
    list[str] | None,
    option("SWITCH", _("A house rule, such as napola or single-first=false. May be repeated.")),
]
Deals = Annotated[int, option("N", _("How many deals. Each is played from every side."))]
Seed = Annotated[int, option("N", _("The seed of the first deal."))]
Matches = Annotated[bool, typer.Option("--matches", help=_("Play each deal on to a whole match."))]
Target = Annotated[int | None, option("N", _("The points that win a match. By default, the game's own."))]
Cores = Annotated[int | None, option("N", _("How many cores to use. By default, all."))]


@app.command(
    help=_("Play two computer players against each other, to see which is stronger."),
    short_help=_("See which of two computer players is stronger."),
    epilog=_(
        "A player is one of {players}, or your own function, as in my_bot.py:play or module:function. "
        "A search takes a budget for each move: ismcts:4000 iterations, or master:0.1s."
    ).format(players=", ".join(PLAYERS)),
)
def arena(
    first: Annotated[str, typer.Argument(help=_("The player whose results are shown."))],
    second: Annotated[str, typer.Argument(help=_("Its opponent."))],
    game: Game = "scopa",
    players: Players = None,
    rule: Switches = None,
    deals: Deals = 200,
    seed: Seed = 0,
    matches: Matches = False,
    target: Target = None,
    cores: Cores = None,
    csv: Annotated[Path | None, option("FILE", _("Write a row for each round to this file."))] = None,
    semicolons: Semicolons = False,
) -> None:
    from scopa_learn.coach.arena import duel

    if csv:
        require_writable(csv)
    try:
        rules = read_rule_options(game, rule, players=players, target=target)
        # Whatever a bot prints stays apart from the result.
        with progress_bar(_("Deals")) as show, redirect_stdout(sys.stderr):
            result = duel(
                first,
                second,
                rules,
                deals=deals,
                seed=seed,
                cores=cores,
                matches=matches,
                progress=lambda done: show(done, deals),
            )
    except ScopaError as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail(_("Stopped before any deal was finished."), INTERRUPTED)
    _report(result, csv, semicolons)


@app.command(
    "round-robin",
    help=_("Play every bot in a folder against every other, and rank them."),
    short_help=_("Rank a folder of bots."),
    epilog=_(
        "A bot is a .py file with a play function, or a subfolder with such a file. "
        "Bots run with your permissions: enter only code that you trust."
    ),
)
def rank_bots(
    folder: Annotated[Path, typer.Argument(help=_("The folder of bots."))],
    yardstick: Annotated[
        list[str] | None,
        option("PLAYER", _("A computer player that joins in, such as greedy. May be repeated.")),
    ] = None,
    seconds: Annotated[float, option("S", _("The time that a bot has for each move."))] = 1.0,
    loading_seconds: Annotated[float, option("S", _("The time that a bot has to load."))] = 20.0,
    game: Game = "scopa",
    players: Players = None,
    rule: Switches = None,
    deals: Deals = 100,
    seed: Seed = 0,
    matches: Matches = False,
    target: Target = None,
    cores: Cores = None,
    csv: Annotated[Path | None, option("FILE", _("Write the standings to this file."))] = None,
    semicolons: Semicolons = False,
) -> None:
    from scopa_learn.coach.arena import round_robin

    if csv:
        require_writable(csv)
    try:
        rules = read_rule_options(game, rule, players=players, target=target)
        with progress_bar(_("Duels")) as show:
            standings = round_robin(
                folder,
                rules,
                deals=deals,
                seconds=seconds,
                loading_seconds=loading_seconds,
                yardsticks=yardstick or (),
                seed=seed,
                cores=cores,
                matches=matches,
                progress=show,
            )
    except ScopaError as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail(_("Stopped before any duel was finished."), INTERRUPTED)
    _report(standings, csv, semicolons)


def _report(result: Result | Standings, csv: Path | None, semicolons: bool) -> None:
    typer.echo(encodable(str(result), sys.stdout))  # a bot's file may be named in any script
    if csv:
        write_rows(csv, result.rows, semicolons=semicolons)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
