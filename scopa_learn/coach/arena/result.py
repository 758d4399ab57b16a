"""A duel's result, and its report in plain text that any console can show."""

from __future__ import annotations

from dataclasses import dataclass, field

from scopa_learn.coach.arena.intervals import Interval, WinCount, count_wins
from scopa_learn.coach.arena.ledger import Ledger
from scopa_learn.coach.arena.matchup import SideOutcome
from scopa_learn.coach.arena.rows import RoundRows
from scopa_learn.coach.arena.wording import aligned, game_name, points_text, terms
from scopa_learn.game import Rules
from scopa_learn.i18n import _, decimal

FEWEST_FOR_A_VERDICT = 10


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class Result:
    """How the first of two players did. It prints as a report."""

    players: tuple[str, str]
    rules: Rules
    matches: bool
    deals: int  # those that were finished
    interrupted: bool
    overall: WinCount
    sides: tuple[WinCount, ...]  # the leader's side first, the dealer's last
    seconds: tuple[float, float]  # each player's mean time for a move
    rows: RoundRows = field(compare=False)  # a plain dict for each round, in the order of play
    outcomes: list[tuple[SideOutcome, ...]] = field(compare=False)  # for each deal, by side

    @staticmethod
    def of(ledger: Ledger, *, interrupted: bool = False) -> Result:
        matchup, deals = ledger.matchup, ledger.outcomes
        first, second = (ledger.seconds[who] / ledger.moves[who] for who in (0, 1))
        ledger.rows.pack(least=1)
        return Result(
            players=(matchup.first.name, matchup.second.name),
            rules=matchup.rules,
            matches=matchup.matches,
            deals=len(deals),
            interrupted=interrupted,
            overall=count_wins(deals),
            sides=tuple(count_wins([(deal[side],) for deal in deals]) for side in range(matchup.rules.sides)),
            seconds=(first, second),
            rows=ledger.rows,
            outcomes=deals,
        )

    def __repr__(self) -> str:
        parts = _heading(self), _table(self), _notes(self), [_verdict(self)]
        return "\n\n".join("\n".join(part) for part in parts)


def _notes(result: Result) -> list[str]:
    first, second = result.players
    first_time, second_time = (decimal(1000 * seconds, ".2f") for seconds in result.seconds)
    times = _("Time a move: {first} {first_time} ms, {second} {second_time} ms.")
    return [
        _("Figures are for {first}, with 95% confidence intervals.").format(first=first),
        times.format(first=first, second=second, first_time=first_time, second_time=second_time),
    ]


def _heading(result: Result) -> list[str]:
    (first, second), rules = result.players, result.rules
    lines = [
        _("{first} against {second} at {game}").format(first=first, second=second, game=game_name(rules))
    ]
    lines += terms(rules, result.deals, matches=result.matches)
    if rules.sides > 2:
        lines.append(
            _("{first} plays alone, and {second} has both other seats.").format(first=first, second=second)
        )
    if result.interrupted:
        lines.append(_("Stopped early: these are the results so far."))
    return lines


def _table(result: Result) -> list[str]:
    titles = [
        _("Overall"),
        _("Leading side"),
        *[_("Middle seat")] * (result.rules.sides - 2),
        _("Dealer's side"),
    ]
    points = _("Points a match") if result.matches else _("Points a round")
    columns = [["", points, _("Won"), _("Tied"), _("Lost")]]
    for title, tally in zip(titles, (result.overall, *result.sides), strict=True):
        columns.append(
            [title, points_text(tally.margin), *map(_percent, (tally.won, tally.tied, tally.lost))]
        )
    lines = aligned(list(zip(*columns, strict=True)))
    if result.matches:
        del lines[3]  # a match is never tied
    return lines


def _percent(share: Interval) -> str:
    return decimal(share.value, "5.1%") + f" ({decimal(100 * share.low)}-{decimal(100 * share.high)})"


def _verdict(result: Result) -> str:
    if result.deals < FEWEST_FOR_A_VERDICT:
        return _("That is too few deals to tell who is stronger.")
    # A match is played to be won, by whatever margin.
    measure, level = (
        (result.overall.won, 1 / result.rules.sides) if result.matches else (result.overall.margin, 0)
    )
    if measure.low <= level <= measure.high:
        return _("Too close to call: the difference could be luck. More deals would show a smaller one.")
    stronger, weaker = result.players if measure.low > level else result.players[::-1]
    return _("{stronger} is stronger than {weaker}: the difference is too large to put down to luck.").format(
        stronger=stronger, weaker=weaker
    )
