"""The score sheet of a real round, where the sides have names of their own."""

from scopa_learn.game import Round
from scopa_learn.game.cards import rank_name
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.play.scorekeeper.tally import RoundCount, Tally
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.seating import Seating


class _NamedSides(Seating):
    """A seating whose `names` are those of the sides."""

    def side_name(self, side: int) -> str:
        return self.names[side]


class CountSheet(ScoreSheet):
    """The score sheet of `count`, the round that follows those of `tally`."""

    def __init__(self, tally: Tally, count: RoundCount, look: Look) -> None:
        ended = Round.from_cards(
            tally.rules, [""] * tally.rules.players, piles=count.piles, scope=count.scope
        )
        seating = _NamedSides(tally.rules, 0, tally.names)
        super().__init__(ended.view(0, tally.totals), ended.score(), look, seating=seating)
        self.number = len(tally.rounds) + 1

    @property
    def primiera_values(self) -> str:
        return ", ".join(f"{rank_name(value)}\xa0=\xa0{worth}" for value, worth in PRIMIERA_VALUES.items())
