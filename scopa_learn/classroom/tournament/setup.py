"""The teacher sets up a tournament."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tournament import pairing
from scopa_learn.game import InvalidRules, Rules
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.pages.rules_form import RulesForm
from scopa_learn.store import StoreError
from scopa_learn.store.tournaments.tournament import Terms
from scopa_learn.widgets.component import Fields

NEW_TOURNAMENT = "new_tournament"  # the kind of draft. Its key is the class's code.
DEALS = {"2": 2, "4": 4}


@dataclass
class TournamentDraft:
    """What the teacher has chosen, which is kept until the tournament is created."""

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

    @staticmethod
    def read(kept: dict[str, Any]) -> TournamentDraft:
        return replace(TournamentDraft(**kept), rules=read_rules(kept["rules"]))


class TwoSidedRulesForm(RulesForm):
    player_counts = (2, 4)

    def _read(self, fields: Fields) -> Rules:
        rules = super()._read(fields)
        if rules.sides != 2:
            raise InvalidRules(_("A tournament game is for two players, or for two pairs."))
        return rules


class TournamentSetup(Page):
    most_rounds = pairing.MOST_SWISS_ROUNDS

    def __init__(self, room: Room) -> None:
        self.title, self.room = _("New tournament"), room
        earlier = room.store.tournaments.names(room.group.id)
        name = _("Tournament {number}").format(number=len(earlier) + 1)
        self.draft = room.store.drafts.load(
            NEW_TOURNAMENT, TournamentDraft.read, room.group.code
        ) or TournamentDraft(name)
        self.rules_form = TwoSidedRulesForm(lambda: self.draft.rules, self._set_rules)
        self.problem = ""
        self.pupils = {pupil.id: pupil for pupil in room.store.pupils.of(room.group.id)}
        self.picked: int | None = None
        self._changes = room.group.changes

    @property
    def playing(self) -> list[int]:
        return [pupil for pupil in self.pupils if pupil not in self.draft.left_out]

    @property
    def has_partners(self) -> bool:
        return self.draft.rules.players == 4

    @property
    def pairs(self) -> list[pairing.Pair]:
        playing = set(self.playing) if self.has_partners and self.draft.chooses else set()
        return [(first, second) for first, second in self.draft.pairs if playing >= {first, second}]

    @property
    def unpaired(self) -> list[int]:
        paired = {pupil for pair in self.pairs for pupil in pair}
        return [pupil for pupil in self.playing if pupil not in paired]

    @property
    def teams(self) -> int:
        return (len(self.playing) + 1) // 2 if self.has_partners else len(self.playing)

    @property
    def rounds(self) -> str:
        return self.draft.rounds or str(min(pairing.usual_swiss_rounds(self.teams), self.most_rounds))

    @property
    def round_robin_rounds(self) -> int:
        return pairing.round_robin_rounds(self.teams)

    def tick(self) -> bool:
        if self._changes == self.room.group.changes:
            return False
        before = self.pupils
        self.pupils = {pupil.id: pupil for pupil in self.room.store.pupils.of(self.room.group.id)}
        self._changes = self.room.group.changes
        return self.pupils != before

    def edit(self, fields: Fields) -> None:
        draft = self.draft
        draft.name, self.problem = fields.get("name", ""), ""
        draft.is_swiss = fields.get("system") == "swiss"
        if fields.get("rounds", self.rounds) != self.rounds:
            draft.rounds = fields["rounds"].strip()
        if draft.on_devices:  # or else these fields were not in the form
            draft.same_deals, draft.hints = "same_deals" in fields, "hints" in fields
            draft.deals = DEALS.get(fields.get("deals", ""))
        draft.on_devices = fields.get("cards") == "devices"
        draft.chooses = fields.get("partners") == "chosen"
        if fields.get("partners") != "none":
            draft.rules = replace(draft.rules, players=4)
        else:
            draft.rules = replace(
                draft.rules, name=draft.rules.name if draft.rules.has_stock else "scopa", players=2
            )
        self._keep()

    def type_name(self, fields: Fields) -> None:
        self.draft.name = fields.get("name", "")
        self._keep()

    def toggle(self, pupil: int) -> None:
        self.draft.left_out = list({*self.draft.left_out} ^ {pupil})
        self.problem = ""
        self._keep()

    def keep_joined(self) -> None:
        self.draft.left_out = [pupil.id for pupil in self.pupils.values() if pupil.code is None]
        self._keep()

    def pick(self, pupil: int) -> None:
        if self.picked is None or self.picked not in self.unpaired:
            self.picked = pupil
            return
        if self.picked != pupil:
            self.draft.pairs = [*map(list, self.pairs), [self.picked, pupil]]
            self._keep()
        self.picked = None

    def part(self, pupil: int) -> None:
        self.draft.pairs = [list(pair) for pair in self.pairs if pupil not in pair]
        self._keep()

    def create(self, fields: Fields) -> None:
        self.edit(fields)
        draft = self.draft
        most = min(self.most_rounds, max(self.round_robin_rounds, 1))
        if draft.is_swiss and self.rounds not in map(str, range(1, most + 1)):
            self.problem = _("With these players, the number of rounds must be from 1 to {most}.").format(
                most=most
            )
            return
        terms = Terms(draft.name, draft.rules, int(self.rounds) if draft.is_swiss else None)
        if draft.on_devices:
            terms = replace(
                terms, on_devices=True, deals=draft.deals, same_deals=draft.same_deals, hints=draft.hints
            )
        teams = pairing.make_teams(self.playing, terms.team_size, self.pairs, Random())
        try:
            number = self.room.store.tournaments.create(self.room.group.id, terms, teams)
        except StoreError as error:
            self.problem = str(error)
        else:
            self.room.store.drafts.drop(NEW_TOURNAMENT, self.room.group.code)
            self.room.visit.go(self.room.teacher_route("tournament", number))

    def _set_rules(self, rules: Rules) -> None:
        self.draft.rules = rules
        self._keep()

    def _keep(self) -> None:
        with suppress(StoreError):  # the form still holds it all, and creating the tournament will explain
            kept = asdict(self.draft) | {"rules": write_rules(self.draft.rules)}
            self.room.store.drafts.keep(NEW_TOURNAMENT, kept, self.room.group.code)
