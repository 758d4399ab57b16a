"""`scopa-learn report`: a class's results as CSV."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from scopa_learn import paths
from scopa_learn.cli.common import DataDir, data_folder, fail
from scopa_learn.cli.csv_file import Semicolons, writing
from scopa_learn.i18n import ENGLISH, _, language

app = typer.Typer()


@app.command("report", help=_("Print the results of a class as CSV."))
def report(
    context: typer.Context,
    class_name: Annotated[str, typer.Option("--class", metavar="NAME", help=_("The class to report on."))],
    semicolons: Semicolons = False,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write this file, in place of printing."))
    ] = None,
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.classroom.progress.grid import Grid
    from scopa_learn.classroom.progress.report import write_report
    from scopa_learn.store import Store, StoreError
    from scopa_learn.store.database import FILE_NAME

    # Under another name a spreadsheet would not open it, and it could replace a workbook or the database.
    if output is not None and output.suffix.lower() != ".csv":
        fail(_("The results are a CSV file. Give --output a name that ends in .csv."))
    folder = data_folder(context, data_dir)
    none = _("There is no class called {name} in {folder}.").format(name=class_name, folder=folder)
    try:
        if not (paths.database_url() or (folder / FILE_NAME).exists()):  # a mistyped folder is not created
            fail(none)
        with closing(Store.open(folder)) as store:
            if (group := store.classes.by_name(class_name)) is None:
                names = ", ".join(each.name for each in store.classes.all())
                fail(" ".join([none, _("The classes are: {names}.").format(names=names)]) if names else none)
            tasks = None
            # Only the course, which is slow to load, can translate a lesson's title.
            if language() != ENGLISH:
                from scopa_learn.classroom.tasks.task import assigned

                tasks = assigned(store, group.id, paths.lessons_dir(folder))
            grid = Grid(store, group.id, tasks)
    except OSError as error:
        fail(_("Cannot read {file}: {reason}.").format(file=folder, reason=error.strerror))
    except StoreError as error:
        fail(str(error))
    results = write_report(grid, ";" if semicolons else ",")
    if output is None:
        typer.echo(results, nl=False)
        return
    with writing(output) as path:
        path.write_bytes(results)
    typer.echo(_("Wrote {file}.").format(file=output))
