"""What the steps say, across all the lessons."""

import re
from functools import cache

import pytest

from scopa_learn import Round, Rules, Suit
from scopa_learn.course import Line, Pick, Question, Why, captures_last
from scopa_learn.i18n import _, set_language
from tests.course.units.steps import PLACES, step

COUNTS = {"both": 2, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
VALUES = {"crowns": 10, "kings": 10, "Re": 10, "Cavalli": 9, "Fanti": 8, "sevens": 7, "sixes": 6, "Aces": 1}
VALUES |= {f"{value}s": value for value in range(2, 8)}
COUNTED = re.compile(rf"\b({'|'.join(COUNTS)}) ({'|'.join(VALUES)}|coins)\b", re.IGNORECASE)


@cache
def built(kind=object):
    steps = built() if kind is not object else {name: step(name) for name in PLACES}
    return {name: each for name, each in steps.items() if isinstance(each, kind)}


def whys(holder):
    """Every explanation, hint and praise in a step."""
    if isinstance(holder, Why):
        return [holder]
    if isinstance(holder, list | tuple | dict):
        return [
            why for each in (holder.values() if isinstance(holder, dict) else holder) for why in whys(each)
        ]
    names = ("wrong", "otherwise", "hints", "praise", "note", "notes", "judge", "turns")
    return [why for name in names if hasattr(holder, name) for why in whys(getattr(holder, name))]


def miscounted(why):
    """Whether it counts cards of a kind, and marks only some of them."""
    for count, kind in COUNTED.findall(why.text):
        value = {name.lower(): value for name, value in VALUES.items()}.get(kind.lower())
        marked = why.mark.of_value(value) if value else why.mark.of_suit(Suit.COINS)
        if 0 < len(marked) < COUNTS[count.lower()]:
            return True
    return False


def test_an_explanation_marks_all_the_cards_that_it_counts():
    assert miscounted(Why("One table has three crowns.", mark="10c 10s"))
    found = {name for name, each in built().items() for why in whys(each) if miscounted(why)}
    # These mark other cards on purpose: the six to win, the primiera and the settebello.
    assert found == {
        "primiera-by-sevens/deciding-six",
        "scoring-a-round/quiet-round",
        "matches/running-total",
    }


def test_no_marked_card_lies_in_two_rows():
    """It would light up in both."""
    doubled = [
        (name, str(card))
        for name, each in built(Question).items()
        for why in whys(each)
        for card in why.mark
        if sum(card in row for row in each.rows.values()) > 1
    ]
    assert doubled == []


def test_every_wrong_move_is_given_a_reason():
    bare = []
    for name, line in built(Line).items():
        for now, _move in line.main_line():
            turn, right = line.judge.turn(now), line.judge.right_moves(now)
            for move in set(now.legal_moves()) - {*right, *turn.wrong, *line.judge.wrong}:
                miss = turn.miss(line.position.seen(now), move)
                if not turn.otherwise.text and (not miss or miss.explanation.startswith("That is allowed")):
                    bare.append((name, str(move)))
    assert bare == []


def test_every_wrong_card_is_given_a_reason():
    bare = [
        (name, str(card))
        for name, pick in built(Pick).items()
        for card in pick.choices.without(pick.answer)
        if not pick.wrong.get(card, pick.otherwise).text
    ]
    assert bare == []


def test_in_italian_a_wrong_card_is_spoken_of_as_una_carta():
    """Most cards' names are masculine, and the Queen's is not. The lessons' sentences agree with "carta"."""
    picks = built(Pick).values()
    set_language("it")
    assert _("That is the {card}.").startswith("Questa carta è")
    masculine = re.compile(r"(Gli|Lo|Quello|Questo|È (il|lo|un|troppo \w+o|(?!troppo)\w+o))\b")
    texts = [_(why.text) for pick in picks for why in (*pick.wrong.values(), pick.otherwise)]
    assert [
        text for text in texts if masculine.match(text) and not text.startswith("È il tuo unico re")
    ] == []


@pytest.mark.parametrize(
    ("preset", "said"),
    [("scopa", "The last capture was not yours."), ("scopone", "Your team did not make the last capture.")],
)
def test_the_last_capture_is_a_teams_when_there_is_a_partner(preset, said):
    end = Round.deal(Rules.preset(preset), seed=1)
    while not end.is_over:
        end = end.play(end.legal_moves()[0])
    assert [captures_last().miss(end, side) for side in (end.last_capture, 1 - end.last_capture)] == [
        None,
        said,
    ]
