"""The reasons for a move that a complete search has judged. The prover hands its findings over."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scopa_learn.coach.reasons.causes.safety import why_safe
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import ALLOWS, SECURES, SURE, Topic
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move, Point, Rules, captures
from scopa_learn.game.captures import legal_moves, sweepers
from scopa_learn.game.public import PublicRound
from scopa_learn.game.races import Races
from scopa_learn.game.scoring import bonuses, margin, score, score_rules


class Moment(NamedTuple):
    """A position in the search, as the solver knows it."""

    public: PublicRound
    playable: Cards  # every card that the seat to play may hold
    usable: Cards  # the solver's hand, or nothing once the goal allows them no further turn


class Defeat(NamedTuple):
    """A line in which a wrong move misses the goal."""

    moves: Sequence[Move]
    moments: Sequence[Moment]  # before each of them, and after the last
    shortfall: int  # how many points it ends below a margin that is the goal


@dataclass(frozen=True, slots=True, kw_only=True)
class Proved:
    """What a search has found out about one right move of the solver's, beside at least one wrong one."""

    rules: Rules
    seat: int
    # The goal is a margin if `counts_points`, or else to win or to defend `point`, or else to capture last.
    counts_points: bool
    point: Point | None
    is_defence: bool
    has_deadline: bool

    move: Move
    is_settled: bool  # whether the goal is reached with that move
    after: Mapping[Move, Moment]  # for every legal move
    answers: Sequence[Move]  # every right move
    next_turns: Sequence[tuple[Cards, set[Move]]]  # each table that the solver may meet, with its answers
    tempting: Move  # the wrong move that looks best
    loss: int | None  # what that costs in points, where every card is known
    defeat: Callable[[], Defeat]  # of that move; it takes a search of its own
    endings: Sequence[PublicRound] = ()  # of best play after `move` and after `tempting`, if they are known

    def is_opposed(self, moment: Moment) -> bool:
        """Whether an opponent is to play."""
        now = moment.public
        return not now.is_over and self.rules.side_of(now.turn) != self.rules.side_of(self.seat)

    def sweepers(self, moment: Moment) -> Cards:
        """The cards with which an opponent who is to play might score a scopa."""
        now, cards = moment.public, moment.playable if self.is_opposed(moment) else ()
        last_card = sum(now.hand_sizes) + now.stock_size == 1
        return sweepers(self.rules, cards, now.table, last_card=last_card, matta_value=now.matta_value)


def settled(races: Races, taker: int, move: Move, points: Iterable[Point], side: int) -> Iterator[Reason]:
    """Those of `points` that a capture by the side `taker` makes certain, as `side` sees it."""
    after = races.after(taker, move.won)
    for point in points:
        if races.sure(point) is None and after.sure(point) == taker:
            stance = SECURES if taker == side else ALLOWS
            yield Reason(SURE.get(point, Topic.SETTEBELLO), stance, rules=races.rules)


def merits(proved: Proved) -> Iterator[Reason]:
    """What sets the right move apart, then what is wrong with the most tempting other one."""
    matta_value = proved.after[proved.move].public.matta_value
    return (replace(each, rules=proved.rules, matta_value=matta_value) for each in _merits(proved))


def _merits(proved: Proved) -> Iterator[Reason]:
    after = proved.after[proved.move]
    if proved.point is Point.SCOPE and not proved.is_defence and not proved.is_settled:
        yield Reason(Topic.SCOPA, SECURES)
    if after.public.table and proved.is_opposed(after) and not proved.sweepers(after):
        wrong = (moment for move, moment in proved.after.items() if move not in proved.answers)
        if _avoids_scope(proved) or (proved.counts_points and any(map(proved.sweepers, wrong))):
            yield why_safe(proved.rules, after.public.table, SECURES, after.public.matta_value)
    if proved.next_turns and not proved.rules.a_perdere:
        yield from filter(None, [_safe_card(proved) if proved.is_defence else _coming_capture(proved)])
    yield _other_answers(proved)
    if drawback := _at_once(proved) or _later(proved):
        yield drawback
    if proved.endings:
        yield _difference(proved)


def _avoids_scope(proved: Proved) -> bool:
    return proved.point is Point.SCOPE and proved.is_defence


def _other_answers(proved: Proved) -> Reason:
    others = [move for move in proved.answers if move != proved.move]
    if len(others) == 1 and others[0].card != proved.move.card:
        return Reason(Topic.CLOSE_CALL, SECURES, card=others[0].card)
    return Reason(Topic.ABOUT_EQUAL if others else Topic.ONLY_MOVE, SECURES, count=len(others))


# What the solver can count on at their next turn


def _coming_capture(proved: Proved) -> Reason | None:
    takes = [{move for move in answers if move.taken} for _table, answers in proved.next_turns]
    if move := min(set.intersection(*takes), key=lambda move: (move.card, move.taken[::-1]), default=None):
        coming = move.taken.without(proved.after[proved.move].public.table)
        return Reason(
            Topic.SET_UP if coming else Topic.CAN_WAIT, SECURES, coming or move.taken, card=move.card
        )
    if proved.point is Point.SCOPE or not all(takes):  # that a scopa will follow has been said
        return None
    return Reason(Topic.SAVED_CAPTURE, SECURES, card=_card_in_all(takes))


def _safe_card(proved: Proved) -> Reason | None:
    tables, answers = zip(*proved.next_turns, strict=True)
    card = _card_in_all(answers)
    if card and proved.point is Point.SETTEBELLO and all(SETTEBELLO in table for table in tables):
        return Reason(Topic.OPEN_SETTEBELLO, SECURES, card=card)
    return Reason(Topic.SAFE_CARD, SECURES, card=card) if all(answers) else None


def _card_in_all(groups: Iterable[set[Move]]) -> Card | None:
    return min(set.intersection(*({move.card for move in moves} for moves in groups)), default=None)


# What goes wrong after the tempting move


def _at_once(proved: Proved) -> Reason | None:
    after, instead = proved.after[proved.tempting], proved.tempting
    if proved.loss is not None:
        return Reason(Topic.SOLVED, ALLOWS, count=proved.loss, instead=instead)
    if _avoids_scope(proved) and (cards := proved.sweepers(after)):
        return Reason(Topic.SWEEP, ALLOWS, card=cards[0], instead=instead)
    if proved.point is Point.SETTEBELLO and proved.is_opposed(after):
        replies = legal_moves(proved.rules, after.playable, after.public.table, after.public.matta_value)
        if takes := [reply for reply in replies if SETTEBELLO in reply.taken]:
            worst = max(takes, key=lambda reply: reply.taken == after.public.table)
            return Reason(Topic.OPEN_SETTEBELLO, ALLOWS, card=worst.card, instead=instead)
    return None


def _difference(proved: Proved) -> Reason:
    """The line of the score sheet that suffers most, and whether the last capture is lost too."""
    rules, side = proved.rules, proved.rules.side_of(proved.seat)
    right, wrong = (
        {line.point: margin(rules, line.points, side) for line in score(rules, end.piles, end.scope).lines}
        for end in proved.endings
    )
    loses_last = [end.last_capture == side for end in proved.endings] == [True, False]
    point = max(right, key=lambda point: right[point] - wrong[point])
    return Reason(Topic.LOST_ENDING if loses_last else Topic.LOST_POINT, ALLOWS, point=point)


def _later(proved: Proved) -> Reason | None:
    """The telling moment of the line that defeats the move."""
    (moves, moments, shortfall), instead = proved.defeat(), proved.tempting

    def capture(topic: Topic, move: Move) -> Reason:
        return Reason(topic, ALLOWS, move.taken, card=move.card, instead=instead)

    if not moves:
        return None
    if proved.counts_points:
        return Reason(Topic.ENDING, ALLOWS, count=shortfall, instead=instead)
    if _avoids_scope(proved):
        if faced := [each.public.table for each in moments[:-1] if each.public.turn == proved.seat]:
            return Reason(Topic.SAFE_CARD, ALLOWS, faced[-1], instead=instead)
        return capture(Topic.LATER_SWEEP, moves[-1])
    theirs = [place for place, move in enumerate(moves) if move.taken and proved.is_opposed(moments[place])]
    for place in theirs:
        if any(card in moves[place].won for card in _at_stake(proved)):
            return capture(Topic.OPEN_CAPTURES, moves[place])
    end, side = moments[-1].public, proved.rules.side_of(proved.seat)
    if end.is_over and end.last_capture != side and proved.point is not Point.SCOPE:
        lost = Topic.LAST_CAPTURE
        return capture(lost, moves[theirs[-1]]) if theirs else Reason(lost, ALLOWS, instead=instead)
    for place in theirs:
        if _takers(proved.rules, moments[place]) - _takers(proved.rules, moments[place + 1]):
            return capture(Topic.SAVED_CAPTURE, moves[place])
    return None


def _at_stake(proved: Proved) -> Sequence[Card]:
    """The cards whose loss tells. Against a deadline, a race is lost by what the solver fails to take."""
    if proved.has_deadline and proved.point not in bonuses(proved.rules):
        return ()
    if proved.point is Point.PRIMIERA:
        return DECK.of_value(7) + DECK.of_value(6)
    line = score_rules(proved.rules).get(proved.point) if proved.point else None
    return line.cards if line and proved.point is not Point.CARDS else ()


def _takers(rules: Rules, moment: Moment) -> set[Card]:
    now = moment.public
    return {card for card in moment.usable if captures(rules, card, now.table, now.matta_value)}
