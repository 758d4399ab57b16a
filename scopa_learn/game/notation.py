"""Rules and whole rounds as one line of text, which is also how they are stored.

scopa napola=true | hands 1b 3c 7d / 2s 5c 9b | table 3s 4b | moves 7d:3s+4b 2s
"""

import re
from collections.abc import Iterable
from typing import Any

from scopa_learn.game.errors import UnreadableNotation
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.round import Round
from scopa_learn.game.rules import Rules
from scopa_learn.i18n import _

MAX_LENGTH = 4000
_FIELDS = (
    *("hands", "table", "stock", "piles", "scope", "turn", "last_capture"),
    *("face_up", "declared", "matta_value", "moves"),
)


def write_rules(rules: Rules) -> str:
    """The preset and the switches that differ from it, as in "scopa napola=true"."""
    return " ".join([rules.name, *(f"{switch}={value}".lower() for switch, value in rules.changes.items())])


def read_rules(text: str) -> Rules:
    name, *settings = text.lower().split() or [""]
    pairs = _unique(setting.partition("=") for setting in settings)
    return Rules.preset(name, **{switch: _value(value) for switch, value in pairs.items()})


def write_round(round_: Round) -> str:
    """The opening position and the moves made since. It shows every card: keep it from the players."""
    if not isinstance(round_, Round):
        raise TypeError(f"Expected a Round, such as match.round, not {type(round_).__name__}.")
    start = round_.opening
    moves = " ".join(str(play.move) for play in round_.history[len(start.history) :])
    values = {name: _text(value) for name, value in start.arguments().items()} | {"moves": moves}
    fields = (f"{name} {value}" for name, value in values.items() if value)
    return " | ".join([write_rules(start.rules), *fields])


def read_round(text: str) -> Round:
    """Replay what `write_round` wrote, checking every move."""
    if not isinstance(text, str):
        raise TypeError(f"Expected the text that write_round gives, not {type(text).__name__}.")
    if len(text) > MAX_LENGTH:
        raise UnreadableNotation(_("A round's record has at most {most} characters.").format(most=MAX_LENGTH))
    rules, *parts = (" ".join(part.split()) for part in text.lstrip("\ufeff").lower().split("|"))
    fields = _unique(part.partition(" ") for part in parts if part)
    if unknown := [name for name in fields if name not in _FIELDS]:
        raise UnreadableNotation(
            _("{name} is not part of a round's record.").format(name=repr(unknown[0])[:40])
        )
    round_ = Round.from_cards(
        read_rules(rules),
        hands=fields.get("hands", "").split("/"),
        table=fields.get("table", ""),
        stock=fields.get("stock", ""),
        piles=fields["piles"].split("/") if "piles" in fields else None,
        scope=list(map(_value, fields["scope"].split("/"))) if "scope" in fields else None,
        turn=_value(fields["turn"]) if "turn" in fields else None,
        last_capture=_value(fields["last_capture"]) if "last_capture" in fields else None,
        face_up=fields["face_up"].split("/") if "face_up" in fields else None,
        declared=list(map(_value, fields["declared"].split("/"))) if "declared" in fields else None,
        matta_value=_value(fields["matta_value"]) if "matta_value" in fields else PLAIN,
    )
    for move in fields.get("moves", "").split():
        round_ = round_.play(move)
    return round_


def _text(value: object) -> str:
    return " / ".join(map(str, value)) if isinstance(value, list) else str(value)


def _unique(pairs: Iterable[tuple[str, str, str]]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, _separator, value in pairs:
        if name in found:
            raise UnreadableNotation(_("{name} is given twice.").format(name=repr(name)[:40]))
        found[name] = value
    return found


def _value(text: str) -> Any:
    """A number, a truth value or a word; whoever takes it checks which it should be."""
    text = text.strip()
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else {"true": True, "false": False}.get(text, text)
