"""The two kinds of player that can enter: one of the coach's, or somebody's own bot."""

from __future__ import annotations

import importlib.util
import random
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scopa_learn.coach.arena import bots
from scopa_learn.coach.arena.bots import Bot, BotError
from scopa_learn.coach.budget import DEFAULT_ITERATIONS, Budget
from scopa_learn.coach.checks import read_seed
from scopa_learn.coach.players import PLAYERS, choose, require_player
from scopa_learn.game import Move, ScopaError, View
from scopa_learn.i18n import _

DEFAULT_FUNCTION = "play"


class Entrant(ABC):
    """One of the two players of a duel."""

    name: str

    @staticmethod
    def of(player: str | Bot) -> Entrant:
        if callable(player):
            return BotFunction(getattr(player, "__name__", type(player).__name__), player)
        if not isinstance(player, str):
            raise ScopaError(
                _("A player is a name or a function, not {value}.").format(value=repr(player)[:40])
            )
        text = player.strip()
        name, colon, limit = text.lower().partition(":")
        if name in PLAYERS:
            budget = _read_budget(limit) if colon else Budget(DEFAULT_ITERATIONS)
            return _CoachPlayer(text.lower(), name, budget)
        address = f"{text}:{DEFAULT_FUNCTION}" if text.lower().endswith(".py") else text
        source, _colon, function = address.rpartition(":")  # a Windows path has a colon of its own
        if not source.lower().endswith(".py") and not (function.isidentifier() and _is_module(source)):
            require_player(source or text, PLAYERS)
        return _BotFile(text, source, function)

    def warm_up(self, view: View) -> None:  # noqa: B027
        """Do any compiling before the clock runs."""

    @abstractmethod
    def move(self, view: View, seed: int) -> Move:
        """A legal move."""

    def timed_move(self, view: View, seed: int) -> tuple[Move, float]:
        """A legal move, and the seconds that it took."""
        started = time.perf_counter()
        return self.move(view, seed), time.perf_counter() - started


@dataclass
class _CoachPlayer(Entrant):
    name: str
    player: str
    budget: Budget

    def warm_up(self, view: View) -> None:
        choose(view, self.player, iterations=1, seed=0)

    def move(self, view: View, seed: int) -> Move:
        return PLAYERS[self.player](view, self.budget, read_seed(seed))


class BotFunction(Entrant):
    """Somebody's own function. An error that it is `catching` becomes a `BotError`."""

    def __init__(self, name: str, bot: Bot, catching: bots.Errors = bots.ALL_BUT_CTRL_C) -> None:
        self.name, self._bot, self._catching = name, bot, catching

    def move(self, view: View, seed: int) -> Move:
        random.seed(seed)  # so that a bot which uses `random` plays alike on any core
        try:
            answer = self._bot(view)
        except self._catching as error:
            cause = bots.cause_of(error)
            if len(cause) == 1:  # it failed before its first line, as when it takes no argument
                cause += bots.definition_of(self._bot)
            raise self._failure(_("{bot} stopped with an error."), cause, view) from error
        try:
            move = Move.of(answer)
            view.check_move(move)
        except ScopaError as error:
            returned = _("It returned {answer}.").format(answer=repr(answer)[:80])
            cause = [returned, str(error), *bots.definition_of(self._bot)]
            raise self._failure(_("{bot} did not make a legal move."), cause, view) from None
        return move

    def _failure(self, heading: str, cause: list[str], view: View) -> BotError:
        return bots.failure([heading.format(bot=self.name), *cause], view)


class _BotFile(BotFunction):
    """A bot in a file or module. It travels to a worker as its address, so it need not be copyable."""

    def __init__(self, name: str, source: str, function: str) -> None:
        super().__init__(name, bots.load(source, function))
        self._address = (name, source, function)

    def __reduce__(self) -> tuple[Callable[..., Entrant], tuple[str, ...]]:
        return _BotFile, self._address


def _is_module(name: str) -> bool:
    package = name.partition(".")[0]
    return package.isidentifier() and bool(
        Path(f"{package}.py").exists() or Path(package).is_dir() or importlib.util.find_spec(package)
    )


def _read_budget(text: str) -> Budget:
    if re.fullmatch(r"\d{1,12}|\d{1,3}([,_]\d{3}){1,3}", text):
        return Budget.of(int(text.replace(",", "")), None)
    if timed := re.fullmatch(r"(\d*[.,]?\d+) ?s", text):
        return Budget.of(None, float(timed[1].replace(",", ".")))
    message = _("{text} is not a budget. Give iterations, as in ismcts:4000, or seconds, as in master:0.1s.")
    raise ScopaError(message.format(text=repr(text)[:40]))
