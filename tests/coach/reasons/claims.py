"""What each reason and nudge claims, checked by playing the moves in the readable engine.

A claim about the cards is worked out afresh. One about what tends to happen must agree with the forecast.
"""

from collections.abc import Iterator

import pytest

from scopa_learn import DECK, Card, Cards, Move, Round, Suit, View, score
from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.nudges import Focus, Nudge, nudge
from scopa_learn.coach.reasons.reason import Naming
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, MISSES, NOTES, SUFFERS, SURE, Stance, Topic
from scopa_learn.game import SETTEBELLO, Point, primiera
from scopa_learn.game.matta import MATTA
from tests.coach.played import Played
from tests.coach.reasons.related_claims import CHECKS, check_words

_NICKNAMES = {SETTEBELLO: ["settebello", "haya", "siete de oros"], Card.of("10d"): ["Re Bello"]}
_NO_CAUSE = (Topic.SETTLED, Topic.WATCH, Topic.SPARE)  # their `point` is not the one that decides


class Checked:
    """Some advice and the real round behind it. Every method fails on the first untrue claim."""

    def __init__(self, round_: Round, view: View, advice: Advice) -> None:
        self.view, self.advice = view, advice
        self.moves = [Played(round_, view, advice, option) for option in advice.options]
        self.best = self.moves[0]

    def reasons(self, own: Played) -> Iterator[Reason]:
        """Those of the hint against `own`, then those that are listed beside it."""
        hint, best = explanation(self.view, self.advice, own.move), self.best
        rival = next((each for each in self.moves if each.move == hint.rival), best)
        assert own in (best, rival)
        assert hint.matters == (rival is not best and not rival.close) == bool(hint.idea)
        assert not hint.marked.without(self.view.hand + self.view.table)
        said = hint.reasons
        if own is best:
            assert said == own.option.reasons
        else:
            warning = objection(self.view, self.advice, own.move)
            names = [best.move.card.name, *_NICKNAMES.get(best.move.card, [])]
            assert own.move.card == best.move.card or not any(name in str(warning) for name in names)
            assert own.close == (own.option.reasons[0].topic is Topic.ABOUT_EQUAL)
            said += (*own.option.reasons, warning)
        assert 0 < len(hint.reasons) <= 3
        for reason in said:
            named = next((e for e in self.moves if reason.rival and e.move == reason.rival.move), rival)
            try:
                _check_point(reason, best, named)
                _check(reason, best, named, self.moves[1:])
                check_words(reason, best)
            except AssertionError as error:
                error.add_note(f"{own.before!r}\nbest {best.move}, rival {named.move}: {reason}\n{reason!r}")
                raise
            yield reason

    def nudge(self) -> Nudge:
        """It points at what the hint goes on to name, and gives no card away."""
        found, hint = nudge(self.view, self.advice), explanation(self.view, self.advice)
        points, topics = {r.point for r in hint.reasons}, {r.topic for r in hint.reasons}
        assert not found.cards.without(self.view.table)
        assert (found.focus in (Focus.ALL_EQUAL, Focus.ONLY_MOVE)) == (not hint.matters)
        assert found.focus not in _POINTS_AT or _POINTS_AT[found.focus] & (points | topics), (found, hint)
        is_named = any(name in str(found) for name in _NICKNAMES[SETTEBELLO])
        assert not (is_named and hint.matters and SETTEBELLO in self.view.hand)
        assert found.focus is not Focus.FACE_UP or self.best.face_up
        check_words(found, self.best)
        if found.coming_up:
            _check(found.coming_up, self.best, self.best, self.moves[1:])
        return found


_POINTS_AT = {
    Focus.SCOPA: {Topic.SCOPA},
    Focus.SETTEBELLO: {Point.SETTEBELLO},
    Focus.HIDDEN_SETTEBELLO: {Point.SETTEBELLO},
    Focus.SEVENS: {Point.PRIMIERA},
    Focus.PRIMIERA: {Point.PRIMIERA},
    Focus.SIXES: {Point.PRIMIERA},
    Focus.COMBINATION: {Point.NAPOLA, Point.PICCOLA, Point.GRANDE},
    Focus.CAPPOTTO: {Topic.CAPPOTTO},
    Focus.FIFTEEN: {Topic.SWEEP},
    Focus.ACES: {Topic.SWEEP},
    Focus.COINS: {Point.COINS},
    Focus.CARDS: {Point.CARDS},
    Focus.WHAT_IS_LEFT: {Topic.SWEEP},
    Focus.WHAT_IS_OUT: {Topic.SWEEP},
    Focus.DISCARD: {Topic.LAID, Topic.KEEP},
    Focus.LAST_CAPTURE: {Topic.LAST_CAPTURE},
    Focus.PAIRING: {Topic.PARIGLIO, Topic.SPARIGLIO},
    Focus.MATCH: {Topic.FOR_THE_MATCH},
}


def _check_point(reason: Reason, best: Played, rival: Played) -> None:
    """The outlook must bear out, beyond its noise, the line that is said to gain."""
    ours, theirs = best.option.forecast, rival.option.forecast
    is_scopa = reason.topic is Topic.SCOPA and reason.stance is GAINS  # which is said whatever decides
    is_coming_up = (
        reason.topic in (Topic.SEVENS, Topic.COIN_RACE, Topic.CARD_RACE) and reason.stance is not NOTES
    )
    if not (ours and theirs) or is_scopa or is_coming_up:
        return
    if (point := reason.point) and reason.topic not in _NO_CAUSE:
        assert best.option.outlook[point] > rival.option.outlook[point]
        assert ours.points[point].differs(theirs.points[point])


def _values(cards: Cards) -> set[int]:
    return {card.value for card in cards}


def _unpaired(round_: Round) -> set[int]:
    captured = [card.value for pile in round_.piles for card in pile]
    return {value for value in captured if captured.count(value) % 2}


def _check(reason: Reason, best: Played, rival: Played, others: list[Played]) -> None:
    topic, stance, card, point = reason.topic, reason.stance, reason.card, reason.point
    ours, theirs, view = best.option.forecast, rival.option.forecast, best.view
    mine, yours = view.piles[view.side], view.piles[1 - min(view.side, 1)]
    assert stance is not INVERTS or view.rules.a_perdere
    match topic, stance:
        case _ if topic in CHECKS:
            CHECKS[topic](reason, best, rival)
        case Topic.SCOPA, _:
            assert (best if stance in (GAINS, MISSES) else rival).is_scopa
            assert stance is GAINS or best.is_scopa != rival.is_scopa
            assert (stance is INVERTS) == view.rules.a_perdere
            assert not card or (card == best.move.card and 1 not in best.values(view.table))
        case Topic.SWEEP, _:
            own, other = (rival, best) if stance is SUFFERS else (best, rival)
            assert (reason.takers, reason.table) == (own.sweepers, own.after.table)
            assert reason.cards in ((), best.sweepers)
            assert own.risk > min(each.risk for each in (others if stance is NOTES else [other]))
            assert stance is INVERTS or reason.chance == pytest.approx(own.risk, abs=0.002)
            assert stance is INVERTS or reason.count == len(own.sweepers)
            assert (reason.chance == 1) == (own.counted_chance(own.sweepers) == 1) or stance is INVERTS
        case Topic.NO_SAFE_MOVE, _:
            assert all(each.sweepers for each in others)
            assert (reason.takers, reason.chance) == (best.sweepers, pytest.approx(best.risk, abs=0.002))
        case Topic.TRAP | Topic.LURE, _:
            reply = next(
                e.reply
                for e in ours.follow_ups
                if e.move.card == card
                and e.scopa
                and e.reply.taken == reason.table
                and (reason.table or e.reply.card in reason.takers)
            )
            then = best.holding(best.after, best.after.turn, reply.card)[0].play(reply)
            then, moves = best.holding(then, then.turn, card)
            assert any(then.view(0).is_scopa(move) for move in moves)
            assert card in (best.unseen + best.shown if view.rules.players == 4 else best.kept)
            assert bool(reason.table) == (topic is Topic.TRAP)
            assert best.next_scopa > (rival.next_scopa if point else 0)
        case Topic.SWEEP_AGAIN, _:
            assert best.is_scopa
            assert best.next_scopa > 0
            assert reason.by_partner == (view.rules.players == 4)
            assert all(view.sweepers(best.kept, Cards([laid])) for laid in reason.takers)
            assert not card or view.sweepers(best.kept, Cards.of("9s 10s")).count(card)
            assert not best.after.view(0).won_by(Move.of("1s"))
        case Topic.LATER_SWEEP, _:
            if stance is NOTES:
                assert reason.table == rival.after.table
                assert len(reason.table) < len(best.after.table)
            if stance is not MISSES:
                assert theirs.scope_against.value > ours.scope_against.value
            else:
                assert theirs.scope_for.value < ours.scope_for.value
        case Topic.HIGH_TOTAL | Topic.LOW_TOTAL | Topic.SAFE_TOTAL, _:
            assert reason.count == view.total_of(best.after.table)
            assert not best.sweeping(DECK.without(best.after.table))
            highest = 14 if view.rules.fifteen or view.rules.also_fifteen else 10
            assert (topic is Topic.HIGH_TOTAL) == (reason.count > highest)
            assert (topic is Topic.LOW_TOTAL) == (view.rules.fifteen and reason.count < 5)
            assert topic is not Topic.LOW_TOTAL or not best.able_to(bool)
            assert "an Ace guards" not in str(reason) or 1 in best.values(best.after.table)
            assert not best.matta_sweeps
        case Topic.SAFE_BY_COUNTING, _:
            assert not best.sweepers
            assert not best.matta_sweeps
            assert best.values(best.sweeping(DECK.without(best.after.table))) == best.values(reason.cards)
        case Topic.SAFER, _:
            assert (reason.takers, reason.count) == (best.sweepers, len(best.sweepers))
            assert best.risk < rival.risk
            assert MATTA in best.sweepers or not best.matta_sweeps
            assert stance is NOTES or len(best.sweepers) < len(rival.sweepers)
        case Topic.OUT_OF_REACH, _:
            assert card in best.after.table
            assert best.is_count(0, lambda move: card in move.taken)
        case Topic.HARDER_TO_TAKE, _:
            assert best.is_count(reason.count, lambda move: card in move.taken)
            assert rival.is_count(reason.theirs, lambda move: rival.move.card in move.taken)
            assert best.move == Move(card)
            assert (reason.count < reason.theirs, rival.move) == (True, Move(reason.cards[0]))
        case Topic.NO_SEVEN, _:
            assert (reason.takers, reason.count) == (best.unseen.of_value(7), len(reason.takers))
            assert not best.able_to(bool).of_value(7)
            assert not best.matta_could(bool)
        case Topic.SPARE, Stance.MISSES:
            assert (best.move, card in rival.kept) == (Move(card), True)
            assert (
                reason.odds[0] == ours.wins[point].value == pytest.approx(theirs.wins[point].value, abs=0.05)
            )
        case Topic.SPARE, _:
            assert (rival.move, card in best.kept) == (Move(card), True)
            assert best.is_open(point) if point else card.value > best.move.card.value
            assert point or not (view.rules.fifteen or view.rules.also_fifteen)
            assert point is None or (
                card.suit is Suit.COINS if point is Point.COINS else card.value in (6, 7)
            )
        case Topic.MATCH_TO_COME, _:
            like = [each for each in best.unseen.plus(best.shown) if len(best.values([each, card])) == 1]
            assert (list(reason.takers), reason.count) == (like, len(like))
            assert card in best.kept
        case Topic.PAIRED, _:
            assert (view.side, _unpaired(best.before)) == (1, _unpaired(best.after))
        case Topic.CHANCE, _:
            assert reason.odds == (ours.wins[point].value, theirs.wins[point].value)
            assert reason.odds[0] > reason.odds[1]
            assert stance is not GAINS or (best.won and not rival.won)
            assert stance is not NOTES or card == rival.move.card != best.move.card
        case Topic.FATE, _:
            assert reason.odds == (ours.cards[card].value, theirs.cards[card].value)
            assert reason.odds[0] > reason.odds[1]
            assert stance is NOTES or card in rival.kept
        case Topic.TAKE_NOW, Stance.GAINS:
            taken = theirs.reply_chance(lambda reply: card in reply.move.taken).value
            assert (card in best.won, rival.won, reason.odds[1]) == (True, (), pytest.approx(taken))
        case Topic.OPEN_CAPTURES, _:
            assert best.is_count(reason.count, bool)
            assert stance is GAINS or (reason.count < reason.theirs and rival.is_count(reason.theirs, bool))
        case Topic.GUARD, _:
            assert reason.table.plus([card]) == best.after.table
            assert view.sweepers(best.unseen + best.kept, reason.table)
            assert not ours or ours.cards[card].value > theirs.cards[card].value
        case Topic.EARLIER_PASS, _:
            seat = best.after.turn
            ago, then = next((ago, then) for ago, then, laid in best.discards_by(seat) if laid == card)
            assert ago == reason.count
            assert reason.table in [move.taken for move in best.holding(then, seat, reason.takers[0])[1]]
            assert best.chance(reason.takers) < min(best.counted_chance(reason.takers), 0.5)
        case Topic.KNOWN_HAND, _:
            assert reason.cards == best.before.hands[1 - view.seat]
        case Topic.DOUBLE, _:
            assert best.move == Move(card)
            assert reason.cards[0] in best.kept.of_value(card.value)
            assert (reason.takers, reason.count) == (best.unseen.of_value(card.value), len(reason.takers))
            assert (stance is NOTES) == (not reason.takers)
        case Topic.TAKE_NOW | Topic.OPEN_CARD | Topic.LAID, Stance.SUFFERS:
            is_any = reason.rival and reason.rival.naming is Naming.ANY
            for each in others if is_any else [rival]:
                able = each.able_to(lambda move: card in move.taken)
                assert able or each.matta_could(lambda move: card in move.taken)
                assert not reason.takers.without(able)
                assert not is_any or not each.close
            assert (topic is Topic.LAID) == (card == rival.move.card)
            assert not ours or ours.cards[card].value > theirs.cards[card].value
        case Topic.LAID, _:
            assert best.move == Move(card)
            assert not ours or ours.cards[card].value < theirs.cards[card].value
        case Topic.OPEN_SUM, _:
            (value,) = best.values(reason.takers)
            assert not reason.takers.without(best.playable)
            assert best.face_up or reason.takers == best.playable.of_value(value)
            assert reason.table in [move.taken for move in rival.replies[value]]
            assert point is not Point.SETTEBELLO or SETTEBELLO in reason.takers
        case Topic.BANK, _:
            assert card == best.move.card
            assert card in best.won
            assert card in rival.kept
            if stance is NOTES:
                assert reason.cards == (rival.move.card,)
                assert reason.odds == (ours.cards[rival.move.card].value, theirs.cards[card].value)
                assert reason.odds[0] > reason.odds[1]
        case Topic.HAUL, _:
            own, other = (rival, best) if stance is INVERTS else (best, rival)
            assert reason.cards
            assert all(each in own.won and each not in other.won for each in reason.cards)
        case Topic.CARD_COUNT, Stance.SUFFERS | Stance.GAINS | Stance.MISSES:
            assert reason.count == len(best.won) > len(rival.won) == reason.theirs
        case Topic.CAN_WAIT, Stance.NOTES:
            assert all(each in rival.won and best.regains(each) > 0.5 for each in reason.cards)
        case Topic.SET_UP | Topic.CAN_WAIT, _:
            own = rival if stance is INVERTS else best
            assert reason.table in [move.taken for move in own.next_turn(card)]
            if reason.chance == 1 or stance is SUFFERS:
                assert best.is_count(reason.count, lambda move: set(move.taken) & set(reason.table))
                assert view.rules.players == 2 or not best.face_up
        case Topic.PARTNER_TAKES, _:
            assert view.rules.players == 4
            assert card in best.after.table
            assert best.regains(card) >= ours.reply_chance(lambda reply: card in reply.move.taken).value
        case Topic.PARTNER_DOUBLE | Topic.PARTNER_LEAD, _:
            assert best.discards_by(best.partner)[0][2] == card
            assert best.beliefs.holds_any(best.partner, card.value) >= 0.5
            assert (
                card in best.after.table
                if topic is Topic.PARTNER_DOUBLE
                else best.move.card.value == card.value
            )
        case Topic.MULINELLO, _:
            assert (view.rules.players, bool(best.won), reason.table) == (4, True, best.after.table)
            assert sum(each.chance for each in ours.follow_ups if not each.reply.taken) >= 0.5
        case Topic.PARIGLIO | Topic.SPARIGLIO, _:
            own = rival if stance is SUFFERS else best
            before, after = _unpaired(own.before), _unpaired(own.after)
            assert _values(reason.cards) == (before - after if topic is Topic.PARIGLIO else after - before)
            assert ((topic is Topic.PARIGLIO) == (view.side == 1)) == (stance is not SUFFERS)
            assert not any([view.rules.has_stock, view.rules.fifteen, view.rules.ace_takes_all])
        case Topic.LAST_CAPTURE, _:
            assert reason.odds == (ours.last_capture.value, theirs.last_capture.value)
            assert reason.odds[0] > reason.odds[1]
            assert not reason.cards.without(best.kept)
        case Topic.KEEP, _:
            assert (rival.move, card in best.kept) == (Move(card), True)
            assert not ours or ours.cards[card].value > theirs.cards[card].value
            assert stance is not NOTES or Move(card, reason.table) in rival.option.best_line
        case Topic.NEXT_CAPTURE, Stance.NOTES:
            assert rival.won
            assert sum(e.chance for e in theirs.follow_ups if e.move.card in rival.kept) <= 0.5
        case Topic.NEXT_CAPTURE, _:
            assert Move(card, reason.table) in [each.move for each in ours.follow_ups]
            assert (card == rival.move.card, card in best.kept) == (True, True)
            assert sum(e.chance for e in ours.follow_ups) > sum(e.chance for e in theirs.follow_ups)
        case Topic.LATER | Topic.RULE_OF_THUMB | Topic.PASSED_POINT, _:
            assert (
                point is None or topic is not Topic.RULE_OF_THUMB
            )  # they claim only what `_check_point` checks
        case Topic.SETTEBELLO, _:
            assert SETTEBELLO in best.won
            assert stance is SUFFERS or reason.odds[1] == theirs.wins[point].value
        case Topic.SEVENS, _:
            assert best.is_open("primiera")
            held = best.piles[view.side] if stance is GAINS else mine
            assert stance is not MISSES or ("Aces" in str(reason)) == (view.rules.primiera != "sevens")
            counts = len(held.of_value(7)), len(yours.of_value(7))
            assert counts == ((2, 2) if stance is MISSES else (reason.count, reason.theirs))
        case Topic.PRIMIERA, _:
            assert view.rules.primiera != "sevens"
            filled = mine.plus(DECK.of_value(10).without(mine))  # so that a missing suit hides no gain
            assert primiera(filled.plus([card])) > primiera(filled)
        case Topic.COIN_RACE | Topic.CARD_RACE, _:
            assert (view.rules.sides, best.is_open(point)) == (2, True)
            counts = score(view.rules, best.piles)[point].counts
            assert (reason.count, reason.theirs) == (counts[view.side], counts[1 - view.side])
        case Topic.SURE_CARDS | Topic.SURE_COINS | Topic.SURE_PRIMIERA, _:
            assert SURE[point] is topic
            assert best.is_sure(point)
        case Topic.SOLVED, _:
            assert max(line[point] for line in best.perfect_lines) > min(
                e[point] for e in rival.perfect_lines
            )
        case Topic.SETTLED, Stance.GAINS:
            assert max(ours.wins[point].value, ours.loses[point].value) >= 0.95
        case Topic.SETTLED, _:
            assert not best.is_open(point)
        case Topic.PASSED_CAPTURE, _:
            assert all(each in rival.won and each not in best.won for each in reason.cards)
            assert stance is NOTES or [reason.odds[0]] == [ours.cards[each].value for each in reason.cards]
        case Topic.WATCH, _:
            assert SETTEBELLO in {
                GAINS: best.kept,
                MISSES: best.after.table,
            }.get(stance, best.unseen)
            assert stance is not NOTES or not best.replies[7]
            assert not reason.takers or reason.takers == best.able_to(lambda move: SETTEBELLO in move.taken)
        case Topic.FOR_THE_MATCH, _:
            assert rival.option.margin > best.option.margin - 0.05
            assert not rival.close
            assert reason.count == max(view.rules.target - view.totals[view.side], 1)
        case Topic.ONLY_MOVE, _:
            assert not others
        case Topic.ABOUT_EQUAL | Topic.CLOSE_CALL | Topic.NARROW, _:
            compared = others if topic is Topic.ABOUT_EQUAL and stance is not MISSES else [rival]
            assert all(each.close and not (reason.is_level and each.option.loss) for each in compared)
        case _:
            raise AssertionError(f"Nothing checks {reason!r}")
