"""Limits on guessing codes. A whole class may be behind one address, so right codes cost nothing."""

import time
from collections.abc import Hashable

from scopa_learn.hosts.voila.throttle import Throttle

_DOUBLE_TAP_SECONDS = 30


class CodeLimits:
    def __init__(self) -> None:
        # One pupil who fools about is stopped long before the others at that address are.
        self._by_browser = Throttle(burst=8, seconds=15)
        self._by_address = Throttle(burst=90, seconds=2)
        self.teacher_keys = Throttle(burst=10, seconds=30)
        self.typed_names = Throttle(burst=120, seconds=10)
        self._claims: dict[Hashable, tuple[str, float]] = {}

    def allows(self, address: str, browser: str) -> bool:
        return self._by_browser.allows(browser) and self._by_address.allows(address)

    def count_wrong(self, address: str, browser: str) -> None:
        self._by_browser.count(browser)
        self._by_address.count(address)

    def remember_claim(self, claim: Hashable, token: str) -> None:
        self._claims[claim] = token, time.monotonic() + _DOUBLE_TAP_SECONDS

    def repeated_claim(self, claim: Hashable) -> str | None:
        """The session that this claim has just earned. A second tap on Join drops the first answer."""
        now = time.monotonic()
        self._claims = {key: value for key, value in self._claims.items() if value[1] > now}
        return self._claims[claim][0] if claim in self._claims else None
