"""How long an import of matches takes, and holds the write lock: `python -m benchmarks.imports`."""

import argparse
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import perf_counter
from unittest.mock import patch

from sqlalchemy import Connection

from benchmarks.machine import describe_machine
from scopa_learn import Match, Round, Rules
from scopa_learn.game.match import match_winner
from scopa_learn.game.records import Record, read_records, write_record
from scopa_learn.game.rules import MAX_TARGET
from scopa_learn.store import Store
from scopa_learn.store.database import Database

CHANCE = random.Random(1)


def played_out(round_: Round) -> Round:
    while not round_.is_over:
        round_ = round_.play(CHANCE.choice(round_.legal_moves()))
    return round_


def dealt_alike(count: int) -> str:
    """One deal played in many ways, so that each match must be told from all the others."""
    deal = Round.deal(Rules(), seed=1)
    return "".join(write_record(Record(Match((played_out(deal),), 1))) for _match in range(count))


def longest_match() -> str:
    rules, totals = Rules(players=3, target=MAX_TARGET), [0, 0, 0]
    rounds: list[Round] = []
    while match_winner(rules, totals) is None:
        rounds.append(played_out(Round.deal(rules, seed=len(rounds))))
        for seat, points in enumerate(rounds[-1].score().points):
            totals[(len(rounds) - 1 + seat) % 3] += points
    return write_record(Record(Match(tuple(rounds), 2)))


def measure(name: str, text: str) -> None:
    writing, locked = Database.writing, list[float]()

    @contextmanager
    def timed(database: Database) -> Iterator[Connection]:
        began = perf_counter()
        with writing(database) as connection:
            yield connection
        locked.append(perf_counter() - began)

    with tempfile.TemporaryDirectory() as folder, closing(Store.open(folder)) as store:
        began = perf_counter()
        with patch.object(Database, "writing", timed):
            store.archive.add(read_records(text))
        took = perf_counter() - began
    print(f"{name}, {len(text):,} characters: {took:.2f} s, of which {sum(locked):.3f} s under the lock")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, nargs="+", default=[100, 300, 1000])
    options = parser.parse_args()
    describe_machine()
    for count in options.matches:
        measure(f"{count} matches of one deal", dealt_alike(count))
    measure(f"Three players to {MAX_TARGET}", longest_match())


if __name__ == "__main__":
    main()
