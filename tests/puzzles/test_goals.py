import pytest

from scopa_learn.game import Rules, UnreadableNotation
from scopa_learn.i18n import set_language
from scopa_learn.puzzles import Aim, Goal


@pytest.mark.parametrize(
    "goal", [*map(Goal, Aim), Goal(Aim.MARGIN, -3), Goal(Aim.NO_SWEEP, turns=2)], ids=str
)
def test_a_goal_is_read_back_from_its_text(goal):
    assert Goal.of(str(goal)) == goal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" Margin≥+2 ", "margin >= 2"),
        ("margin >= \N{MINUS SIGN}1", "margin >= -1"),
        ("\ufeffNo-Scopa\xa0for 2 turns", "no sweep in 2"),
        ("save the settebello", "save settebello"),
        ("best margin", "best"),
    ],
)
def test_a_goal_may_be_typed_loosely(typed, meant):
    assert str(Goal.of(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a goal"),
        ("win", "Write one of"),
        ("margin >= two", "not a goal"),
        ("sweep" + " " * 300 + "in 2", "not a goal"),
        ("sweep in 0", "from 1 to 5"),
        ("sweep in 6", "from 1 to 5"),
        ("last capture in 2", "no number of turns"),
    ],
)
def test_a_bad_goal_names_the_cause(typed, cause):
    with pytest.raises(UnreadableNotation, match=cause):
        Goal.of(typed)


def test_a_goal_is_put_into_words():
    rules = Rules.preset()
    assert Goal.of("margin >= 2").sentence(rules) == "Win the round by at least 2 points."
    assert Goal.of("margin >= -1").sentence(rules) == "Lose the round by no more than 1 point."
    assert Goal.of("sweep in 2").sentence(rules) == "Score a scopa. You have 2 turns."
    assert "fewest win" in Goal.of("margin >= 0").sentence(Rules.preset(a_perdere=True))


@pytest.mark.parametrize("game", ["cirulla", "escoba", "chkobba"])
def test_a_sweep_is_asked_for_in_italian(game):
    rules = Rules.preset(game)
    set_language("it")
    assert str(Goal.of("sweep").sentence(rules)) == f"Fai una {rules.scopa_name}."
