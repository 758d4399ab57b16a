"""What a teacher has chosen for a new tournament, kept until it is created."""

import json
from dataclasses import asdict, dataclass, field

from scopa_learn.classroom.room import Room
from scopa_learn.game import Rules
from scopa_learn.game.notation import read_rules, write_rules

SETTING = "new_tournament"  # JSON: the teacher's latest draft, with the code of its class


@dataclass
class TournamentDraft:
    name: str
    rules: Rules = field(default_factory=Rules)
    is_swiss: bool = True
    rounds: str = ""  # as typed; until then it follows the number of teams
    on_devices: bool = True
    deals: int | None = 2
    same_deals: bool = False
    hints: bool = False
    chooses: bool = False  # the pairs, which are otherwise drawn
    pairs: list[list[int]] = field(default_factory=list)
    left_out: list[int] = field(default_factory=list)


def load_draft(room: Room) -> TournamentDraft | None:
    try:
        kept = json.loads(room.store.settings()[SETTING])[room.group.code]
        return TournamentDraft(**kept | {"rules": read_rules(kept["rules"])})
    except (KeyError, ValueError, TypeError):  # only a scratch pad, which another version may have written
        return None


def keep_draft(room: Room, draft: TournamentDraft) -> None:
    kept = asdict(draft) | {"rules": write_rules(draft.rules)}
    room.store.save_setting(SETTING, json.dumps({room.group.code: kept}))


def drop_draft(room: Room) -> None:
    room.store.save_setting(SETTING, "{}")
