"""What the commands share: the data folder, and ending in failure."""

from pathlib import Path
from typing import Annotated, Any, NoReturn, TextIO

import typer

from scopa_learn import paths
from scopa_learn.i18n import _

INTERRUPTED = 130  # the shell's exit code for Ctrl-C

DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("The folder for saved games and progress."))
]


def data_folder(context: typer.Context, given: Path | None) -> Path:
    """The folder that `--data-dir` names, before or after the subcommand, or else the usual one."""
    chosen = given or context.find_root().params.get("data_dir") or paths.data_dir()
    return Path(chosen).expanduser().resolve()


def option(metavar: str, meaning: str) -> Any:
    """An option with its help."""
    return typer.Option(metavar=metavar, help=meaning)


def encodable(text: str, stream: TextIO) -> str:
    """The text, with a question mark for whatever the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def fail(message: str, code: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)
