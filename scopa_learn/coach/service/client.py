"""The coach as the app sees it: it always answers, and never waits for the compiler."""

import json
import logging
import os
import socket
import threading
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, Self

from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.checks import require_turn, require_view, seed_from
from scopa_learn.coach.players import choose, greedy, require_player
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.service import jobs, wire
from scopa_learn.game import Move, View

_PLAYERS = ("random", "greedy", "classic", *wire.SEARCHERS)
_log = logging.getLogger(__name__)


class Coach:
    """Searches in the pool that `environment` names (by default this process's), or else in this process.

    Calls block, and may come from any thread. The same view always gets the same answer from the search;
    while that is out of reach, the rule-based player answers.
    """

    _reads_moves = True

    def __init__(self, environment: Mapping[str, str] | None = None) -> None:
        found = os.environ if environment is None else environment
        self._port, self._token = found.get(wire.PORT_VARIABLE), found.get(wire.TOKEN_VARIABLE, "")

    def against(self, opponent: str) -> Self:
        """The coach for a game against that player. Random moves tell nothing, so there it only counts."""
        coach = copy(self)
        coach._reads_moves = opponent != "random"
        return coach

    def warm_up(self) -> None:
        """Start compiling in the background, unless a pool does the searching."""
        if self._port is None:
            _IN_PROCESS.warm_up()

    def move(self, view: View, player: str = "master") -> Move:
        """The move of any player but "ismcts", which the app does not compile."""
        require_player(player, _PLAYERS)
        require_turn(view)
        if player in wire.SEARCHERS:
            moves = view.legal_moves()
            answer = self._ask(player, view) if len(moves) > 1 else None
            for move in moves:
                if str(move) == answer:
                    return move
            player = "classic"
        return choose(view, player, seed=seed_from(wire.write_view(view)))

    def advice(self, view: View) -> Advice:
        """The advice for a hint. `searched` is False when it comes from the rule-based player."""
        require_turn(view)
        if found := wire.read_advice(self._ask("advice", self._evidence(view)), view):
            return advice_from(view, *found, searched=True)
        return advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)

    def spare_advice(self, view: View) -> Advice | None:
        """The search's advice, for work that can wait. None while the pool is busy or warming up."""
        require_turn(view)
        found = wire.read_advice(self._ask("advice", self._evidence(view), can_wait=True), view)
        return advice_from(view, *found, searched=True) if found else None

    def beliefs(self, view: View) -> Beliefs:
        """Who probably holds what. On the viewer's turn these are the very chances that a hint states."""
        require_view(view)
        if view.legal_moves():
            found = wire.read_advice(self._ask("advice", self._evidence(view)), view)
            beliefs = found[1] if found else None
        else:
            beliefs = wire.read_beliefs(self._ask("beliefs", self._evidence(view)), view)
        return beliefs or Beliefs.by_counting(view)

    def _evidence(self, view: View) -> View:
        return view if self._reads_moves else replace(view, history=())

    def _ask(self, job: wire.Job, view: View, *, can_wait: bool = False) -> Any:
        """The search's answer, or None. Each question has its own connection, so threads share nothing."""
        view_text = wire.write_view(view)
        if self._port is None:
            return _IN_PROCESS.ask(job, view_text)
        try:
            with socket.socket() as connection:
                connection.settimeout(wire.PATIENCE)
                connection.connect((wire.HOST, int(self._port)))
                request = {"token": self._token, "job": job, "view": view_text, "can_wait": can_wait}
                connection.sendall(wire.line(request))
                with connection.makefile("rb") as replies:
                    return json.loads(replies.readline())
        except (OSError, ValueError, OverflowError) as error:
            _log.debug("The coach pool did not answer: %r", error)
            return None


class _InProcess:
    """The search in this very process. Its answers are None until a background thread has compiled it."""

    def __init__(self) -> None:
        self._started, self._ready = threading.Lock(), threading.Event()
        self._answer = lru_cache(maxsize=256)(jobs.answer)

    def warm_up(self) -> None:
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._prepare, name="coach-compile", daemon=True).start()

    def ask(self, job: wire.Job, view_text: str) -> Any:
        self.warm_up()
        return self._answer(job, view_text) if self._ready.is_set() else None

    def _prepare(self) -> None:
        try:
            jobs.prepare()
        except Exception:
            _log.exception("The search could not be compiled, so hints will come from rules of thumb.")
        else:
            self._ready.set()


_IN_PROCESS = _InProcess()
