import random
from dataclasses import replace

import pytest

from scopa_learn import Cards, Round, Rules, ScopaError
from scopa_learn.course import Position, Question, Scenario, takes
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.setup import Setup
from scopa_learn.pages.board_link import MAX_CODE, read_board, read_dealt, write_board, write_dealt
from tests.variants import VARIANTS, random_play

TYPED = replace(Setup.empty(Rules()), hand=Cards.of("7d 3c 1b"), table=Cards.of("3s 4b"))
CODE = write_board(Analysis.of_setup(TYPED).play(TYPED.view().legal_moves()[0]))


def opened(step):
    return read_board(step.board_link.removeprefix("#analysis/"))[0]


@pytest.mark.parametrize("rules", VARIANTS[::3])
def test_a_link_gives_the_very_views_of_the_round(rules):
    rounds, totals = list(random_play(rules, 4)), range(rules.sides)
    analysis = Analysis.of_round(rounds[-1], seat=1, ply=7, totals=totals)
    assert read_board(write_board(analysis, "ch")) == (analysis, "ch")
    for ply, round_ in enumerate(rounds):
        assert analysis.view(ply) == round_.view(round_.turn, totals)


def test_a_link_keeps_the_latest_lines_that_fit():
    analysis, chance = Analysis.of_round(Round.deal(Rules.preset("scopone"), 1), seat=0), random.Random(1)
    for _line in range(14):
        analysis = analysis.at(chance.randrange(4))
        while not analysis.round.is_over:
            analysis = analysis.play(chance.choice(analysis.round.legal_moves()))
    kept = read_board(code := write_board(analysis))[0].lines
    assert len(code) <= MAX_CODE
    assert 6 < len(kept) < len(analysis.lines)
    assert kept == analysis.lines[: len(kept)]


def test_no_beginning_of_a_link_passes_for_the_whole():
    for length in range(len(CODE)):
        with pytest.raises(ScopaError):
            read_board(CODE[:length])


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("/1b/", "/1b.7d/", "move 2 of its line"),
        ("/1b/", "/1b_0.1b/", "does not hold"),
        ("/0.1.", "/0.2.", "does not hold"),
        ("/0.1.", "/2.1.", "does not hold"),
        ("/0.0/0.0/", "/0.0/0.0/7d", "does not hold"),
        ("/0.0/0.0/", "/0.0/11.0/", "the match is over"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(right, wrong, cause):
    with pytest.raises(ScopaError, match=cause):
        read_board(CODE.replace(right, wrong))


def test_a_card_cannot_be_dealt_twice():
    with pytest.raises(ScopaError, match="7 of coins"):
        read_dealt(write_dealt(replace(TYPED, others=(Cards.of("7d"),))))


def test_a_steps_link_waits_for_the_answer_and_tells_nothing_of_the_hidden_hand():
    links = set()
    for others in "9c 9s", "2b 6s":
        position = Position(hand="7d 3c 1b", table="3s 4b 5c", others=[others + " 8d"], stock=18)
        step = Question(ask="Any?", position=position, answer="Yes", wrong={"No": "Look."})
        assert step.board_link == ""
        step.done = True
        links.add(step.board_link)
        assert {*opened(step).start.hands[1]} <= {*opened(step).guessed}
    assert len(links) == 1


def test_a_steps_earlier_moves_reach_the_coach():
    step = Scenario(hand="5d 9c 2b", table="5s 2c 3b", seat=1, before="3b", goal=takes("5s"), ask="Take.")
    assert step.board_link == ""
    step.restore(["5d:5s"])
    assert opened(step).view() == step.board.judge.view(step.board.judge.start)
