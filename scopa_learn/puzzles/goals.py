"""What a puzzle asks for."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.game import Point, Rules, UnreadableNotation
from scopa_learn.game.words import quoted
from scopa_learn.i18n import N_, _, joined, ngettext

MOST_TURNS = 5
_LONGEST_TEXT = 200
_A_SCOPA = N_("a scopa")


class Aim(StrEnum):
    """The kinds of goal. Each value is the goal as a pack writes it."""

    BEST = "best"  # the prover turns it into the best margin; on a simulated puzzle it stays
    MARGIN = "margin"
    SWEEP = "sweep"
    NO_SWEEP = "no sweep"
    SETTEBELLO = "settebello"
    SAVE_SETTEBELLO = "save settebello"
    PRIMIERA = "primiera"
    COINS = "coins"
    CARDS = "cards"
    PICCOLA = "piccola"
    GRANDE = "grande"
    LAST_CAPTURE = "last capture"


POINTS = {
    Aim.SETTEBELLO: Point.SETTEBELLO,
    Aim.PRIMIERA: Point.PRIMIERA,
    Aim.COINS: Point.COINS,
    Aim.CARDS: Point.CARDS,
    Aim.PICCOLA: Point.PICCOLA,
    Aim.GRANDE: Point.GRANDE,
}
# The line of the score sheet that a goal is about.
POINT_OF = POINTS | {Aim.SWEEP: Point.SCOPE, Aim.NO_SWEEP: Point.SCOPE, Aim.SAVE_SETTEBELLO: Point.SETTEBELLO}
RACES = frozenset([Aim.PRIMIERA, Aim.COINS, Aim.CARDS])  # won by comparing the piles
DEFENSIVE = frozenset([Aim.NO_SWEEP, Aim.SAVE_SETTEBELLO])
WHOLE_ROUND = frozenset([Aim.BEST, Aim.MARGIN, Aim.LAST_CAPTURE])


@dataclass(frozen=True, slots=True, repr=False)
class Goal:
    """What the solver must do, within so many `turns` or else by the end of the round.

    A turn is one card of the solver's and the replies to it.
    """

    aim: Aim
    margin: int = 0
    turns: int | None = None

    def __post_init__(self) -> None:
        if self.turns is not None and self.aim in WHOLE_ROUND:
            message = _("The goal {goal} is settled when the round ends, so it takes no number of turns.")
            raise UnreadableNotation(message.format(goal=quoted(self.aim)))
        if self.turns is not None and not 1 <= self.turns <= MOST_TURNS:
            raise UnreadableNotation(_("A goal allows from 1 to {most} turns.").format(most=MOST_TURNS))

    @staticmethod
    def of(goal: Goal | str) -> Goal:
        """The goal itself, or the one that text such as "margin >= 2" or "sweep in 2" names."""
        if isinstance(goal, Goal):
            return goal
        text = _plain(str(goal)) if len(str(goal)) <= _LONGEST_TEXT else ""
        if found := re.fullmatch(r"margin ?>= ?([+-]?[0-9]{1,2})", text):
            return Goal(Aim.MARGIN, margin=int(found[1]))
        found = re.fullmatch(r"(.+?)(?: (?:in|within|for) ([0-9]{1,3})(?: turns?| moves?)?)?", text)
        if found and (aim := _SPELLINGS.get(re.sub("[-_]", " ", found[1]))):
            return Goal(aim, turns=int(found[2]) if found[2] else None)
        known = ["margin >= 2" if aim is Aim.MARGIN else aim for aim in Aim]
        message = _('{text} is not a goal. Write one of: {known}. To limit the turns, write "sweep in 2".')
        raise UnreadableNotation(message.format(text=quoted(str(goal)), known=", ".join(known)))

    def sentence(self, rules: Rules) -> str:
        """The task, as the learner reads it."""
        if self.aim is Aim.MARGIN:
            return _margin_sentence(self.margin, rules)
        is_early = self.turns and self.aim in RACES
        task = self.fill(_EARLY_TASK if is_early else _TASKS[self.aim], rules)
        if self.turns is None:
            return task
        if self.aim in DEFENSIVE:
            limit = ngettext("Hold out for {count} turn.", "Hold out for {count} turns.", self.turns)
        else:
            limit = ngettext("You have {count} turn.", "You have {count} turns.", self.turns)
        return task + " " + limit.format(count=self.turns)

    def fill(self, text: str, rules: Rules) -> str:
        """`text` with this game's words for the goal's {point}, for {scopa} and for {a_scopa}."""
        point = POINT_OF[self.aim].phrase_in(rules) if self.aim in POINT_OF else ""
        return text.format(point=point, scopa=rules.scopa_name, a_scopa=_(rules.own_words(_A_SCOPA)))

    def __str__(self) -> str:
        if self.aim is Aim.MARGIN:
            return f"margin >= {self.margin}"
        return f"{self.aim} in {self.turns}" if self.turns else str(self.aim)

    def __repr__(self) -> str:
        return f'Goal.of("{self}")'


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("≥", ">=").replace("\N{MINUS SIGN}", "-")
    words = "".join(letter for letter in text if unicodedata.category(letter) != "Cf").split()
    return " ".join(word for word in words if word != "the")


def _margin_sentence(margin: int, rules: Rules) -> str:
    size = abs(margin)
    if margin > 0:
        task = ngettext(
            "Win the round by at least {count} point.", "Win the round by at least {count} points.", size
        )
    elif margin < 0:
        task = ngettext(
            "Lose the round by no more than {count} point.",
            "Lose the round by no more than {count} points.",
            size,
        )
    else:
        task = _("Do not lose the round.")
    parts = [task.format(count=size)]
    if rules.a_perdere:
        parts.append(_("Points count against you: the fewest win."))
    if rules.sides > 2:
        parts.append(_("You are measured against the opponent who does best."))
    return joined(" ", parts)


_SPELLINGS = {str(aim): aim for aim in Aim} | {
    "margin": Aim.BEST,
    "best margin": Aim.BEST,
    "best move": Aim.BEST,
    "scopa": Aim.SWEEP,
    "no scopa": Aim.NO_SWEEP,
    "no sweep against": Aim.NO_SWEEP,
    "escoba": Aim.SWEEP,
    "chkobba": Aim.SWEEP,
    "no escoba": Aim.NO_SWEEP,
    "no chkobba": Aim.NO_SWEEP,
    "setenta": Aim.PRIMIERA,
    "bermila": Aim.PRIMIERA,
    "siete de oros": Aim.SETTEBELLO,
    "el haya": Aim.SETTEBELLO,
    "oros": Aim.COINS,
    "diamonds": Aim.COINS,
    "denari": Aim.COINS,
    "carte": Aim.CARDS,
    "score a scopa": Aim.SWEEP,
    "give away no scopa": Aim.NO_SWEEP,
    "make last capture": Aim.LAST_CAPTURE,
    **{f"win {aim}": aim for aim in POINTS},
}
_TASKS = {
    Aim.BEST: _("Find the best move."),
    Aim.SWEEP: _("Score {a_scopa}."),
    Aim.NO_SWEEP: _("Give away no {scopa}."),
    Aim.SAVE_SETTEBELLO: _("Let no opponent take {point}."),
    Aim.LAST_CAPTURE: _("Make the last capture of the round."),
    **dict.fromkeys(POINTS, _("Win {point}.")),
}
_EARLY_TASK = _("Capture enough to win {point}, whoever takes the rest.")
