"""A progress bar for the long commands."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scopa_learn.i18n import _


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and their total. Only a terminal is shown anything."""
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(_("Warming up"), total=None)
        yield lambda done, total: bar.update(task, description=label, total=total, completed=done)
