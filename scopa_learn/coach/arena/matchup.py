"""Playing the deals of a duel, each from every side."""

import random
import time
from collections.abc import Generator
from dataclasses import dataclass, field

from scopa_learn.coach.arena.bots import BotError, cause_of
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.checks import seed_from
from scopa_learn.coach.estimate import mean_lead
from scopa_learn.game import Match, Round, Rules
from scopa_learn.game.scoring import margin
from scopa_learn.i18n import _
from scopa_learn.workers import CannotCopy, WorkerEnded, parallel_map


@dataclass(frozen=True, slots=True)
class SideOutcome:
    """One round or match, as the first player sees it."""

    margin: float  # over the mean of the other sides
    lead: int  # over the best of them, so above zero is a win and zero a tie


@dataclass(slots=True)
class Deal:
    """What happened when one deal was played from every side."""

    seed: int
    outcomes: list[SideOutcome] = field(default_factory=list)  # by the side that the first player had
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])  # spent by each player
    moves: list[int] = field(default_factory=lambda: [0, 0])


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
                deal.outcomes.append(self._play_as(team, deal))
        except BotError as error:
            again = _("To see it again, play one deal with seed {seed}.").format(seed=seed)
            raise BotError(f"{error}\n{again}", error.view) from None
        return deal

    def _play_as(self, team: int, deal: Deal) -> SideOutcome:
        match = self._finish_round(Match.start(self.rules, deal.seed), team, deal)
        while self.matches and not match.is_over:
            match = match.next_round(seed_from(f"deal {deal.seed} {len(match.rounds)}"))
            match = self._finish_round(match, team, deal)
        return SideOutcome(mean_lead(self.rules, match.totals, team), margin(self.rules, match.totals, team))

    def _finish_round(self, match: Match, team: int, deal: Deal) -> Match:
        while not match.round.is_over:
            view, who = match.view(match.turn), int(self.rules.side_of(match.turn) != team)
            # The team is part of the seed, or random against random would play one round twice.
            seed = seed_from(f"move {deal.seed} {team} {len(match.rounds)} {len(view.history)}")
            started = time.perf_counter()
            move = (self.first, self.second)[who].move(view, seed)
            deal.seconds[who] += time.perf_counter() - started
            deal.moves[who] += 1
            match = match.play(move)
        return match
