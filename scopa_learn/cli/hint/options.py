"""Reading the options of `scopa-learn hint`. Each error begins with the option that caused it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from scopa_learn.cli.rule_options import read_rule_options
from scopa_learn.game import Card, Cards, Move, Rules, ScopaError, View
from scopa_learn.game.matta import PLAIN, read_matta_value
from scopa_learn.game.setup import MAX_COUNT, Setup
from scopa_learn.game.typed import Unsuited, read_cards, read_loosely, read_move
from scopa_learn.game.words import quoted
from scopa_learn.i18n import _

T = TypeVar("T")
_PILES = ("my_pile", "their_pile", "third_pile")
_HANDS = ("their_hand", "third_hand", "fourth_hand")


def refuse_strays(arguments: Sequence[str]) -> None:
    if arguments:
        message = _('{word} belongs to no option. Put cards in quotes, as in --hand "7d 3c 1b".')
        raise ScopaError(message.format(word=quoted(arguments[0])))


def read_game(options: Mapping[str, Any]) -> Rules:
    if not options["hand"]:
        raise ScopaError(_('Say which cards you hold, as in: scopa-learn hint --hand "7d 3c 1b" --table 3s'))
    numbers = {name: _read(name, options[name], _number) for name in ("players", "target")}
    rules = read_rule_options(options["game"], options["rule"], **numbers)
    if options["third_pile"] and rules.sides < len(_PILES):
        raise ScopaError(_("--third-pile needs --players 3."))
    for name in (*_HANDS, "face_up", "declared", "matta"):
        if options[name] and not rules.declarations:
            raise ScopaError(f"{_flag(name)}: {_('No hands are declared in this game.')}")
        if options[name] and name in _HANDS[rules.players - 1 :]:
            message = _("{option} needs more players than {count}.")
            raise ScopaError(message.format(option=_flag(name), count=rules.players))
    return rules


def read_position(options: Mapping[str, Any], rules: Rules) -> Setup:
    def read(name: str, reader: Callable[[str], T]) -> T | None:
        given = options[name]
        return _read(name, given if isinstance(given, str | None) else "\n".join(given) or None, reader)

    def cards(name: str) -> Cards:
        return read(name, lambda text: read_cards(text, rules, elsewhere(name))) or Cards()

    def elsewhere(name: str) -> list[Card]:
        return [card for other in named if other != name for card in named[other] if isinstance(card, Card)]

    piles, hands = _PILES[: rules.sides], _HANDS[: rules.players - 1]
    names = "hand", "table", "gone", *piles, *hands
    named = {name: read(name, lambda text: read_loosely(text, rules)) or [] for name in names}
    hand = read("hand", lambda text: read_loosely(text, rules, elsewhere("hand"))) or []
    places = [Cards(card for card in hand if isinstance(card, Card)), *map(cards, ("table", "gone", *piles))]
    others = tuple(Cards.of(cards(name)) for name in hands)
    is_begun = options["face_up"] and len(hand) < rules.hand_size  # a new hand declares by itself
    matta = read("matta", lambda text: read_matta_value(rules, _number(text)))
    seats = {name: seat for seat, name in enumerate(("first", "second", "third", "fourth")[: rules.players])}
    sides = {name: side for side, name in enumerate(("me", "them", "third")[: rules.sides])}
    empty = Setup.empty(rules)
    return replace(
        empty.with_places(places),
        scope=read("scope", lambda text: _one_a_side(text, rules)) or empty.scope,
        totals=read("score", lambda text: _one_a_side(text, rules)) or empty.totals,
        seat=read("seat", lambda text: _choice(text, seats | {"dealer": rules.players - 1})),
        stock_size=read("stock", _number),
        last_capture=read("last_capture", lambda text: _choice(text, sides)),
        unsuited=tuple(card.value for card in hand if isinstance(card, Unsuited)),
        others=others if any(others) else (),
        face_up=tuple(chair for chair, is_shown in enumerate([is_begun, *others]) if is_shown),
        declared=read("declared", lambda text: _one_a_side(text, rules)) or (),
        matta_value=matta or PLAIN,
    )


def read_doubted_move(text: str | None, view: View) -> Move | None:
    return _read("why_not", text, lambda text: read_move(text, view))


def _read(name: str, text: str | None, reader: Callable[[str], T]) -> T | None:
    try:
        return None if text is None else reader(text)
    except ScopaError as error:
        raise ScopaError(f"{_flag(name)}: {error}") from None


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _number(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", text) or int(text.strip()) > MAX_COUNT:
        message = _("{word} is not a whole number from 0 to {most}.")
        raise ScopaError(message.format(word=quoted(text), most=MAX_COUNT))
    return int(text.strip())


def _one_a_side(text: str, rules: Rules) -> tuple[int, ...]:
    numbers = re.split(r"\s*[-,;:/\s\N{EN DASH}]\s*", text.strip())
    if len(numbers) != rules.sides:
        example = "-".join("201"[: rules.sides])
        raise ScopaError(_("Give one number a side, yours first, as in {example}.").format(example=example))
    return tuple(map(_number, numbers))


def _choice(text: str, choices: Mapping[str, int]) -> int:
    if (choice := text.strip().lower()) not in choices:
        message = _("{word} is not a choice in this game. The choices are: {choices}.")
        raise ScopaError(message.format(word=quoted(text), choices=", ".join(choices)))
    return choices[choice]
