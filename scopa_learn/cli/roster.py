"""`scopa-learn roster import`: a class list from a file."""

import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from scopa_learn import paths
from scopa_learn.cli.common import DataDir, data_folder, encodable, fail, option
from scopa_learn.i18n import _, ngettext

if TYPE_CHECKING:
    from scopa_learn.classroom.roster.reader.class_list import Choices, Doubt, Roster

app = typer.Typer(name="roster", help=_("Keep the lists of your classes."), no_args_is_help=True)


@app.command("import", help=_("Add the pupils in a workbook, or a CSV or text file, to a class."))
def import_list(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("Up to 2 MB and 2,000 rows."))],
    class_name: Annotated[
        str, typer.Option("--class", metavar="NAME", help=_("The class, which is created if need be."))
    ],
    sheet: Annotated[str | None, option("NAME", _("Which sheet of a workbook to read."))] = None,
    from_class: Annotated[
        str | None, option("NAME", _("Which of the classes in the list to take, or all."))
    ] = None,
    columns: Annotated[
        str | None, option("N", _("Where the names are: 2, or 2,3 for a name in two halves, or all."))
    ] = None,
    encoding: Annotated[str | None, option("NAME", _("The encoding of a text file, such as cp1252."))] = None,
    surname_first: Annotated[
        bool | None,
        typer.Option("--surname-first/--surname-last", help=_("How names are written, if no heading says.")),
    ] = None,
    teacher: Annotated[
        list[str] | None, option("LOGIN", _("On a hub, a login that teaches the class."))
    ] = None,
    data_dir: DataDir = None,
) -> None:
    from scopa_learn.classroom.roster.reader.class_list import Choices, ClassList
    from scopa_learn.classroom.roster.reader.rows import MOST_BYTES, RosterError
    from scopa_learn.store import Store, StoreError
    from scopa_learn.store.backup.folder import require_usable

    folder = data_folder(context, data_dir)
    choices = Choices(encoding, sheet, columns, from_class, surname_first)
    try:
        with file.expanduser().open("rb") as stream:
            roster = ClassList(stream.read(MOST_BYTES + 1), class_name).read(choices)
        if roster.open_doubt:
            _refuse(roster.open_doubt)
        require_usable(folder)
        with closing(Store.open(folder)) as store:
            group = store.classes.by_name(class_name) or store.classes.create(class_name)
            added = store.pupils.add_list(group.id, roster.names)
            for login in teacher or ():
                store.classes.add_teacher(group.id, login)
            is_unattended = paths.database_url() and not store.classes.teachers(group.id)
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
    _tell_guesses(roster, choices)
    if is_unattended:
        _say(_("On a hub, nobody can open this class yet. Run the command again with --teacher LOGIN."))


def _refuse(doubt: "Doubt") -> NoReturn:
    lines = [_("Nothing was added: the list can be read in more than one way."), doubt.text]
    lines += _answers(doubt)
    fail("\n".join(map(_printable, [*lines, _("Run the command again with one of these options.")])))


def _answers(doubt: "Doubt") -> list[str]:
    lines = []
    for value, meaning in doubt.answers.items():
        typed = value if re.fullmatch(r"\w+", value) else f'"{value}"'  # PowerShell makes a list of 1,2
        flag = f"  --{doubt.choice.replace('_', '-')} {typed}"
        lines.append(flag if meaning == value else f"{flag:<20}  {meaning}")
    return lines


def _tell_guesses(roster: "Roster", choices: "Choices") -> None:
    for reason, texts in roster.left_out.items():
        _say(_("Left out ({reason}): {texts}").format(reason=_(reason.value), texts="; ".join(texts)))
    for doubt in roster.doubts:
        if getattr(choices, doubt.choice) is None:
            text = _("The list was read as with {option}.")
            _say(text.format(option=f"--{doubt.choice.replace('_', '-')} {doubt.chosen}"))
    if roster.surname_first is not None and choices.surname_first is None:
        _say(
            _("The file was read as surname, then first name. --surname-last reads it the other way.")
            if roster.surname_first
            else _("The file was read as first name, then surname. --surname-first reads it the other way.")
        )


def _say(text: str) -> None:
    typer.echo(_printable(text))


def _printable(text: str) -> str:
    """The text with nothing in it that would steer the terminal or be beyond its encoding."""
    return encodable("".join(filter(str.isprintable, text)), sys.stdout)
