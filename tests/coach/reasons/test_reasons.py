import itertools
import random
import re
from collections import Counter

import pytest

from scopa_learn import DECK, Cards, Move, Round, Rules, ScopaError, View, advise, i18n
from scopa_learn.coach import Reason
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.contrast import contrast, objection
from scopa_learn.coach.reasons.facts.chances import Holder
from scopa_learn.coach.reasons.facts.gains import NAMED_BONUSES
from scopa_learn.coach.reasons.facts.last_hand import endings
from scopa_learn.coach.reasons.nudges import Focus, Nudge, nudge
from scopa_learn.coach.reasons.reason import SAYABLE, chance_in_words, template
from scopa_learn.coach.reasons.sentences.choices import FOR_SETTEBELLO, LEVEL, counted
from scopa_learn.coach.reasons.topics import ALLOWS, FAILS, GAINS, SECURES, Topic
from scopa_learn.game import Point
from scopa_learn.game.rules import SWITCHES
from tests.coach.positions import crowded_view, odd_round, played_out
from tests.coach.reasons.claims import Checked
from tests.variants import VARIANTS

# The rarer points and plans get games of their own.
RICH = [
    Rules.preset(name, napola=True, re_bello=True, a_perdere=a_perdere, fifteen=fifteen)
    for name in ("scopa", "scopone")
    for a_perdere in (False, True)
    for fifteen in (False, True)
]
PLAIN = [Rules.preset("scopa"), Rules.preset("scopone")]
# A new switch's games go last, so that they do not shift the seeds in which the rare sentences come up.
_NEWER = set(SWITCHES[SWITCHES.index("fifteen") + 1 :])
GAMES = sorted(VARIANTS + RICH * 5 + PLAIN * 20, key=lambda rules: bool(_NEWER & rules.changes.keys()))
ENOUGH = 5  # checks of one sentence, after which it is checked only now and then
EVERY_FORM = [
    Reason(topic, stance, Cards.of("9d"), count, chance, Cards.of(table), Point.COINS)
    for topic, stance in sorted(SAYABLE)
    if stance not in (SECURES, ALLOWS, FAILS)  # checked with the puzzles and the lessons that give them
    for count, chance, table in [(1, 0.4, "9b"), (2, 0.4, ""), (2, 1, "3s 4b")]
]
EVERY_FORM += [Reason(*key, Cards.of("9d"), is_level=True) for key in LEVEL]
EVERY_FORM += [Reason(*key, Cards.of("7d")) for key in FOR_SETTEBELLO]


# Positions of the lessons, each with its best move and the words that name its idea.
CLASSICS = [
    ({}, "2c 1d 7d", "5s 8b 9c 10s", "2c", "builds? a capture for your settebello"),
    ({}, "2c 5c 7s", "1d 1s 7d 7b", "2c:1d+1s", "7 of swords may win the settebello next turn"),
    ({}, "6b 7d 2c", "6c 7c 7s 7b 10b", "6b:6c", "Your settebello may still capture next turn"),
    ({}, "6b 7s 7b", "6c 7d 7c 10b", "6b:6c", "next player cannot stop that"),
    ({"a_perdere": True}, "2b 4c 7d", "5s 8c 9b 10s", "7d", "gets rid of a card that is a whole point"),
    ({"a_perdere": True}, "3s 7d 9b", "3c 4s 9c 10c", "3s:3c", r"3 \+ 4 for your own settebello"),
    ({"ace_takes_all": True}, "1c 4s 6b", "1s 7d 8d 10s", "4s", "With no Ace on the table"),
    ({"ace_takes_all": True}, "1c 4s 6b", "1s 7d 8d 10s", "4s", "no other Ace can take it all"),
    ({"ace_takes_all": True}, "1b 5c", "8c 9b", "5c", "may take a richer table later"),
    ({"players": 4}, "1s 5b 6d", "1c 5s 6b", "1s:1c", r"5 \+ 6, too high .*mulinello"),
]


def tilted(beliefs, chooser):
    """Each seat is thought more or less likely to hold each value. What counting proves stays as it is."""
    powers = [[chooser.choice([0.3, 1, 3]) for _ in row] for row in beliefs.values]

    def tilt(rows, each):
        return tuple(
            tuple(chance ** powers[seat][place // each] for place, chance in enumerate(row))
            for seat, row in enumerate(rows)
        )

    return Beliefs(tilt(beliefs.cards, 4), tilt(beliefs.values, 1))


def made_up_advice(round_, chooser):
    """Reasons must be true whatever the search prefers and believes, so both are random."""
    view = round_.view(round_.turn)
    beliefs = Beliefs.by_counting(view)
    if chooser.random() < 0.5:
        beliefs = tilted(beliefs, chooser)
    if chooser.random() < 0.08:
        return advice_from(view, greedy.estimates(view), beliefs, searched=False)
    if solved := endings(view):
        order = sorted(solved, key=lambda move: -solved[move].lead)
        estimates = [Estimate(m, solved[m].lead, 0, solved[order[0]].lead - solved[m].lead, 0) for m in order]
    else:
        moves = chooser.sample(view.legal_moves(), len(view.legal_moves()))
        step = chooser.choice([0.02, 0.08, 0.3, 0.3, 0.5])
        sign = 1 if chooser.random() < 0.05 else -1  # now and then, playing for the match
        estimates = [
            Estimate(m, sign * step * place, 0.05, step * place, 0.05) for place, m in enumerate(moves)
        ]
    return advice_from(view, estimates, beliefs, searched=True)


def ranked(view, best, loss=1.0, beliefs=None):
    """Advice that puts `best` ahead of all the others by `loss`."""
    best = Move.of(best)
    others = [Estimate(move, -loss, 0.01, loss, 0.01) for move in view.legal_moves() if move != best]
    estimates = [Estimate(best, 0, 0.01, 0, 0), *others]
    return advice_from(view, estimates, beliefs or Beliefs.by_counting(view), searched=True)


def rare_positions():
    """Those that random play seldom reaches, each with the move to prefer."""
    hands = [
        "5d 5b 1d 1c 2d 2c 3d 3c 4d",
        "5c 1s 1b 2s 2b 3s 3b 4c 4s",
        "5s 6c 6s 6b 8c 8s 8b 7c 7s",
        "4b 6d 7d 7b 8d 9s 9b 10d 10b",
    ]
    yield Round.from_cards(Rules(a_perdere=True), hands=["9c", ""], table="9s 5b"), "9c:9s"
    yield Round.from_cards(PLAIN[1], hands=hands, table="9d 9c 10s 10c").play("5d").play("5c:5d"), "5s"
    for switches, hand, table, best, _ in CLASSICS:
        rules = Rules.preset(**switches)
        rest = DECK.without(Cards.of(f"{hand} {table}"))
        hands = [hand, *(rest[seat : seat + 9 : 3] for seat in range(rules.players - 1))]
        yield Round.from_cards(rules, hands=hands, table=table, stock=rest[9:21]), best


def test_every_kind_of_reason_and_nudge_is_given_and_is_true():
    """Brute force is slow, so it is spent on a few positions of every game and on the rarer sentences."""
    times_checked, chooser = Counter(), random.Random(1)

    def check(round_, advice, always=False):
        view = round_.view(round_.turn)
        kinds = {template(reason) for option in advice.options[:3] for reason in option.reasons}
        if always or any(times_checked[kind] < ENOUGH for kind in kinds):
            checked = Checked(round_, view, advice)
            times_checked.update(
                template(reason) for own in checked.moves[:3] for reason in checked.reasons(own)
            )
            checked.contrast(checked.moves[-1])
            times_checked[checked.nudge().focus] += 1

    for seed, rules in enumerate(GAMES):
        dealt = list(played_out(Round.deal(rules, seed), seed))
        odd = [] if rules in PLAIN or seed % 2 else played_out(odd_round(rules, seed), seed)
        for place, round_ in enumerate((*dealt[seed % 3 : -6 : 3], *dealt[-6:-1], *odd)):
            check(round_, made_up_advice(round_, chooser), always=(place + seed) % 8 == 0)
    for round_, best in rare_positions():
        check(round_, ranked(round_.view(round_.turn), best), always=True)
    singular = set(counted(1).values())  # some counts, such as cards won, are never one
    forms = {template(reason) for reason in EVERY_FORM if reason.topic is not Topic.BONUS}  # see below
    assert {*forms, *Focus} - times_checked.keys() <= singular


def test_a_bonus_with_no_sentences_of_its_own_is_named_all_the_same(monkeypatch):
    monkeypatch.delitem(NAMED_BONUSES, Point.RE_BELLO)
    said = []
    for a_perdere, best in (False, "10d:10s"), (True, "2c"):
        rules = Rules(re_bello=True, a_perdere=a_perdere)
        round_ = Round.from_cards(rules, hands=["10d 2c", "1s 3s"], table="10s 9b 8b")
        checked = Checked(round_, round_.view(0), ranked(round_.view(0), best))
        reasons = [reason for own in checked.moves for reason in checked.reasons(own)]
        said += [str(reason) for reason in reasons if reason.topic in (Topic.BONUS, Topic.PASSED_POINT)]
        assert checked.nudge().focus is (Focus.TAKE_LITTLE if a_perdere else Focus.POINT)
    assert said == [
        "You score for the Re Bello.",
        "Another move scores more, thanks to the Re Bello.",
        "You pass up a sure point, which another move wins right now.",
        "You score for the Re Bello, and in this game that counts against you.",
    ]


def test_everything_said_is_in_short_full_sentences():
    for said in (*EVERY_FORM, *map(Nudge, Focus)):
        assert re.fullmatch(r"[A-Z][^{}]{15,140}[.?]", str(said))


def test_everything_is_translated_when_shown(monkeypatch):
    sayings = (*EVERY_FORM, *map(Nudge, Focus))
    english = list(map(str, sayings))
    monkeypatch.setattr(i18n, "_language", "it")
    assert [text for said, text in zip(sayings, english, strict=True) if str(said) == text] == []


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (0.001, "under 5%"),
        (0.05, "about 5%"),
        (0.42, "about 40%"),
        (0.43, "about 45%"),
        (0.95, "about 95%"),
        (0.999, "over 95%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_rounded_but_never_to_a_certainty(chance, words):
    assert chance_in_words(chance) == words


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


def test_a_risk_is_stated_with_its_cards_and_its_chance():
    view = View.from_cards(Rules(), hand="9c 10b", table="9s 3s 4b", piles=["7d 7c", ""], seat=1)
    assert list(map(str, contrast(view, ranked(view, "10b"), "9c:9s")[:2])) == [
        "You leave just 3 + 4, a scopa for any 7, with 2 still out: about 5% that the next player has one.",
        "After the best move, they cannot make a scopa.",
    ]


def test_risks_are_compared_by_their_chances_and_not_by_counting_cards():
    view = View.from_cards(Rules(), hand="1c 3b 9b", table="5s", piles=["8d 8c", ""])  # four 6s, two Fanti
    counted = Beliefs.by_counting(view)
    row = tuple({6: 0.05, 8: 0.6}.get(value, p) for value, p in enumerate(counted.values[1], 1))
    believed = Beliefs(counted.cards, (counted.values[0], row))
    assert Topic.SWEEP not in [reason.topic for reason in ranked(view, "1c").option("3b").reasons]
    risk, safer = ranked(view, "1c", beliefs=believed).option("3b").reasons[:2]
    assert (risk.topic, risk.chance, safer.chance) == (Topic.SWEEP, 0.6, 0.05)


@pytest.mark.parametrize("loss", [0, 0.03, 0.05, 0.1, 0.119, 0.121, 0.15, 0.2, 0.5])
def test_a_move_is_called_equal_exactly_when_it_is_graded_good(loss):
    view = View.from_cards(Rules(), hand="8c 2b", table="8s 5b")
    advice = ranked(view, "2b", loss)
    good = grade(advice, Move.of("8c:8s")) is Grade.GOOD
    assert (contrast(view, advice, "8c:8s")[0].topic is Topic.ABOUT_EQUAL) == good
    assert (Topic.CLOSE_CALL in [reason.topic for reason in advice.options[0].reasons]) == good
    assert (nudge(view, advice).focus is Focus.ALL_EQUAL) == good


def test_a_missed_settebello_is_named_unless_the_best_card_is_still_to_be_found():
    view = View.from_cards(Rules(), hand="7d 10c 3c", table="3s 4b 6d")
    advice = ranked(view, "7d:3s+4b")
    assert advice.option("3c:3s").reasons[0].topic is Topic.SETTEBELLO
    assert objection(view, advice, "3c:3s").topic is Topic.PASSED_POINT


def test_a_contrast_of_the_best_move_gives_its_reasons_and_of_an_illegal_one_an_error():
    view = View.from_cards(Rules(), hand="8c 2b", table="8s 5b")
    advice = ranked(view, "2b")
    assert contrast(view, advice, "2b") == advice.options[0].reasons[:3]
    with pytest.raises(ScopaError, match="8c is not a legal move"):
        contrast(view, advice, "8c")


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


def test_a_crowded_table_is_explained_without_listing_replies():
    view = crowded_view()
    advice = advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)
    assert all(option.reasons for option in advice.options)
    assert not any(reason.topic.startswith("open") for option in advice.options for reason in option.reasons)


@pytest.mark.parametrize(
    ("switches", "hand", "table", "best", "topics"),
    [
        ({}, "7d 9c 2b", "3s 4b", "7d:3s+4b", [Topic.SCOPA, Topic.SETTEBELLO]),
        ({}, "7c 9c 2b", "7s 10b 8b", "7c:7s", [Topic.SEVENS]),
        ({}, "1c 9c 2b", "6s", "9c", [Topic.HIGH_TOTAL]),
        ({}, "5d", "9s", "5d", [Topic.ONLY_MOVE]),
        ({"re_bello": True}, "10d 2c 3b", "10s 9b 8b", "10d:10s", [Topic.RE_BELLO]),
        ({"a_perdere": True}, "7d 9c", "3s 4b", "9c", [Topic.TAKES_NOTHING, Topic.SCOPA]),
    ],
)
def test_the_plain_reason_comes_first(switches, hand, table, best, topics):
    view = View.from_cards(Rules.preset(**switches), hand=hand, table=table)
    option = advise(view, iterations=6000, seed=1).options[0]
    assert str(option.move) == best
    assert [reason.topic for reason in option.reasons[: len(topics)]] == topics


def test_an_ace_that_takes_all_is_not_called_a_scopa():
    view = View.from_cards(Rules.preset(ace_takes_all=True), hand="1c 9c 2b", table="7d 4b 10s")
    option = advise(view, iterations=3000, seed=1).options[0]
    assert option.reasons[0] == Reason(Topic.SETTEBELLO, GAINS, count=1)


@pytest.mark.parametrize("last_play_scopa", [False, True])
def test_a_sweep_with_the_last_card_is_a_risk_only_where_it_scores(last_play_scopa):
    rules = Rules(last_play_scopa=last_play_scopa)
    view = View.from_cards(rules, hand="9c", table="9s 9b", stock_size=0)
    reasons = ranked(view, "9c:9s").options[0].reasons
    assert (Topic.SWEEP in [reason.topic for reason in reasons]) == last_play_scopa


def test_a_hint_that_passes_over_a_capture_says_why():
    view = View.from_cards(Rules(), hand="8c 2b", table="8s 5b")
    assert list(map(str, ranked(view, "2b").options[0].reasons[:2])) == [
        "You leave a total of 15 on the table, too high for a scopa.",
        "Capturing with your Fante of cups would risk a scopa in reply.",
    ]


@pytest.mark.parametrize(("switches", "hand", "table", "best", "idea"), CLASSICS)
def test_the_idea_of_a_classic_position_is_named(switches, hand, table, best, idea):
    advice = ranked(View.from_cards(Rules.preset(**switches), hand=hand, table=table), best)
    assert any(re.search(idea, str(reason)) for option in advice.options for reason in option.reasons)


def test_a_tie_is_no_close_call():
    view = View.from_cards(Rules(), hand="8c 2b", table="9s 5b")
    estimates = [Estimate(move, 1, 0, 0, 0) for move in view.legal_moves()]
    best, other = advice_from(view, estimates, Beliefs.by_counting(view), searched=True).options
    assert f"Your {other.move.card.name} does just as well." in map(str, best.reasons)
    assert str(other.reasons[0]) == "It does just as well as the best move."


def test_another_suit_of_the_same_rank_is_no_close_call():
    view = View.from_cards(Rules(), hand="4s 4b", table="4d 9s 5b")
    assert str(ranked(view, "4s:4d", loss=0.01).options[0].reasons[-1]).startswith("The suit matters little")


def test_the_best_moves_own_risk_is_among_its_first_two_reasons():
    view = View.from_cards(Rules(), hand="3s 7c 10b", table="1b 4c 4s 7d")
    assert list(map(str, ranked(view, "7c:7d").options[0].reasons[:2])) == [
        "You win the settebello, the 7 of coins: a point by itself.",
        "You risk a scopa by any Cavallo: the chance is about 35%.",
    ]


def test_a_good_move_says_what_it_wins_and_risks():
    view = View.from_cards(Rules(), hand="8c 2b", table="8s 5b")
    reasons = ranked(view, "2b", loss=0.01).option("8c:8s").reasons
    assert [reason.topic for reason in reasons] == [Topic.ABOUT_EQUAL, Topic.CARDS, Topic.SWEEP]


def test_a_lead_is_explained_by_its_risk_and_not_by_coins_that_are_not_there():
    view = View.from_cards(Rules.preset("scopone-ten"), hand="1d 1c 2b 4d 6c 7s 8d 9d 9s 10b")
    advice = ranked(view, "1c")
    assert advice.options[0].reasons[0].topic is Topic.SWEEP
    assert Topic.OPEN_COIN not in [reason.topic for reason in advice.options[0].reasons]


@pytest.mark.parametrize(("seat", "value", "cause"), [(2, 7, "seats"), (1, 0, "value"), (1, 11, "value")])
def test_a_seat_or_a_value_that_does_not_exist_is_named(seat, value, cause):
    with pytest.raises(IndexError, match=cause):
        Beliefs.by_counting(Round.deal(Rules(), seed=1).view(0)).holds_any(seat, value)
