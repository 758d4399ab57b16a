"""Scoring a pile point by point. Every question and explanation comes from the engine's score."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from scopa_learn.art import PanelRow
from scopa_learn.course.steps.quiz import Number, Question
from scopa_learn.course.steps.round_history import by_suit
from scopa_learn.course.steps.step import Explanation, LessonError, Step, Why, read_look
from scopa_learn.game import DECK, Cards, Point, Round, Rules, ScoreLine
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.pictures import card_row
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.i18n import _, joined
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.score_sheet import ScoreSheet


class ScorePile(Step):
    """Count `pile`, or compare it with `other`. `points` keeps to some lines of the score sheet."""

    def __init__(
        self,
        *,
        pile: CardsLike,
        other: CardsLike | None = None,
        scope: Sequence[int] = (0, 0),
        declared: Sequence[int] | None = None,
        points: Sequence[str] | None = None,
        rules: Rules | None = None,
        praise: Explanation = "",
        look: str | None = None,
    ) -> None:
        super().__init__("", praise=praise)
        rules, own = rules or Rules(), Cards.of(pile)
        if rules.sides != 2:
            raise LessonError(_("Piles are scored here for two sides only."))
        piles = [own, DECK.without(own) if other is None else Cards.of(other)]
        end = Round.from_cards(rules, [NO_CARDS] * rules.players, piles=piles, scope=scope, declared=declared)
        self.look, self.score = read_look(look).in_game(rules), end.score()
        self.scope, self.declared = end.scope, end.declared
        self.piles = [by_suit(cards) for cards in piles[: 1 if other is None else 2]]
        asked = [self.score[point] for point in points] if points else self.score.lines
        self.sheet = ScoreSheet(
            self.score, end.view(0), look=self.look, only=asked if points else None, match=False
        )
        with named_as(self.look):
            self.entries = [self._entry(line) for line in asked if line.question]
        if not points:
            self.entries.append(self._total())
        if not self.entries:
            raise LessonError(_("There is nothing to score."))
        self.place = 0
        for entry in self.entries:
            entry.on_try, entry.on_change = self._hear, lambda: self.on_change()

    @property
    def entry(self) -> Question | Number:
        return self.entries[self.place]

    @property
    def moment(self) -> Hashable:
        return self.place, self.done

    @property
    def task(self) -> str:
        return _("The score sheet") if self.done else self.entry.task

    @property
    def message(self) -> Message:
        if self.done and self.praise.text:
            return Message(self.praise.text, "success")
        # The word on the last answer stays until this one has its own.
        previous = self.entries[max(self.place - 1, 0)]
        return self.entry.verdict or previous.verdict or self.entry.message

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    def still_rows(self) -> list[PanelRow]:
        names = _("Your pile"), _("Their pile")
        return [card_row(name, pile, self.look) for name, pile in zip(names, self.piles, strict=False)]

    def hint(self) -> None:
        self.entry.hint()

    def saved(self) -> list[str]:
        return [action for entry in self.entries for action in entry.saved()]

    def restore(self, saved: list[str]) -> None:
        for action in saved:
            self.entry.restore([action])

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        if outcome.finishes and self.entry is not self.entries[-1]:
            self.place += 1
        else:
            self._report(outcome, answer and answer._replace(part=self.place))

    def _entry(self, line: ScoreLine) -> Question | Number:
        count = self._count(line) if len(self.piles) == 1 else None
        return count or self._who(line)

    def _count(self, line: ScoreLine) -> Number | None:
        """A question about the count of the learner's own pile, for the lines that have one."""
        count, cards = line.counts[0], line.cards[0]
        if line.label != line.point.label:  # these questions have Scopa's words
            return None
        if line.point is Point.CARDS:
            ask = _("How many cards are in your pile?")
            how = Why(_("Count one suit at a time, and add them up."))
        elif line.point is Point.COINS:
            ask, how = _("How many coins are in your pile?"), Why(_("Count the marked cards."), mark=cards)
        elif line.is_by_suit:
            text = _("The best card of each suit is marked. They count {values}.")
            values = " + ".join(str(PRIMIERA_VALUES[card.value]) for card in cards)
            ask, how = _("What is your primiera total?"), Why(text.format(values=values), mark=cards)
        else:
            return None
        if count is None:
            return None
        return Number(ask=ask, answer=count, hints=how, otherwise=how, praise=self._outcome(line))

    def _who(self, line: ScoreLine) -> Question:
        names = [
            _("You"),
            _("Your opponent") if self.sheet.rules.players == 2 else _("Opponents"),
            _("Nobody"),
        ]
        winner = next((side for side, points in enumerate(line.points) if points), -1)
        counted = () if line.point is Point.CARDS else [card for cards in line.cards for card in cards]
        why = Why(self._outcome(line), mark=counted)
        question = Question(
            ask=line.question,
            answer=names[winner],
            wrong={name: why for name in names if name != names[winner]},
            hints=Why(line.why, mark=counted),
            praise=why.text,
        )
        question.order = names
        return question

    def _outcome(self, line: ScoreLine) -> str:
        if not any(line.points):
            return line.why
        return joined(
            " ", [line.why, _("You score it.") if line.points[0] else _("The other side scores it.")]
        )

    def _total(self) -> Number:
        won = [line.label + f" {line.points[0]}" for line in self.score.lines if line.points[0]]
        how = (
            _("Add up what you won: {points}.").format(points=joined(", ", won))
            if won
            else _("You won none of the points.")
        )
        total, sweeps = self.score.points[0], self.scope[0]
        reminder = _("Each {scopa} is a point too.").format(scopa=self.rules.scopa_name)
        return Number(
            ask=_("How many points do you score in all?"),
            answer=total,
            hints=how,
            otherwise=how,
            wrong={total - sweeps: reminder} if sweeps else None,
        )
