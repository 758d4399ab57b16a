"""The teacher sets up a tournament."""

from dataclasses import replace
from random import Random

from scopa_learn.app.pages.classroom.room import Room
from scopa_learn.app.pages.page import Page
from scopa_learn.app.rules_form import RulesForm
from scopa_learn.classroom import pairing
from scopa_learn.game import InvalidRules, Rules
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.tournament_values import Terms
from scopa_learn.widgets.component import Fields

DEALS = {"2": 2, "4": 4}


class TwoSidedRulesForm(RulesForm):
    player_counts = (2, 4)

    def _read(self, fields: Fields) -> Rules:
        rules = super()._read(fields)
        if rules.sides != 2:
            raise InvalidRules(_("A tournament game is for two players, or for two pairs."))
        return rules


class TournamentSetup(Page):
    template = "app/templates/classroom/tournament_setup.html.j2"
    most_rounds = pairing.MOST_SWISS_ROUNDS

    def __init__(self, room: Room) -> None:
        self.title, self.room = _("New tournament"), room
        earlier = room.store.tournaments.names(room.group.id)
        self.name = _("Tournament {number}").format(number=len(earlier) + 1)
        self.rules = Rules.preset("scopa")
        self.rules_form = TwoSidedRulesForm(lambda: self.rules, self._set_rules)
        self.is_swiss = self.on_devices = True
        self.same_deals = self.hints = self.chooses = False
        self.deals: int | None = 2
        self.problem = ""
        self.pupils = {pupil.id: pupil for pupil in room.store.pupils.of(room.group.id)}
        self.left_out: set[int] = set()
        self.picked: int | None = None
        self._pairs: list[pairing.Pair] = []
        self._rounds = ""  # as typed; until then it follows the number of teams
        self._changes = room.group.changes

    @property
    def playing(self) -> list[int]:
        return [pupil for pupil in self.pupils if pupil not in self.left_out]

    @property
    def has_partners(self) -> bool:
        return self.rules.players == 4

    @property
    def pairs(self) -> list[pairing.Pair]:
        playing = set(self.playing) if self.has_partners and self.chooses else set()
        return [pair for pair in self._pairs if playing.issuperset(pair)]

    @property
    def unpaired(self) -> list[int]:
        paired = {pupil for pair in self.pairs for pupil in pair}
        return [pupil for pupil in self.playing if pupil not in paired]

    @property
    def teams(self) -> int:
        return (len(self.playing) + 1) // 2 if self.has_partners else len(self.playing)

    @property
    def rounds(self) -> str:
        return self._rounds or str(min(pairing.usual_swiss_rounds(self.teams), self.most_rounds))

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
        self.name, self.problem = fields.get("name", ""), ""
        self.is_swiss = fields.get("system") == "swiss"
        if fields.get("rounds", self.rounds) != self.rounds:
            self._rounds = fields["rounds"].strip()
        if self.on_devices:  # or else these fields were not in the form
            self.same_deals, self.hints = "same_deals" in fields, "hints" in fields
            self.deals = DEALS.get(fields.get("deals", ""))
        self.on_devices = fields.get("cards") == "devices"
        self.chooses = fields.get("partners") == "chosen"
        if fields.get("partners") != "none":
            self.rules = replace(self.rules, players=4)
        else:
            self.rules = replace(
                self.rules, name=self.rules.name if self.rules.has_stock else "scopa", players=2
            )

    def toggle(self, pupil: int) -> None:
        self.left_out ^= {pupil}
        self.problem = ""

    def keep_joined(self) -> None:
        self.left_out = {pupil.id for pupil in self.pupils.values() if pupil.code is None}

    def pick(self, pupil: int) -> None:
        if self.picked is None or self.picked not in self.unpaired:
            self.picked = pupil
            return
        if self.picked != pupil:
            self._pairs = [*self.pairs, (self.picked, pupil)]
        self.picked = None

    def part(self, pupil: int) -> None:
        self._pairs = [pair for pair in self.pairs if pupil not in pair]

    def create(self, fields: Fields) -> None:
        self.edit(fields)
        most = min(self.most_rounds, max(self.round_robin_rounds, 1))
        if self.is_swiss and self.rounds not in map(str, range(1, most + 1)):
            self.problem = _("With these players, the number of rounds must be from 1 to {most}.").format(
                most=most
            )
            return
        terms = Terms(self.name, self.rules, int(self.rounds) if self.is_swiss else None)
        if self.on_devices:
            terms = replace(
                terms, on_devices=True, deals=self.deals, same_deals=self.same_deals, hints=self.hints
            )
        teams = pairing.make_teams(self.playing, terms.team_size, self.pairs, Random())
        try:
            number = self.room.store.tournaments.create(self.room.group.id, terms, teams)
        except StoreError as error:
            self.problem = str(error)
        else:
            self.room.visit.go(self.room.teacher_route("tournament", number))

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules
