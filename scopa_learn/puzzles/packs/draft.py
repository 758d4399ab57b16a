"""A puzzle as somebody wrote it down, before it is proved. docs/lessons.md lists the fields."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice

from scopa_learn.game import DECK, Cards, Round
from scopa_learn.game.cards import NO_CARDS, require_distinct
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.game.rules import PRESETS
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.puzzles.goals import Goal
from scopa_learn.puzzles.packs.fields import Fields, PackError, blaming
from scopa_learn.puzzles.prover import prove
from scopa_learn.puzzles.puzzle import Puzzle

PILES = ("your_pile", "their_pile", "third_pile")
SIDES = ("you", "them", "third")
FIELDS = (
    *("title", "game", "seat", "hand", "table", "others", "unseen", "stock"),
    *(*PILES, "scope", "last_capture", "score", "goal", "explanation"),
)
THE_REST = ("rest", "the rest")
# The games as the app names them, since that is what a teacher types.
GAME_NAMES = {
    **{preset.title.lower(): name for name, preset in PRESETS.items()},
    **{preset.title.lower().partition(" (")[0]: name for name, preset in PRESETS.items()},
    "scopa a 15": "scopa fifteen=true",
    "scopa a perdere": "scopa a_perdere=true",
    "asso piglia tutto": "scopa ace_takes_all=true",
}


@dataclass(frozen=True, slots=True)
class Draft:
    setup: Setup
    others: tuple[Cards, ...] = ()  # what is shown of each other hand, in playing order after the solver
    goal: Goal | None = None
    title: str = ""
    explanation: str = ""

    @staticmethod
    def read(table: Mapping[str, object]) -> Draft:
        """Raises a `ScopaError` unless `table` describes a position that could come up."""
        fields = Fields(table, FIELDS)
        if "hand" not in fields or "table" not in fields:
            raise PackError(_('It needs a hand and a table. For an empty table, write table = "".'))
        game, goal = fields.line("game") or "scopa", fields.line("goal")
        with blaming("game"):
            rules = read_rules(GAME_NAMES.get(fields.word("game"), game))
        with blaming("goal"):
            wanted = Goal.of(goal) if goal else None
        hand, lying = fields.cards("hand"), fields.cards("table")
        others = fields.hands("others", rules.players - 1)
        setup = Setup(
            rules=rules,
            hand=hand,
            table=lying,
            piles=_piles(fields, rules.sides, [hand, lying, *others]),
            scope=fields.numbers("scope", rules.sides),
            totals=fields.numbers("score", rules.sides),
            seat=_seat(fields, rules.players),
            stock_size=fields.number("stock"),
            last_capture=_last_capture(fields, rules.sides),
        )
        draft = Draft(setup, others, wanted, fields.line("title"), fields.text("explanation"))
        round_ = draft.round()
        if any(fields.word(name) in THE_REST for name in PILES):
            _require_all_named(round_)
        return draft

    def table(self) -> dict[str, object]:
        """What `read` takes, with nothing left for it to assume."""
        setup = Setup.of(self.setup.view())
        others = [str(hand) for hand in self.others]
        written: dict[str, object] = {
            "title": self.title or None,
            "game": write_rules(setup.rules),
            "seat": (setup.seat or 0) + 1,
            "hand": str(setup.hand),
            "table": str(setup.table),
            "others": others if any(others) else None,
            "stock": setup.stock_size,
            **{name: str(pile) or None for name, pile in zip(PILES, setup.piles, strict=False)},
            "scope": "-".join(map(str, setup.scope)) if any(setup.scope) else None,
            "last_capture": None if setup.last_capture is None else SIDES[setup.last_capture],
            "score": "-".join(map(str, setup.totals)) if any(setup.totals) else None,
            "goal": str(self.goal) if self.goal else None,
            "explanation": self.explanation or None,
        }
        return {name: value for name, value in written.items() if value is not None}

    @property
    def key(self) -> str:
        """Names the position and the goal. It is stored, and does not change with the puzzle's words."""
        fields = replace(self, title="", explanation="").table()
        return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]

    @property
    def shown(self) -> Cards:
        return NO_CARDS.plus(card for hand in self.others for card in hand)

    def round(self) -> Round:
        """The position, with the hidden cards dealt in order: a proof does not depend on where they lie."""
        view = self.setup.view()
        require_distinct(*self.setup.places, *self.others)
        hidden, players = iter(view.unseen.without(self.shown)), view.rules.players
        known = {(view.seat + step) % players: hand for step, hand in enumerate([view.hand, *self.others])}
        hands = []
        for seat, size in enumerate(view.hand_sizes):
            hand = known.get(seat, NO_CARDS)
            if len(hand) > size:
                cause = _("Seat {seat} cannot hold {cards}: at this point its hand has only {count}.")
                raise PackError(cause.format(seat=seat + 1, cards=hand, count=size))
            hands.append(hand.plus(islice(hidden, size - len(hand))))
        return Round.from_cards(
            view.rules,
            hands,
            view.table,
            Cards(islice(hidden, view.stock_size)),
            piles=view.piles,
            scope=view.scope,
            turn=view.seat,
            last_capture=view.last_capture,
        )

    def prove(self) -> Puzzle:
        """Raises `NotAPuzzle`, which says why."""
        puzzle = prove(self.round(), shown=self.shown, goal=self.goal, totals=self.setup.view().totals)
        return replace(puzzle, title=self.title, explanation=self.explanation)


def _piles(fields: Fields, sides: int, in_sight: list[Cards]) -> tuple[Cards, ...]:
    if sides < len(PILES) and PILES[-1] in fields:
        raise PackError(_("Only a game for three has a third pile."))
    named = {name: fields.cards(name) for name in PILES[:sides] if fields.word(name) not in THE_REST}
    unseen = fields.cards("unseen")
    if len(named) < sides - 1:
        raise PackError(_('Only one pile can be "the rest".'))
    if unseen and len(named) == sides:
        raise PackError(_('List the unseen cards only if a pile is "the rest".'))
    if len(named) < sides and "unseen" not in fields and "others" not in fields:
        raise PackError(
            _('A pile that is "the rest" needs the cards still to be played, in others or unseen.')
        )
    placed = [*in_sight, *named.values(), unseen]
    require_distinct(*placed)
    rest = DECK.without(card for cards in placed for card in cards)
    return tuple(named.get(name, rest) for name in PILES[:sides])


def _require_all_named(round_: Round) -> None:
    """Or a card too many in `unseen` would quietly drop out of play."""
    view = round_.view(round_.turn)
    held, named = view.cards_left - len(view.hand), len(view.unseen)
    if held != named:
        cause = _("The other hands and the stock hold {held} cards, but the puzzle names {named}.")
        raise PackError(cause.format(held=held, named=named))


def _seat(fields: Fields, players: int) -> int | None:
    seats = {"": None, "dealer": players - 1} | {str(seat + 1): seat for seat in range(players)}
    if fields.word("seat") not in seats:
        cause = _('The seat must be from 1, who leads, to {last}, who deals, or "dealer".')
        raise PackError(cause.format(last=players))
    return seats[fields.word("seat")]


def _last_capture(fields: Fields, sides: int) -> int | None:
    word = fields.word("last_capture")
    if word and word not in SIDES[:sides]:
        raise PackError(
            _("After last_capture, write one of: {known}.").format(known=", ".join(SIDES[:sides]))
        )
    return SIDES.index(word) if word else None
