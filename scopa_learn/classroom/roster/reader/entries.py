"""Everyone whom a table names, and why some of them are not pupils."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.cells import do_commas_join, list_label, people_in
from scopa_learn.classroom.roster.reader.headings import Block, Header, Heading, has_left, heading_of, is_role
from scopa_learn.classroom.roster.reader.rows import MOST_ROWS, Row, too_many_rows
from scopa_learn.classroom.roster.reader.tables import Captions, NameTable, is_class, is_title
from scopa_learn.i18n import N_
from scopa_learn.store.names import name_key

# As in "Anna Verdi (teacher)" or "Ada Neri - 3B".
_TAG = re.compile(r"(?<=\S)(?: \(([^()]+)\)| [-\u2013] (\S+)|,? (\d\d?[A-Z]))$")
# As in "Ada Neri - nut allergy", or a tick after the name.
_NOTE = re.compile(r" [-\u2013\u2014] .+| ?[*\u2600-\u27bf\U0001f300-\U0001faff][^\w]*$")
_COURTESY = re.compile(r"(mrs?|ms|miss|dr|sig|dott|maestr[ao]|mme|herr|frau)[. ]", re.IGNORECASE)
_MOST_ROLES = 30  # a column with more different values is about something else


class Exclusion(Enum):
    """Why something is left out, in the order in which the teacher should check."""

    HIDDEN = N_("rows that are hidden, as by a filter")
    NOT_A_PUPIL = N_("people who are not pupils")
    REPEATED = N_("the same pupil again")
    NOT_A_NAME = N_("titles, totals and notes")
    OTHER_CLASS = N_("other classes")
    OTHER_COLUMN = N_("other columns")
    OTHER_SHEET = N_("other sheets")
    HEADINGS = N_("headings")


@dataclass(slots=True)
class ListedName:
    row: Row
    block: Block
    parts: list[str]  # the whole name, or its halves
    group: str  # the class that the list puts them in
    reason: Exclusion | None = None  # None for a pupil
    is_barred: bool = False  # by a caption, or by a "Mrs"
    details: list[str] = field(default_factory=list)  # what stood after the name in its cell

    @property
    def text(self) -> str:
        return " ".join(self.parts)


def read_entries(
    table: NameTable, blocks: Sequence[Block], captions: dict[int, Captions]
) -> list[ListedName]:
    """Everyone in a table: one block after another where a header repeats, and otherwise row by row."""
    header, entries = table.header or Header([], []), list[ListedName]()
    joins = {block: do_commas_join([row.cell(block[0]) for row in table.rows]) for block in blocks}
    classes = dict(zip(blocks, _class_columns(table, len(blocks)), strict=True))
    for row in table.rows:
        above = captions[row.number]
        for block in blocks:
            group = " ".join(filter(None, map(row.cell, classes[block]))) or above.group(min(block))
            for entry in _entries_in(row, block, group, commas_join=joins[block]):
                entry.is_barred = above.is_barred(min(block)) or bool(_COURTESY.match(entry.parts[0]))
                if not _is_name(entry, table, is_first=not any(not each.reason for each in entries[-3:])):
                    entry.reason = Exclusion.NOT_A_NAME
                entries.append(entry)
                if len(entries) > 2 * MOST_ROWS:
                    raise too_many_rows()
    named = [entry for entry in entries if not entry.reason]
    _fill_classes_down(named)
    if len(blocks) == 1:
        _mark_roles(named, header)
        _mark_repeats([entry for entry in named if not entry.reason], header)
    return sorted(entries, key=lambda entry: entry.block) if header.blocks else entries


def _class_columns(table: NameTable, blocks: int) -> list[list[int]]:
    """The columns that give each block's class. It may take two, as "Classe" and "Sezione" for 3 B."""
    if table.header:
        columns = table.header.columns(Heading.CLASS)
    else:
        rows = [row for row in table.rows if len(row.filled) > 1]
        columns = [at for at in rows[0].filled if all(is_class(row.cell(at)) for row in rows)] if rows else []
    each = len(columns) // max(blocks, 1)
    return [columns[place * each : (place + 1) * each] if each else columns for place in range(blocks)]


def _entries_in(row: Row, block: Block, group: str, *, commas_join: bool) -> Iterator[ListedName]:
    cells = [row.cell(column) for column in block]
    if is_class(label := list_label(cells[0])):
        group = label
    if len(block) > 1:
        people = [[cells[0], " ".join(cells[1:]).strip()]]
    else:
        people = [[it] for it in people_in(row.typed[block[0]], commas_join=commas_join)] if cells[0] else []
    for person in filter(any, people):
        names, details = zip(*(naming.split_details(part[:300]) for part in person), strict=True)
        entry = ListedName(
            row, block, [name for name in names if name] or person, group, details=list(details)
        )
        if len(block) == 1 and (tag := _TAG.search(entry.text)):
            _read_tag(entry, entry.text[: tag.start()], tag[1] or tag[2] or tag[3])
        elif len(names) == 2 and all(names) and f" {names[0]} " in f" {names[1]} " and names[0] != names[1]:
            entry.parts = [names[1]]  # a whole name, beside the first name that the pupil goes by
        if not entry.reason:
            _part_note(entry)
        yield entry


def _part_note(entry: ListedName) -> None:
    """Move a note such as "nut allergy" out of the name, which classmates will see."""
    if (note := _NOTE.search(entry.parts[-1][:300])) and not any(map(str.isupper, note[0])):
        name = entry.parts[-1][: note.start()]
        if naming.is_wordy(name.replace(",", "")) and not name.islower():
            entry.details.append(entry.parts[-1][note.start() :].strip(" -\u2013\u2014"))
            entry.parts[-1] = name


def _read_tag(entry: ListedName, name: str, tag: str) -> None:
    if is_title(name):
        return
    if is_class(tag):
        entry.parts, entry.group = [name], tag
    elif has_left(tag) or (is_role(tag) and heading_of(tag) is Heading.ADULT):
        entry.reason = Exclusion.NOT_A_PUPIL
    elif is_role(tag):
        entry.parts = [name]


def _is_name(entry: ListedName, table: NameTable, *, is_first: bool) -> bool:
    text, is_alone = entry.text, len(entry.row.cells) - entry.row.cells.count("") == 1
    is_headed = bool(table.header and table.header.blocks)
    if naming.is_remark(text) or naming.weight(text) > 8 or all(map(heading_of, entry.parts)):
        return False
    if len(entry.block) > 1 and (_is_signature(entry.row) or all(map(is_title, entry.parts))):
        return False
    if is_headed and not is_alone and len(entry.parts) == min(len(entry.block), 2):
        return not any(part.isdigit() for part in entry.parts)  # there are people called Scuola
    if is_title(text) or any(part.isdigit() for part in entry.parts):
        return False
    # A cell on its own, in a table where pupils fill several.
    if is_alone and (len(entry.block) > 1 or (table.top and len(table.top.filled) > 2)):
        is_section = entry.row.cell(0)[:1].isdigit() or naming.is_sentence(text)
        is_prominent = naming.weight(text) > 1 or (is_first and not is_headed)
        is_phrase = len(entry.block) > 1 and is_prominent and not naming.has_first_name(text)
        return not (is_section or is_phrase)
    is_prose = naming.is_wordy(re.sub("[,!?]", "", text)) and naming.is_sentence(text)
    return not (is_prose and (is_first or len(text.split()) > 2))


def _is_signature(row: Row) -> bool:
    """Whether the row is just a label and a whole name, such as "Teacher" and "Rita Mori"."""
    cells = [cell for cell in row.cells if cell]
    is_labelled = len(cells) == 2 and naming.could_be_name(cells[0]) and is_title(cells[0])
    return is_labelled and naming.is_whole_name(cells[1])


def _fill_classes_down(entries: Sequence[ListedName]) -> None:
    """Give a class that is written only beside its first pupil, as in merged cells, to those below."""
    stated = [entry.group for entry in entries if entry.group]
    if stated and entries[0].group and len(stated) == len(set(stated)):
        for above, entry in pairwise(entries):
            entry.group = entry.group or above.group


def _mark_roles(entries: Sequence[ListedName], header: Header) -> None:
    """Leave out those whose role is not a pupil's. Once some are called pupils, any other role counts."""
    width = max((len(entry.row.cells) for entry in entries), default=0)
    for column in range(width):
        if column in entries[0].block or header.heading(column) is Heading.ADULT:
            continue
        cells = [entry.row.cell(column) for entry in entries]
        if len(set(cells)) > _MOST_ROLES:
            continue
        roles = {cell: heading_of(cell) if is_role(cell) else None for cell in set(cells)}
        has_pupils = Heading.PUPIL in roles.values()
        is_stated = header.heading(column) is Heading.ROLE
        are_roles = is_stated or (has_pupils and 2 * sum(bool(roles[cell]) for cell in cells) >= len(cells))
        for entry, cell in zip(entries, cells, strict=True):
            is_adult = roles[cell] is Heading.ADULT and (are_roles or "" in roles) and not header.blocks
            is_other = roles[cell] is Heading.ADULT or (has_pupils and cell and not roles[cell])
            if has_left(cell) or is_adult or (are_roles and is_other):
                entry.reason = Exclusion.NOT_A_PUPIL


def _mark_repeats(entries: Sequence[ListedName], header: Header) -> None:
    """Leave out a pupil's further rows: some registers have one for each parent, or for each subject."""
    identifiers, seen = header.columns(Heading.IDENTIFIER), set()
    for entry in entries:
        marks = [cell for cell in map(entry.row.cell, identifiers) if any(map(str.isdigit, cell))]
        if marks or (not identifiers and Heading.ADULT in header.headings):
            if (key := (name_key(entry.text), entry.group, *marks)) in seen:
                entry.reason = Exclusion.REPEATED
            seen.add(key)
