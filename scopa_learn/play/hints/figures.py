"""The figures behind a hint: the best move beside one other."""

from collections.abc import Mapping

from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.game import Move, Point
from scopa_learn.i18n import _
from scopa_learn.play.hints.move_rows import MoveRow, signed
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look


def adding_up(parts: Mapping[str, float], total: float) -> dict[str, float]:
    """The parts to a tenth. Those nearest to the next tenth go there, until they add up to `total`."""
    tenths = {name: round(10 * part) for name, part in parts.items()}
    while missing := round(10 * total) - sum(tenths.values()):
        way = 1 if missing > 0 else -1
        tenths[max(tenths, key=lambda name: way * (10 * parts[name] - tenths[name]))] += way
    return {name: each / 10 for name, each in tenths.items()}


class Figures(Component):
    """The chances that decide, and each line of the score sheet. `move` defaults to the likeliest rival."""

    def __init__(self, advice: Advice, look: Look, move: Move | None) -> None:
        best = advice.options[0]
        hint = explanation(best.view, advice, move)
        self.look, self.chances = look, hint.figures
        self.rows = [MoveRow.of(advice, advice.option(each)) for each in (hint.best, hint.rival) if each]
        self._knows_piles, self._rules = advice.knows_piles, best.view.rules

    @property
    def heading(self) -> str:
        if self._rules.a_perdere:
            return _("How many points fewer you score, on average")
        return _("Your lead in points, on average")

    @property
    def outlook(self) -> list[tuple[str, list[str]]]:
        """Each line of the sheet with its points for each move, unless the piles had to be made up."""
        names = self.rows[0].option.outlook if self._knows_piles else ()
        columns = [adding_up(row.option.outlook, row.margin) for row in self.rows] if names else []
        return [
            (Point(name).label_in(self._rules), [signed(column[name]) for column in columns])
            for name in names
        ]

    @property
    def doubt(self) -> str:
        if not (doubt := round(max(row.doubt for row in self.rows), 1)):
            return ""
        return _("These are estimates: a total may be out by about {points:.1f}.").format(points=doubt)
