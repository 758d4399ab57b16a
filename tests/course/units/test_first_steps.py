"""What the first unit's text claims, checked with the engine."""

from dataclasses import replace

import pytest

from scopa_learn import DECK, Card, Cards, Move, Round, Rules, captures
from scopa_learn.course import Line
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.player import REPEATS
from scopa_learn.game.cards import Suit
from tests.course.solver import Solver
from tests.course.units.steps import PLACES, step

RULES = Rules()
ROUND = [name for name in PLACES if name.startswith("first-round/")]


def test_a_newcomer_has_played_a_round_within_fifteen_minutes():
    """At 200 words a minute and 7 seconds an answer or move, with a tenth to spare for slips."""
    unit, words, actions = course()[:7], 0, 0
    for lesson in unit:
        words += sum(len(cell.source.split()) for cell in lesson.recap)
        for part in lesson.parts:
            if (lesson.id, part.id) in REPEATS[unit[0].id]:
                continue
            built = step(f"{lesson.id}/{part.id}")
            texts = [*(cell.source for cell in part.prose), built.ask, built.praise.text]
            words += len(" ".join(texts).split())
            actions += len(built.solution) if isinstance(built, Line) else 1
    assert unit[-1].id == "first-round"
    assert 1.1 * (words / 200 + actions * 7 / 60) <= 15


@pytest.mark.parametrize(
    ("name", "fits"),
    [
        ("find-coins", lambda card: card.suit is Suit.COINS),
        ("swords-or-clubs", lambda card: card.suit is Suit.SWORDS),
        ("find-aces", lambda card: card.value == 1),
        ("find-kings", lambda card: card.value == 10),
        ("settebello", lambda card: card == Card.of("7d")),
    ],
)
def test_the_cards_to_find_are_all_that_fit(name, fits):
    pick = step(f"the-cards/{name}")
    assert pick.answer == Cards.of(filter(fits, pick.cards))


def test_the_deal_is_the_engines():
    dealt, hand = Round.deal(RULES, seed=1), step("the-deal/your-hand")
    assert hand.answer == hand.position.view.hand
    assert (len(hand.answer), len(hand.position.view.table)) == (len(dealt.hands[0]), len(dealt.table))
    assert step("the-deal/stock").answer == len(dealt.stock)
    assert not RULES.clockwise


def test_only_the_table_with_three_kings_is_dealt_again():
    question = step("the-deal/three-kings")
    kings = {label: len(cards.of_value(10)) for label, cards in question.rows.items()}
    most_dealt = max(len(Round.deal(RULES, seed).table.of_value(10)) for seed in range(600))
    assert [label for label, count in kings.items() if count > most_dealt] == [question.answer]


def test_any_card_will_do_for_the_first_turn():
    turn = step("the-deal/first-turn")
    assert len(turn.solutions) == len(turn.view.hand)


def test_nothing_sweeps_eleven():
    table = step("the-scopa/too-big").cards
    assert table.total == 11
    assert not any(Cards.of(table) in captures(RULES, card, table) for card in DECK.without(table))


def played_out(name):
    line = step(name)
    now, move = line.main_line()[-1]
    return now, line.judge.after(now, move)[-1]


def test_a_new_hand_brings_nothing_for_the_table():
    before, after = played_out("end-of-the-round/new-hand")
    assert [len(hand) for hand in after.hands] == [3, 3]
    assert len(before.stock) - len(after.stock) == 6


def test_only_the_rounds_last_card_makes_no_scopa():
    assert played_out("end-of-the-round/early-sweep")[1].scope == (0, 1)
    assert played_out("the-scopa/last-card")[1].scope == (0, 0)


def test_the_leftovers_go_to_the_last_capture():
    before, after = played_out("end-of-the-round/leftovers")
    assert after.piles[1] == before.table.plus(before.hands[1])


@pytest.mark.parametrize(("name", "piles"), [("whose-leftovers", [3, 0]), ("last-sweep", [0, 4])])
def test_the_last_card_of_the_dealer(name, piles):
    table, card = step(f"end-of-the-round/{name}").rows.values()
    start = Round.from_cards(RULES, ["", card], table, turn=1, last_capture=0)
    (move,) = start.legal_moves()
    end = start.play(move)
    assert ([len(pile) for pile in end.piles], end.scope) == (piles, (0, 0))


def in_sight(view):
    return view.hand, view.table, view.piles, view.scope, view.hand_sizes, view.stock_size


def test_the_first_round_is_one_deal_from_step_to_step():
    now = Round.deal(RULES, seed=116292)
    for name in ROUND[:-1]:
        scenario = step(name)
        assert in_sight(scenario.view) == in_sight(now.view(0))
        (move,) = scenario.solutions
        now = now.play(move).play(*scenario.judge.turns[0].reply)
    assert step(ROUND[-1]).position.round == replace(now, history=())


def test_the_last_hand_is_announced_when_it_comes():
    line = step(ROUND[-1])
    (now,) = (now for now, _move in line.main_line() if "last hand" in line.judge.turn(now).ask)
    assert (len(now.stock), len(now.hands[0])) == (0, 3)


@pytest.mark.usefixtures("no_pauses")
def test_any_legal_play_finishes_the_first_round_without_a_slip():
    line = step(ROUND[-1])
    you = Solver(line)
    you.play(Move.of("8c"))
    while not line.done:
        you.play(line.board.now.legal_moves()[-1])
    assert (line.board.now.is_over, line.slips) == (True, 0)
