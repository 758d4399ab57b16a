"""Keeping the score of a match that is played with real cards. Each change is saved before it is shown."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from itertools import chain

from scopa_learn.game import Card, Cards, ImpossiblePosition, Rules, ScopaError
from scopa_learn.game.declarations import LOW_HAND, THREE_OF_A_RANK
from scopa_learn.game.public import put
from scopa_learn.game.scoring import MOST_SCOPE
from scopa_learn.game.typed import read_cards
from scopa_learn.i18n import Text, _, joined, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.pages.rules_form import RulesForm
from scopa_learn.play.card_entry import DECK_ROWS, CardEntry, already_placed
from scopa_learn.play.scorekeeper.history import PadHistory
from scopa_learn.play.scorekeeper.pad import Pad
from scopa_learn.play.scorekeeper.sheet import CountSheet
from scopa_learn.play.scorekeeper.tally import Tally
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.game_words import scopa_word
from scopa_learn.widgets.reading import EVERYTHING, HAND, SCORE, TABLE, Reading, read_places

DRAFT = "scorekeeper"
MOST_DECLARED = 6 * THREE_OF_A_RANK  # no side is dealt more than six hands


class ScorekeeperPage(Page):
    suits, longest_name = DECK_ROWS, 24
    bonuses = LOW_HAND, THREE_OF_A_RANK
    _history: PadHistory

    def __init__(self, learner: Learner) -> None:
        self.title, self._look = _("Keep score"), learner.look
        self._store = learner.store
        self.side = 0  # whose pile is being tapped
        self._saved = ""
        self.proposed: Rules | None = None  # of a new match that would wipe the score, until that is agreed
        self.rules_form = RulesForm(lambda: self.tally.rules, self._set_rules)
        self.entry = CardEntry(lambda: self.tally.names[self.side], self._read_typed, self._add_typed)
        self.refusals = 0  # each one draws the names afresh, which puts back what was refused
        self._load(self._stored())

    @property
    def pad(self) -> Pad:
        self._history = replace(self._history, pad=self._history.pad.in_this_language())
        return self._history.pad

    @property
    def tally(self) -> Tally:
        return self.pad.tally

    @property
    def look(self) -> Look:
        return self._look.in_game(self.tally.rules)

    @property
    def moment(self) -> Hashable:
        return len(self.tally.rounds), self.tally.rules.sides

    @property
    def is_counting(self) -> bool:
        return any(self.pad.tapped)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or bool(self.entry.text)

    @property
    def has_score(self) -> bool:
        return bool(self.tally.rounds or not self.pad.is_blank or self.entry.text)

    @property
    def is_over(self) -> bool:
        return self.tally.winner is not None and self.pad.is_blank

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
        """What the reading keys say. The table's key reads every pile tapped, and the hand's the chosen."""
        pad, names = self.pad, self.tally.names
        piles = list(zip(names, pad.tapped, strict=True))
        tapped = read_places(pile for side, pile in enumerate(piles) if side != pad.rest)
        scope = [
            f"{name}: {count} {scopa_word(self.tally.rules, count)}."
            for name, count in zip(names, pad.scope, strict=True)
            if count
        ]
        declared = [
            f"{name}: " + _("{points} points declared").format(points=points) + "."
            for name, points in zip(names, pad.declared, strict=True)
            if points
        ]
        score = " ".join([*scope, *declared, _("Match score:"), self._standing(self.tally.totals) + "."])
        return {
            EVERYTHING: f"{tapped} {score}",
            TABLE: tapped,
            HAND: read_places([piles[self.side]]),
            SCORE: score,
        }

    def owner(self, card: Card) -> int | None:
        """The side for which `card` has been tapped, if any."""
        return next((side for side, pile in enumerate(self.pad.tapped) if card in pile), None)

    # What the learner does

    def choose(self, side: int) -> None:
        """Tap cards for `side` from now on. If it had the rest, those cards become its tapped pile."""
        if not self._add_field():
            return
        pad, before = self.pad, self.side
        if side == pad.rest:
            pad = pad.with_count(pad.count, before) if pad.tapped[before] else replace(pad, rest=before)
        self.side = side
        self._save(replace(self._history, pad=pad))

    def tap(self, card: Card) -> None:
        add = self.owner(card) != self.side
        if self._add_field():
            self._change(self._with_cards(Cards([card]), add=add))

    def add_scopa(self, side: int, step: int) -> None:
        if self._add_field():
            count = min(max(self.pad.scope[side] + step, 0), MOST_SCOPE)
            self._change(replace(self.pad, scope=put(self.pad.scope, side, count)))

    def declare(self, side: int, points: int) -> None:
        """Add a declared hand's points, or with 0 rub them all out."""
        total = points and self.pad.declared[side] + points
        if self._add_field() and total <= MOST_DECLARED:
            self._change(replace(self.pad, declared=put(self.pad.declared, side, total)))

    def add_round(self) -> None:
        if not self._add_field() or not self.is_counting:
            return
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
        if self.is_over:
            self._start(self.tally.rules)
        else:
            self._propose(self.tally.rules)

    def wipe_score(self) -> None:
        if self.proposed:
            self._start(self.proposed)

    def keep_score(self) -> None:
        if self.proposed:
            self.proposed = None
            self.rules_form.put_back()

    def undo(self) -> None:
        if self.entry.text:
            self.entry.empty()
            self._show(self._history)
        elif self.can_undo:
            try:
                self._save(self._history.undone())
            except ScopaError as error:
                self.message = Message(str(error), "error")

    def leave(self) -> None:
        self.entry.settle()

    # The pad

    def _add_field(self) -> bool:
        """Count the cards that are still in the field. False if they are refused."""
        before = self.message
        if self.entry.settle():
            return True
        if self.message is before:  # else it says why they could not be saved
            self.message = self.entry.refusal()
        return False

    def _read_typed(self, text: str) -> Cards:
        return read_cards(text, self.tally.rules, chain(*self.pad.tapped))

    def _add_typed(self, typed: Cards) -> None:
        for card in typed:
            if (side := self.owner(card)) is not None:
                raise already_placed(card, self.tally.names[side])
        if not self._change(self._with_cards(typed, add=True)):
            raise ScopaError(_("Those cards were not added."))

    def _with_cards(self, cards: Cards, *, add: bool) -> Pad:
        tapped = [pile.without(cards) for pile in self.pad.tapped]
        tapped[self.side] = tapped[self.side].plus(cards if add else ())
        return replace(self.pad, tapped=tuple(tapped))

    def _set_rules(self, rules: Rules) -> None:
        before = self.tally
        if rules.sides != before.rules.sides:
            self._propose(rules)
        elif self._change(self.pad.under_rules(rules)) and self.tally.points != before.points:
            text = _("The earlier rounds are counted again by these rules: {score}. Undo takes that back.")
            self.message = Message(text.format(score=self._standing(self.tally.totals)), "success")

    def _propose(self, rules: Rules) -> None:
        """Start a new match, asking first if that would wipe a score."""
        if not self.has_score:
            self._start(rules)
            return
        if rules == self.tally.rules:
            self.keep_score()
        self.proposed = rules

    def _start(self, rules: Rules) -> None:
        had_rounds = bool(self.tally.rounds)
        if not self._change(Pad.new(rules, self.tally.names)):
            return
        self.entry.empty()
        if had_rounds:
            self.message = Message(_("A new match has begun. Undo brings back the last one."), "success")

    def _change(self, pad: Pad) -> bool:
        return self._save(self._history.then(pad))

    def _save(self, history: PadHistory) -> bool:
        """Save and show `history`. If that fails, say why and return False."""
        self.entry.rest()
        self.keep_score()
        try:
            if (saved := self._stored()) != self._saved:
                self._load(saved)
                self.message = Message(_("The score was changed in another tab. Here it is now."), "error")
                return False
            self._store.drafts.keep(DRAFT, text := history.write())
        except StoreError as error:
            self._show(self._history)
            text = _("That could not be saved, so it did not count. {cause}")
            self.message = Message(text.format(cause=error), "error")
            return False
        self._saved = text
        self._show(history)
        return True

    def _stored(self) -> str:
        return self._store.drafts.load(DRAFT, str) or ""

    def _load(self, saved: str) -> None:
        self._saved, blank = saved, PadHistory(Pad.new(Rules()))
        try:
            self._show(PadHistory.read(saved) if saved else blank)
        except ScopaError as error:
            self._show(blank)
            self.message = Message(str(error), "error")

    def _show(self, history: PadHistory) -> None:
        self._history = history
        if self.side == self.pad.rest or self.side >= len(self.tally.names):
            self.side = int(self.pad.rest == 0)
        status = Text(self._status)  # the sides' usual names follow the language too
        self.message = Message(status, "success") if self.is_over else Message(status)
        if self.is_over:
            self.entry.empty()  # its field is no longer on the page

    def _status(self) -> str:
        pad, names = self.pad, self.tally.names
        if (winner := self.tally.winner) is not None and pad.is_blank:
            text = (
                _("The match goes to {name}! It ends at {score}.")
                if self.tally.cappotto is None
                else _("Cappotto! The match goes to {name}, whatever the score: {score}.")
            )
            return text.format(name=names[winner], score=self._standing(self.tally.totals))
        if self.is_counting:
            count = len(pad.tapped[self.side])
            text = ngettext(
                "{name}: {count} card. This round so far: {score}.",
                "{name}: {count} cards. This round so far: {score}.",
                count,
            )
            score = self._standing(self.tally.score(pad.count).points)
            return text.format(name=names[self.side], count=count, score=score)
        text = _("Tap the cards won by {name}. Every card you leave goes to {other}.")
        return text.format(name=names[self.side], other=names[pad.rest])

    def _standing(self, points: tuple[int, ...]) -> str:
        return joined(", ", (joined("\xa0", side) for side in zip(self.tally.names, points, strict=True)))
