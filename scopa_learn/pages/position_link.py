"""A position in the page's address, in under 100 characters: half of what a route may have.

    analysis/scopa.2.11.0/---h-----ht----t--------h---------------/x.x.x/0.0/0.0

The parts are: the game, players, target and house rules (a bit each); where each card of the deck lies;
the seat, stock and last capture (x if not known); the scope; the match score.
People keep links, so this format only ever grows.
"""

import re
from dataclasses import replace

from scopa_learn.game import DECK, Cards, UnreadableNotation
from scopa_learn.game.house_rules import HOUSE_RULES, in_force, rules_with
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _

_PLACES, _UNSEEN, _UNKNOWN = "htgabc", "-", "x"  # places in the order of `Setup.places`
_CODE = re.compile(
    r"([a-z-]+)\.(\d)\.(\d{1,4})\.([0-9a-f]{1,8})/([htgabc-]{40})/([\dx])\.(\d\d?|x)\.([\dx])"
    r"/(\d\d?(?:\.\d\d?){1,2})/(\d{1,4}(?:\.\d{1,4}){1,2})"
)


def write_setup(setup: Setup) -> str:
    """The part of the address after "analysis/"."""
    rules = setup.rules
    bits = sum(1 << rule.bit for rule in in_force(rules))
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
    """The position that `write_setup` wrote. Any other text raises a `ScopaError`."""
    damaged = UnreadableNotation(_("That link does not hold a position. Part of it may be missing."))
    found = _CODE.fullmatch(code)
    if not found:
        raise damaged
    name, players, target, bits, letters, *numbers, scope, totals = found.groups()
    chosen = [rule for rule in HOUSE_RULES if int(bits, 16) >> rule.bit & 1]
    rules = rules_with(chosen, name, int(players), int(target))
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
