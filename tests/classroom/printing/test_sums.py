"""The sheets of sums, read back from their pages and checked against the rules."""

from itertools import combinations

import pytest

from scopa_learn import DECK, Cards, Move, Rules
from scopa_learn.classroom.printing.sums import SHEET_NUMBERS, SUM_LEVELS, sums_for
from scopa_learn.game.legality import IllegalMove, check_move

BY_NAME = {str(card.name): card for card in DECK}


def allowed(card, table):
    """Every set of table cards that the game would let the card take."""
    found = []
    for taken in (Cards.of(cards) for size in range(1, 6) for cards in combinations(table, size)):
        try:
            check_move(Rules(), Cards([card]), Cards.of(table), Move(card, taken))
        except IllegalMove:
            continue
        found.append(taken)
    return found


@pytest.mark.parametrize(
    ("level", "kinds"),
    [(1, {"1"}), (2, {"2"}), (3, {"1 first", "3", "4", "2 2", "2 3", "2 4", "3 3", "3 4"})],
)
def test_every_sum_has_the_answers_of_the_game_and_suits_its_level(level, kinds):
    sheets = [sums_for(level, number) for number in SHEET_NUMBERS]
    assert len(set(sheets)) == len(sheets)
    for each in (each for sheet in sheets for each in sheet):
        assert set(each.ways) == set(allowed(each.card, each.table))
        assert " ".join(map(str, each.sizes)) + " first" * bool(each.forbidden) in kinds


@pytest.mark.parametrize("level", SUM_LEVELS)
def test_the_key_answers_the_cards_that_are_printed(school, level):
    teacher = school.teacher("print/sums")
    teacher.fill("change", level=str(level), number="7")
    sheet, key = teacher.page.select(".sl-sums")
    assert len(key("article")) == 8
    for asked, answered in zip(sheet("article")[1:], key("article"), strict=True):
        shown = [each["aria-label"].rpartition(" ") for each in asked.select(".sl-ink-card")]
        card, *table = (BY_NAME[name] for name, _space, _value in shown)
        assert [each.text for each in asked.select(".sl-ink-card small")] == [
            str(each.value) for each in (card, *table)
        ]
        assert not asked.select(".sl-ink-taken")
        if level == 1:  # nothing to copy: the card is to be found and circled
            [[taken]] = allowed(card, table)
            assert answered.select_one(".sl-ink-taken")["aria-label"].startswith(str(taken.name))
            assert not asked.select(".sl-equation")
            continue
        expected = {f"{card.value} = {taken.addition}" for taken in allowed(card, table)}
        assert {each.text for each in answered.select(".sl-equation b")} == expected
    assert ("the single card comes first" in key.text) == (level == 3)


def test_the_plan_for_45_minutes_opens_sums_and_a_reload_keeps_the_sheet(school):
    teacher = school.teacher("guide/period")
    teacher.go(teacher.page.find("a", string="Sheets of sums")["href"][1:])
    assert teacher.page.select_one(".sl-sums h2").text == "Sums of two cards · Sheet 1"
    teacher.fill("change", level="3", number="7")
    again = school.teacher()
    again.go(teacher.screen.frame["route"])
    assert again.page.select_one(".sl-sums h2").text == "Longer sums and choices · Sheet 7"


def test_the_heading_follows_a_switch_of_language(school):
    teacher = school.teacher("print/sums")
    teacher.click("Italiano")
    assert teacher.page.select_one(".sl-sums h2").text == "Somme di due carte · Scheda 1"


def test_a_reprint_is_the_same_in_every_version():
    last = [sums_for(level, 1)[-1] for level in SUM_LEVELS]
    assert [" ".join(map(str, (each.card, *each.table))) for each in last] == [
        "3s 4c 7s 3d 2d 9s",
        "7c 8d 6c 3b 1s 9s",
        "8s 4c 1s 3s 2s",
    ]
