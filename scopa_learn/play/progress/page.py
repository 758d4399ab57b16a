"""The progress page: points lost a round, over time and by idea."""

from dataclasses import dataclass
from itertools import chain
from math import ceil
from statistics import fmean

from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.game import Cards, Move, Rules, View, read_round
from scopa_learn.game.house_rules import added_to, in_force
from scopa_learn.game.notation import write_rules
from scopa_learn.i18n import _, decimal, joined, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.play.progress.evidence import FEWEST_FOR_IDEA, FEWEST_FOR_TREND
from scopa_learn.play.progress.remedies import Remedy, remedy
from scopa_learn.play.progress.track_record import TrackRecord
from scopa_learn.puzzles import THEMES
from scopa_learn.store.games.grades import Slip
from scopa_learn.store.memory import OWN_MISTAKE

EXAMPLES = 2  # of each idea


@dataclass(frozen=True, slots=True)
class SlipExample:
    slip: Slip
    view: View
    move: Move
    best: Move | None  # kept back while the learner is due to find it

    @property
    def face_up(self) -> Cards:
        """The declared cards of the others."""
        return Cards.of(chain(*self.view.face_up)).without(self.view.hand)


@dataclass(frozen=True, slots=True)
class IdeaRow:
    idea: Idea
    lost: float  # a round
    slips: int
    remedy: Remedy
    examples: list[SlipExample]


class PlayProgressPage(Page):
    """Shows the game whose `address_of` is `chosen`, or else the last that was played."""

    awaits_grades, cover = True, Cards.in_order("1s 7d 10c")
    drills, themes, fewest_for_trend = DRILLS, THEMES, FEWEST_FOR_TREND

    def __init__(self, learner: Learner, lesson_titles: dict[str, str], chosen: str) -> None:
        self.title, self._look, self.lesson_titles = _("Your progress"), learner.look, lesson_titles
        self._store, self._chosen = learner.store, chosen
        self.follow_grades()

    def follow_grades(self) -> bool:
        grades = self._store.grades
        graded, self.waiting = grades.rounds(), len(grades.waiting())
        chosen = (rules for rules in TrackRecord(graded).games if self.address_of(rules) == self._chosen)
        self.record = record = TrackRecord(graded, next(chosen, None))
        self.look = self._look.in_game(record.rules)
        recent = {(each.game_id, each.number) for each in record.recent}
        slips = grades.slips_in({game_id for game_id, _number in recent})
        slips = [slip for slip in slips if (slip.game_id, slip.number) in recent and round(slip.cost, 1)]
        self._has_second_thoughts = not all(slip.stands for slip in slips)
        self.due = {item for item in ReviewSchedule(self._store).due() if item.kind == OWN_MISTAKE}
        rows = (self._row(idea, found) for idea in Idea if (found := [s for s in slips if s.idea == idea]))
        self.ideas = sorted(rows, key=lambda row: -row.lost)
        return True

    @property
    def average(self) -> float:
        return fmean(each.rate for each in self.record.rounds)

    @property
    def reckoning(self) -> str:
        """Why `average` is not what the reviews of its rounds show. Empty if it is."""
        rounds, sentences = self.record.rounds, []
        own, helped = sum(each.own for each in rounds), sum(each.helped for each in rounds)
        if helped and (lost := fmean(sum(each.costs.values()) for each in rounds)):
            text = _(
                "You made {own} of {all} choices without help, and they cost {points} a round. "
                "This figure scales that up to all {all}, so a review shows another."
            )
            sentences.append(text.format(own=own, all=own + helped, points=decimal(lost)))
        if self._has_second_thoughts:
            sentences.append(_("A move that you took back counts here, but not in a review."))
        return joined(" ", sentences)

    @property
    def levels(self) -> range:
        """The points at which the chart is ruled. No bar passes the last."""
        highest = ceil(max(2.0, *(each.rate for each in self.record.rounds)))
        step = ceil(highest / 4)
        return range(0, highest + step, step)

    @property
    def trend(self) -> str:
        """What can be said of the chart."""
        if (missing := FEWEST_FOR_TREND - len(self.record.rounds)) > 0:
            return ngettext(
                "Play {count} more round, and the coach will start looking for a trend.",
                "Play {count} more rounds, and the coach will start looking for a trend.",
                missing,
            ).format(count=missing)
        if (trend := self.record.trend) is None:
            return _("No clear trend so far: ups and downs like these can be chance.")
        if trend.later < trend.earlier:
            text = _("You are improving: from {earlier} points lost a round to {later}.")
        else:
            text = _("You have been losing more lately: from {earlier} points a round to {later}.")
        return text.format(earlier=decimal(trend.earlier), later=decimal(trend.later))

    @property
    def weakness(self) -> str:
        """What can be said of the ideas."""
        if idea := self.record.weakest:
            return _("One idea costs you clearly more than the others: {idea}.").format(idea=idea.label)
        if len(self.record.recent) < FEWEST_FOR_IDEA:
            return _("It is too soon to name a weak spot, but each slip has something to teach.")
        return _("No idea stands out as your weak spot: this order can be chance.")

    @staticmethod
    def address_of(rules: Rules) -> str:
        return write_rules(rules).replace(" ", ",")

    @staticmethod
    def name_of(rules: Rules) -> str:
        """The game, with whatever sets it apart from its preset."""
        usual = Rules.preset(rules.name)
        names = [rules.title, *(_(rule.in_words_of(rules).title) for rule in added_to(rules))]
        if rules.players != usual.players:
            names.append(_("{count} players").format(count=rules.players))
        if any(rule not in in_force(rules) for rule in in_force(usual)):
            names.append(_("House rules"))
        return joined(" · ", names)

    def _row(self, idea: Idea, slips: list[Slip]) -> IdeaRow:
        lost, examples = fmean(self.record.by_idea[idea]), list(map(self._example, slips[:EXAMPLES]))
        return IdeaRow(idea, lost, len(slips), remedy(idea, self.record.rules), examples)

    def _example(self, slip: Slip) -> SlipExample:
        at, best = read_round(slip.position), None if slip.item in self.due else Move.of(slip.best)
        return SlipExample(slip, at.view(at.turn), Move.of(slip.move), best)
