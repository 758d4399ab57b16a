"""A pupil for `benchmarks.classroom`, who reads the page, asks for a hint and taps cards."""

import html
import random
import re
import threading
import time
from collections import defaultdict
from dataclasses import replace

from scopa_learn import Rules, captures
from scopa_learn.game import Match
from scopa_learn.store import Store
from scripts.tabs import Tab

PACE = 5.0  # seconds from one move to the next
_BUTTON = re.compile(r"<button[^>]*>")
_ATTRIBUTE = re.compile(r'([\w-]+)="(.*?)"', re.S)


class Pupil:
    """Plays at a live table if given `table_id`, and else against the computer."""

    def __init__(self, tab: Tab, store: Store, table_id: int | None, player: int, seed: int) -> None:
        self.tab, self._store, self._table_id, self._player = tab, store, table_id, player
        self.neighbour: Pupil | None = None
        self.times = defaultdict[str, list[float]](list)
        self.played: list[str] = []  # cards that the page showed as played
        self.awaited: dict[str, float] = {}  # the neighbour's cards, with the time that each was played
        self.quick_hints = 0
        self._of_earlier_matches: list[str] = []
        self._random = random.Random(seed)
        tab.listeners.append(self._notice)
        tab.go("play" if table_id is None else "class/table")

    def play(self, stop: threading.Event) -> None:
        due = time.monotonic() + self._random.uniform(0, PACE)
        while not stop.wait(max(0.2, due - time.monotonic())):
            if self._is_my_turn():
                due = time.monotonic() + PACE
                self._ask_for_hint()
                self._move()
            elif self._buttons("play_again"):
                self._of_earlier_matches = self.saved()
                self._press("play_again")
            elif self._buttons("next_round"):
                self._press("next_round")

    def pulse(self) -> None:
        if found := re.search(r'data-pulse="(.*?)"', self.tab.html):
            self.tab.send(action=found[1])

    def saved(self) -> list[str]:
        """This pupil's cards, as the database has them."""
        if self._table_id is not None:
            return _cards_of(self._store.tables.play.load(self._table_id).match, self._player)
        game = self._store.games.latest()
        return self._of_earlier_matches + (_cards_of(game.match, self._player) if game else [])

    def _notice(self, page: str, now: float) -> None:
        for card in [card for card in list(self.awaited) if f'data-card="{card}"' in page]:
            self.times["Move seen by the other seat"].append(now - self.awaited.pop(card))

    def _buttons(self, handler: str) -> list[dict[str, str]]:
        tags = (tag for tag in _BUTTON.findall(self.tab.html) if f'data-click="{handler}' in tag)
        return [dict(_ATTRIBUTE.findall(tag)) for tag in tags]

    def _cards(self, handler: str) -> list[str]:
        return [button["data-card"] for button in self._buttons(handler)]

    def _is_my_turn(self) -> bool:
        return any("aria-disabled" not in button for button in self._buttons("tap_hand"))

    def _press(self, handler: str) -> None:
        for button in self._buttons(handler)[:1]:
            self.tab.send(action=html.unescape(button["data-click"]))
        self.tab.wait_for(lambda: not self._buttons(handler), handler)

    def _ask_for_hint(self) -> None:
        start = time.perf_counter()
        self.tab.send(action="hint")
        tone = self.tab.wait_for(lambda: re.findall(r'data-tone="([\w-]*hint)"', self.tab.html), "a hint")[0]
        self.times["Hint"].append(time.perf_counter() - start)
        self.quick_hints += tone != "hint"

    def _move(self) -> None:
        card = self._random.choice(self._cards("tap_hand"))
        ways = captures(Rules(), card, table=" ".join(self._cards("tap_table")))
        taps = [f"tap_table:{taken}" for taken in (ways[0] if ways else ())] or [f"tap_hand:{card}"]
        for tap in [f"tap_hand:{card}", *taps[:-1]]:
            self.tab.send(action=tap)
            self._wait_until_pressed(tap)
        start = time.perf_counter()
        if self.neighbour:
            self.neighbour.awaited[card] = start
        self.tab.send(action=taps[-1])
        self.tab.wait_for(lambda: card not in self._cards("tap_hand"), f"{card} to be played")
        self.times["Move"].append(time.perf_counter() - start)
        self.played.append(card)

    def _wait_until_pressed(self, tap: str) -> None:
        self.tab.wait_for(
            lambda: any(each["aria-pressed"] == "true" for each in self._buttons(f'{tap}"')), tap
        )


def _cards_of(match: Match, player: int) -> list[str]:
    stages = (replace(match, rounds=match.rounds[: number + 1]) for number in range(len(match.rounds)))
    return [
        str(play.move.card)
        for stage in stages
        for play in stage.round.history
        if stage.player_at(play.seat) == player
    ]
