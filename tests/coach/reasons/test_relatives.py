"""What hints teach in Escoba, Chkobba and Cirulla. Each one is also checked claim by claim."""

from dataclasses import replace

import pytest

from scopa_learn import DECK, Cards, Round, Rules, i18n
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.nudges import Focus, Nudge, nudge
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import SUFFERS, Topic
from scopa_learn.game import Point
from scopa_learn.game.decks import card_names
from tests.coach.played import Played
from tests.coach.positions import played_out
from tests.coach.reasons.test_reasons import EVERY_FORM, by_rule_of_thumb, ranked, topics_checked

ESCOBA, CHKOBBA, CIRULLA = map(Rules.preset, ("escoba", "chkobba", "cirulla"))
ACES = Rules(ace_takes_all=True, ace_takes_itself=True)


def laid_out(rules, hand, table, other="9b 9s 10b", piles=("", ""), **more):
    """The leader to play, with the rest of the deck in the stock as far as it makes whole deals."""
    rest = DECK.without(Cards.of(" ".join([hand, table, other, *piles])))
    stock = rest[: len(rest) - len(rest) % 6]
    return Round.from_cards(rules, [hand, other], table, stock, piles=piles, **more)


def hint(round_, best, rival=None):
    """The nudge and the hint, once every claim in them has been checked."""
    view = round_.view(0)
    advice = ranked(view, best)
    topics_checked(round_, advice)
    with card_names(round_.rules.deck):
        return " ".join(map(str, (nudge(view, advice), *explanation(view, advice, rival).reasons)))


def declared(hand, table, other, **more):
    return laid_out(CIRULLA, hand, table, other, face_up=["", other], declared=[0, 3], **more)


@pytest.mark.parametrize(
    ("round_", "best", "rival", "words"),
    [
        (laid_out(ESCOBA, "1c 4c", "3s"), "1c", "4c", "any Sota makes that 15 for an escoba (4 still out)"),
        (laid_out(ESCOBA, "1c 4c", "3s"), "1c", "4c", "only 4: no card makes that 15"),
        (laid_out(ESCOBA, "10c 2c", "6s"), "10c", "2c", "adds up to 16: any card takes that past 15"),
        (laid_out(ESCOBA, "8c 2c", "7d 10s"), "8c:7d", "2c", "The siete de oros is on the table"),
        (laid_out(CHKOBBA, "7c 2c", "7d 10s"), "7c:7d", "2c", "El haya is on the table"),
        (
            laid_out(CHKOBBA, "6c 2c", "6s 10s 9c", piles=("7d 7c", "7s 7b")),
            "6c:6s",
            "2c",
            "6s decide the bermila",
        ),
        (laid_out(CIRULLA, "10c 1c", "1s 10s 8s 9c"), "10c:10s", "1c:1s", "no Ace on the table, so any Ace"),
        (laid_out(CIRULLA, "10c 1c", "1s 10s 8s 9c"), "10c:10s", "1c:1s", "an Ace guards the table"),
        (
            laid_out(CIRULLA, "10c 9c", "1s 10s 8s"),
            "10c:10s",
            "9c:1s+8s",
            "The Ace of spades guards the table",
        ),
        (laid_out(CIRULLA, "1c 2c", "10s 8s"), "1c:8s+10s", "2c", "your Ace of hearts takes it all"),
        (laid_out(CIRULLA, "1c 8c", "8s"), "8c:8s", "1c:8s", "Keep the Ace of hearts for later"),
        (
            laid_out(CIRULLA, "2s 9c", "2b 9b", other="3s 5c 10c"),
            "9c:9b",
            "2s:2b",
            "for any Ace, 6 or Queen. This way the risk is smaller: any Ace or 2.",
        ),
        (laid_out(CIRULLA, "5c 4c", "10d 8s 9c", piles=("8d 9d", "")), "5c:10d", "4c", "about the grande: a"),
        (laid_out(CIRULLA, "5c 4c", "10d 8s 9c", piles=("8d 9d", "")), "5c:10d", "4c", "a few diamonds"),
        (laid_out(CIRULLA, "2b 7b", "5s 9b", other="2c 3c 10b"), "2b", "7b", "to any Ace, 3, 7 or Jack"),
        (laid_out(ACES, "1d 8c", ""), "1d", "8c", "goes straight to your pile"),
        (declared("4c 10c", "2b 4b", "2c 3s"), "10c", "4c:4b", "2 of hearts, which lies face up, sweeps"),
        (declared("4c 10c", "2b 4b", "2c 3s"), "10c", "4c:4b", "face up. See what it could take"),
        (
            declared("4c 10c", "3b 4b 1b", "7c 2s", matta_value=1),
            "10c:1b+4b",
            "4c:1b+3b",
            "matta: it counts as 1",
        ),
        (laid_out(CIRULLA, "5c 4c", "10d 8s 9c", piles=("8d 9d", "")), "5c:10d", "4c", "the grande, worth 5"),
        (
            laid_out(CIRULLA, "3c 4c", "3d 10s 10c", piles=("", "1d 2d")),
            "3c:3d",
            "4c",
            "else can make the piccola",
        ),
        (
            laid_out(CIRULLA, "3c 2c", "3d 8s 9c", piles=("", "1d 5d 6d 7d 8d 9d")),
            "3c:3d",
            "2c",
            "stops a cappotto",
        ),
    ],
)
def test_a_hint_teaches_what_the_game_turns_on(round_, best, rival, words):
    assert words in hint(round_, best, rival)


def test_a_move_that_scores_as_well_may_be_worse_for_a_cappotto():
    round_ = laid_out(CIRULLA, "3c 2c", "3d 8s 9c", piles=("1d 5d 6d 7d 8d 9d", ""))
    view, (*others, one) = round_.view(0), round_.legal_moves()
    estimates = [Estimate(one, 0, 0.01, 0, 0), *(Estimate(other, 0.2, 0.01, 0.5, 0.01) for other in others)]
    advice = advice_from(view, estimates, Beliefs.by_counting(view), searched=True)
    assert Topic.CAPPOTTO in topics_checked(round_, advice)
    assert nudge(view, advice).focus is Focus.CAPPOTTO


@pytest.mark.parametrize(("matta", "is_safe"), [("7c", True), ("", False)])
def test_with_every_ace_seen_the_matta_may_still_be_declared_as_one(matta, is_safe):
    round_ = laid_out(CIRULLA, "10c 2c 9c", "3s 4s", piles=(f"1d 1c 1s 1b {matta}", ""))
    assert ("you have seen every Ace" in hint(round_, "10c", "2c")) == is_safe


def test_a_hand_that_was_not_declared_is_less_likely_to_hold_an_ace():
    rounds = played_out(Round.deal(CIRULLA, 1), 1)
    round_ = next(each for each in rounds if each.view(each.turn).undeclared.get(1 - each.turn))
    view = round_.view(round_.turn)
    advice, aces = by_rule_of_thumb(view), view.unseen.of_value(1)
    counted = Situation(view, advice.beliefs).opponent.counted([1])
    assert counted == pytest.approx(Played(round_, view, advice, advice.options[0]).counted_chance(aces))
    assert counted <= 1 - (1 - len(aces) / len(view.unseen)) ** 2


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("rules", [ESCOBA, CHKOBBA], ids=repr)
def test_no_sentence_has_scopas_words_in_a_game_with_its_own(rules, language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    sayings = [*(replace(each, rules=rules) for each in EVERY_FORM), *(Nudge(f, rules=rules) for f in Focus)]
    words = {word.strip(".,:?") for said in sayings for word in str(said).lower().split()}
    assert rules.scopa_name in words
    assert not words & {"scopa", "scope", "settebello", "primiera"}


def test_a_sum_left_for_a_diamond_names_the_card_and_what_it_counts_for():
    left = {"table": Cards.of("3b 7s"), "takers": DECK.of_value(5), "rules": CIRULLA}
    with card_names(CIRULLA.deck):
        said = [str(Reason(Topic.OPEN_SUM, SUFFERS, point=at, **left)) for at in (Point.PICCOLA, Point.CARDS)]
    assert said[0].endswith("3 + 7 for the 5 of diamonds, which counts for the piccola.")
    assert said[1].endswith("3 + 7 for any 5 to take.")
