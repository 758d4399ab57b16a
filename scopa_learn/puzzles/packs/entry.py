"""A puzzle as somebody wrote it down, before it is proved. docs/lessons.md lists the fields."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256

from scopa_learn.game import Round, Rules
from scopa_learn.game.cards import NO_CARDS, require_distinct
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.game.rules import PRESETS
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _
from scopa_learn.puzzles.goals import Goal
from scopa_learn.puzzles.packs.fields import PackError, PackFields, blaming
from scopa_learn.puzzles.prover import prove
from scopa_learn.puzzles.puzzle import Puzzle

PILES = ("your_pile", "their_pile", "third_pile")
SIDES = ("you", "them", "third")
CHAIRS = {2: SIDES[:2], 3: SIDES, 4: ("you", "next", "partner", "previous")}  # by how many play
FIELDS = (
    *("title", "game", "seat", "hand", "table", "others", "unseen", "stock"),
    *(*PILES, "scope", "last_capture", "score", "face_up", "declared", "matta", "goal", "explanation"),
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
class PackEntry:
    """A position, with the goal and the words that its author gave it."""

    setup: Setup
    goal: Goal | None = None
    title: str = ""
    explanation: str = ""

    @staticmethod
    def read(table: Mapping[str, object]) -> PackEntry:
        """The entry with these fields. Raises a `ScopaError` unless its position could come up in a game."""
        fields = PackFields(table, FIELDS)
        if "hand" not in fields or "table" not in fields:
            raise PackError(_('It needs a hand and a table. For an empty table, write table = "".'))
        game, goal = fields.line("game") or "scopa", fields.line("goal")
        with blaming("game"):
            rules = read_rules(GAME_NAMES.get(fields.word("game"), game))
        with blaming("goal"):
            wanted = Goal.of(goal) if goal else None
        rest = _rest_pile(fields, rules)
        setup = Setup(
            rules=rules,
            hand=fields.cards("hand", rules),
            table=fields.cards("table", rules),
            others=fields.hands("others", rules),
            piles=tuple(
                NO_CARDS if side == rest else fields.cards(PILES[side], rules) for side in range(rules.sides)
            ),
            scope=fields.numbers("scope", rules.sides),
            totals=fields.numbers("score", rules.sides),
            seat=_seat(fields, rules.players),
            stock_size=fields.number("stock"),
            last_capture=_last_capture(fields, rules.sides),
            face_up=fields.choices("face_up", CHAIRS[rules.players]),
            declared=fields.numbers("declared", rules.sides) if "declared" in fields else (),
            matta_value=PLAIN if (matta := fields.number("matta")) is None else matta,
        )
        unseen = fields.cards("unseen", rules)
        require_distinct(*setup.places, *setup.others, unseen)
        if rest is None:
            setup.round()
        else:
            setup = setup.with_rest(rest, but=unseen)
            _require_all_named(setup.round())
        return PackEntry(setup, wanted, fields.line("title"), fields.text("explanation"))

    def written(self) -> dict[str, object]:
        """The fields that `read` takes, with nothing left for it to assume."""
        setup = Setup.of(self.setup.view())
        others = [str(hand) for hand in self.setup.others]
        fields: dict[str, object] = {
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
            "face_up": [CHAIRS[setup.rules.players][chair] for chair in setup.face_up] or None,
            "declared": "-".join(map(str, setup.declared)) or None,
            "matta": None if setup.matta_value == PLAIN else setup.matta_value,
            "goal": str(self.goal) if self.goal else None,
            "explanation": self.explanation or None,
        }
        return {name: value for name, value in fields.items() if value is not None}

    @property
    def key(self) -> str:
        """A stored id, made from the position and the goal but not from the puzzle's words."""
        fields = replace(self, title="", explanation="").written()
        return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]

    def prove(self) -> Puzzle:
        """The puzzle with its answer. Raises `NotAPuzzle`, which says why, if there is none."""
        round_ = self.setup.round()
        puzzle = prove(round_, self.setup.shown, self.goal, totals=rotated(self.setup.totals, -round_.turn))
        return replace(puzzle, title=self.title, explanation=self.explanation)


def _rest_pile(fields: PackFields, rules: Rules) -> int | None:
    """The side whose pile is written as "the rest", if there is one."""
    if rules.sides < len(PILES) and PILES[-1] in fields:
        raise PackError(_("Only a game for three has a third pile."))
    rests = [side for side in range(rules.sides) if fields.word(PILES[side]) in THE_REST]
    if len(rests) > 1:
        raise PackError(_('Only one pile can be "the rest".'))
    if fields.cards("unseen", rules) and not rests:
        raise PackError(_('List the unseen cards only if a pile is "the rest".'))
    if rests and "unseen" not in fields and "others" not in fields:
        raise PackError(
            _('A pile that is "the rest" needs the cards still to be played, in others or unseen.')
        )
    return rests[0] if rests else None


def _require_all_named(round_: Round) -> None:
    """Refuse a card too many in `unseen`, which would quietly drop out of play."""
    view = round_.view(round_.turn)
    held, named = view.cards_left - len(view.hand), len(view.unseen)
    if held != named:
        cause = _("The other hands and the stock hold {held} cards, but the puzzle names {named}.")
        raise PackError(cause.format(held=held, named=named))


def _seat(fields: PackFields, players: int) -> int | None:
    seats = {"": None, "dealer": players - 1} | {str(seat + 1): seat for seat in range(players)}
    if fields.word("seat") not in seats:
        cause = _('The seat must be from 1, who leads, to {last}, who deals, or "dealer".')
        raise PackError(cause.format(last=players))
    return seats[fields.word("seat")]


def _last_capture(fields: PackFields, sides: int) -> int | None:
    word = fields.word("last_capture")
    if word and word not in SIDES[:sides]:
        raise PackError(
            _("After last_capture, write one of: {known}.").format(known=", ".join(SIDES[:sides]))
        )
    return SIDES.index(word) if word else None
