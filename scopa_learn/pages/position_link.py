"""A position in the page's address, in under 100 characters: half of what a route may have.

    analysis/scopa.2.11.0/---h-----ht----t--------h---------------/x.x.x/0.0/0.0

The parts are: the game, players, target and switches; where each card of the deck lies; the seat, stock and
last capture (x if not known); the scope; the match score. People keep links, so this format only ever grows.
"""

import re
from dataclasses import replace
from typing import Any

from scopa_learn.game import DECK, Cards, Rules, UnreadableNotation, View
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _

# Bit n is set when the nth of these is in force. Add new switches at the end.
SWITCH_BITS: dict[str, Any] = {
    "clockwise": True,
    "redeal_kings": False,
    "single_first": False,
    "faces_take_sums": False,
    "fewest_cards": True,
    "last_play_scopa": True,
    "primiera": "sevens",
    "napola": True,
    "re_bello": True,
    "a_perdere": True,
    "ace_takes_all": True,
    "fifteen": True,
}
_PLACES, _UNSEEN, _UNKNOWN = "htgabc", "-", "x"  # places in the order of `Setup.places`
_CODE = re.compile(
    r"([a-z-]+)\.(\d)\.(\d{1,4})\.([0-9a-f]{1,8})/([htgabc-]{40})/([\dx])\.(\d\d?|x)\.([\dx])"
    r"/(\d\d?(?:\.\d\d?){1,2})/(\d{1,4}(?:\.\d{1,4}){1,2})"
)


def analysis_link(view: View) -> str:
    """The `href` that opens `view` on the analysis page. Its seat must be the one to play."""
    return f"#analysis/{write_setup(Setup.of(view))}"


def write_setup(setup: Setup) -> str:
    rules = setup.rules
    bits = sum((getattr(rules, name) == on) << bit for bit, (name, on) in enumerate(SWITCH_BITS.items()))
    letters = {card: letter for letter, cards in zip(_PLACES, setup.places, strict=False) for card in cards}
    parts = (
        (rules.name, rules.players, rules.target, f"{bits:x}"),
        ("".join(letters.get(card, _UNSEEN) for card in DECK),),
        (setup.seat, setup.stock_size, setup.last_capture),
        setup.scope,
        setup.totals,
    )
    return "/".join(".".join(_UNKNOWN if each is None else str(each) for each in part) for part in parts)


def read_setup(code: str) -> Setup:
    """Raises a `ScopaError` for anything that `write_setup` would not have written."""
    damaged = UnreadableNotation(_("That link does not hold a position. Part of it may be missing."))
    found = _CODE.fullmatch(code)
    if not found:
        raise damaged
    name, players, target, bits, letters, *numbers, scope, totals = found.groups()
    switches = {name: on for bit, (name, on) in enumerate(SWITCH_BITS.items()) if int(bits, 16) >> bit & 1}
    rules = Rules(name=name, players=int(players), target=int(target), **switches)
    seat, stock_size, last_capture = (None if number == _UNKNOWN else int(number) for number in numbers)
    empty = Setup.empty(rules)
    places = [Cards(card for card in DECK if letters[card.index] == letter) for letter in _PLACES]
    setup = replace(
        empty.with_places(places[: len(empty.places)]),
        seat=seat,
        stock_size=stock_size,
        last_capture=last_capture,
        scope=tuple(map(int, scope.split("."))),
        totals=tuple(map(int, totals.split("."))),
    )
    fits = (seat or 0) < rules.players and (last_capture or 0) < rules.sides
    if not fits or {len(setup.scope), len(setup.totals)} != {rules.sides} or write_setup(setup) != code:
        raise damaged
    return setup
