"""`scopa-learn arena`: two players, many deals, and which is stronger."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from scopa_learn.cli.common import INTERRUPTED, encodable, fail, option
from scopa_learn.cli.progress import progress_bar
from scopa_learn.cli.rule_options import read_rule_options
from scopa_learn.coach.players import PLAYERS
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _

app = typer.Typer()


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
    game: Annotated[str, option("NAME", _("scopa, scopa-casual, scopone or scopone-ten."))] = "scopa",
    players: Annotated[int | None, option("N", _("2, 3 or 4, where the game allows."))] = None,
    rule: Annotated[
        list[str] | None,
        option("SWITCH", _("A house rule, such as napola or single-first=false. May be repeated.")),
    ] = None,
    deals: Annotated[int, option("N", _("How many deals. Each is played from every side."))] = 200,
    seed: Annotated[int, option("N", _("The seed of the first deal."))] = 0,
    matches: Annotated[
        bool, typer.Option("--matches", help=_("Play each deal on to a whole match."))
    ] = False,
    target: Annotated[int | None, option("N", _("The points that win a match. By default, 11."))] = None,
    cores: Annotated[int | None, option("N", _("How many cores to use. By default, all."))] = None,
) -> None:
    from scopa_learn.coach.arena import duel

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
    typer.echo(encodable(str(result), sys.stdout))  # a bot's file may be named in any script
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
