"""The score sheet of a real round, where the sides have names of their own."""

from scopa_learn.game import Round
from scopa_learn.game.cards import rank_name
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.play.scorekeeper.tally import RoundCount, Tally
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.score_sheet import ScoreSheet


class CountSheet(ScoreSheet):
    """The score sheet of `count`, the round that follows those of `tally`."""

    def __init__(self, tally: Tally, count: RoundCount, look: Look) -> None:
        ended = Round.from_cards(tally.rules, [""] * tally.rules.players)
        super().__init__(tally.score(count), ended.view(0, tally.totals), look=look, names=tally.names)
        self.number = len(tally.rounds) + 1

    @property
    def primiera_values(self) -> str:
        return ", ".join(f"{rank_name(value)}\xa0=\xa0{worth}" for value, worth in PRIMIERA_VALUES.items())
