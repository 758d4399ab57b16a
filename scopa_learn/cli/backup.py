"""`scopa-learn backup` and `scopa-learn restore`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa_learn.cli.common import DataDir, data_folder, fail
from scopa_learn.i18n import _

app = typer.Typer()


@app.command("backup", help=_("Save all games, progress, classes and your own lessons in one file."))
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("A new file, such as scopa-backup.zip."))],
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.store import StoreError
    from scopa_learn.store.backup.folder import back_up

    folder, file = data_folder(context, data_dir), file.expanduser().absolute()
    try:
        back_up(folder, file)
    except StoreError as error:
        fail(f"{error} " + _("No backup was made."))
    typer.echo(_("Backed up {folder} to {file}").format(folder=folder, file=file))


@app.command("restore", help=_("Bring back a backup. What it replaces is set aside, not deleted."))
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("A file made by scopa-learn backup."))],
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.store import StoreError
    from scopa_learn.store.backup.folder import restore

    folder = data_folder(context, data_dir)
    try:
        aside = restore(file.expanduser(), folder)
    except StoreError as error:
        fail(f"{error} " + _("Nothing was changed."))
    typer.echo(_("Restored {file} to {folder}").format(file=file, folder=folder))
    if aside:
        typer.echo(_("What it replaced is kept in {folder}").format(folder=aside))
