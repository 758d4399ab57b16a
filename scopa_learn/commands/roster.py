"""`scopa-learn roster import`: a class list from a file."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopa_learn.commands.common import DataDir, data_folder, fail
from scopa_learn.i18n import _, ngettext

if TYPE_CHECKING:
    from scopa_learn.classroom.roster import Roster

app = typer.Typer(name="roster", help=_("Keep the lists of your classes."), no_args_is_help=True)


@app.command("import", help=_("Add the pupils in a CSV, text or .xlsx file to a class."))
def import_list(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("Up to 2 MB and 2,000 rows."))],
    class_name: Annotated[
        str, typer.Option("--class", metavar="NAME", help=_("The class, which is created if need be."))
    ],
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help=_("Which sheet of a workbook to read."))
    ] = None,
    surname_first: Annotated[
        bool | None,
        typer.Option("--surname-first/--surname-last", help=_("How names are written, if no heading says.")),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.classroom.roster import ClassList
    from scopa_learn.classroom.roster_files import MOST_BYTES, RosterError
    from scopa_learn.store import Store, StoreError
    from scopa_learn.store.backup import require_usable

    folder = data_folder(context, data_dir)
    try:
        with file.expanduser().open("rb") as stream:
            listed = ClassList(stream.read(MOST_BYTES + 1))
        roster = listed.read(sheet or listed.likeliest_sheet(class_name), surname_first)
        require_usable(folder)
        with closing(Store.open(folder)) as store:
            group = store.classes.by_name(class_name) or store.classes.create(class_name)
            added = store.pupils.add_list(group.id, roster.names)
    except OSError as error:
        fail(_("Cannot read {file}: {reason}.").format(file=file, reason=error.strerror))
    except (RosterError, StoreError) as error:
        fail(str(error))
    for name in added:
        _say(f"+ {name}")
    text = ngettext("Added {count} pupil to {name}.", "Added {count} pupils to {name}.", len(added))
    _say(text.format(count=len(added), name=group.name))
    if known := len(roster.names) - len(added):
        _say(_("Already in the class: {count}.").format(count=known))
    _tell_guesses(roster, order_was_given=surname_first is not None)


def _tell_guesses(roster: "Roster", *, order_was_given: bool) -> None:
    for row in roster.left_out:
        _say(_("Left out: {row}").format(row=row))
    if len(roster.sheets) > 1:
        text = _("The sheet {name} was read. Choose with --sheet from: {sheets}.")
        _say(text.format(name=roster.sheet, sheets=", ".join(roster.sheets)))
    if roster.surname_first is not None and not order_was_given:
        _say(
            _("The file was read as surname, then first name. --surname-last reads it the other way.")
            if roster.surname_first
            else _("The file was read as first name, then surname. --surname-first reads it the other way.")
        )


def _say(text: str) -> None:
    """A file's text must neither steer the terminal nor be beyond its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo("".join(filter(str.isprintable, text)).encode(encoding, "replace").decode(encoding))
