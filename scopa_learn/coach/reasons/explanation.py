"""A hint: why the best move beats the one that a learner has in mind, in words, figures and marks."""

from collections.abc import Iterator
from dataclasses import dataclass

from scopa_learn.coach.reasons.comparing import CLEAR, SLIGHT, Duel
from scopa_learn.coach.reasons.contrast import compare
from scopa_learn.coach.reasons.deciding import cause, duel_for
from scopa_learn.coach.reasons.explain import for_best
from scopa_learn.coach.reasons.ideas import Idea, idea_of
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.reasons.reason import Reason, percent
from scopa_learn.coach.reasons.sentences.own_words import worded
from scopa_learn.game import Cards, Move, Point, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _, decimal


@dataclass(frozen=True, slots=True)
class HintFigure:
    """One measure of the best move and of its rival, ready to show."""

    label: str
    best: str
    rival: str

    def __str__(self) -> str:
        text = _("{label}: {best}, against {rival}.")
        return text.format(label=self.label, best=self.best, rival=self.rival)


@dataclass(frozen=True, slots=True)
class Explanation:
    """The words of a hint, with what goes beside them."""

    best: Move
    rival: Move | None = None
    matters: bool = False
    reasons: tuple[Reason, ...] = ()  # they follow the words that name the best move
    figures: tuple[HintFigure, ...] = ()
    marked: Cards = NO_CARDS  # the cards in sight that the words speak of
    idea: Idea | None = None  # None where the choice does not matter


def explanation(view: View, advice: Advice, move: MoveLike | None = None) -> Explanation:
    """The best move against `move`, or else against the one that a learner would most likely make."""
    chosen = advice.option(move).move if move is not None else advice.best
    rival, moves = None if chosen == advice.best else chosen, compare(view, advice)
    reasons = for_best(moves, rival)
    if not moves.others:
        return Explanation(advice.best, reasons=reasons)
    duel = duel_for(moves, rival)
    named = {card for each in reasons for card in (each.card, *each.cards, *each.table)}
    marked = Cards.of([card for card in (*view.hand, *view.table) if card in named])
    decider = cause(duel) if duel.matters else None
    # The chance of the cause's line may round alike for both moves. Then the widest gap is shown.
    figures = tuple(_figures(duel, decider)) or tuple(_figures(duel, None) if decider else ())
    idea = idea_of(view, decider) if decider else None
    return Explanation(advice.best, duel.rival.move, duel.matters, reasons, figures, marked, idea)


def _figures(duel: Duel, decider: Reason | None) -> Iterator[HintFigure]:
    """Those of the line that decides and of the price, and any risk of a scopa."""
    best, rival = duel.best, duel.rival
    if not (best.forecast and rival.forecast):
        return
    forecasts, rules = (best.forecast, rival.forecast), duel.at.rules
    risky = Point.SCOPE if best.whole_risk or rival.whole_risk else None
    first = decider.point if decider else next(iter(duel.gains), None)
    for point in filter(None, dict.fromkeys([first, duel.price, risky])):
        if point is Point.SCOPE:
            if risky:
                risks = (percent(each.whole_risk, alone=True) for each in (best, rival))
                yield HintFigure(worded(_("Risk of {a_scopa} in reply"), rules), *risks)
            if point not in duel.gaps or duel.gaps[point] * (rival.risk - best.risk) > CLEAR * SLIGHT:
                continue  # the risk says it all
            label = worded(_("Your {scope} less theirs, on average"), rules)
            leads = (round(each.scope_for.value - each.scope_against.value, 1) or 0.0 for each in forecasts)
            ours, theirs = (decimal(lead, "+.1f") for lead in leads)
        else:
            label = _("Your chance of {point}").format(point=point.phrase_in(rules))
            ours, theirs = (
                percent(each.wins[point].value, is_proved=duel.is_exact, alone=True) for each in forecasts
            )
        if ours != theirs and (duel.at.knows_piles or point is Point.SCOPE):
            yield HintFigure(label, ours, theirs)
