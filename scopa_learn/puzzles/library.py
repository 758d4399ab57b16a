"""The shipped puzzles, and the files that hold them: gzipped text, a puzzle a line, in the usual notation."""

import gzip
import math
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from scopa_learn.game import DECK, Cards, Move, Round, ScopaError
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.i18n import _
from scopa_learn.puzzles.goals import Goal
from scopa_learn.puzzles.puzzle import Proof, Puzzle

# The daily puzzle and the numbers on worksheets depend on what the first holds, so new puzzles go in others.
VOLUMES = {
    name: Path(__file__).parent / "volumes" / f"{name}.tsv.gz" for name in ("first", "long", "related")
}
MOST_BYTES = 20_000_000  # once unpacked
_COLUMNS = "id proof rating themes goal rules hands table stock piles scope turn last shown answers solution"
_HEADER = _COLUMNS.replace(" ", "\t")
_CARDS = {str(card): card for card in DECK}


class LibraryError(ScopaError):
    """A file that is no library of puzzles."""


@cache
def library() -> Sequence[Puzzle]:
    """Every shipped puzzle, from the easiest, with the unrated ones last."""
    return tuple(sorted(chain(*map(volume, VOLUMES)), key=by_rating))


@cache
def volume(name: str) -> Sequence[Puzzle]:
    """The puzzles of one of the `VOLUMES`."""
    return read_library(VOLUMES[name])


def offered(theme: str = "") -> list[Puzzle]:
    """The puzzles of a theme, or of any, to choose among for someone. A related game must be asked for."""
    return [each for each in library() if each.game in ("", theme) and (not theme or theme in each.themes)]


def by_rating(puzzle: Puzzle) -> tuple[float, str]:
    return puzzle.rating or math.inf, puzzle.id


def find(puzzle_id: str) -> Puzzle | None:
    """The shipped puzzle with this id, if there is one."""
    return _by_id().get(puzzle_id)


@cache
def _by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in library()}


def is_library(data: bytes) -> bool:
    """Whether a file that begins so is gzipped, which a pack never is."""
    return data.startswith(b"\x1f\x8b")


def write_library(puzzles: Iterable[Puzzle], path: Path) -> None:
    """Write a library file. The same puzzles give the same bytes, and a fault leaves the old file whole."""
    text = "".join(f"{line}\n" for line in (_HEADER, *map(line_of, puzzles)))
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_bytes(gzip.compress(text.encode(), mtime=0))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_library(path: Path) -> tuple[Puzzle, ...]:
    """The puzzles of a file. They are taken on trust, for speed: `scopa-learn puzzles check` tests them."""
    try:
        with gzip.open(path) as file:
            data = file.read(MOST_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        data = b""
    header, *lines = data.decode(errors="replace").splitlines() or [""]
    if header != _HEADER or len(data) > MOST_BYTES:
        raise LibraryError(_("{name} is damaged, or is not a library of puzzles.").format(name=path.name))
    puzzles = []
    for number, line in enumerate(lines, 2):
        try:
            puzzles.append(puzzle_of(line))
        except (ScopaError, ValueError, KeyError):
            message = _("Line {number} of {name} is not a puzzle.")
            raise LibraryError(message.format(number=number, name=path.name)) from None
    return tuple(puzzles)


def line_of(puzzle: Puzzle) -> str:
    round_ = puzzle.round
    fields: tuple[object, ...] = (
        *(puzzle.id, puzzle.proof, puzzle.rating, " ".join(puzzle.themes), puzzle.goal),
        *(write_rules(round_.rules), _joined(round_.hands, "/"), round_.table, round_.stock),
        *(_joined(round_.piles, "/"), _joined(round_.scope, "/"), round_.turn, round_.last_capture),
        *(puzzle.shown, _joined(puzzle.answers, " "), _joined(puzzle.solution, " ")),
    )
    if round_.rules.declarations:  # only such a game has these three more columns
        fields += (_joined(round_.face_up, "/"), _joined(round_.declared, "/"), round_.matta_value)
    return "\t".join("" if field is None else str(field) for field in fields)


def puzzle_of(line: str) -> Puzzle:
    id_, proof, rating, themes, goal, rules, hands, table, stock, piles, scope, *rest = line.split("\t")
    turn, last_capture, shown, answers, solution, *more = rest
    face_up, declared, matta_value = more or ("/" * hands.count("/"), "0" + "/0" * scope.count("/"), PLAIN)
    return Puzzle(
        id=id_,
        round=Round(
            rules=_rules(rules),
            hands=tuple(map(_cards, hands.split("/"))),
            table=_cards(table),
            stock=_cards(stock),
            piles=tuple(map(_cards, piles.split("/"))),
            scope=tuple(map(int, scope.split("/"))),
            turn=int(turn),
            last_capture=int(last_capture) if last_capture else None,
            face_up=tuple(map(_cards, face_up.split("/"))),
            declared=tuple(map(int, declared.split("/"))),
            matta_value=int(matta_value),
        ),
        shown=_cards(shown),
        goal=_goal(goal),
        themes=tuple(themes.split()),
        rating=int(rating) if rating else None,
        solution=tuple(map(_move, solution.split())),
        proof=Proof(proof),
        answers=tuple(map(_move, answers.split())),
    )


def _joined(entries: Iterable[object], separator: str) -> str:
    return separator.join(map(str, entries))


def _cards(text: str) -> Cards:
    return Cards(map(_CARDS.__getitem__, text.split()))


# The same few rules, goals and moves come up again and again.
_rules, _goal, _move = cache(read_rules), cache(Goal.of), cache(Move.of)
