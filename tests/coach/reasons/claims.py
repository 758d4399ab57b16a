"""What each reason, contrast and nudge claims, checked by playing the moves in the readable engine."""

from collections.abc import Iterator
from dataclasses import replace

from scopa_learn import DECK, Card, Cards, Move, Round, View, score
from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.reasons.contrast import contrast, objection
from scopa_learn.coach.reasons.nudges import Nudge, nudge
from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, MISSES, NOTES, SUFFERS, Topic
from scopa_learn.game.moves import table_after
from tests.coach.played import Played
from tests.coach.reasons.measures import (
    AMOUNTS,
    DANGERS,
    PLANS,
    RACE_OF,
    RE_BELLO,
    SETTEBELLO,
    beats,
    blocked,
    bonus_gains,
    is_wanted,
    unpaired,
)
from tests.coach.reasons.nudge_claims import check_nudge

EQUAL = (Topic.ABOUT_EQUAL, Topic.CLOSE_CALL)
_NICKNAMES = {SETTEBELLO: ["settebello"], RE_BELLO: ["Re Bello"]}


class Checked:
    """Some advice and the real round behind it. Every method fails on the first untrue claim."""

    def __init__(self, round_: Round, view: View, advice: Advice) -> None:
        self.view, self.advice = view, advice
        self.moves = [Played(round_, view, advice, option) for option in advice.options]

    def reasons(self, own: Played) -> Iterator[Reason]:
        reasons, best = own.option.reasons, self.moves[0]
        assert len(set(reasons)) == len(reasons) > 0
        if own is not best:
            assert len(reasons) <= 3
            names = [best.move.card.name, *_NICKNAMES.get(best.move.card, [])]
            warning = objection(self.view, self.advice, own.move)
            assert own.move.card == best.move.card or not any(name in str(warning) for name in names)
            reasons = reasons if warning in reasons else (*reasons, warning)
            assert own.close == (reasons[0].topic in EQUAL)
            assert not own.close or all(reason.stance in (GAINS, NOTES) for reason in reasons)
        for reason in reasons:
            try:
                _check(reason, own, self.moves)
                assert own.searched or "trial" not in str(reason)
            except AssertionError as error:
                error.add_note(f"{own.before!r}\n{own.move} (best {best.move}): {reason}")
                raise
            yield reason

    def contrast(self, own: Played) -> None:
        """It is worked out from two moves alone, yet must say what the list of every move says."""
        assert contrast(self.view, self.advice, own.move) == own.option.reasons[:3]

    def nudge(self) -> Nudge:
        found = nudge(self.view, self.advice)
        try:
            check_nudge(found, self.moves)
        except AssertionError as error:
            error.add_note(f"{self.moves[0].before!r}\nbest {self.advice.best}: {found}")
            raise
        return found

    def subject(self, reason: Reason, own: Played) -> tuple[Played, int, Cards] | None:
        """What a stated chance is the chance of: that after this move, this seat holds one of these cards."""
        return _subject(reason, own, self.moves[0])


def _subject(reason: Reason, own: Played, best: Played) -> tuple[Played, int, Cards] | None:
    if reason.chance is None or reason.stance is MISSES:
        return None
    if reason.topic is Topic.PARTNER_HOLDS:
        return own, own.partner, own.unseen.of_value(reason.table[0].value)
    if reason.topic is Topic.SETTEBELLO:
        return own, own.after.turn, _spoilers(own)
    if reason.topic is Topic.RISKY_CAPTURE:
        return own, own.after.turn, own.unseen.of_value(1)
    if reason.topic is Topic.SAFER:
        return best, best.after.turn, best.sweepers
    topic = Topic.OPEN_CAPTURES if reason.topic is Topic.MULINELLO else reason.topic
    return own, own.after.turn, DANGERS[topic](own)


def _wins_settebello(move: Move) -> bool:
    return bool(move.taken) and SETTEBELLO in (move.card, *move.taken)


def _spoilers(own: Played) -> Cards:
    """The unseen cards after which no card that is kept may win the settebello."""

    def spoils(card: Card) -> bool:
        then, replies = own.holding(own.after, own.after.turn, card)
        tables = [replace(then, table=table_after(then.table, move)) for move in replies or [Move(card)]]
        moves = ([m for kept in own.kept for m in own.holding(t, own.view.seat, kept)[1]] for t in tables)
        return not all(any(map(_wins_settebello, each)) for each in moves)

    return Cards(filter(spoils, own.unseen))


def _check(reason: Reason, own: Played, everything: list[Played]) -> None:
    topic, best = reason.topic, everything[0]
    others = [other for other in everything if other is not own]
    assert topic not in RACE_OF or own.is_open(RACE_OF[topic])
    if subject := _subject(reason, own, best):
        least, most = subject[0].chance(*subject[1:])
        assert reason.chance is not None
        assert least - 1e-3 <= reason.chance <= most + 1e-3
        assert (reason.chance in (0, 1)) == (subject[0].counted_chance(*subject[1:]) in (0, 1))
    else:
        assert "%" not in str(reason)
    is_measured = topic in DANGERS or topic in PLANS or (topic in AMOUNTS and reason.stance is not NOTES)
    if not (is_measured or topic is Topic.NAPOLA_BLOCK):
        _check_remark(reason, own, best, others)
        return
    assert (reason.stance in (GAINS, MISSES)) == is_wanted(topic, own)
    if reason.stance is AVOIDS:
        assert any(_beats_if_comparable(topic, own, other) for other in others)
    elif reason.stance is MISSES or (reason.stance is SUFFERS and own is not best):
        assert beats(topic, best, own)
    _check_details(reason, best if reason.stance is MISSES else own)


def _beats_if_comparable(topic: Topic, one: Played, other: Played) -> bool:
    return (topic not in DANGERS or other.opponent_is_next) and beats(topic, one, other)


def _check_details(reason: Reason, p: Played) -> None:
    """That the cards and numbers in the sentence are those of the move that it speaks of."""
    topic = reason.topic
    if topic in PLANS:
        assert (reason.cards, reason.table) in PLANS[topic](p)
    elif topic is Topic.NAPOLA_BLOCK:
        assert reason.cards
        assert not reason.cards.without(blocked(p))
    elif topic is Topic.SWEEP:
        assert (reason.cards, reason.count, reason.table) == (p.sweepers, len(p.sweepers), p.after.table)
        assert len({card.value for card in p.sweepers}) == 1
    elif topic in DANGERS:
        if reason.table:
            assert reason.table in [move.taken for move in p.replies[7]]
            assert {card.value for card in DANGERS[topic](p)} == {7}
        assert topic is not Topic.HIDDEN_SETTEBELLO or SETTEBELLO in p.unseen
        assert topic is not Topic.OPEN_SETTEBELLO or SETTEBELLO in p.after.table
        assert topic is not Topic.OPEN_DISCARD or not p.move.taken
    elif topic in (Topic.PARIGLIO, Topic.SPARIGLIO):
        before, after = unpaired(p.before.piles), unpaired(p.after.piles)
        changed = before - after if topic is Topic.PARIGLIO else after - before
        assert {card.value for card in reason.cards} == changed
        assert bool(changed) != (reason.stance is AVOIDS)
    elif reason.stance is AVOIDS:
        assert not topic.startswith("laid") or (reason.cards[0] in p.kept and not p.move.taken)
    else:
        found = AMOUNTS[topic][1](p)
        assert found
        if isinstance(found, list):
            assert (list(reason.cards), reason.count) == (found, len(found))
        elif topic in (Topic.CARDS, Topic.NAPOLA):
            assert reason.count == found
        elif topic is Topic.BONUS:
            assert reason.count == found == bonus_gains(p)[reason.point]
        elif topic in (Topic.SURE_CARDS, Topic.SURE_COINS) and reason.stance is GAINS:
            assert reason.count == score(p.rules, p.piles)[RACE_OF[topic]].counts[p.side]


def _check_remark(reason: Reason, own: Played, best: Played, others: list[Played]) -> None:
    with_card = [other for other in others if other.move.card in reason.cards]
    worse = [other for other in others if not other.close]
    match reason.topic, reason.stance:
        case (Topic.SETTEBELLO, _):
            assert not _wins_settebello(own.move)
            assert any(_wins_settebello(other.move) for other in others)
            assert any(map(_wins_settebello, own.next_turn(reason.cards[0])))
        case (Topic.LAID_PRIZE, _):
            assert own.rules.a_perdere
            assert reason.table in [move.taken for move in own.next_turn(SETTEBELLO)]
            assert SETTEBELLO not in best.kept or not best.next_turn(SETTEBELLO)
        case (Topic.RISKY_CAPTURE, stance) if stance is not NOTES:
            for played in (own, best):
                takes_all = played.after.table in [move.taken for move in played.replies[1]]
                assert takes_all == (played is not best) or len(played.after.table) == 1
        case (Topic.TEMPTING_CAPTURE, stance) if stance is GAINS:
            assert own.rules.ace_takes_all
            assert reason.cards[0] in own.kept.of_value(1)
        case (Topic.ENDING, stance) if stance is NOTES:
            assert own.lead_after(Move(reason.cards[0], reason.table)) == own.exact_lead
        case (Topic.HIGH_TOTAL | Topic.SAFE_TOTAL, _):
            if reason.table:
                assert (reason.table, len(reason.table), own.rules.players) == (own.after.table, 2, 4)
            assert reason.count == own.after.table.total
            assert not own.sweeping(DECK.without(own.after.table))
            assert (reason.topic is Topic.HIGH_TOTAL) == (reason.count > (14 if own.rules.fifteen else 10))
            assert any(other.sweepers for other in others)
        case (Topic.SAFE_BY_COUNTING, _):
            value = reason.cards[0].value
            assert not own.unseen.of_value(value)
            assert {card.value for card in own.sweeping(DECK.without(own.after.table))} == {value}
            assert any(other.sweepers for other in others)
        case (Topic.SAFER, _):
            assert beats(Topic.SWEEP, best, own)
        case (Topic.ALL_SAFE, _):
            assert not any(each.sweepers for each in (own, *others))
        case (Topic.EARLIER_PASS, _):
            seat, card = own.after.turn, reason.cards[0]
            assert any(own.holding(then, seat, card)[1] for then, _ in own.discards_by(seat))
            cards = own.unseen.of_value(card.value)
            assert own.chance(seat, cards)[1] < own.counted_chance(seat, cards)
        case (Topic.ONLY_MOVE, _):
            assert not others
        case (Topic.TAKES_NOTHING, _):
            assert own.rules.a_perdere
            assert not own.move.taken
        case (Topic.NOTHING_TO_TAKE, _):
            assert not any(each.move.taken for each in (own, *others))
        case (Topic.PASSED_CAPTURE, _):
            assert best.move.taken
            assert not own.move.taken
            assert not own.rules.a_perdere
        case (Topic.PASSED_POINT, _):
            assert any(beats(topic, best, own) for topic in (Topic.SETTEBELLO, Topic.RE_BELLO, Topic.BONUS))
            assert not own.rules.a_perdere
        case (Topic.RISKY_CAPTURE, _):
            assert with_card
            assert not own.sweepers
            assert all(other.move.taken and other.sweepers and not other.close for other in with_card)
        case (Topic.TEMPTING_CAPTURE, _):
            assert with_card
            assert all(other.move.taken and not other.close for other in with_card)
        case (Topic.SETTLED, _):
            assert reason.point in ("primiera", "coins")
            assert not own.is_open(reason.point)
        case (Topic.SOLVED, stance) if stance is GAINS:
            assert all(other.exact_lead <= own.exact_lead for other in others)
        case (Topic.SOLVED, _):
            assert best.exact_lead - own.exact_lead == reason.count > 0
        case (Topic.ENDING, stance):
            assert reason.point
            (loser,) = with_card if stance is GAINS else [own]
            assert not loser.close
            ours, theirs = ([line[reason.point] for line in p.perfect_lines] for p in (best, loser))
            assert min(ours) > max(theirs)
        case (Topic.FOR_THE_MATCH, stance) if stance is GAINS:
            assert any(other.option.margin > own.option.margin for other in others)
        case (Topic.FOR_THE_MATCH, _):
            assert own.option.margin >= best.option.margin
            assert not own.close
        case (Topic.CLOSE_CALL, stance):
            assert with_card
            assert all(other.close and not (reason.is_level and other.option.loss) for other in with_card)
            assert stance is NOTES or reason.cards[0].value == own.move.card.value
        case (Topic.ABOUT_EQUAL, stance):
            compared = [own] if stance is NOTES else others
            assert any(each.close and not (reason.is_level and each.option.loss) for each in compared)
        case (Topic.NO_SIMPLE_REASON | Topic.MORE_TO_IT, stance):
            assert stance is NOTES or (own is best) == (stance is GAINS)
            assert worse if own is best else not own.close
        case (Topic.RULE_OF_THUMB, stance):
            assert not own.searched
            assert (own is best) == (stance is GAINS)
        case _:
            raise AssertionError(f"Nothing checks {reason!r}")
