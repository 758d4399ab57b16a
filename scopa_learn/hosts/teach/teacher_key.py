"""The secret in the teacher's link. A projector may show it, so it works once and not for long."""

import hmac
import time

from scopa_learn.store.codes import random_code, read_code

MINUTES = 10
_LENGTH = 16


class TeacherKey:
    def __init__(self) -> None:
        self._unused: tuple[str, float] | None = None  # with the time at which it lapses

    def new_path(self) -> str:
        """The path of a link that takes the place of the one before."""
        key = random_code(_LENGTH)
        self._unused = key, time.time() + MINUTES * 60  # a monotonic clock stops while a laptop sleeps
        return "/teacher/" + "-".join(key[start : start + 4] for start in range(0, _LENGTH, 4))

    def use(self, typed: str) -> bool:
        """Whether this is the key, which then stops working."""
        key, lapses = self._unused or ("", 0)
        if time.time() >= lapses or not hmac.compare_digest(read_code(typed), key):
            return False
        self._unused = None
        return True
