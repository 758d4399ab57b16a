"""Choosing the game, the house rules, the target and the opponent."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from scopa_learn.game import Card, InvalidRules, Match, Rules, ScopaError, draw_for_partners
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.game.rules import PRESETS
from scopa_learn.i18n import _
from scopa_learn.pages.game_choice import GameChoice
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.opponents import OPPONENTS, usual_opponent
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields
from scopa_learn.widgets.screen import play_sound
from scopa_learn.widgets.seating import Seating

SETTING = "rules"  # those last chosen here


class NewGamePage(Page):
    opponents = OPPONENTS

    def __init__(self, learner: Learner, go: Callable[[str], None], game: str = "") -> None:
        self.title = _("New match")
        self.look = learner.look
        self._learner, self._go = learner, go
        last = None
        with suppress(StoreError):  # starting anew is the way past a damaged game
            last = learner.store.games.latest()
        self.leaves_a_match = last is not None and not last.match.is_over
        rules = last.match.rules if last else Rules()
        if rules == Rules():  # Play deals this without asking, which is no reason to forget the house rules
            with suppress(StoreError, ScopaError):
                rules = read_rules(learner.store.settings().get(SETTING) or write_rules(rules))
        self.choice = GameChoice.of(rules if game in ("", rules.name) else Rules.preset(game))
        self.opponent = usual_opponent(learner)
        self.practice = last.practice if last else True
        self.draw = False
        self.problem = ""
        self.drawn: list[tuple[str, str, Card, bool]] = []  # the place, the name, the card, and who deals

    @property
    def moment(self) -> Hashable:
        return bool(self.drawn)

    def edit(self, fields: Fields) -> None:
        self._read(fields)

    def start(self, fields: Fields) -> None:
        rules = self._read(fields)
        if rules is None:
            return
        draw = draw_for_partners(rules) if self.draw else None
        # The learner draws first, and is player 0 wherever the draw seats them.
        seat = draw.seating.index(0) if draw else 0
        match = Match.start(rules, first_dealer=rules.players - 1 - seat)
        try:
            self._learner.store.save_setting(SETTING, write_rules(rules))
            self._learner.store.games.start(match, opponent=self.opponent, practice=self.practice)
        except StoreError as error:
            self.problem = str(error)
            return
        if draw:
            self.look = self.look.in_game(rules)
            seating = Seating(rules, seat, OPPONENTS[self.opponent].names(rules, seat))
            cards, last = [draw.cards[player] for player in draw.seating], rules.players - 1
            self.drawn = [
                (seating.place(at), seating.name(at), cards[at], at == last) for at in seating.seats
            ]
        else:
            play_sound("deal")
            self._go("play")

    def _read(self, fields: Fields) -> Rules | None:
        """Take in the form. It may hold rules that cannot be played; then `problem` says why."""
        preset, opponent = fields.get("preset", ""), fields.get("opponent", "")
        if preset not in PRESETS or opponent not in OPPONENTS:
            return None
        self.choice, self.opponent = self.choice.after(fields), opponent
        self.practice, self.draw = "practice" in fields, "draw" in fields
        try:
            rules = self.choice.rules()
        except InvalidRules as error:
            self.problem = error.reason
            return None
        self.problem = ""
        return rules
