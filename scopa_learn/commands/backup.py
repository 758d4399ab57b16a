"""`scopa-learn backup` and `scopa-learn restore`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa_learn import paths
from scopa_learn.i18n import _

app = typer.Typer()

DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("The folder for saved games and progress."))
]


@app.command("backup", help=_("Save all games, progress, classes and your own lessons in one file."))
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("A new file, such as scopa-backup.zip."))],
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.store import StoreError
    from scopa_learn.store.backup import back_up

    folder, file = _folder(context, data_dir), file.expanduser().absolute()
    try:
        back_up(folder, file)
    except StoreError as error:
        typer.echo(f"{error} {_('No backup was made.')}", err=True)
        raise typer.Exit(1) from error
    typer.echo(_("Backed up {folder} to {file}").format(folder=folder, file=file))


@app.command("restore", help=_("Bring back a backup. What it replaces is set aside, not deleted."))
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("A file made by scopa-learn backup."))],
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.store import StoreError
    from scopa_learn.store.backup import restore

    folder = _folder(context, data_dir)
    try:
        aside = restore(file.expanduser(), folder)
    except StoreError as error:
        typer.echo(f"{error} {_('Nothing was changed.')}", err=True)
        raise typer.Exit(1) from error
    typer.echo(_("Restored {file} to {folder}").format(file=file, folder=folder))
    if aside:
        typer.echo(_("What it replaced is kept in {folder}").format(folder=aside))


def _folder(context: typer.Context, chosen: Path | None) -> Path:
    before = context.find_root().params.get("data_dir")
    return Path(chosen or before or paths.data_dir()).expanduser().absolute()
