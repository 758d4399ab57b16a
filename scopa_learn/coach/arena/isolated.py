"""A student's bot in a process of its own, where nothing that it does can touch another player."""

import faulthandler
import os
import random
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, NoReturn

from scopa_learn.coach.arena import bots
from scopa_learn.coach.arena.bots import BotError
from scopa_learn.coach.arena.clock import LONGEST_COMPILE, BotClock
from scopa_learn.coach.arena.entrants import DEFAULT_FUNCTION, BotFunction, Entrant
from scopa_learn.coach.arena.folder import Submission
from scopa_learn.game import Move, PlayedMove, View
from scopa_learn.i18n import _, decimal, language, set_language
from scopa_learn.workers.process import Worker, WorkerEnded, pack

_FRAME = re.compile(r'File "(.*)", line (\d+) in ')
_ESCAPE = re.compile(r"\\(x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")


@dataclass(frozen=True, slots=True)
class TimeLimits:
    """The seconds that a bot has for each move, and to load."""

    move: float
    loading: float


class IsolatedBot(Entrant):
    """The referee's handle on that process. Whatever goes wrong there is a `BotError` here."""

    def __init__(self, submission: Submission, limits: TimeLimits, log: Path) -> None:
        self.name, self.is_to_blame = submission.name, False
        self._submission, self._limits, self._log = submission, limits, log
        self._history: tuple[PlayedMove, ...] = ()  # as the process last saw it
        self._worker = Worker()

    def warm_up(self, view: View) -> None:
        """Load the bot."""
        self.is_to_blame = True  # until it has answered
        host = _BotHost(self._submission, self._limits, self._log, language())
        late = _("{bot} took more than {seconds} s to load.")
        self._ask(pack(host.load, host.move), self._limits.loading, late)

    def move(self, view: View, seed: int) -> Move:
        return self.timed_move(view, seed)[0]

    def timed_move(self, view: View, seed: int) -> tuple[Move, float]:
        self.is_to_blame = True
        late = _("{bot} took more than {seconds} s over a move.")
        # Copying the whole history for each move would take longer than most bots do.
        known = len(self._history) if view.history[: len(self._history)] == self._history else 0
        job, self._history = (replace(view, history=view.history[known:]), known, seed), view.history
        move, seconds = self._ask(job, self._limits.move, late, view)
        return Move.of(move), seconds

    def close(self) -> None:
        self._worker.close()

    def _ask(self, message: object, limit: float, late: str, view: View | None = None) -> Any:
        try:
            # The process keeps its own time. This much patience is only in case its clock fails.
            answer = self._worker.ask(message, limit + LONGEST_COMPILE)
        except WorkerEnded as ended:
            log = self._log.read_text("ascii", "replace") if self._log.exists() else ""
            heading = late if "Timeout (" in log else _("{bot} ended its process, with exit code {code}.")
            heading = heading.format(bot=self.name, seconds=decimal(limit, "g"), code=ended.exit_code)
            crash = re.findall(r"^(?:Fatal Python error|Windows fatal exception): (.*)", log)
            raise bots.failure([heading, *crash, *_last_line(log)], view) from None
        except BotError:
            raise
        except Exception as error:  # it broke the code around it
            heading = _("{bot} stopped with an error.").format(bot=self.name)
            raise bots.failure([heading, *bots.cause_of(error)], view) from None
        self.is_to_blame = False
        return answer


@dataclass
class _BotHost:
    """What runs in that process."""

    submission: Submission
    limits: TimeLimits
    log: Path
    language: str
    history: tuple[PlayedMove, ...] = ()

    def load(self) -> None:
        set_language(self.language)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
        self._clock = BotClock(self._log_the_last_line())
        self._clock.leave_out_compiling()
        file = self.submission.file()
        random.seed(0)
        with self._clock.running(self.limits.loading):
            bot = bots.load_alone(file, DEFAULT_FUNCTION, shares_folder=file == self.submission.path)
        self._bot = BotFunction(self.submission.name, bot, catching=(BaseException,))

    def move(self, job: tuple[View, int, int]) -> tuple[str, float]:
        view, known, seed = job
        self.history = self.history[:known] + view.history
        view = replace(view, history=self.history)
        with self._clock.running(self.limits.move):
            move = self._bot.move(view, seed)
        return str(move), self._clock.spent

    def _log_the_last_line(self) -> IO[str]:
        """Open the log, and have a crash or `os._exit` write there which line was running."""
        log, exit_now = self.log.open("w", encoding="ascii"), os._exit

        def logged_exit(status: int) -> NoReturn:
            faulthandler.dump_traceback(log)
            exit_now(status)

        faulthandler.enable(log)
        os._exit = logged_exit
        return log


def _last_line(log: str) -> list[str]:
    """Where the bot's own code had got to. The log has the main thread last, and its last call first."""
    threads = reversed(log.split("\n\n"))
    for escaped, line in (frame for thread in threads for frame in _FRAME.findall(thread)):
        file = _ESCAPE.sub(lambda escape: chr(int(escape[1][1:], 16)), escaped)
        if bots.is_own(file) and not file.startswith("<"):
            with suppress(BotError):
                bots.read_source(Path(file))
            return bots.place_of(file, int(line))
    return []
