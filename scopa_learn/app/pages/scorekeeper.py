"""Keeping the score of a match that is played with real cards. Each change is saved before it is shown."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from scopa_learn.app.card_entry import DECK_ROWS, CardEntry
from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.page import Page
from scopa_learn.app.pages.scorekeeper_pad import Pad, read_pad, write_pad
from scopa_learn.app.pages.scorekeeper_sheet import CountSheet
from scopa_learn.app.rules_form import RulesForm
from scopa_learn.game import Card, Cards, ImpossiblePosition, Rules, ScopaError
from scopa_learn.game.tally import MOST_SCOPE, Tally
from scopa_learn.i18n import _, ngettext, recent
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.reading import EVERYTHING, HAND, SCORE, TABLE, Reading, read_places

SETTING = "scorekeeper"
KEPT = 200  # steps that can be undone one by one


class ScorekeeperPage(Page):
    template = "app/templates/scorekeeper.html.j2"
    suits, longest_name = DECK_ROWS, 24
    _pad: Pad

    def __init__(self, learner: Learner) -> None:
        self.title, self.look = _("Keep score"), learner.look
        self._store = learner.store
        self.side = 0  # whose pile is being tapped
        self._saved = ""
        self._earlier: list[Pad] = []
        self.rules_form = RulesForm(lambda: self.tally.rules, self._set_rules)
        self.entry = CardEntry(lambda: self.tally.names[self.side], self._add_typed)
        self.refusals = 0  # each one draws the names afresh, which puts back what was refused
        self._load(self._store.settings().get(SETTING, ""))

    @property
    def pad(self) -> Pad:
        self._pad = self._pad.reworded()
        return self._pad

    @property
    def tally(self) -> Tally:
        return self.pad.tally

    @property
    def moment(self) -> Hashable:
        return len(self.tally.rounds), self.tally.rules.sides

    @property
    def is_counting(self) -> bool:
        return any(self.pad.tapped)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.tally.rounds or not self.pad.is_blank)

    @property
    def sheet(self) -> CountSheet | None:
        """The round being counted, or else the last one."""
        if self.is_counting:
            return CountSheet(self.tally, self.pad.count, self.look)
        if not self.tally.rounds:
            return None
        before = self.pad.reopened()
        return CountSheet(before.tally, before.count, self.look)

    @property
    def spoken(self) -> Reading:
        """There is no table or hand here, so their keys read every pile tapped and the chosen one."""
        pad, names = self.pad, self.tally.names
        piles = list(zip(names, pad.tapped, strict=True))
        tapped = read_places(pile for side, pile in enumerate(piles) if side != pad.rest)
        scope = [
            f"{name}: " + ngettext("{count} scopa", "{count} scope", count).format(count=count) + "."
            for name, count in zip(names, pad.scope, strict=True)
            if count
        ]
        score = " ".join([*scope, _("Match score:"), self._standing(self.tally.totals) + "."])
        return {
            EVERYTHING: f"{tapped} {score}",
            TABLE: tapped,
            HAND: read_places([piles[self.side]]),
            SCORE: score,
        }

    def owner(self, card: Card) -> int | None:
        return next((side for side, pile in enumerate(self.pad.tapped) if card in pile), None)

    # What the learner does

    def choose(self, side: int) -> None:
        """No card changes hands: the side that had the rest now shows those cards as its pile."""
        pad, before = self.pad, self.side
        if side == pad.rest:
            pad = pad.with_count(pad.count, before) if pad.tapped[before] else replace(pad, rest=before)
        self.side = side
        self._change(pad, undoable=False)

    def tap(self, card: Card) -> None:
        self._change(self._with_cards(Cards([card]), add=self.owner(card) != self.side))

    def add_scopa(self, side: int, step: int) -> None:
        scope = list(self.pad.scope)
        scope[side] = min(max(scope[side] + step, 0), MOST_SCOPE)
        self._change(replace(self.pad, scope=tuple(scope)))

    def add_round(self) -> None:
        try:
            tally = self.tally.plus(self.pad.count)
        except ImpossiblePosition as error:
            self.message = Message(str(error), "error")
            return
        if self._change(Pad.after(tally)):
            self.side = 0
            if tally.winner is None:
                text = _("Round {number} is added. The match stands at {score}.")
                score = self._standing(tally.totals)
                self.message = Message(text.format(number=len(tally.rounds), score=score), "success")

    def rename(self, fields: Fields) -> None:
        typed = (" ".join(fields.get(f"name-{side}", "").split()) for side in range(len(self.tally.names)))
        names = tuple(name[: self.longest_name] for name in typed)
        if all(names) and len(set(names)) == len(names):
            self._change(replace(self.pad, tally=replace(self.tally, names=names)))
        else:
            self.message = Message(_("Each side needs a name of its own."), "error")
            self.refusals += 1

    def new_match(self) -> None:
        self._start(Pad.new(self.tally.rules, self.tally.names))

    def undo(self) -> None:
        """Step by step. Steps are not saved, so after a reload it goes round by round."""
        if self._earlier:
            if self._change(self._earlier[-1], undoable=False):
                self._earlier.pop()
        elif self.can_undo:
            self._change(self.pad.reopened() if self.pad.is_blank else Pad.after(self.tally), undoable=False)

    # The pad

    def _add_typed(self, typed: Cards) -> None:
        for card in typed:
            if (side := self.owner(card)) is not None:
                message = _("The {card} is already placed ({here}), so it cannot be added ({there}).")
                names = self.tally.names
                raise ImpossiblePosition(
                    message.format(card=card.name, here=names[side], there=names[self.side])
                )
        if not self._change(self._with_cards(typed, add=True)):
            raise ScopaError(_("Those cards were not added."))

    def _with_cards(self, cards: Cards, *, add: bool) -> Pad:
        tapped = [pile.without(cards) for pile in self.pad.tapped]
        tapped[self.side] = tapped[self.side].plus(cards if add else ())
        return replace(self.pad, tapped=tuple(tapped))

    def _set_rules(self, rules: Rules) -> None:
        if rules.sides == self.tally.rules.sides:
            self._change(replace(self.pad, tally=replace(self.tally, rules=rules)))
        else:
            self._start(Pad.new(rules))

    def _start(self, pad: Pad) -> None:
        had_rounds = bool(self.tally.rounds)
        if self._change(pad) and had_rounds:
            self.message = Message(_("A new match has begun. Undo brings back the last one."), "success")

    def _change(self, pad: Pad, *, undoable: bool = True) -> bool:
        """Make a change, or say why it was not made."""
        self.entry.rest()
        try:
            if (saved := self._store.settings().get(SETTING, "")) != self._saved:
                self._load(saved)
                self.message = Message(_("The score was changed in another tab. Here it is now."), "error")
                return False
            self._store.save_setting(SETTING, text := write_pad(pad))
        except StoreError as error:
            self._show(self.pad)
            text = _("That could not be saved, so it did not count. {cause}")
            self.message = Message(text.format(cause=error), "error")
            return False
        if undoable and pad != self.pad:
            self._earlier = [*self._earlier, self.pad][-KEPT:]
        self._saved = text
        self._show(pad)
        return True

    def _load(self, saved: str) -> None:
        self._saved, self._earlier = saved, []
        try:
            self._show(read_pad(saved) if saved else Pad.new(Rules()))
        except ScopaError as error:
            self._show(Pad.new(Rules()))
            self.message = Message(str(error), "error")

    def _show(self, pad: Pad) -> None:
        self._pad = pad
        names = self.tally.names
        if self.side == pad.rest or self.side >= len(names):
            self.side = int(pad.rest == 0)
        if (winner := self.tally.winner) is not None and pad.is_blank:
            text = _("The match goes to {name}! It ends at {score}.")
            score = self._standing(self.tally.totals)
            self.message = Message(text.format(name=names[winner], score=score), "success")
        elif self.is_counting:
            count = len(pad.tapped[self.side])
            text = ngettext(
                "{name}: {count} card. This round so far: {score}.",
                "{name}: {count} cards. This round so far: {score}.",
                count,
            )
            score = self._standing(self.tally.score(pad.count).points)
            self.message = Message(text.format(name=names[self.side], count=count, score=score))
        else:
            text = _("Tap the cards won by {name}. Every card you leave goes to {other}.")
            self.message = Message(text.format(name=names[self.side], other=names[pad.rest]))

    def _standing(self, points: tuple[int, ...]) -> str:
        text = ", ".join(f"{name}\xa0{each}" for name, each in zip(self.tally.names, points, strict=True))
        recent.remember(text, partial(self._standing, points))  # so that it follows a change of language
        return text
