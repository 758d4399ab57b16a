"""The `scopa-learn` command. Each command imports what it needs, so that `--help` answers at once."""

import io
import sys
from typing import Any

import typer

from scopa_learn.cli import arena, backup, hint, puzzles, report, roster, serve, site
from scopa_learn.i18n import _, set_language
from scopa_learn.i18n.choosing import system_language

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    subcommand_metavar="[COMMAND]",
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True, help=_("Learn and play Scopa in your browser."))(serve.play)
app.add_typer(serve.app)
app.add_typer(site.app)
app.add_typer(hint.app)
app.add_typer(arena.app)
app.add_typer(roster.app)
app.add_typer(report.app)
app.add_typer(backup.app)
app.add_typer(puzzles.app, name="puzzles")


def _translate_help(command: Any) -> None:
    """Put the help into the language now set. Typer kept only its English words."""
    for part in (command, *command.params):
        for name in ("help", "epilog"):
            if text := getattr(part, name, None):
                setattr(part, name, _(text))
    for subcommand in getattr(command, "commands", {}).values():
        _translate_help(subcommand)


def main() -> None:
    # Sent to a file or a pipe on Windows, text is in a code page that lacks most letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    set_language(system_language())
    command = typer.main.get_command(app)
    _translate_help(command)
    command(prog_name="scopa-learn")
