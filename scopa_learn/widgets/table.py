"""The card table, as one seat sees it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any

import traitlets

from scopa_learn.art import PanelRow
from scopa_learn.game import Card, Cards, IllegalMove, Move, PlayedMove, Rules, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.house_rules import HouseRule, as_told
from scopa_learn.game.matta import MATTA
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.opening import dealer_take
from scopa_learn.game.pictures import card_row
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.bases import ValueWidget
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.faces import italian_name, named_as
from scopa_learn.widgets.narration import (
    tell_events,
    tell_leftovers,
    tell_matta,
    tell_opening,
    tell_others,
    tell_play,
)
from scopa_learn.widgets.reading import TableReader
from scopa_learn.widgets.screen import play_sound, pronounce, redraw
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.selection import Selection
from scopa_learn.widgets.stills import rows_still
from scopa_learn.widgets.traits import (
    Checked,
    card_trait,
    check_selected,
    game_look_trait,
    marked_trait,
    of_type,
)


class Table(ComponentWidget, ValueWidget):  # type: ignore[misc]
    """Draws a `View`, so it cannot show a hidden card, and turns taps into moves.

    Each legal move becomes `move`, and `on_move` is called with it; answer by setting `view`, or with `show`.
    Setting `move` makes that move. `on_select` is called when a tap chooses a card or puts it back.
    """

    element_classes = ("sl-table-alone",)
    matta = MATTA
    view = Checked(of_type(View, "A round or a match gives one with .view(0)."))
    selected = card_trait()
    move: Checked[Move | None] = Checked(Move.of, None, allow_none=True)
    marked = marked_trait()
    look = game_look_trait()
    guided = Checked(of_type(bool), True)
    locked = Checked(of_type(bool), False)
    value = traitlets.Any(read_only=True, help="`move`, under the name that `interact` looks for.")

    def __init__(
        self,
        view: View,
        on_move: Callable[[Move], None] | None = None,
        *,
        on_mistake: Callable[[IllegalMove], None] | None = None,
        on_select: Callable[[], None] = lambda: None,
        **traits: Any,
    ) -> None:
        if on_move is not None and not callable(on_move):
            raise TypeError(f"on_move must be a function of the move, not {type(on_move).__name__}.")
        self.message = Message()
        self.badges: dict[Card, str] = {}  # a style class for some cards, such as a lesson's tick
        self.open_hands: dict[int, Cards] = {}  # what other seats hold face up, as in a puzzle
        self.guessed = NO_CARDS  # cards whose place is made up, and which are marked wherever they show
        self.names: tuple[str, ...] = ()  # by seat, if the players have names
        self.notes: dict[int, str] = {}  # a word under some seats' names
        self.watching = False  # the seat at the bottom is someone else's too
        self.old_plays = 0  # moves that only set the scene, and are not celebrated
        self.on_locked_tap: Callable[[Card], None] = lambda _card: None  # on a card of the hand
        self._on_move = on_move
        self._on_mistake = on_mistake
        self._on_select = on_select
        self._held: list[tuple[View, PlayedMove | None]] = []
        self._sounds: list[str] = []  # of the last move, until it is played out
        self._selection: Selection | None = None
        self._followed = view  # the view that the message and the selection are about
        self._narrated: Message | None = None  # the last message in the table's own words
        self._said_marks = NO_CARDS  # those that came with a message, and go with it
        super().__init__(view=view, **traits)
        if self.news:
            self._narrate()

    def show(self, view: View) -> None:
        """Go straight to a position, with nothing selected or marked."""
        with self.hold_trait_notifications():
            self.view = self._followed = view
            self._held, self._sounds, self.selection, self.marked = [], [], None, NO_CARDS
            self._narrate()
        self.redraw()

    def advance(self, view: View) -> None:
        """Go to the position one move on. A capture is held in sight until `play_out`."""
        before, play = self.view, view.history[-1]
        self._held = [(replace(before, hand=before.hand.without([play.move.card])), play)] if play.won else []
        if leftovers := before.table_after(play.move).without(view.table):
            self._held.append(
                (replace(view, table=leftovers, piles=tuple(p.without(leftovers) for p in view.piles)), None)
            )
        dealt = [_("New cards are dealt.")] if view.stock_size < before.stock_size else []
        self._sounds = ["scopa"] if play.scopa else ["deal"] if dealt else []
        # A card chosen while waiting stays chosen.
        card = self.selected
        with self.hold_trait_notifications():
            self.view = self._followed = view
            self.selection = Selection(view, card, self.guided) if card and card in view.hand else None
            self.marked = NO_CARDS
            self.message = Message(self._told(dealt))
        self.redraw()

    async def play_out(self, seconds: float) -> None:
        """Leave each held capture in sight for a moment, then let it go."""
        sounds, self._sounds = self._sounds, []
        if self.capture:
            play_sound("capture")
        while self._held:
            redraw()
            await asyncio.sleep(seconds)
            self._release()
        for sound in sounds:
            play_sound(sound)
        redraw()

    def catch_up(self) -> None:
        """The learner is ready to play, so stop dwelling on the last capture."""
        self._held = []

    def say(
        self,
        text: str,
        tone: str = "plain",
        marked: Iterable[Card] = (),
        *,
        aside: str = "",
        about: Iterable[Card] = (),
    ) -> None:
        self.message = Message(text, tone, aside, tuple(about))
        self.marked = self._said_marks = Cards.of(set(marked))

    def choose(self, move: Move) -> None:
        """Show a legal move as picked, one tap short of being played."""
        self.selection = Selection(self.view, move.card, self.guided, move.taken)

    def play(self, move: MoveLike) -> None:
        """Make a move as if the learner had tapped it out. An illegal one is explained, and not made."""
        move = Move.of(move)
        try:
            self.view.check_move(move)
        except IllegalMove as mistake:
            is_held = move.card in self.view.hand
            self.selection = Selection(self.view, move.card, self.guided) if is_held else None
            self.say(str(mistake), "error", mistake.example)
            if self._on_mistake:
                self._on_mistake(mistake)
        else:
            self._announce("move", move)

    def _release(self) -> None:
        """Let the cards that are held in sight go to their pile."""
        del self._held[:1]
        if self._held and self.view.last_capture is not None:
            with named_as(self.look):
                self.message = Message(tell_leftovers(self.drawn.table, self.view.last_capture, self.seating))

    # Traits

    @property
    def selection(self) -> Selection | None:
        """The `selected` card, with the table cards picked for it so far."""
        return self._selection

    @selection.setter
    def selection(self, selection: Selection | None) -> None:
        self._selection = selection
        self.selected = selection.card if selection else None

    @traitlets.validate("selected")
    def _check_selected(self, proposal: traitlets.Bunch) -> Card | None:
        return check_selected(proposal, self.view.hand)

    @traitlets.validate("move")
    def _check_move(self, proposal: traitlets.Bunch) -> Move | None:
        move: Move | None = proposal.value
        if move is None:
            return None
        if self.view.turn != self.view.seat:
            raise proposal.trait.refusal(self, f"It is not the turn of seat {self.view.seat}.")
        try:
            self.view.check_move(move)
        except IllegalMove as mistake:
            raise proposal.trait.refusal(self, mistake) from None
        return move

    def notify_change(self, change: traitlets.Bunch) -> None:
        name = change["name"]
        self._follow_traits()
        if name == "guided" and self._selection:
            self._selection = replace(self._selection, guided=self.guided)
        if name in ("guided", "look") and self.message is self._narrated:
            self._narrate()
        if name == "move" and change["new"]:
            self.selected = None
        super().notify_change(change)
        if name == "move":
            self._announce("value", change["new"])
            if change["new"] and self._on_move:
                self._on_move(change["new"])

    def _follow_traits(self) -> None:
        """Bring the selection and the message into line, if `view` or `selected` was set directly."""
        is_new = self.view != self._followed
        card = self.selected if self.selected in self.view.hand else None
        if not is_new and card == (self._selection.card if self._selection else None):
            return
        if is_new:
            self._followed, self._held = self.view, []
        self._selection = Selection(self.view, card, self.guided) if card else None
        self._narrate()
        if is_new and self.marked == self._said_marks:
            self.marked = NO_CARDS
        self.selected = card

    def _announce(self, name: str, move: Move | None) -> None:
        """Set a trait, and tell its observers even if it is the same: a move can be made a second time."""
        is_same = getattr(self, name) == move
        self.set_trait(name, move)
        if is_same:
            self.notify_change(traitlets.Bunch(name=name, old=move, new=move, owner=self, type="change"))

    def _narrate(self) -> None:
        """Say what the chosen card can do, or else what the last move was."""
        with named_as(self.look):
            text = self._selection.prompt() if self._selection and self.can_play else self._told()
        self.message = self._narrated = Message(text)

    def _told(self, dealt: Iterable[str] = ()) -> str:
        """The last move and what followed it. Another's move keeps the news that it would have replaced."""
        view, play = self.view, self.last_play
        with named_as(self.look):
            is_others = play is not None and play.seat != view.seat
            before = tell_events(view, self.seating, [len(view.history) - 1] * is_others)
            return joined(" ", [*before, *([self.tell(play)] if play else []), *dealt, *self.news])

    @property
    def news(self) -> list[str]:
        """What has happened by itself since the last move."""
        with named_as(self.look):
            return tell_events(self.view, self.seating, [len(self.view.history)])

    def recap(self) -> str:
        """In brief, all that has happened since this seat's last move."""
        view, plies = self.view, len(self.view.history)
        own = [ply for ply, play in enumerate(view.history) if play.seat == view.seat]
        with named_as(self.look):
            before = tell_events(view, self.seating, range(own[-1] + 1 if own else 0, plies))
            return joined(" ", filter(None, [*before, tell_others(view.history, self.seating), *self.news]))

    # Taps

    @property
    def moment(self) -> Hashable:
        return self.view

    @property
    def can_play(self) -> bool:
        return not self.locked and self.view.turn == self.view.seat and not self.view.is_over

    def tap_hand(self, card: Card) -> None:
        if self.locked:
            self.on_locked_tap(card)
            return
        again = self.selection is not None and self.selection.card == card
        if not again:
            pronounce(italian_name(card))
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
            pronounce(italian_name(card))
            text = _("That is the {card}, worth {value}. Choose a card from your hand first.")
            self.message = Message(text.format(card=card.name, value=self.view.value_of(card)))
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
        self._selection = selection
        self._narrate()
        self.selected = selection.card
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
    def capture(self) -> PlayedMove | None:
        return self._held[0][1] if self._held else None

    @property
    def leaving(self) -> Cards:
        """The table cards that are about to go to a pile."""
        if self.capture:
            return self.capture.move.taken
        return self.drawn.table if self._held else NO_CARDS

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def seating(self) -> Seating:
        return Seating(self.view.rules, self.view.seat, self.names, self.watching)

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return as_told(self.view.rules)

    @property
    def last_play(self) -> PlayedMove | None:
        return self.view.history[-1] if self.view.history else None

    @property
    def lying(self) -> list[Card]:
        """The table cards in the order they arrived, so that none changes place."""
        arrival = {play.move.card: ply for ply, play in enumerate(self.drawn.history)}
        return sorted(self.drawn.table, key=lambda card: arrival.get(card, -1))

    def sign_on(self, card: Card) -> str:
        """The style class of the sign in a card's corner, if it has one."""
        if card in self.guessed:
            return "sl-guessed"
        return "sl-spoken-of" if card in self.message.about and card not in self.marked else ""

    def declared_by(self, seat: int) -> Cards:
        """What lies face up of a seat's declared hand."""
        return self.drawn.face_up[seat].without([self.capture.move.card] if self.capture else [])

    @property
    def shown_hands(self) -> dict[int, Cards]:
        """The other seats' cards that are in sight, whether they are declared or opened by the page."""
        hands = {seat: self.open_hands.get(seat) or self.declared_by(seat) for seat in self.seating.seats[1:]}
        return {seat: cards for seat, cards in (self.open_hands | hands).items() if cards}

    def held_by(self, seat: int) -> int:
        return self.drawn.hand_sizes[seat] - bool(self.capture and self.capture.seat == seat)

    def scope_of(self, side: int) -> list[Card | None]:
        """The card that made each scopa; None for one made before the position was set up."""
        plays = (play for play in self.drawn.history if play.scopa)
        known = [play.move.card for play in plays if self.view.rules.side_of(play.seat) == side]
        return [None for _unknown in range(self.drawn.scope[side] - len(known))] + [*known]

    @property
    def reader(self) -> TableReader:
        return TableReader(
            self.view, self.seating, self.selection, self.shown_hands, self.can_play, self.guessed
        )

    def tell(self, play: PlayedMove) -> str:
        return tell_play(play, self.seating)

    @property
    def opening_matta(self) -> int:
        return dealer_take(self.rules, self.view.opening_take)[1]

    def tell_opening(self) -> str:
        return tell_opening(self.view, self.seating)

    def still(self) -> str:
        return rows_still(self.still_rows(), self.marked)

    def still_rows(self, *, is_bare: bool = False) -> list[PanelRow]:
        """The other seats' hands unless `is_bare`, the table and the seat's own hand. Piles lie face down."""
        view, seating, rows = self.view, self.seating, []
        for seat in [] if is_bare else seating.seats[1:]:
            if held := view.hand_sizes[seat]:
                face_up = self.shown_hands.get(seat, NO_CARDS)
                rows.append(card_row(seating.name(seat), face_up, self.look, hidden=held - len(face_up)))
        own = seating.name(view.seat) if self.watching else _("Your hand")
        hidden = view.hand_sizes[view.seat] - len(view.hand) if self.watching else 0
        if view.opening_take and not view.history:
            rows.append(card_row(self.tell_opening(), view.opening_take, self.look))
        rows += [
            card_row(_("Table"), view.table, self.look),
            card_row(own, view.hand, self.look, hidden=hidden),
        ]
        return rows + [PanelRow(str(note)) for note in tell_matta([MATTA], view.matta_value)]

    def __repr__(self) -> str:
        return f'<Table: hand "{self.view.hand}", table "{self.view.table}">'
