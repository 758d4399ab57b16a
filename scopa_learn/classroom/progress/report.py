"""A class's results as CSV, made to be opened in a spreadsheet."""

import csv
import io
from datetime import tzinfo

from scopa_learn.classroom.progress.grid import Grid, GridCell, accuracy, latest
from scopa_learn.classroom.tournament.records import TournamentRecord
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _
from scopa_learn.store.questions import Marks
from scopa_learn.text_files import without_formulas


def write_report(
    grid: Grid, separator: str = ",", name_heading: str = "name", zone: tzinfo | None = None
) -> bytes:
    """The CSV file, with a row for each pupil. Every figure is whole: locales differ on the decimal mark."""
    headings = [_("number"), name_heading, _("joined"), _("tasks finished"), _("tasks assigned")]
    headings += [_("answered"), _("right first time"), _("accuracy %"), _("last worked")]
    for number, task in enumerate(grid.tasks, 1):
        title = f"{number}. {title_of(task)}"
        headings.append(_("{task}: done out of {count}").format(task=title, count=task.size))
        headings.append(_("{task}: accuracy %").format(task=title))
        if task.due:
            headings.append(_("{task}: late (due {day})").format(task=title, day=task.due.isoformat()))
    headings += [_("questions answered"), _("questions right")]
    has_tournaments = any(record.tournaments for record in grid.records.values())
    if has_tournaments:
        headings += [_("tournaments"), _("games won"), _("games drawn"), _("games lost"), _("best place")]
    rows: list[list[str | int | None]] = [list(headings)]
    for number, (pupil, cells) in enumerate(grid.rows.items(), 1):
        by_task = (figure for cell in cells for figure in _figures(cell))
        joined = _("yes") if pupil.code else _("no")
        rows.append([number, pupil.label, joined, *_totals(cells, zone), *by_task])
        rows[-1] += grid.marks.get(pupil.id, Marks())
        if has_tournaments:
            record = grid.records.get(pupil.id, TournamentRecord())
            rows[-1] += [record.tournaments, record.won, record.drawn, record.lost, record.best_place]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [without_formulas(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Without the mark Excel misreads accents. It clings to the first heading, so that one is not `name`.
    return text.getvalue().encode("utf-8-sig")


def _figures(cell: GridCell) -> list[str | int | None]:
    figures: list[str | int | None] = [cell.done, accuracy([cell])]
    if cell.task.due:
        figures.append((_("yes") if cell.is_late else _("no")) if cell.work.at else None)
    return figures


def _totals(cells: list[GridCell], zone: tzinfo | None) -> list[str | int | None]:
    last = latest(cells)
    at = last.work.at if last else None
    return [
        sum(cell.is_finished for cell in cells),
        len(cells),
        sum(cell.work.answered for cell in cells),
        sum(cell.work.correct for cell in cells),
        accuracy(cells),
        at.astimezone(zone).date().isoformat() if at else None,
    ]
