"""Building a move out of taps: first a card of the hand, then what it takes."""

from dataclasses import dataclass

from scopa_learn.game import Card, Cards, Move, View
from scopa_learn.game.captures import FIFTEEN, CaptureKind
from scopa_learn.game.cards import NO_CARDS, rank_name
from scopa_learn.game.legality import could_grow
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.narration import addition, capture_sum, tell_matta


@dataclass(frozen=True, slots=True)
class Selection:
    """A chosen card. When `guided`, what it can take lights up, and a lone capture needs no picking."""

    view: View
    card: Card
    guided: bool
    picked: Cards = NO_CARDS

    @property
    def options(self) -> list[Cards]:
        """The captures that include every card picked so far."""
        return [option for option in self.view.captures(self.card) if not self.picked.without(option)]

    @property
    def lit(self) -> set[Card]:
        return {card for option in self.options for card in option} if self.guided else set()

    @property
    def move(self) -> Move:
        """The move as picked, legal or not."""
        return Move(self.card, self.picked)

    @property
    def is_complete(self) -> bool:
        """Whether picking is at an end, with a capture or with a mistake."""
        view = self.view
        may_grow = self.options != [self.picked] and could_grow(
            view.rules, self.move, view.table, view.matta_value
        )
        return bool(self.picked) and not may_grow

    def confirmed(self) -> Move | None:
        """What a second tap on the card plays; None while a capture is still to be chosen."""
        options = self.options
        if not options or self.picked in options:
            return self.move
        return Move(self.card, options[0]) if self.guided and len(options) == 1 else None

    def toggled(self, card: Card) -> "Selection":
        picked = self.picked.without([card]) if card in self.picked else self.picked.plus([card])
        return Selection(self.view, self.card, self.guided, picked)

    def prompt(self) -> str:
        view, options = self.view, self.options
        first = options[0] if options else NO_CARDS
        if self.picked in options:
            text = _("So far: {picked}. Tap your {rank} again to take just that, or add more cards.")
        elif self.picked:
            text = _("So far: {picked}. Tap another table card, or tap one again to put it back.")
        elif not self.guided:
            text = _("Now tap the table cards that your {rank} takes. If there are none, tap it again.")
        elif view.won_by(self.move):
            text = _("The table is empty, so your {rank} takes itself. Tap it again to play.")
        elif not options:
            text = _("Your {rank} takes nothing. Tap it again to lay it on the table.")
        elif len(options) == 1:
            text = _("Your {rank} takes the {taken}{sum}. Tap it again to play.")
        else:
            text = self._ways()
        value = view.value_of(self.card)
        said = text.format(
            rank=rank_name(value) if value == self.card.value else _("matta"),
            picked=addition(self.picked, view.matta_value),
            taken=first.names,
            sum=capture_sum(view.rules, Move(self.card, first), view.matta_value),
            count=len(options),
            value=value,
            rest=FIFTEEN - value,
        )
        return joined(" ", [*tell_matta([self.card, *self.lit], view.matta_value), said])

    def _ways(self) -> str:
        """What to say of several captures. Where 15 counts, it names the totals to look for."""
        view = self.view
        fifteens = [view.capture_kind(Move(self.card, way)) is CaptureKind.FIFTEEN for way in self.options]
        if all(fifteens):
            return _("Your {rank} makes 15 in {count} ways. Tap table cards that total {rest}.")
        if any(fifteens):
            return _(
                "Your {rank} can capture in {count} ways. Tap cards that total {value}, or {rest} to make 15."
            )
        return _("Your {rank} can capture in {count} ways. Tap the table cards that you want.")
