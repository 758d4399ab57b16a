"""A live table in a class, for the tests of play at it and of what is kept afterwards."""

import re

from scopa_learn import Rules
from scopa_learn.classroom.tables import seated_player
from scopa_learn.game import DECK

SCOPA, SCOPONE = Rules(), Rules.preset("scopone")
NAMES = ["Anna Neri", "Bruno Blu", "Carla Verdi", "Dino Rossi"]


class Live:
    """A table of the first few of `NAMES`, with a clock that the test winds on."""

    def __init__(self, school, monkeypatch):
        self.school, self.tables, self.now = school, school.store.tables, 1000.0
        self.pupils = [school.join(name) for name in NAMES]
        self.clock_error = 0  # by which the time of day has been set forward
        monkeypatch.setattr(seated_player, "monotonic", lambda: self.now)
        monkeypatch.setattr(seated_player, "time", lambda: 10_000 + self.now + self.clock_error)

    def open(self, rules=SCOPA, people=2, **options):
        seats = [pupil.id for pupil in self.pupils[:people]] + [None] * (rules.players - people)
        options = {"hints": True, "rounds": 1, "seed": 7} | options
        self.id = self.tables.open(self.school.group.id, rules, seats, **options)
        return self.id

    def sit(self, *players):
        return [self.school.pupil(self.pupils[player], "class/table") for player in players]

    @property
    def game(self):
        return self.tables.play.load(self.id)

    @property
    def moves(self):
        return len(self.game.match.round.history)

    def result(self, table_id):
        return self.tables.play.load(table_id).table.result

    def first_move(self):
        return self.game.match.round.legal_moves()[0]

    def finish_round(self, by_computer=lambda match: False):
        """`by_computer` says, before each move, whether a driver makes it."""
        game = self.game
        while not game.match.round.is_over:
            driver = self._drive() if by_computer(game.match) else None
            game = self.tables.play.load(self.id, game) if driver else game
            self.tables.play.move(game, game.match.round.legal_moves()[0], driver)
            game = self.tables.play.load(self.id, game)

    def deal(self):
        driver = self._drive()
        self.tables.play.deal(self.game, driver)

    def _drive(self):
        """Take the lease for a page that sits nowhere."""
        self.tables.play.beat(self.id, -1, "page", 0, 1)
        return "page"

    def wait(self, seconds, *present):
        for _pulse in range(0, seconds, 5):
            self.now += 5
            for page in present:
                page.deliver(page.message(action=page.page.select_one("[data-pulse]")["data-pulse"]))


def cards_in(frames):
    """Every card that the HTML draws, names or holds in notation."""
    html = " ".join(frames)
    words = set(re.findall(r"[a-z0-9]+", html))
    return {card for card in DECK if str(card) in words or card.name in html}


def hidden_from(round_, seat):
    return {
        *round_.stock,
        *(card for other, hand in enumerate(round_.hands) if other != seat for card in hand),
    }
