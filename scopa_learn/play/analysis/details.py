"""What a position holds besides its cards: the seat, the stock, the scope, declared hands and the score."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from scopa_learn.game import Point, Rules
from scopa_learn.game.cards import same_face, same_faces
from scopa_learn.game.decks import Deck
from scopa_learn.game.declarations import MOST_DECLARED
from scopa_learn.game.matta import PLAIN, VALUES
from scopa_learn.game.scoring import MOST_SCOPE
from scopa_learn.game.setup import MAX_COUNT, Setup, stock_sizes
from scopa_learn.i18n import _
from scopa_learn.play.analysis.places import HAND, labels_of, may_set_matta, without_stale
from scopa_learn.widgets.component import Component, Fields, read_choice


class Details(Component):
    most_scope, most_points, most_declared = MOST_SCOPE, MAX_COUNT, MOST_DECLARED

    def __init__(self, current: Callable[[], Setup], on_change: Callable[[Setup], None]) -> None:
        self.current, self._on_change = current, on_change
        self.problem = ""
        self.refusals = 0  # each one draws the fields afresh, which puts back what was refused

    @property
    def sides(self) -> list[str]:
        if self.current().rules.sides == 2:
            return [_("You"), _("Them")]
        return [_("You"), _("Next player"), _("Third player")]

    @property
    def seats(self) -> list[str]:
        before = [_("First"), _("Second"), _("Third")][: self.current().rules.players - 1]
        return [*before, _("Last (dealer)")]

    @property
    def stocks(self) -> list[int]:
        return stock_sizes(self.current().rules)

    @property
    def scope_name(self) -> str:
        return Point.SCOPE.label_in(self.current().rules)

    @property
    def hands(self) -> dict[int, str]:
        """The hands that can be marked as declared, by chair. A new hand of one's own needs no mark."""
        setup = self.current()
        labels = labels_of(setup.rules)
        is_begun = 0 < len(setup.hand) + len(setup.unsuited) < setup.rules.hand_size
        hands = enumerate([labels[HAND], *labels[len(setup.places) :]])
        return {chair: label for chair, label in hands if chair or is_begun or chair in setup.face_up}

    @property
    def matta_values(self) -> range:
        return VALUES if may_set_matta(self.current()) else range(0)

    def set_details(self, fields: Fields) -> None:
        def counts(name: str, most: int) -> tuple[int, ...]:
            texts = [fields.get(f"{name}-{side}", "").strip() or "0" for side in range(len(self.sides))]
            if all(text.isdecimal() and int(text) <= most for text in texts):
                return tuple(map(int, texts))
            self.problem = _("That must be a whole number from 0 to {most}.").format(most=most)
            return ()

        self.problem = ""
        declared = counts("declared", self.most_declared)
        setup = replace(
            self.current(),
            seat=read_choice(fields, "seat", range(len(self.seats)), None),
            stock_size=read_choice(fields, "stock", self.stocks, None),
            last_capture=read_choice(fields, "last", range(len(self.sides)), None),
            scope=counts("scope", self.most_scope),
            totals=counts("total", self.most_points),
            face_up=tuple(chair for chair in self.hands if f"face-up-{chair}" in fields),
            declared=declared if any(declared) else (),
            matta_value=read_choice(fields, "matta", self.matta_values, PLAIN),
        )
        if self.problem:
            self.refusals += 1
        else:
            self._on_change(without_stale(setup, setup))


def _in_deck(setup: Setup, deck: Deck) -> Setup:
    """A Queen that was dealt stays a Queen, whatever she is worth in `deck`."""
    faces = partial(same_faces, old=setup.rules.deck, new=deck)
    return replace(
        setup,
        hand=faces(setup.hand),
        unsuited=tuple(same_face(value, setup.rules.deck, deck) for value in setup.unsuited),
        table=faces(setup.table),
        gone=faces(setup.gone),
        piles=tuple(map(faces, setup.piles)),
        others=tuple(map(faces, setup.others)),
        stock=faces(setup.stock),
    )


def under_rules(setup: Setup, rules: Rules) -> Setup:
    """The same cards in another game. What only made sense at the old table is forgotten."""
    setup = _in_deck(setup, rules.deck)
    if (rules.players, rules.hand_size) == (setup.rules.players, setup.rules.hand_size):
        return without_stale(replace(setup, rules=rules), setup)
    if rules.sides == setup.rules.sides:
        moved = replace(setup, rules=rules, seat=None, stock_size=None, others=(), face_up=())
        return without_stale(moved, moved)
    gone = setup.gone.plus(card for pile in setup.piles for card in pile)
    return replace(Setup.empty(rules), hand=setup.hand, unsuited=setup.unsuited, table=setup.table, gone=gone)
