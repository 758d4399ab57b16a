"""How a move might go on: its first few replies, on a deal that the coach has guessed from the view."""

from dataclasses import dataclass
from itertools import accumulate

from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.explanation import Explanation
from scopa_learn.game import Cards, Move, PlayedMove, Round, Score, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.game_words import scopa_cry
from scopa_learn.widgets.narration import tell_matta
from scopa_learn.widgets.seating import Seating

LONGEST = 8  # moves; whatever comes later is told by the score


@dataclass(frozen=True, slots=True)
class TypicalLine:
    """A typical line, as the seat that is to move would see it."""

    views: tuple[View, ...]  # before the first move, and after each one that is shown
    score: Score | None  # of the whole line; None if it would rest on piles that were made up
    guessed: Cards

    @staticmethod
    def of(advice: Advice, hint: Explanation, move: Move) -> "TypicalLine":
        """The line of the hint's best move or of its rival. Both are played on the same deal."""
        option = advice.option(hint.rival or hint.best)
        view, line = option.view, option.best_line if move == hint.best else option.line
        positions = list(accumulate(line, Round.play, initial=option.deal))
        views = [position.view(view.seat) for position in positions[: LONGEST + 1]]
        length = _moves_to_show(views, hint.marked) if len(line) > LONGEST else len(line)
        is_deduced = advice.knows_piles and view.rules.players == 2 and not view.stock_size
        score = positions[-1].score() if advice.knows_piles else None
        return TypicalLine(tuple(views[: length + 1]), score, NO_CARDS if is_deduced else view.unseen)

    def tell(self, step: int, seating: Seating) -> str:
        """Move number `step`, worded so that nobody takes it for something that has happened."""
        play = self.views[step].history[-1]
        text = _wording(play, is_first=step == 1, is_own=seating.is_you(play.seat))
        told = text.format(
            name=seating.name(play.seat), card=play.move.card.name, taken=play.move.taken.names
        )
        matta = tell_matta([play.move.card, *play.move.taken], play.matta_value)
        itself = [_("It takes itself.")] * play.took_itself
        return joined(" ", [told, *matta, *itself, *[scopa_cry(seating.rules)] * play.scopa])

    def ending(self, seating: Seating) -> str:
        """Who scores what, if the line is played to the last card."""
        if not (score := self.score):
            return _("That is one way it could go.")
        sides = []
        for side in seating.sides:
            won = joined(", ", [line.label for line in score.lines if line.points[side]])
            total = joined(" ", [seating.side_name(side), score.points[side]])
            sides.append(joined("", [total, " (", won, ")"]) if won else total)
        told = _("Played to the end, this example scores: {points}.").format(points=joined("; ", sides))
        return joined(" ", [told, *tell_cappotto(score, seating)])


def tell_cappotto(score: Score, seating: Seating) -> list[str]:
    """A sentence on the side that wins the match whatever the points, if one does."""
    if score.cappotto is None:
        return []
    return [_("A cappotto wins the match: {name}.").format(name=seating.side_name(score.cappotto))]


def _moves_to_show(views: list[View], spoken_of: Cards) -> int:
    """Once round the table, and on to the last scopa or capture of a card that the hint speaks of."""
    plays = [view.history[-1] for view in views[1:]]
    telling = [
        step
        for step, play in enumerate(plays, 1)
        if play.scopa or (play.move.taken and any(c in spoken_of for c in (play.move.card, *play.move.taken)))
    ]
    return max([views[0].rules.players, *telling])


def _wording(play: PlayedMove, *, is_first: bool, is_own: bool) -> str:
    if is_own and is_first:
        return (
            _("Say you take the {taken} with the {card}.")
            if play.move.taken
            else _("Say you lay down the {card}.")
        )
    if is_own:
        return (
            _("You might take the {taken} with the {card}.")
            if play.move.taken
            else _("You might lay down the {card}.")
        )
    return (
        _("{name} might take the {taken} with the {card}.")
        if play.move.taken
        else _("{name} might lay down the {card}.")
    )
