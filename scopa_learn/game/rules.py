"""The presets and the house-rule switches."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from scopa_learn.game.decks import Deck
from scopa_learn.game.errors import InvalidRules
from scopa_learn.game.local_words import CHKOBBA_WORDS, DIAMOND_WORDS, ESCOBA_WORDS
from scopa_learn.i18n import N_, _, joined

MAX_TARGET = 1000
REDEAL_SIZE = 3


@dataclass(frozen=True, slots=True)
class Preset:
    """A way of dealing, with the switches that it turns from their standard setting."""

    title: str
    blurb: str  # one line about it, for the forms
    hand_size: int
    table_size: int
    player_counts: tuple[int, ...]
    switches: dict[str, Any]
    essentials: tuple[str, ...] = ()  # those of its switches that the forms do not let anyone turn off
    unsuited: tuple[str, ...] = ()  # switches that would do nothing in it, or repeat another rule or game
    coins_name: str = "Denari"
    deck: Deck = Deck.ITALIAN
    scopa_name: str = "scopa"
    words: dict[str, str] = field(default_factory=dict)  # what its players say in place of Scopa's words


PRESETS = {
    "scopa": Preset(
        N_("Scopa"), N_("From all over Italy. The standard game, three cards at a time."), 3, 4, (2, 3, 4), {}
    ),
    "scopa-casual": Preset(
        N_("Casual Scopa"),
        N_("Looser rules, as many Italian families play it."),
        3,
        4,
        (2, 4),
        {"clockwise": True, "primiera": "sevens", "single_first": False, "last_play_scopa": True},
        coins_name="Ori",
    ),
    # Many regions swap the two Scopone names, so the title always carries the deal.
    "scopone": Preset(
        N_("Scopone Scientifico (9 + 4)"),
        N_("From Italy. Two pairs, nine cards each, four on the table."),
        9,
        4,
        (4,),
        {"players": 4},
    ),
    "scopone-ten": Preset(
        N_("Traditional Scopone (10 + 0)"),
        N_("From Italy. Two pairs, ten cards each, an empty table."),
        10,
        0,
        (4,),
        {"players": 4},
        unsuited=("dealer_takes_fifteen",),
    ),
    "escoba": Preset(
        N_("Escoba"),
        N_("From Spain and Latin America. Every capture makes 15."),
        3,
        4,
        (2, 3, 4),
        {
            "target": 21,
            "fifteen": True,
            "dealer_takes_fifteen": True,
            "redeal_kings": False,
            "last_play_scopa": True,
        },
        essentials=("fifteen",),
        unsuited=("single_first",),
        coins_name="Oros",
        scopa_name="escoba",
        deck=Deck.SPANISH,
        words=ESCOBA_WORDS,
    ),
    "chkobba": Preset(
        N_("Chkobba"),
        N_("From Tunisia. French cards, and the most sevens score."),
        3,
        4,
        (2, 4),
        {"target": 21, "primiera": "sevens"},
        unsuited=("fifteen",),
        coins_name="Dinari",
        scopa_name="chkobba",
        deck=Deck.TUNISIAN,
        words=CHKOBBA_WORDS,
    ),
    "cirulla": Preset(
        N_("Cirulla"),
        N_("From Genoa. Make 15 too, sweep with aces and declare your hand."),
        3,
        4,
        (2, 3, 4),
        {
            "target": 51,
            "clockwise": True,
            "also_fifteen": True,
            "single_first": False,
            "ace_takes_all": True,
            "ace_sweep_scores": True,
            "redeal_aces": True,
            "redeal_kings": False,
            "dealer_takes_fifteen": True,
            "cappotto": True,
            "declarations": True,
            "matta": True,
            "piccola": True,
            "grande": True,
        },
        essentials=("also_fifteen", "ace_takes_all", "declarations", "piccola", "grande"),
        unsuited=("napola",),
        deck=Deck.FRENCH,
        words=DIAMOND_WORDS,
    ),
}


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class Rules:
    """Everything agreed before a match. Build one with `Rules.preset`.

    `house_rules` describes each switch after `target`, and docs/architecture.md how to add one.
    """

    name: str = "scopa"
    players: int = 2
    target: int = 11
    clockwise: bool = False
    redeal_kings: bool = True
    single_first: bool = True
    faces_take_sums: bool = True
    fewest_cards: bool = False
    last_play_scopa: bool = False
    primiera: Literal["points", "sevens"] = "points"
    napola: bool = False
    re_bello: bool = False
    a_perdere: bool = False
    ace_takes_all: bool = False
    fifteen: bool = False
    dealer_takes_fifteen: bool = False
    ace_sweep_scores: bool = False
    ace_takes_itself: bool = False
    cappotto: bool = False
    also_fifteen: bool = False
    redeal_aces: bool = False
    declarations: bool = False
    matta: bool = False
    piccola: bool = False
    grande: bool = False

    @staticmethod
    def preset(name: str = "scopa", /, **switches: Any) -> Rules:
        """The game called `name`, with any of its switches changed."""
        for switch in switches:
            if switch not in SWITCHES:
                raise InvalidRules(
                    _("There is no switch called {name}. The switches are: {known}.").format(
                        name=repr(switch)[:40], known=", ".join(SWITCHES)
                    )
                )
        return Rules(name=name, **(_preset(name).switches | switches))

    def __post_init__(self) -> None:
        counts = _preset(self.name).player_counts
        self._require("players", type(self.players) is int and self.players in counts, counts)
        self._require("primiera", self.primiera in ("points", "sevens"), ('"points"', '"sevens"'))
        for switch in ON_OFF_SWITCHES:
            self._require(switch, isinstance(getattr(self, switch), bool), (True, False))
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise InvalidRules(
                _("The target must be a whole number from 1 to {most}.").format(most=MAX_TARGET)
            )
        if self.fifteen and self.ace_takes_all:
            raise InvalidRules(
                _(
                    "Scopa a 15 cannot be played with Asso piglia tutto: "
                    "every capture must total 15, so an ace cannot take the whole table."
                ),
                "fifteen=True",
                "ace_takes_all=True",
            )
        if self.fifteen and not self.faces_take_sums:
            raise InvalidRules(
                _(
                    "Scopa a 15 needs figures that take sums: "
                    "equal values do not capture, so a figure could never take anything."
                ),
                "fifteen=True",
                "faces_take_sums=False",
            )
        if self.fifteen and self.also_fifteen:
            raise InvalidRules(
                _("Either every capture must make 15, or making 15 is one more way to capture: not both."),
                "fifteen=True",
                "also_fifteen=True",
            )
        if self.declarations and not self.has_stock:
            raise InvalidRules(
                _("Only hands of three cards are declared, and {game} deals every card at once.").format(
                    game=self.title
                ),
                "declarations=True",
            )

    def _require(self, switch: str, holds: bool, allowed: tuple[object, ...]) -> None:
        if not holds:
            raise InvalidRules(
                _("In {game}, {switch} must be {allowed}, not {value}.").format(
                    game=self.title,
                    switch=switch,
                    allowed=joined(_(" or "), allowed),
                    value=repr(getattr(self, switch))[:40],
                )
            )

    @property
    def title(self) -> str:
        return _(PRESETS[self.name].title)

    @property
    def hand_size(self) -> int:
        return PRESETS[self.name].hand_size

    @property
    def table_size(self) -> int:
        return PRESETS[self.name].table_size

    @property
    def has_stock(self) -> bool:
        return self.hand_size == REDEAL_SIZE

    @property
    def coins_name(self) -> str:
        return PRESETS[self.name].coins_name

    @property
    def deck(self) -> Deck:
        return PRESETS[self.name].deck

    @property
    def scopa_name(self) -> str:
        """What its players call a sweep."""
        return PRESETS[self.name].scopa_name

    def own_words(self, text: str) -> str:
        """An English `text` of the standard game as this one has it, still to be translated."""
        return PRESETS[self.name].words.get(text, text)

    @property
    def aim(self) -> int:
        """1 when points are wanted, and -1 when they count against you."""
        return -1 if self.a_perdere else 1

    @property
    def sides(self) -> int:
        return 2 if self.players == 4 else self.players

    def side_of(self, seat: int) -> int:
        """Four players form two partnerships; otherwise each seat is a side."""
        return seat % self.sides

    @property
    def changes(self) -> dict[str, Any]:
        """The switches that differ from the preset."""
        standard = Rules.preset(self.name)
        return {
            switch: getattr(self, switch)
            for switch in SWITCHES
            if getattr(self, switch) != getattr(standard, switch)
        }

    def __repr__(self) -> str:
        changes = "".join(f", {switch}={value!r}" for switch, value in self.changes.items())
        return f"Rules.preset({self.name!r}{changes})".replace("'", '"')


SWITCHES = tuple(each.name for each in fields(Rules) if each.name != "name")
ON_OFF_SWITCHES = tuple(each.name for each in fields(Rules) if isinstance(each.default, bool))


def require_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f'Expected rules such as Rules.preset("scopa"), not {repr(rules)[:40]}.')


def _preset(name: str) -> Preset:
    if not isinstance(name, str) or name not in PRESETS:
        raise InvalidRules(
            _("There is no game called {name}. The games are: {known}.").format(
                name=repr(name)[:40], known=", ".join(PRESETS)
            )
        )
    return PRESETS[name]
