"""Answers in words, and small counts, each worked out from the cards that its step shows."""

from collections import Counter

import pytest

from scopa_learn import DECK, Cards, Round, Rules, advise, captures, primiera, score
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.game import SETTEBELLO, Suit
from scopa_learn.play.scorekeeper.tally import RoundCount, Tally
from tests.course.units.steps import step

SCOPA, NINE = Rules(), Rules.preset("scopone")
SEATS = {1: "The next player", 2: "Your partner", 3: "The dealer"}


def rows(asked):
    return list(asked.rows.values())


def sweepers(table, rules=SCOPA):
    """The values that take the whole table."""
    return {card.value for card in DECK.without(table) if table in captures(rules, card, table)}


def beliefs(name):
    return advise(step(name).position.view, iterations=2000, seed=1).beliefs


def test_one_time_in_three():
    asked = step("safe-tables/how-likely")
    assert asked.answer == f"1 time in {round(1 / Beliefs.by_counting(asked.position.view).holds_any(1, 6))}"


def test_the_card_that_adds_most_to_the_primiera():
    asked = step("sevens/two-each")
    (pile,) = rows(asked)
    assert list(asked.answer) == [max(asked.cards, key=lambda card: primiera([*pile, card]))]


def test_the_settebello_swings_the_lead_by_two():
    asked = step("the-settebello/swing")
    (won, lost), (given, got) = (
        score(SCOPA, piles=[pile, DECK.without(pile)])["settebello"].points for pile in (asked.cards, Cards())
    )
    assert asked.answer == (won - lost) - (given - got)


def test_the_races_that_all_the_remaining_cards_would_win():
    asked = step("two-races/still-open")
    theirs = asked.position.view.piles[0]
    sheet = score(SCOPA, piles=[theirs, DECK.without(theirs)])
    assert [asked.answer] == [f"Only {race}" for race in ("cards", "coins") if sheet[race].points[1]]


def test_a_discard_tells_most_about_the_card_that_would_have_swept():
    name = "counting-cards/passed-up"
    after, before = beliefs(name), Beliefs.by_counting(step(name).position.view)
    choices = {"A 3": 3, "A Fante": 8, "A Re": 10}
    answer = min(choices, key=lambda c: after.holds_any(1, choices[c]) / before.holds_any(1, choices[c]))
    assert (step(name).answer, {choices[answer]}) == (answer, sweepers(Cards.of("3c 5s")))


def test_who_gets_the_leftovers_after_the_hasty_re():
    asked = step("the-last-capture/too-soon")
    end = asked.position.round.play("10s:10c")
    while not end.is_over:
        end = end.play(*end.legal_moves())
    assert asked.answer == ("You" if end.last_capture == asked.position.view.side else "Your opponent")


def test_the_two_highest_cards_are_partners():
    asked = step("partnerships/draw")
    yours, others = rows(asked)
    assert {*yours, *asked.answer} == set(sorted([*yours, *others], key=lambda card: card.value)[2:])


def test_the_seat_before_the_leader_plays_last():
    asked = step("partnerships/seats")
    now = asked.position.round
    while not now.is_over:
        last, now = now.turn, now.play(now.legal_moves()[0])
    assert not asked.position.rules.clockwise
    assert asked.answer == {1: "The opponent on your right", 3: "The opponent on your left"}[last]


def test_the_coins_that_a_side_still_needs():
    asked = step("partnerships/one-pile")
    won = sum(len(row.of_suit(Suit.COINS)) for row in rows(asked))
    assert asked.answer == len(DECK.of_suit(Suit.COINS)) // 2 + 1 - won


def test_a_lead_is_evidence_and_counting_is_proof():
    def word(chance):
        return "Certainly" if chance == 1 else "Probably" if chance > 0.5 else "Probably not"

    lead, ending = "table-talk/partners-lead", step("reading-hands/odd-ones").position.view
    assert step(lead).answer == word(beliefs(lead).holds_any(0, 5))
    assert step("reading-hands/proof").answer == word(Beliefs.by_counting(ending).holds_any(3, 7))


def test_the_rank_that_the_opponent_lacks():
    asked, after = step("table-talk/passed-scopa"), beliefs("table-talk/partners-lead")
    lacked, discarded = sorted(asked.choices, key=lambda card: after.holds_any(1, card.value))
    assert list(asked.answer) == [lacked]
    assert after.holds_any(1, discarded.value) > 0.5


def test_the_aces_still_out():
    asked = step("table-talk/count-aces")
    assert asked.answer == len(asked.position.view.unseen.of_value(1))


def test_taking_the_fante_would_have_offered_a_scopa():
    asked = step("table-talk/quiet-pass")
    table, discard = rows(asked)
    (taken,) = captures(NINE, "8d", table)
    was_risky = sweepers(table.without(taken)) and not sweepers(table.plus(discard))
    assert asked.answer.startswith("Yes") == bool(was_risky)


def test_the_doubles_in_a_hand():
    asked = step("doubles/find-doubles")
    held = Counter(card.value for card in asked.cards)
    assert set(asked.answer) == {card for card in asked.cards if held[card.value] == 2}


def test_the_last_card_is_the_twin_of_the_one_on_the_table():
    asked = step("spariglio/all-paired")
    assert {asked.answer} == sweepers(*rows(asked))


def test_what_one_capture_leaves_of_two_cards():
    asked = step("mulinello/two-cards")
    table = Cards.of(asked.cards)
    (value,) = sweepers(table.without(table.of_value(6)))
    assert (sweepers(table), asked.answer) == (set(), f"A {value}")

    asked = step("mulinello/which-is-safe")
    view = asked.position.view
    out = {card.value for card in view.unseen}
    assert list(asked.answer) == [
        card for card in view.table if not out & sweepers(view.table.without([card]))
    ]


def test_who_holds_the_last_four():
    name = "reading-hands/last-four"
    after = beliefs(name)
    assert step(name).answer == SEATS[max(SEATS, key=lambda seat: after.holds_any(seat, 4))]


def test_the_ranks_hidden_an_odd_number_of_times():
    asked = step("reading-hands/odd-ones")
    hidden = Counter(card.value for card in asked.position.view.unseen)
    assert asked.answer == " and ".join(str(rank) for rank in sorted(hidden) if hidden[rank] % 2)


def test_nobody_can_take_the_two_whatever_is_discarded_first():
    asked = step("scopone-endings/can-wait")
    view = asked.position.view
    table = view.table.plus(Cards.of("5d"))
    tables = [table, *(table.plus([card]) for card in view.unseen if not captures(NINE, card, table))]
    taken = [got for now in tables for card in view.unseen.without(now) for got in captures(NINE, card, now)]
    assert (asked.answer == "No, nobody") == (not any(got.of_value(2) for got in taken))


def test_the_lower_total_wins_a_perdere():
    low = DECK.of_value(10).plus(DECK.of_value(9)).plus(DECK.of_value(8))
    piles = low, DECK.without(low)
    tally = Tally(Rules.preset("scopa", a_perdere=True), ("You win", "Your opponent wins"))
    tally = tally.plus(RoundCount(piles, (4, 0), (0, 0))).plus(RoundCount(piles, (4, 3), (0, 0)))
    assert tally.totals == (8, 11)
    assert step("a-perdere/who-wins").answer == tally.names[tally.winner]


def test_what_an_ace_gets_from_a_big_table():
    asked = step("asso-piglia-tutto/eleven")
    start = Round.from_cards(Rules.preset("scopa", ace_takes_all=True), ["1c", "2c"], asked.cards)
    after = start.play(*start.legal_moves())
    assert not after.table
    assert asked.answer == ("All the cards and a scopa" if after.scope[0] else "All the cards, but no scopa")


def test_every_way_to_win_the_harvest_takes_every_card():
    judge = step("asso-piglia-tutto/harvest").judge

    def ends(now):
        if now.is_over:
            return [now]
        return [end for move in judge.right_moves(now) for end in ends(judge.after(now, move)[-1])]

    assert {end.piles[0] for end in ends(judge.start)} == {judge.start.piles[0]}


@pytest.mark.parametrize("cell", ["most", "level"])
def test_who_scores_for_coins_among_three(cell):
    asked = step(f"three-and-four/{cell}")
    points = score(Rules.preset("scopa", players=3), piles=rows(asked))["coins"].points
    assert [asked.answer] == ([who for who, won in zip(asked.rows, points, strict=True) if won] or ["Nobody"])


def test_counting_cannot_place_the_settebello_among_four():
    for seed in range(20):
        now = Round.deal(Rules.preset("scopa", players=4), seed)
        while now.view(0).stock_size:
            now = now.play(now.legal_moves()[0])
        if SETTEBELLO in (view := now.view(0)).unseen:
            break
    assert (len(view.unseen), SETTEBELLO in view.unseen) == (9, True)
    anyone = all(0 < Beliefs.by_counting(view).holds_any(seat, 7) < 1 for seat in SEATS)
    assert (step("three-and-four/last-hand").answer == "Any of the other three") == anyone


def test_the_rules_under_which_three_sevens_win():
    asked = step("house-rules/by-sevens")
    games = {"standard": SCOPA, "casual": Rules.preset("scopa-casual")}
    won = [name for name, rules in games.items() if score(rules, piles=rows(asked))["primiera"].points[0]]
    assert [asked.answer] == [f"Only {name}" for name in won]


def test_what_three_kings_rule_out():
    asked = step("house-rules/kings")
    table = Cards.of(asked.cards)
    taken = [got for card in DECK.without(table) for got in captures(SCOPA, card, table)]
    kings = [got for got in taken if got.of_value(10)]
    possible = {
        "A Re is captured": bool(kings),
        "The 4 is captured": any(got.of_value(4) for got in taken),
        "A scopa": len(DECK.without(table).of_value(10)) >= len(table.of_value(10)),
    }
    assert [asked.answer] == [event for event, can in possible.items() if not can]


def test_the_figure_that_sweeps_after_the_swap():
    asked = step("french-deck/swapped")
    (value,) = sweepers(rows(asked)[0])
    assert asked.answer == {8: "The Queen", 9: "The Jack", 10: "The King"}[value]


def primiera_winner(rules, yours, theirs):
    points = score(rules, piles=[yours, theirs])["primiera"].points
    return {(1, 0): "You", (0, 1): "Your opponent", (0, 0): "Nobody"}[points]


def test_who_scores_the_primiera():
    asked = step("primiera/three-sevens")
    assert asked.answer == primiera_winner(SCOPA, *rows(asked))
    asked = step("primiera-by-sevens/two-each")
    (pile,) = rows(asked)
    assert asked.answer == primiera_winner(Rules.preset("scopa-casual"), pile, DECK.without(pile))
    asked = step("primiera-by-sevens/no-club")
    (pile,) = rows(asked)
    ways = {way: Rules.preset("scopa", primiera=way) for way in ("points", "sevens")}
    won = [way for way, rules in ways.items() if primiera_winner(rules, pile, DECK.without(pile)) == "You"]
    assert [asked.answer] == [f"Only by {way}" for way in won]


def test_what_a_whole_pile_scores():
    asked = step("scoring-a-round/check-a-claim")
    (pile,) = rows(asked)
    sheet = score(SCOPA, piles=[pile, DECK.without(pile)])
    assert [asked.answer.lower()] == [
        line for line in ("cards", "coins", "primiera") if not sheet[line].points[0]
    ]
    asked = step("scoring-a-round/quiet-round")
    pile = rows(asked)[0]
    assert int(asked.answer) == sum(score(SCOPA, piles=[pile, DECK.without(pile)]).points)
