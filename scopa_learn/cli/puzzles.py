"""`scopa-learn puzzles`: mining a library, and proving a pack or a library again."""

from __future__ import annotations

import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopa_learn.cli.common import INTERRUPTED, fail
from scopa_learn.cli.progress import progress_bar
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _, ngettext
from scopa_learn.workers import parallel_map, usable_cores

if TYPE_CHECKING:
    from scopa_learn.puzzles import Puzzle

MOST_MINED = 20_000
MOST_CORES = 61

app = typer.Typer(help=_("Mine puzzles, or prove them again."), no_args_is_help=True, rich_markup_mode=None)

Cores = Annotated[
    int | None,
    typer.Option(min=1, max=MOST_CORES, metavar="N", help=_("How many cores to use. By default, all.")),
]


@app.command(help=_("Build a library of puzzles from seeded self-play."))
def mine(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=_("Where to write it. By default, over the app's own library.")),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_MINED, metavar="N", help=_("How many puzzles. By default, a whole library.")
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help=_("Another seed gives other puzzles."))] = 0,
    volume: Annotated[
        str,
        typer.Option(metavar="NAME", help=_("Which part of the library: first, long or related.")),
    ] = "first",
    cores: Cores = None,
) -> None:
    from scopa_learn.puzzles import mining
    from scopa_learn.puzzles.library import VOLUMES, write_library
    from scopa_learn.puzzles.mining.recipe import RECIPES

    if volume not in VOLUMES:
        fail(_("Give --volume one of: {known}.").format(known=", ".join(VOLUMES)))
    if out is None and (count or seed):
        fail(_("Other puzzles would replace those that learners have tried. Name a file with --out."))
    path, recipe = (out or VOLUMES[volume]).expanduser(), RECIPES[volume]
    sources = mining.scaled(count, recipe) if count else recipe
    with _plain_errors(_("Cannot write to {file}: {reason}."), path):
        if path.is_dir():
            fail(_("{file} is a folder. Give --out the name of a file.").format(file=path))
        tempfile.TemporaryFile(dir=path.parent).close()  # fail now, and not after minutes of work
        with progress_bar(_("Mining")) as progress:
            puzzles = mining.mine(sources, seed=seed, cores=cores or usable_cores(), progress=progress)
        write_library(puzzles, path)
    typer.echo(_summary(puzzles))
    typer.echo(_("Written to {file}").format(file=path))


@app.command(help=_("Prove every puzzle of a pack or a mined library again."))
def check(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help=_("A pack or a library. By default, the app's own library.")),
    ] = None,
    cores: Cores = None,
) -> None:
    from scopa_learn.puzzles.library import VOLUMES

    paths = [file.expanduser()] if file else VOLUMES.values()
    puzzles = [puzzle for path in paths for puzzle in _checked(path, cores or usable_cores())]
    typer.echo(_summary(puzzles))
    typer.echo(_("Every answer holds."))


def _checked(path: Path, cores: int) -> Sequence[Puzzle]:
    from scopa_learn.puzzles.library import is_library, read_library
    from scopa_learn.puzzles.packs.pack import MOST_BYTES, read_pack

    with _plain_errors(_("Cannot read {file}: {reason}."), path):
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        if not is_library(data):
            return read_pack(data).puzzles
        puzzles = read_library(path)
        if faults := _faults(puzzles, cores):
            fail("\n".join(faults))
        return puzzles


def _faults(puzzles: Sequence[Puzzle], cores: int) -> list[str]:
    from scopa_learn.puzzles.checking import fault

    faults, copies = [], Counter(puzzle.id for puzzle in puzzles)
    with progress_bar(_("Proving")) as progress, parallel_map(fault, cores) as check_each:
        for done, (puzzle, cause) in enumerate(zip(puzzles, check_each(puzzles), strict=True), 1):
            if cause or copies[puzzle.id] > 1:
                cause = cause or _("It is in the library more than once.")
                faults.append(_("Puzzle {id}: {cause}").format(id=puzzle.id[:40], cause=cause))
            progress(done, len(puzzles))
    return faults


def _summary(puzzles: Sequence[Puzzle]) -> str:
    proofs = sorted(Counter(puzzle.proof for puzzle in puzzles).items())
    kinds = "; ".join(f"{proof.label}: {count}" for proof, count in proofs)
    summary = ngettext("{count} puzzle ({proofs}).", "{count} puzzles ({proofs}).", len(puzzles))
    return summary.format(count=len(puzzles), proofs=kinds)


@contextmanager
def _plain_errors(file_trouble: str, path: Path) -> Iterator[None]:
    try:
        yield
    except ScopaError as error:
        fail(str(error))
    except OSError as error:
        fail(file_trouble.format(file=path, reason=error.strerror))
    except (KeyboardInterrupt, SystemError) as error:  # Ctrl-C can come out of compiled code as the second
        if not isinstance(error.__cause__ or error, KeyboardInterrupt):
            raise
        fail(_("Stopped. No file was changed."), INTERRUPTED)
