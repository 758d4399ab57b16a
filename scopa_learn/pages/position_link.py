"""A position in the page's address, in about 100 characters.

    analysis/scopa.2.11.0/---h-----ht----t--------h---------------/x.x.x/0.0/0.0

The parts are: the game, players, target and house rules (a bit each); where each card of the deck lies;
the seat, stock and last capture (x if not known); the scope; the match score.
Where hands are declared, the scope go on with the points declared, the matta's value and the chairs whose
hands lie face up, as in 0.0-3.0-1-01. A card in another's declared hand is marked with that chair's number.
People keep links, so this format only ever grows.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from scopa_learn.game import DECK, Cards, UnreadableNotation
from scopa_learn.game.house_rules import HOUSE_RULES, in_force, rules_with
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _

_PLACES, _UNSEEN, _UNKNOWN = "htgabc", "-", "x"  # places in the order of `Setup.places`
_CODE = re.compile(
    r"([a-z-]+)\.(\d)\.(\d{1,4})\.([0-9a-f]{1,8})/([htgabc123-]{40})/([\dx])\.(\d\d?|x)\.([\dx])"
    r"/(\d\d?(?:\.\d\d?){1,2})(?:-(\d\d?(?:\.\d\d?){1,2})-(10|[1-9])-(0?1?2?3?))?/(\d{1,4}(?:\.\d{1,4}){1,2})"
)


def write_setup(setup: Setup) -> str:
    """The part of the address after "analysis/"."""
    rules = setup.rules
    bits = sum(1 << rule.bit for rule in in_force(rules))
    letters = {card: letter for letter, cards in zip(_PLACES, setup.places, strict=False) for card in cards}
    for chair, cards in enumerate(setup.others, 1):
        letters |= dict.fromkeys(cards if chair in setup.face_up else (), str(chair))
    parts = (
        (rules.name, rules.players, rules.target, f"{bits:x}"),
        ("".join(letters.get(card, _UNSEEN) for card in DECK),),
        (setup.seat, setup.stock_size, setup.last_capture),
        (_dotted(setup.scope) + _declared(setup),),
        setup.totals,
    )
    return "/".join(map(_dotted, parts))


def _dotted(part: Iterable[object]) -> str:
    return ".".join(_UNKNOWN if each is None else str(each) for each in part)


def _declared(setup: Setup) -> str:
    if not (any(setup.declared) or setup.face_up or setup.matta_value != PLAIN):
        return ""
    chairs = "".join(map(str, sorted(setup.face_up)))
    return f"-{_dotted(setup.declared or [0] * setup.rules.sides)}-{setup.matta_value}-{chairs}"


def read_setup(code: str) -> Setup:
    """The position that `write_setup` wrote. Any other text raises a `ScopaError`."""
    damaged = UnreadableNotation(_("That link does not hold a position. Part of it may be missing."))
    found = _CODE.fullmatch(code)
    if not found:
        raise damaged
    name, players, target, bits, letters, *numbers, scope, declared, matta_value, chairs, totals = (
        found.groups()
    )
    chosen = [rule for rule in HOUSE_RULES if int(bits, 16) >> rule.bit & 1]
    rules = rules_with(chosen, name, int(players), int(target))
    seat, stock_size, last_capture = (None if number == _UNKNOWN else int(number) for number in numbers)
    empty = Setup.empty(rules)
    places = [Cards(card for card in DECK if letters[card.index] == letter) for letter in _PLACES]
    others = tuple(Cards(card for card in DECK if letters[card.index] == chair) for chair in "123")
    points = tuple(map(int, declared.split("."))) if declared else ()
    setup = replace(
        empty.with_places(places[: len(empty.places)]),
        seat=seat,
        stock_size=stock_size,
        last_capture=last_capture,
        scope=tuple(map(int, scope.split("."))),
        totals=tuple(map(int, totals.split("."))),
        others=others[: rules.players - 1] if any(others) else (),
        face_up=tuple(map(int, chairs or "")),
        declared=points if any(points) else (),
        matta_value=int(matta_value or PLAIN),
    )
    fits = max(seat or 0, 0, *setup.face_up) < rules.players and (last_capture or 0) < rules.sides
    counts = {len(setup.scope), len(setup.totals), len(points or setup.scope)}
    if (
        not fits
        or counts != {rules.sides}
        or (declared and not rules.declarations)
        or write_setup(setup) != code
    ):
        raise damaged
    return setup
