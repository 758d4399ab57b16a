import itertools
import re
from collections import Counter
from dataclasses import replace

import pytest

from scopa_learn import Cards, Move, Round, Rules, ScopaError, View, advise, i18n
from scopa_learn.coach import Reason
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.causes.merits import match_to_come
from scopa_learn.coach.reasons.contrast import compare, contrast, objection
from scopa_learn.coach.reasons.deciding import duel_for
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.coach.reasons.nudges import Focus, Nudge, nudge
from scopa_learn.coach.reasons.reason import SAYABLE, percent
from scopa_learn.coach.reasons.topics import ALLOWS, FAILS, SECURES, Topic
from scopa_learn.game import Point
from tests.coach.compiled.test_master import well_played
from tests.coach.positions import crowded_view, odd_round, played_out
from tests.coach.reasons.claims import Checked
from tests.coach.reasons.examples import position
from tests.coach.reasons.related_claims import CHECKS
from tests.variants import VARIANTS

# The rest are checked with the puzzles and the lessons that give them.
KINDS = {(topic, stance) for topic, stance in SAYABLE if stance not in (SECURES, ALLOWS, FAILS)}
CARD = Cards.of("9d")
EVERY_FORM = [
    Reason(*key, cards, count, chance, CARD, point, flag, cards and CARD[0], takers=CARD, by_partner=flag)
    for key in sorted(KINDS)
    for cards, count, chance, point, flag in [
        (CARD, 1, 0.4, Point.COINS, False),
        (CARD, 2, 1, Point.SETTEBELLO, True),
        (CARD, 2, 0.4, Point.PRIMIERA, False),
    ]
]
# Seeds of `position` whose hints have the kinds of reason that the variants' rounds may lack.
RARE = [3, 5, 7, 15, 29, 37, 39, 55, 79, 83, 115, 122, 20007, 20015, 20021, 20034, 20092]


def ranked(view, best, loss=1.0):
    """Advice with no forecast that puts `best` ahead of all the others by `loss`."""
    best = Move.of(best)
    others = [Estimate(move, -loss, 0.01, loss, 0.01) for move in view.legal_moves() if move != best]
    return advice_from(
        view, [Estimate(best, 0, 0.01, 0, 0), *others], Beliefs.by_counting(view), searched=True
    )


def by_rule_of_thumb(view):
    return advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)


def topics_checked(round_, advice):
    checked = Checked(round_, round_.view(round_.turn), advice)
    said = [reason for own in checked.moves[:4] for reason in checked.reasons(own)]
    return {reason.topic for reason in (*said, checked.nudge().coming_up) if reason}


def test_every_kind_of_reason_is_given_and_is_true():
    given = Counter()
    for seed, rules in enumerate(VARIANTS):
        dealt = list(played_out(Round.deal(rules, seed), seed))
        for round_ in (*dealt[seed % 12 : -6 : 12], dealt[-2 - seed % 5], odd_round(rules, seed)):
            view = round_.view(round_.turn)
            given.update(topics_checked(round_, advise(view, iterations=400, seed=seed)))
        view = dealt[seed % 20].view(dealt[seed % 20].turn)
        given.update(topics_checked(dealt[seed % 20], by_rule_of_thumb(view)))
    for round_ in (*map(position, RARE), well_played(Rules.preset("scopone"), 12, 21)):  # answering a lead
        given.update(topics_checked(round_, advise(round_.view(round_.turn), iterations=2000, seed=1)))
    assert {topic for topic, _stance in KINDS} - given.keys() <= {
        Topic.FOR_THE_MATCH,
        *CHECKS,
        Topic.LOW_TOTAL,
        Topic.MATCH_TO_COME,
    }  # tested apart


def test_a_move_that_scores_as_well_is_worse_only_for_the_match():
    round_ = replace(Round.from_cards(Rules(), hands=["8c 2b", "1s 3s"], table="8s 5b"), totals=(10, 8))
    view, (one, other) = round_.view(0), round_.legal_moves()
    estimates = [Estimate(one, 0, 0.01, 0, 0), Estimate(other, 0.2, 0.01, 0.5, 0.01)]
    advice = advice_from(view, estimates, Beliefs.by_counting(view), searched=True)
    assert Topic.FOR_THE_MATCH in topics_checked(round_, advice)
    assert str(contrast(view, advice, other)[0]).endswith("you need 1, they need 3.")


@pytest.mark.parametrize(("rules", "count"), [(Rules(), 2), (Rules(fifteen=True), None)])
def test_a_kept_card_awaits_its_like_only_where_it_would_take_it(rules, count):
    view = View.from_cards(rules, hand="1c 2b", table="9s", piles=["2s 2d", "1s"])
    reason = match_to_come(duel_for(compare(view, ranked(view, "2b"))), view.hand[0])
    assert (reason and reason.count) == count


def test_everything_is_said_in_short_full_sentences_and_none_is_an_excuse():
    for said in map(str, (*EVERY_FORM, *map(Nudge, Focus))):
        assert re.fullmatch(r"[A-Z][^{}]{15,170}[.?]", said)
        assert not re.search("trial|simple reason|no one (fact|thing)", said, re.IGNORECASE)


def test_everything_is_translated_when_shown(monkeypatch):
    sayings = (*EVERY_FORM, *map(Nudge, Focus))
    english = list(map(str, sayings))
    monkeypatch.setattr(i18n, "_language", "it")
    assert [text for said, text in zip(sayings, english, strict=True) if str(said) == text] == []


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (0.001, "under 5%"), (0.42, "40%"), (0.43, "45%"), (0.999, "over 95%"), (1, "100%")],
)
def test_a_chance_is_rounded_but_never_to_a_certainty(chance, words):
    assert percent(chance) == words


def test_what_was_only_never_seen_is_not_called_impossible():
    assert (percent(0, is_proved=False), percent(1, is_proved=False)) == ("under 5%", "over 95%")


def test_a_guess_is_never_stated_as_a_certainty():
    view = View.from_cards(Rules(), hand="9c 2b 5s", table="9s 3s 4b")
    for belief in (0.0, 1.0):
        holder = Holder(view, Beliefs(((belief,) * 40,) * 2, ((belief,) * 10,) * 2), 1, view.unseen)
        assert 0 < holder.holds_any([7]) < 1
        assert 0 < holder.holds_any([3, 7]) < 1


def test_a_redeal_is_a_fair_draw_from_the_stock_whatever_was_believed():
    seen = Cards.of("9c 9s 3s 4b")
    stock = Cards.of("7d 7c 1s 2s 5b 6b")
    piles = [View.from_cards(Rules(), hand=seen).unseen.without(stock), ""]
    view = View.from_cards(Rules(), hand="9c", table="9s 3s 4b", piles=piles, seat=1)
    draws = [any(card.value == 7 for card in hand) for hand in itertools.combinations(stock, 3)]
    assert Holder(view, Beliefs.by_counting(view), 0, view.unseen).holds_any([7]) == sum(draws) / len(draws)


@pytest.mark.parametrize("loss", [0, 0.03, 0.05, 0.1, 0.119, 0.121, 0.15, 0.2, 0.5])
def test_a_move_is_called_equal_exactly_when_it_is_graded_good(loss):
    view = View.from_cards(Rules(), hand="8c 2b", table="8s 5b")
    advice = ranked(view, "2b", loss)
    good = grade(advice, Move.of("8c:8s")) is Grade.GOOD
    assert (contrast(view, advice, "8c:8s")[0].topic is Topic.ABOUT_EQUAL) == good
    assert explanation(view, advice).matters != good
    assert (nudge(view, advice).focus is Focus.ALL_EQUAL) == good


def test_a_hint_answers_the_move_that_is_selected_and_marks_its_cards():
    view = View.from_cards(Rules(), hand="1c 9c 2b", table="6s")
    advice = ranked(view, "9c")
    for move, table in ("1c", "1 + 6"), ("2b", "2 + 6"):
        hint = explanation(view, advice, move)
        assert f"would leave just {table}" in str(hint.reasons[0])
        assert (str(hint.rival), hint.idea) == (move, Idea.SAFE_TABLES)
        assert hint.marked.without([advice.best.card]) == Cards.of(f"{move} 6s")
    with pytest.raises(ScopaError, match="8c is not a legal move"):
        explanation(view, advice, "8c")


def test_a_missed_settebello_is_named_unless_the_best_card_is_still_to_be_found():
    view = View.from_cards(Rules(), hand="7d 10c 3c", table="3s 4b 6d 9s")
    advice = ranked(view, "7d:3s+4b")
    assert contrast(view, advice, "3c:3s")[0].point is Point.SETTEBELLO
    assert objection(view, advice, "3c:3s").topic is Topic.PASSED_POINT
    assert "puts the settebello at risk" in str(objection(view, advice, "3c:3s", names_prize=True))


@pytest.mark.parametrize(
    ("hand", "table", "best", "expected"),
    [
        ("7c 9c 2b", "3s 4b", "7c:3s+4b", Nudge(Focus.SCOPA, Cards.of("3s 4b"))),
        ("7c 9c 2b", "7d 9s 10b", "7c:7d", Nudge(Focus.SETTEBELLO, Cards.of("7d"))),
        ("7d 9c 2b", "7c 9s 10b", "7d:7c", Nudge(Focus.POINT)),
        ("1c 9c 2b", "3s", "9c", Nudge(Focus.WHAT_IS_LEFT)),
    ],
)
def test_a_nudge_points_at_what_decides(hand, table, best, expected):
    view = View.from_cards(Rules(), hand=hand, table=table)
    assert nudge(view, ranked(view, best)) == expected


def test_a_crowded_table_is_explained():
    assert all(option.reasons for option in by_rule_of_thumb(crowded_view()).options)


def test_an_ace_that_takes_all_is_not_called_a_scopa():
    view = View.from_cards(Rules.preset(ace_takes_all=True), hand="1c 9c 2b", table="7d 4b 10s")
    reasons = advise(view, iterations=3000, seed=1).options[0].reasons
    assert reasons[0].point is Point.SETTEBELLO
    assert Topic.SCOPA not in [reason.topic for reason in reasons]


@pytest.mark.parametrize("last_play_scopa", [False, True])
def test_a_sweep_with_the_last_card_is_a_risk_only_where_it_scores(last_play_scopa):
    view = View.from_cards(Rules(last_play_scopa=last_play_scopa), hand="9c", table="9s 9b", stock_size=0)
    move = Prospect(Situation(view, Beliefs.by_counting(view)), Estimate(Move.of("9c:9s"), 0, 0, 0, 0))
    assert bool(move.sweepers) == last_play_scopa


@pytest.mark.parametrize(("seat", "value", "cause"), [(2, 7, "seats"), (1, 0, "value"), (1, 11, "value")])
def test_a_seat_or_a_value_that_does_not_exist_is_named(seat, value, cause):
    with pytest.raises(IndexError, match=cause):
        Beliefs.by_counting(Round.deal(Rules(), seed=1).view(0)).holds_any(seat, value)
