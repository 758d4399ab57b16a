"""Reading the options of `scopa-learn hint`. Each error begins with the option that caused it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from scopa_learn.cli.rule_options import read_rule_options
from scopa_learn.game import Cards, Move, Rules, ScopaError, View
from scopa_learn.game.setup import MAX_COUNT, Setup
from scopa_learn.game.typed import read_cards, read_move
from scopa_learn.game.words import quoted
from scopa_learn.i18n import _

T = TypeVar("T")
_PILES = ("my_pile", "their_pile", "third_pile")


def refuse_strays(arguments: Sequence[str]) -> None:
    if arguments:
        message = _('{word} belongs to no option. Put cards in quotes, as in --hand "7d 3c 1b".')
        raise ScopaError(message.format(word=quoted(arguments[0])))


def read_position(options: Mapping[str, Any]) -> Setup:
    def read(name: str, reader: Callable[[str], T]) -> T | None:
        given = options[name]
        return _read(name, given if isinstance(given, str | None) else "\n".join(given) or None, reader)

    if not options["hand"]:
        raise ScopaError(_('Say which cards you hold, as in: scopa-learn hint --hand "7d 3c 1b" --table 3s'))
    numbers = {name: read(name, _number) for name in ("players", "target")}
    rules = read_rule_options(options["game"], options["rule"], **numbers)
    if options["third_pile"] and rules.sides < len(_PILES):
        raise ScopaError(_("--third-pile needs --players 3."))
    places = [read(name, read_cards) or Cards() for name in ("hand", "table", "gone", *_PILES[: rules.sides])]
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
    )


def read_doubted_move(text: str | None, view: View) -> Move | None:
    return _read("why_not", text, lambda text: read_move(text, view))


def _read(name: str, text: str | None, reader: Callable[[str], T]) -> T | None:
    try:
        return None if text is None else reader(text)
    except ScopaError as error:
        raise ScopaError(f"--{name.replace('_', '-')}: {error}") from None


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
