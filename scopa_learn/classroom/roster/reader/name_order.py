"""Putting each pupil's first name before their surname."""

from collections.abc import Sequence

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.entries import ListedName
from scopa_learn.classroom.roster.reader.headings import Header, Heading


def ordered_names(
    entries: Sequence[ListedName], header: Header | None, surname_first: bool | None
) -> tuple[list[str], bool | None]:
    """The names of one table's pupils, and whether surnames were taken to come first.

    That is guessed unless it is given, and is None where each half has a heading of its own.
    """
    header = header if header and header.blocks else None
    in_capitals = 2 * sum(naming.has_capitals(entry.text) for entry in entries) > len(entries)
    if header and len(header.blocks[0]) > 1 and entries[0].block in header.blocks:
        surname_first = None
    elif surname_first is None:
        surname_first = _is_surname_first(entries, header, in_capitals)
    names = _joined([entry.parts for entry in entries], bool(surname_first))
    return [naming.without_capitals(name) for name in names] if in_capitals else names, surname_first


def _is_surname_first(entries: Sequence[ListedName], header: Header | None, in_capitals: bool) -> bool:
    heading = header and header.heading(entries[0].block[0])
    lean = naming.lean_to_surname_first([entry.text for entry in entries])
    if any(len(entry.parts) == 2 for entry in entries):
        return lean > 0
    if all(len(naming.split_at_comma(entry.text)) == 2 for entry in entries):
        return lean >= 0
    if heading in (Heading.SURNAME_THEN_NAME, Heading.NAME_THEN_SURNAME, Heading.FIRST_NAME):
        return heading is Heading.SURNAME_THEN_NAME
    # Lines that someone has typed stay as they are.
    return (header is not None or in_capitals) and 3 * lean > len(entries)


def _joined(written: Sequence[list[str]], surname_first: bool) -> list[str]:
    halved = [naming.split_at_comma(parts[0]) if len(parts) == 1 else parts for parts in written]
    are_all_halved = all(len(halves) == 2 for halves in halved)
    names = []
    for parts, halves in zip(written, halved, strict=True):
        if len(halves) == 1:
            names.append(naming.turned(halves[0]) if surname_first else halves[0])
        else:
            stands_out = halves != parts and not are_all_halved  # "Rossi, Mario" among whole names
            names.append(" ".join(reversed(halves) if surname_first or stands_out else halves))
    return names
