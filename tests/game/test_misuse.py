"""A programmer's slips are explained, and never read as something else."""

import numpy as np
import pytest

from scopa_learn import (
    ImpossiblePosition,
    Match,
    Round,
    Rules,
    draw_for_partners,
    read_round,
    score,
    write_round,
)


@pytest.mark.parametrize(("name", "error"), [("napola", KeyError), ("denari", ValueError), (0, ValueError)])
def test_a_score_names_its_lines_when_asked_for_another(name, error):
    with pytest.raises(error, match=f"called {name}.*cards, coins, settebello, primiera, scope"):
        score(Rules(), ["7d", ""])[name]


def test_a_seed_and_a_seat_may_come_from_a_data_frame():
    rules, one = Rules(), np.int64(1)
    assert Match.start(rules, seed=one, first_dealer=one).view(one) == Match.start(rules, 1, 1).view(1)
    assert draw_for_partners(rules, one) == draw_for_partners(rules, 1)
    assert type(Round.deal(rules, one).view(one).seat) is int
    assert type(Round.from_cards(rules, ["7d", "2s"], turn=one).turn) is int
    with pytest.raises(ImpossiblePosition, match="seat must be a number"):
        Round.deal(rules).view(True)


def test_only_a_round_is_written_and_only_text_is_read():
    match = Match.start(Rules(), seed=1)
    for other in (match, match.view(0), "scopa"):
        with pytest.raises(TypeError, match="Expected a Round"):
            write_round(other)
    for other in (match.round, None, write_round(match.round).encode()):
        with pytest.raises(TypeError, match="Expected the text"):
            read_round(other)


@pytest.mark.parametrize("cards", [{"hands": {"7d", "2s"}}, {"hands": ["7d", "2s"], "scope": {0: 2, 1: 0}}])
def test_seats_and_sides_must_come_in_order(cards):
    with pytest.raises(ImpossiblePosition, match="must be a list of 2"):
        Round.from_cards(Rules(), **cards)
