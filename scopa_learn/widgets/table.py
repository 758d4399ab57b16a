"""The card table, as one seat sees it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from scopa_learn.game import Card, Cards, IllegalMove, Move, Play, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.house_rules import HouseRule, in_force
from scopa_learn.game.legality import check_move
from scopa_learn.game.moves import table_after
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.narration import tell_leftovers, tell_play
from scopa_learn.widgets.reading import TableReader
from scopa_learn.widgets.screen import Standalone, redraw
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.selection import Selection


class Table(Standalone):
    """Draws a `View`, so it cannot show a hidden card, and turns taps into moves.

    `on_move` is called with each legal move that the learner makes; answer it with `show`.
    `on_select` is called when a card is chosen or put back.
    """

    def __init__(
        self,
        view: View,
        on_move: Callable[[Move], None] | None = None,
        *,
        look: Look | str = Look.CORNERS,
        guided: bool = True,
        on_mistake: Callable[[IllegalMove], None] | None = None,
        on_select: Callable[[], None] = lambda: None,
    ) -> None:
        self.view = view
        self.look = Look(look)
        self.guided = guided
        self.locked = on_move is None
        self.message = Message()
        self.selection: Selection | None = None
        self.marked: frozenset[Card] = frozenset()
        self.badges: dict[Card, str] = {}  # a style class for some cards, such as a lesson's tick
        self.open_hands: dict[int, Cards] = {}  # what other seats hold face up, as in a puzzle
        self.names: tuple[str, ...] = ()  # by seat, at a live table
        self.notes: dict[int, str] = {}  # a word under some seats' names
        self.watching = False  # the seat at the bottom is someone else's too
        self.old_plays = 0  # moves that only set the scene, and are not celebrated
        self._on_move = on_move
        self._on_mistake = on_mistake
        self._on_select = on_select
        self._held: list[tuple[View, Play | None]] = []

    def show(self, view: View) -> None:
        """Go straight to a position."""
        self._held, self.selection, self.message = [], None, Message()
        if view.history:
            with named_as(self.look):
                self.message = Message(tell_play(view.history[-1], self._seating_at(view)))
        self._move_to(view)

    def advance(self, view: View) -> None:
        """Go to the position one move on. A capture is held in sight until `play_out`."""
        before, play = self.view, view.history[-1]
        self._held = (
            [(replace(before, hand=before.hand.without([play.move.card])), play)] if play.move.taken else []
        )
        if leftovers := table_after(before.table, play.move).without(view.table):
            self._held.append(
                (replace(view, table=leftovers, piles=tuple(p.without(leftovers) for p in view.piles)), None)
            )
        dealt = [_("New cards are dealt.")] if view.stock_size < before.stock_size else []
        with named_as(self.look):
            self.message = Message(joined(" ", [tell_play(play, self.seating), *dealt]))
        self._move_to(view)

    async def play_out(self, seconds: float) -> None:
        """Leave each held capture in sight for a moment, then let it go."""
        while self._held:
            redraw()
            await asyncio.sleep(seconds)
            self._release()
        redraw()

    def catch_up(self) -> None:
        """The learner is ready to play, so stop dwelling on the last capture."""
        self._held = []

    def say(self, text: str, tone: str = "plain", marked: Iterable[Card] = (), *, aside: str = "") -> None:
        self.message, self.marked = Message(text, tone, aside), frozenset(marked)

    def choose(self, move: Move) -> None:
        """Show a legal move as picked, one tap short of being played."""
        self.selection = Selection(self.view, move.card, self.guided, move.taken)

    def play(self, move: Move) -> None:
        """Make a move as if the learner had tapped it out. An illegal one is explained, and not made."""
        try:
            check_move(self.view.rules, self.view.hand, self.view.table, move)
        except IllegalMove as mistake:
            self.selection = Selection(self.view, move.card, self.guided)
            self.say(str(mistake), "error", mistake.example)
            if self._on_mistake:
                self._on_mistake(mistake)
        else:
            self.selection = None
            if self._on_move:
                self._on_move(move)

    def _release(self) -> None:
        """Let the cards that are held in sight go to their pile."""
        del self._held[:1]
        if self._held and self.view.last_capture is not None:
            with named_as(self.look):
                self.message = Message(tell_leftovers(self.drawn.table, self.view.last_capture, self.seating))

    def _move_to(self, view: View) -> None:
        self.view, self.marked = view, frozenset()
        # A card chosen while waiting stays chosen.
        card = self.selection.card if self.selection else None
        self.selection = Selection(view, card, self.guided) if card and card in view.hand else None
        if "widget" in self.__dict__:
            self.widget.redraw()

    # Taps

    @property
    def moment(self) -> Hashable:
        return self.view

    @property
    def can_play(self) -> bool:
        return not self.locked and self.view.turn == self.view.seat and not self.view.is_over

    def tap_hand(self, card: Card) -> None:
        if self.locked:
            return
        again = self.selection is not None and self.selection.card == card
        if not self.can_play:
            self.selection = None if again else Selection(self.view, card, self.guided)
            return
        # Nobody plays on a table that they have not seen yet.
        seen = not self._held
        self.catch_up()
        if not (again and seen and self.selection):
            self._select(Selection(self.view, card, self.guided))
        elif move := self.selection.confirmed():
            self.play(move)
        else:
            self.message = Message(_("This card can capture, so it must. Tap the table cards that it takes."))

    def tap_table(self, card: Card) -> None:
        if not self.can_play:
            return
        self.catch_up()
        if card not in self.view.table:
            return
        if self.selection is None:
            text = _("That is the {card}, worth {value}. Choose a card from your hand first.")
            self.message = Message(text.format(card=card.name, value=card.value))
        elif (selection := self.selection.toggled(card)).is_complete:
            self.play(selection.move)
        else:
            self._select(selection)

    def put_back(self) -> None:
        if self.selection and self.can_play:
            self.message = Message(_("Your turn."))
        self.selection = None
        self._on_select()

    def _select(self, selection: Selection) -> None:
        self.selection, self.message = selection, Message(selection.prompt())
        self._on_select()

    # What the template draws

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    @property
    def drawn(self) -> View:
        """The position in sight, which lags `view` while a capture is held."""
        return self._held[0][0] if self._held else self.view

    @property
    def capture(self) -> Play | None:
        return self._held[0][1] if self._held else None

    @property
    def leaving(self) -> Cards:
        """The table cards that are about to go to a pile."""
        if self.capture:
            return self.capture.move.taken
        return self.drawn.table if self._held else NO_CARDS

    @property
    def seating(self) -> Seating:
        return self._seating_at(self.view)

    def _seating_at(self, view: View) -> Seating:
        return Seating(view.rules, view.seat, self.names, self.watching)

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return in_force(self.view.rules)

    @property
    def last_play(self) -> Play | None:
        return self.view.history[-1] if self.view.history else None

    @property
    def lying(self) -> list[Card]:
        """The table cards in the order they arrived, so that none changes place."""
        arrival = {play.move.card: ply for ply, play in enumerate(self.drawn.history)}
        return sorted(self.drawn.table, key=lambda card: arrival.get(card, -1))

    def held_by(self, seat: int) -> int:
        return self.drawn.hand_sizes[seat] - bool(self.capture and self.capture.seat == seat)

    def scope_of(self, side: int) -> list[Card | None]:
        """The card that made each scopa; None for one made before the position was set up."""
        plays = (play for play in self.drawn.history if play.scopa)
        known = [play.move.card for play in plays if self.view.rules.side_of(play.seat) == side]
        return [None for _unknown in range(self.drawn.scope[side] - len(known))] + [*known]

    @property
    def reader(self) -> TableReader:
        return TableReader(self.view, self.seating, self.selection, self.open_hands, self.can_play)

    def tell(self, play: Play) -> str:
        return tell_play(play, self.seating)

    def __repr__(self) -> str:
        return f'<Table: hand "{self.view.hand}", table "{self.view.table}">'
