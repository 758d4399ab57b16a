"""The counting aid: what has been seen so far, and the coach's guess at who holds the rest."""

from __future__ import annotations

from itertools import chain

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.counting import CardCount, count
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import DECK, SETTEBELLO, Cards, Suit
from scopa_learn.game.cards import ACE, RE, rank_name
from scopa_learn.play.hints.advice_request import AdviceRequest, Wait
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.table import Table


class CountingAid(Component):
    """A panel beside the table. A small screen has a strip instead, which opens the panel over the table."""

    values = range(ACE, RE + 1)
    suits = tuple((suit, DECK.of_suit(suit)) for suit in Suit)
    settebello, rank_name = SETTEBELLO, staticmethod(rank_name)

    def __init__(self, table: Table, coach: Coach, on: bool) -> None:
        self.table, self.on = table, on
        self.is_open = False  # on a small screen, it shows only when asked for
        self.count: CardCount | None = None
        self.beliefs: Beliefs | None = None  # None until those for this very position have come
        self._wait = Wait(AdviceRequest(coach.beliefs))

    def consult(self, coach: Coach) -> None:
        self._wait.request.ask = coach.beliefs

    def refresh(self) -> None:
        """Follow the table to its present position."""
        self.stop()
        view = self.table.view
        self.count, self.beliefs = count(view) if self.on else None, None
        if self.on and not view.is_over:
            self._wait.then(view, self._believe)

    def stop(self) -> None:
        self._wait.cancel()
        self._wait.request.drop()

    def open_counts(self) -> None:
        self.is_open = True

    def close_counts(self) -> None:
        self.is_open = False

    @property
    def sevens_won(self) -> list[int]:
        """How many 7s each side has captured."""
        return [len(pile.of_value(7)) for pile in self.table.view.piles]

    @property
    def face_up(self) -> Cards:
        """The cards of the other seats' declared hands."""
        view = self.table.view
        return Cards.of(chain(*view.face_up)).without(view.hand)

    @staticmethod
    def percent(chance: float) -> int:
        """The chance as a whole percentage, which is 0 or 100 only for a certainty."""
        return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)

    def _believe(self, beliefs: Beliefs) -> None:
        self.beliefs = beliefs
