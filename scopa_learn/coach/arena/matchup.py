"""Playing the deals of a duel, each from every side."""

from __future__ import annotations

import random
from collections.abc import Generator
from dataclasses import dataclass, field, replace

from scopa_learn.coach.arena.bots import BotError, cause_of
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.checks import read_whole, seed_from
from scopa_learn.coach.estimate import mean_lead
from scopa_learn.game import Match, Round, Rules
from scopa_learn.game.notation import write_round
from scopa_learn.game.rules import require_rules
from scopa_learn.game.scoring import margin
from scopa_learn.i18n import _
from scopa_learn.workers import CannotCopy, WorkerEnded, parallel_map, usable_cores

_MOST_DEALS, _MOST_CORES, _LAST_SEED = 1_000_000, 256, 2**63 - 1


def read_terms(rules: Rules | None, deals: int, seed: int, cores: int | None) -> tuple[Rules, range, int]:
    """The rules, the seeds and the number of cores that a caller asked for, checked."""
    rules = Rules() if rules is None else rules
    require_rules(rules)
    deals, seed = read_whole("deals", deals, 1, _MOST_DEALS), read_whole("seed", seed, 0, _LAST_SEED)
    cores = usable_cores() if cores is None else read_whole("cores", cores, 1, _MOST_CORES)
    return rules, range(seed, seed + deals), cores


@dataclass(frozen=True, slots=True)
class SideOutcome:
    """One round or match, as the first player sees it."""

    margin: float  # over the mean of the other sides
    lead: int  # over the best of them, so above zero is a win and zero a tie; a cappotto makes it 1 or -1


@dataclass(frozen=True, slots=True)
class DealtRound:
    """A finished round."""

    seat: int  # the first player's, or the lower of its two, and so also its side
    lines: dict[str, tuple[int, ...]]  # the points of each line of the score, by side
    text: str

    @staticmethod
    def of(round_: Round, seat: int) -> DealtRound:
        lines = {line.point.value: line.points for line in round_.score().lines}
        return DealtRound(round_.rules.side_of(seat), lines, write_round(round_))


@dataclass(slots=True)
class Deal:
    """What happened when one deal was played from every side."""

    seed: int
    outcomes: list[SideOutcome] = field(default_factory=list)  # by the side that the first player had
    rounds: list[list[DealtRound]] = field(default_factory=list)  # likewise
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])  # spent by each player
    moves: list[int] = field(default_factory=lambda: [0, 0])

    def turned(self) -> Deal:
        """The same deal as the second player sees it. There must be two sides."""
        outcomes = [SideOutcome(-outcome.margin, -outcome.lead) for outcome in self.outcomes]
        rounds = [[replace(each, seat=1 - each.seat) for each in side] for side in self.rounds]
        return Deal(self.seed, outcomes[::-1], rounds[::-1], self.seconds[::-1], self.moves[::-1])


@dataclass(frozen=True, slots=True)
class Matchup:
    """Who plays whom, at what. The first player takes each side in turn, and the second all other seats."""

    rules: Rules
    first: Entrant
    second: Entrant
    matches: bool

    def play_deals(self, seeds: range, cores: int) -> Generator[Deal]:
        """The deals of `seeds`, in order. Closing the generator ends every worker."""
        callers_state = random.getstate()
        try:
            with parallel_map(self.play, cores, prepare=self.warm_up) as play_each:
                yield from play_each(seeds)
        except CannotCopy as failure:
            if isinstance(cause := failure.args[0], BotError):  # it could not be loaded there
                raise cause from None
            advice = _("A bot cannot be copied to other processes. Use one core, or put the bot in a file.")
            raise BotError("\n".join([advice, *cause_of(cause)])) from None
        except WorkerEnded as ended:
            if ended.job is None:
                message = _("The players' process ended before its first deal, with exit code {code}.")
            else:
                message = _("The players' process ended in the deal with seed {seed}, with exit code {code}.")
            raise BotError(message.format(seed=ended.job, code=ended.exit_code)) from None
        except SystemError as error:  # how Ctrl-C can come out of compiled code
            raise (error.__cause__ if isinstance(error.__cause__, KeyboardInterrupt) else error) from None
        finally:
            random.setstate(callers_state)

    def warm_up(self) -> None:
        """Do any compiling before the clock runs."""
        for entrant in (self.first, self.second):
            entrant.warm_up(Round.deal(self.rules, 0).view(0))

    def play(self, seed: int) -> Deal:
        deal = Deal(seed)
        try:
            for team in range(self.rules.sides):
                self._play_as(team, deal)
        except BotError as error:
            again = _("To see it again, play one deal with seed {seed}.").format(seed=seed)
            raise BotError(f"{error}\n{again}", error.view) from None
        return deal

    def _play_as(self, team: int, deal: Deal) -> None:
        match = self._finish_round(Match.start(self.rules, deal.seed), team, deal)
        rounds = [DealtRound.of(match.round, match.seat_of(team))]
        while self.matches and not match.is_over:
            match = match.next_round(seed_from(f"deal {deal.seed} {len(match.rounds)}"))
            match = self._finish_round(match, team, deal)
            rounds.append(DealtRound.of(match.round, match.seat_of(team)))
        rules, totals = self.rules, match.totals
        lead = margin(rules, totals, team)
        if self.matches and match.cappotto is not None:
            lead = 1 if match.cappotto == team else -1
        deal.outcomes.append(SideOutcome(mean_lead(rules, totals, team), lead))
        deal.rounds.append(rounds)

    def _finish_round(self, match: Match, team: int, deal: Deal) -> Match:
        while not match.round.is_over:
            view, who = match.view(match.turn), int(self.rules.side_of(match.turn) != team)
            # The team is part of the seed, or random against random would play one round twice.
            seed = seed_from(f"move {deal.seed} {team} {len(match.rounds)} {len(view.history)}")
            move, seconds = (self.first, self.second)[who].timed_move(view, seed)
            deal.seconds[who] += seconds
            deal.moves[who] += 1
            match = match.play(move)
        return match
