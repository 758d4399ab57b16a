"""What the subcommands share: finding the data folder, and ending in failure."""

from pathlib import Path
from typing import NoReturn

import typer

from scopa_learn import paths

INTERRUPTED = 130  # the shell's exit code for Ctrl-C


def data_folder(context: typer.Context, given: Path | None) -> Path:
    """`--data-dir` may also come before the subcommand's name."""
    return Path(given or context.find_root().params.get("data_dir") or paths.data_dir()).expanduser()


def fail(message: str, code: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)
