"""What the last two lessons claim about cards, checked with the engine."""

from scopa_learn import DECK, Card, Cards, Round, Rules, captures
from tests.course.units.steps import step


def test_stripping_a_french_deck_leaves_ours():
    number = step("french-deck/strip")
    assert 52 - number.answer == 4 * len(number.cards) == len(DECK)


def test_the_queen_sweeps_nine_or_after_the_swap_eight():
    (move,) = step("french-deck/figures").solutions
    table, _hand = step("french-deck/swapped").rows.values()
    assert (move.card.value, table.total) == (9, 8)


def test_the_settebello_under_other_names():
    assert step("french-deck/suits").answer == step("history/chitarrella").answer == Cards.of("7d")


def test_only_a_sum_takes_the_seven_from_the_presidents_seat():
    scenario = step("history/president")
    assert [str(move) for move in scenario.solutions] == ["9s:2c+7s"]
    assert Card.of("7d") in scenario.view.unseen


def test_the_federations_deal():
    number, dealt = step("history/federation"), Round.deal(Rules.preset("scopone"), seed=1)
    assert (number.answer, len(number.rows["Table"])) == (len(dealt.hands[0]), len(dealt.table))


def test_one_card_sweeps_the_table_that_is_called_out():
    pick, table = step("history/by-memory"), Cards.of("2c 5s 1b")
    assert pick.answer == Cards.of(card for card in pick.choices if table in captures(Rules(), card, table))
