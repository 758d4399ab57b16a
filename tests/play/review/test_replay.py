import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Round, Rules, write_round
from scopa_learn.coach.review import PlayedRound
from scopa_learn.play.review.players import Players
from scopa_learn.play.review.step import ReviewStep
from scopa_learn.widgets import Replay
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.reading import HAND
from scopa_learn.widgets.seating import Seating
from tests.matches import played
from tests.play.real_table import read_out
from tests.variants import SHOWN_TABLES
from tests.visitor import Visitor, given_away

START = Round.from_cards(Rules(), hands=["7d 1b", "2s 9b"], table="3s 4b")
ROUND = START.play("7d:3s+4b").play("2s").play("1b").play("9b")


def watch(*arguments, **traits):
    return Visitor(Replay(*arguments, **traits).widget)


def other_hands(you):
    return [card["aria-label"] for card in you.page.select(".sl-open-hands [role=img]")]


def test_the_buttons_step_through_a_rounds_text():
    you = watch(write_round(ROUND), names=["mine", "greedy"])
    replay = you.screen
    assert (replay.round, replay.position, repr(replay)) == (ROUND, START, "<Replay of scopa: step 0 of 5>")
    assert (you.cards(".sl-hand *"), other_hands(you)) == ("1b 7d", ["2 of swords", "Cavallo of clubs"])
    you.click("Previous move", "Next move")
    assert you.status == "mine took the 3 of swords and 4 of clubs with the 7 of coins. Scopa!"
    assert (replay.step, replay.position) == (1, START.play("7d:3s+4b"))
    you.click("2. greedy laid down the 2 of swords.")
    assert replay.step == 2
    you.click("To the end", "Next move")
    assert (replay.step, replay.position) == (5, ROUND)
    assert [cell.text for cell in you.page.select("thead th")] == ["mine", "greedy"]
    assert [cell.text for cell in you.page.select("tfoot td")] == list(map(str, ROUND.score().points))


def test_the_step_can_be_linked_both_ways():
    you, slider = watch(ROUND), ipywidgets.IntSlider()
    ipywidgets.link((you.screen, "step"), (slider, "value"))
    slider.value = 2
    assert you.status == "Seat 1 laid down the 2 of swords."
    you.deliver(you.click_on("Next move"), you.click_on("Next move"))
    assert slider.value == 4


@pytest.mark.parametrize("rules", SHOWN_TABLES, ids=repr)
def test_one_seat_is_shown_only_what_it_knew(rules):
    round_ = played(rules).round
    replay = Replay(round_, seat=1).widget
    for replay.step in range(0, len(round_.history) - 1, 7):
        view = replay.position.view(1)
        assert not given_away(view, replay.frame["html"])
        assert not [card for card in view.unseen if card.name in replay.still()]
    replay.step = replay.last_step
    assert "This round" in replay.frame["html"]
    assert "This round" in replay.still()


def test_turning_all_hands_up_keeps_the_seat_at_the_bottom():
    you = watch(ROUND, seat=1)
    assert other_hands(you) == []
    you.click("All hands")
    assert (you.screen.seat, you.cards(".sl-hand *")) == (None, "2s 9b")
    assert other_hands(you) == ["Ace of clubs", "7 of coins"]
    assert "7 of coins" in you.screen.still()
    you.click("All hands")
    assert you.screen.seat == 1


def test_a_round_in_play_ends_with_no_score_sheet():
    you = watch(START.play("1b"), step=2)
    assert (you.cards(".sl-spread *"), you.page.select(".sl-sheet")) == ("3s 4b 1b", [])


def test_two_names_are_those_of_the_sides():
    you = watch(played(Rules.preset("scopone")).round, names=["mine", "<b>yours"], step=37)
    assert [cell.text for cell in you.page.select("thead th")] == ["mine", "<b>yours"]


def test_another_round_starts_from_its_deal_and_drops_what_does_not_fit():
    you = watch(played(Rules(players=3)).round, step=30, seat=2, names=list("abc"))
    you.screen.round = ROUND
    assert (you.screen.step, you.screen.seat, you.screen.names) == (0, 0, ())
    assert you.cards(".sl-hand *") == "1b 7d"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("round", played(), "Expected a Round, not Match"),
        ("round", "scopa | hands 7d / 7d", "7 of coins"),
        ("step", 6, "from 0 to 5, not 6"),
        ("step", 1.5, "whole number"),
        ("seat", 2, "from 0 to 1, not 2"),
        ("names", ["alone"], "2 seats"),
    ],
)
def test_a_bad_value_names_its_cause(name, value, cause):
    with pytest.raises(TraitError, match=cause):
        Replay(**{"round": ROUND, name: value})
    with pytest.raises(TraitError, match=cause):
        setattr(Replay(ROUND), name, value)


def test_a_declared_hand_is_told_and_shown_once():
    start = Round.from_cards(Rules.preset("cirulla"), hands=["10b 9c 8s", "2s 3s 4b"], table="4d")
    round_ = start.play("10b").play("2s")
    players = Players(Seating(round_.rules, 0, ("mine", "greedy")))
    said = ReviewStep(PlayedRound.seen_from(round_, 0), players, 2, None, Look.FRENCH).table.message.text
    assert said.startswith("greedy declared 2 + 3 + 4 = 9 for 3 points. greedy laid down")
    you = watch(round_)
    you.click("Next move", "Next move")
    assert len(you.page.select("[role=img][aria-label='3 of spades']")) == 1
    assert str(read_out(you)[HAND]).count("3 of spades") == 1
