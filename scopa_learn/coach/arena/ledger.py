"""What is kept of a duel's deals as they come in."""

from collections.abc import Sequence
from typing import Any

from scopa_learn.coach.arena.matchup import Deal, DealtRound, Matchup, SideOutcome
from scopa_learn.coach.arena.rows import RoundRows
from scopa_learn.coach.estimate import mean_lead


class Ledger:
    """The outcomes, rows and thinking time of the deals so far."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup
        self.rows = RoundRows()
        self.outcomes: list[tuple[SideOutcome, ...]] = []  # for each deal, by side
        self.seconds, self.moves = [0.0, 0.0], [0, 0]
        self._known: dict[tuple[SideOutcome, ...], tuple[SideOutcome, ...]] = {}

    def add(self, deal: Deal) -> None:
        rows = [
            self._row(deal, side, number, played)
            for side, rounds in enumerate(deal.rounds)
            for number, played in enumerate(rounds, 1)
        ]
        outcomes = self._known.setdefault(tuple(deal.outcomes), tuple(deal.outcomes))  # equal ones are shared
        for who in (0, 1):
            self.seconds[who] += deal.seconds[who]
            self.moves[who] += deal.moves[who]
        self.rows.pack()
        # Python hears Ctrl-C only at a call or a loop, so it cannot come between these two lines.
        self.rows.recent += rows
        self.outcomes += [outcomes]

    def _row(self, deal: Deal, side: int, number: int, played: DealtRound) -> dict[str, Any]:
        totals = [sum(points) for points in zip(*played.lines.values(), strict=True)]
        lead = deal.outcomes[side].lead
        row = {
            "seed": deal.seed,
            "side": side,
            "round_number": number,
            "seat": played.seat,
            "player": self.matchup.first.name,
            "opponent": self.matchup.second.name,
            "outcome": "won" if lead > 0 else "lost" if lead < 0 else "tied",
            "margin": mean_lead(self.matchup.rules, totals, played.seat) + 0,  # or a perdere would give -0.0
        }
        for name, points in {"points": totals, **played.lines}.items():
            row[name], row[f"opponent_{name}"] = points[played.seat], _of_the_others(points, played.seat)
        return row | {"round": played.text}


def _of_the_others(points: Sequence[int], side: int) -> float:
    """The other side's points, or the mean of the other two's."""
    rest = sum(points) - points[side]
    return rest if len(points) == 2 else rest / 2
