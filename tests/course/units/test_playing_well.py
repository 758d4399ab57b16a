"""What the lessons of Playing well claim, worked out again from their positions."""

from dataclasses import replace
from math import comb

import pytest

from scopa_learn import Rules, advise, captures, primiera
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move
from tests.course.units.steps import step


def seen(name):
    return step(name).position.view


def left(view, move):
    move = Move.of(move)
    return view.table.without(move.taken) if move.taken else view.table.plus([move.card])


def sweepers(view, move):
    table = left(view, move)
    return sum(table in captures(view.rules, card, table) for card in view.unseen)


def takers(view, table, prize):
    return [card for card in view.unseen if any(prize in got for got in captures(view.rules, card, table))]


def coins(cards):
    return sum(card.suit == SETTEBELLO.suit for card in cards)


def loss(view, move):
    return advise(view, iterations=2000, seed=1).option(move).loss


def solved(now):
    """The finished round after perfect play by both sides."""
    if now.is_over:
        return now

    def lead(end):
        points = end.score().points
        return points[now.turn] - points[1 - now.turn]

    return max((solved(now.play(move)) for move in now.legal_moves()), key=lead)


def ending(name, move):
    return solved(step(name).position.round.play(move))


@pytest.mark.parametrize(
    ("name", "move", "total", "count"),
    [
        ("safe-tables/what-stays", "8s:3d+5d", 11, 0),
        ("safe-tables/what-stays", "2c:2b", 17, 0),
        ("safe-tables/how-likely", "10c:10s", 6, 4),
        ("safe-tables/dead-total", "5b:1c+4s", 8, 0),
        ("safe-tables/dead-total", "8c:8b", 5, 3),
        ("safe-tables/empty-table", "5c", 5, 1),
        ("safe-tables/empty-table", "9s", 9, 3),
        ("safe-tables/worth-it", "7c:7d", 9, 4),
        ("safe-tables/alone", "5s:5b", 14, 0),
        ("sevens/by-a-sum", "9c:2c+7s", 18, 0),
        ("sevens/all-gone", "3c", 7, 0),
        ("sevens/all-gone", "1d", 5, 2),
        ("sevens/all-gone", "2s", 6, 3),
        ("two-races/long-sums", "9c:1s+3c+5b", 18, 0),
        ("counting-cards/use-it", "10d:1s+9c", 3, 0),
        ("counting-cards/use-it", "4s:1s+3b", 9, 1),
        ("counting-cards/use-it", "9d:9c", 4, 3),
        ("counting-cards/from-memory", "4s", 6, 0),
        ("the-last-hand/no-more-risk", "9s:2s+7d", 5, 0),
    ],
)
def test_what_a_move_leaves_and_how_many_cards_sweep_it(name, move, total, count):
    view = seen(name)
    assert (left(view, move).total, sweepers(view, move)) == (total, count)


@pytest.mark.parametrize(("cell", "move"), [("how-likely", "10c:10s"), ("worth-it", "7c:7d")])
def test_the_risk_is_one_in_three(cell, move):
    view = seen(f"safe-tables/{cell}")
    unseen, count, held = len(view.unseen), sweepers(view, move), view.hand_sizes[1]
    assert (unseen, round(unseen / count)) == (33, 8)
    assert round(100 * (1 - comb(unseen - count, held) / comb(unseen, held))) == 33


def test_the_discards_that_let_a_seven_capture():
    pick = step("sevens/openings")
    view = pick.position.view
    assert not any(move.taken for move in view.legal_moves())
    assert {card for card in view.hand if captures(view.rules, "7c", view.table.plus([card]))} == {
        *pick.answer
    }


def test_what_each_card_adds_to_the_primiera():
    pick = step("sevens/two-each")
    (pile,) = pick.rows.values()
    gains = {str(card): primiera([*pile, card]) - primiera(pile) for card in pick.cards}
    assert gains == {"6c": 0, "5d": 1, "6s": 18 - 13, "10d": 0}


def test_only_the_seven_of_swords_completes_the_suits():
    pile = seen("sevens/right-suit").piles[0]
    assert primiera(pile.plus(Cards.of("7b 7d"))) is None
    assert primiera(pile.plus(Cards.of("7s 7d")))


def test_who_could_take_the_settebello():
    pick, view = step("the-settebello/who-takes-it"), seen("the-settebello/guard")
    assert [Cards.of(row) for row in pick.rows.values()] == [view.table]
    before = takers(view, view.table, SETTEBELLO)
    assert (len(before), set(before) & set(pick.cards)) == (7, set(pick.answer))
    assert [card.value for card in takers(view, left(view, "2c:2s"), SETTEBELLO)] == [7, 7, 7]


def test_the_fante_shields_the_settebello():
    view = seen("the-settebello/shield")
    values = {
        str(move): {card.value for card in takers(view, left(view, move), SETTEBELLO)}
        for move in view.legal_moves()
    }
    assert values == {"1s": {7}, "2c": {7, 9}, "3b": {7, 10}}


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [
        ("two-races/sixth-coin", (5, 16), (4, 11)),
        ("two-races/still-open", (1, 10), (6, 15)),
        ("two-races/tie", (4, 16), (5, 13)),
        ("the-last-capture/not-always", (4, 13), (5, 18)),
    ],
)
def test_coins_and_cards_in_each_race(name, own, other):
    view = seen(name)
    counts = [(coins(pile), len(pile)) for pile in view.piles]
    assert (counts[view.side], counts[1 - view.side]) == (own, other)


def test_the_counted_answers():
    line = step("two-races/finish-line")
    assert line.answer == coins(DECK) // 2 + 1 - coins(line.rows["Your coins"])
    sevens = step("counting-cards/sevens-first")
    unseen = DECK.without(card for row in sevens.rows.values() for card in row).of_value(7)
    assert (len(unseen), *unseen) == (sevens.answer, SETTEBELLO)
    figures = step("counting-cards/figures-next")
    assert figures.answer == len(figures.position.view.unseen.of_value(9))


def test_the_cards_to_remember_are_the_next_steps_piles():
    shown = step("counting-cards/remember").rows.values()
    assert tuple(map(Cards.of, shown)) == seen("counting-cards/from-memory").piles


def test_the_scopa_not_made_is_what_makes_the_capture_good():
    view = seen("counting-cards/trust-it")
    assert loss(view, "7c") > loss(replace(view, history=()), "7c") + 0.1


def test_the_unseen_cards_are_the_last_hand():
    count, pick = step("the-last-hand/how-many"), step("the-last-hand/name-them")
    view = count.position.view
    assert (len(view.unseen), view.unseen) == (count.answer, pick.answer)
    shown = {card for row in pick.rows.values() for card in row}
    assert shown == {card for card in DECK.without(view.unseen) if card.value in (6, 7, 9, 10)}
    assert seen("the-last-hand/all-yours").unseen == Cards.of("4d 8b 10c")
    assert seen("the-last-capture/nerve").unseen == Cards.of("4d")


def test_which_total_sets_the_trap():
    question = step("the-last-hand/must-play")
    start = question.position.round
    gains = {
        str(start.play(move).table.total): solved(start.play(move)).scope[1] - start.scope[1]
        for move in start.legal_moves()
    }
    assert gains == {question.answer: 1} | dict.fromkeys(question.wrong, 0)


@pytest.mark.parametrize(
    ("name", "move", "last", "cards", "coin_counts", "points"),
    [
        ("the-last-capture/keep-it", "2c", 1, (17, 23), (3, 7), (2, 3)),
        ("the-last-capture/keep-it", "10s:10c", 0, (20, 20), (4, 6), (2, 2)),
        ("the-last-capture/right-order", "2c:2b", 1, (17, 23), (5, 5), (0, 3)),
        ("the-last-capture/nerve", "6b", 1, (19, 21), (5, 5), (1, 3)),
        ("the-last-capture/nerve", "7d:7c", 0, (21, 19), (6, 4), (3, 2)),
        ("the-last-capture/not-always", "3s:3d", 0, (25, 15), (5, 5), (1, 2)),
        ("the-last-capture/not-always", "8b", 1, (21, 19), (6, 4), (2, 2)),
    ],
)
def test_how_each_ending_comes_out(name, move, last, cards, coin_counts, points):
    end = ending(name, move)
    score = end.score()
    assert (end.last_capture, score["cards"].counts) == (last, cards)
    assert (score["coins"].counts, score.points) == (coin_counts, points)


def test_what_the_last_re_can_take():
    pick = step("the-last-capture/in-reach")
    assert captures(Rules(), Card.of("10c"), pick.position.view.table) == [pick.answer]
