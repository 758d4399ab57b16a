"""Rate limits."""

import time
from collections.abc import Hashable


class Throttle:
    """Allows each key `burst` tries at once, and then one every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst, self._seconds = burst, seconds
        self._rested_at: dict[Hashable, float] = {}  # when each key will have its whole burst again

    def allows(self, key: Hashable) -> bool:
        return not self.wait(key)

    def wait(self, key: Hashable) -> float:
        """Seconds until the next try is allowed."""
        now = time.monotonic()
        return max(0.0, self._rested_at.get(key, now) - now - (self._burst - 1) * self._seconds)

    def count(self, key: Hashable, tries: int = 1) -> None:
        now = time.monotonic()
        self._rested_at = {other: when for other, when in self._rested_at.items() if when > now}
        self._rested_at[key] = self._rested_at.get(key, now) + tries * self._seconds
