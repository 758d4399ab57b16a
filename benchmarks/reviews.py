"""Opening the home page with more and more reviews due: `python -m benchmarks.reviews`."""

import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

from scopa_learn.app.shell import App
from scopa_learn.course.drills.drill import positions
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.game import write_round
from scopa_learn.store.memory import Item

DUE = (0, 1000, 1100, 2000, 5000)
VISITS = 9


def visit(app: App) -> float:
    """In milliseconds of processor time, from the address to the frame."""
    start = time.process_time()
    app.shell.go("learn")
    app.redraw()
    return 1000 * (time.process_time() - start)


def main() -> None:
    rounds = (at for seed in count() for at in positions(Random(seed)))
    items = (Item("name-card", write_round(at), str(at.hands[0][0])) for at in rounds)
    with tempfile.TemporaryDirectory() as scratch:
        app, stored, times = App(Path(scratch)), 0, []
        yesterday = ReviewSchedule(app.shell.store, lambda: datetime.now(UTC) - timedelta(days=1))
        for due in DUE:
            for item in islice(items, due - stored):
                yesterday.note(item, slipped=True)
            stored = due
            times.append(statistics.median(visit(app) for _visit in range(VISITS)))
            print(f"{due} due: {times[-1]:.1f} ms, ratio to none due {times[-1] / times[0]:.1f}")
        app.shell.store.close()


if __name__ == "__main__":
    main()
