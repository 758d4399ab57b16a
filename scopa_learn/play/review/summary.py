"""Skill and luck in a round, in plain words."""

from collections import Counter

from scopa_learn.coach.grading import Grade
from scopa_learn.coach.review import PlayedRound, Review
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.play.hints.lesson_links import LessonLinks
from scopa_learn.play.hints.move_rows import GRADE_WORDS, signed
from scopa_learn.play.hints.typical_line import tell_cappotto
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.seating import Seating

EVEN_LUCK = 0.5  # points


class Summary(Component):
    """The panel "Skill and luck", shown once every move is graded."""

    def __init__(self, replay: PlayedRound, review: Review, seating: Seating) -> None:
        self.review, self.rules = review, replay.views[-1].rules
        self.lessons = LessonLinks(review.slips)
        self._seating = seating
        self._moves_missed = replay.moves_missed
        self._score = replay.positions[-1].score()

    @property
    def score(self) -> str:
        seating = self._seating
        return ", ".join(f"{seating.side_name(side)} {self._score.points[side]}" for side in seating.sides)

    @property
    def figures(self) -> list[tuple[str, str, str]]:
        """A name, what it means and its points. The last is the sum of the others."""
        review = self.review
        return [
            (_("The deal"), _("What you could expect at your first choice"), signed(review.deal)),
            (_("Your choices"), _("What better moves would have saved"), signed(-review.cost)),
            (_("Luck"), _("The unseen cards, and how the others played"), signed(review.luck)),
            (_("Result"), self.score, signed(review.margin)),
        ]

    @property
    def grades(self) -> list[tuple[Grade, str, int]]:
        counts = Counter(decision.grade for decision in self.review.decisions)
        return [(grade, GRADE_WORDS[grade], counts[grade]) for grade in Grade if counts[grade]]

    @property
    def headline(self) -> str:
        slips, count = len(self.review.slips), len(self.review.decisions)
        if not count:
            return _("You made no choice in this round, so there is nothing to grade.")
        if not slips:
            return _("Well played: the coach found no move that was clearly better than yours.")
        sound = ngettext(
            "You chose well {good} out of {count} time.", "You chose well {good} out of {count} times.", count
        )
        return sound.format(good=count - slips, count=count)

    @property
    def skill(self) -> str:
        review, sentences = self.review, [self.headline]
        if review.cost:
            sentences.append(_("Your slips cost about {points:.1f} points.").format(points=review.cost))
        if any(abs(slip.loss - slip.cost) >= 0.1 for slip in review.slips):
            sentences.append(_("The grades also count your chance of winning the match."))
        return " ".join(sentences)

    @property
    def cappotto(self) -> str:
        """That the round decided the match, whatever its points. Empty if it did not."""
        return joined(" ", tell_cappotto(self._score, self._seating))

    @property
    def absence(self) -> str:
        text = ngettext(
            "The computer made {count} move for you, which is not graded.",
            "The computer made {count} moves for you, which are not graded.",
            self._moves_missed,
        )
        return text.format(count=self._moves_missed) if self._moves_missed else ""

    @property
    def fortune(self) -> str:
        points = round(self.review.deal + self.review.luck, 1)
        if abs(points) < EVEN_LUCK:
            return _("The deal and your luck came out about even.")
        if points > 0:
            return _("The deal and your luck together gave you about {points:.1f}.").format(points=points)
        return _("The deal and your luck together cost you about {points:.1f}.").format(points=-points)
