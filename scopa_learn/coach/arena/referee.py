"""Playing one pairing of a round robin. Each bot starts afresh, so no pairing depends on another."""

import uuid
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from scopa_learn.coach.arena.bots import BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.arena.folder import Submission
from scopa_learn.coach.arena.isolated import IsolatedBot, TimeLimits
from scopa_learn.coach.arena.ledger import Ledger
from scopa_learn.coach.arena.matchup import Matchup
from scopa_learn.coach.arena.result import Result
from scopa_learn.game import Round, Rules
from scopa_learn.i18n import _, set_language


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two players, each a student's bot or one of the coach's, and the seeds of their deals."""

    players: tuple[Submission | Entrant, Submission | Entrant]
    seeds: range

    @property
    def names(self) -> set[str]:
        return {player.name for player in self.players}


@dataclass(frozen=True, slots=True)
class Forfeit:
    name: str
    cause: str


@dataclass(frozen=True, slots=True)
class Referee:
    """Runs in a worker, and plays the coach's players itself."""

    rules: Rules
    matches: bool
    yardsticks: tuple[Entrant, ...]
    limits: TimeLimits
    logs: Path  # a folder
    language: str

    def warm_up(self) -> None:
        set_language(self.language)
        for yardstick in self.yardsticks:
            yardstick.warm_up(Round.deal(self.rules, 0).view(0))

    def play(self, pairing: Pairing) -> list[Result] | Forfeit:
        """The duel as each of the two players sees it, or else which of them failed."""
        with ExitStack() as processes:
            first, second = (
                processes.enter_context(
                    closing(IsolatedBot(player, self.limits, self.logs / uuid.uuid4().hex))
                )
                if isinstance(player, Submission)
                else player
                for player in pairing.players
            )
            has_begun = False
            try:
                Matchup(self.rules, first, second, self.matches).warm_up()
                has_begun = True
                return self._duels(first, second, pairing.seeds)
            except BotError as error:
                is_first = isinstance(first, IsolatedBot) and first.is_to_blame
                culprit, opponent = (first, second) if is_first else (second, first)
                against = [_("Its opponent was {name}.").format(name=opponent.name)] if has_begun else []
                return Forfeit(culprit.name, "\n".join([str(error), *against]))

    def _duels(self, first: Entrant, second: Entrant, seeds: range) -> list[Result]:
        there = Ledger(Matchup(self.rules, first, second, self.matches))
        back = Ledger(Matchup(self.rules, second, first, self.matches))
        for seed in seeds:
            there.add(deal := there.matchup.play(seed))
            # With three players, each takes its turn alone against two of the other.
            back.add(deal.turned() if self.rules.sides == 2 else back.matchup.play(seed))
        return [Result.of(there), Result.of(back)]
