"""Writing rows to the CSV file that a command was given."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from scopa_learn.cli.common import fail
from scopa_learn.i18n import _
from scopa_learn.text_files import without_formulas

Semicolons = Annotated[
    bool, typer.Option("--semicolons", help=_("Separate the columns as Excel in Italian expects."))
]


def require_writable(file: Path) -> None:
    """Fail now, rather than after an hour's play. The file is left as it was."""
    # Under another name it could replace a bot.
    if file.suffix.lower() != ".csv":
        fail(_("Give --csv a name that ends in .csv."))
    with writing(file) as path:
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.unlink()


def write_rows(file: Path, rows: Sequence[Mapping[str, object]], *, semicolons: bool) -> None:
    def cell(value: object) -> object:
        if isinstance(value, float) and semicolons:
            return str(value).replace(".", ",")
        return without_formulas(value) if isinstance(value, str) else value

    # Without the byte order mark, Excel misreads accents.
    with writing(file) as path, path.open("w", encoding="utf-8-sig", errors="replace", newline="") as text:
        writer = csv.writer(text, delimiter=";" if semicolons else ",")
        writer.writerow(rows[0])
        writer.writerows(map(cell, row.values()) for row in rows)


@contextmanager
def writing(file: Path) -> Iterator[Path]:
    """Gives the path to write to, and ends the command with the reason if writing fails."""
    try:
        yield file.expanduser()
    except OSError as error:
        fail(_("Cannot write to {file}: {reason}.").format(file=file, reason=error.strerror))
