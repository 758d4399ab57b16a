import re
from dataclasses import replace
from functools import cache

import pytest

from scopa_learn.game import DECK, SETTEBELLO, Cards, IllegalMove, Move, Round, Rules
from scopa_learn.puzzles import Aim, Attempt, Goal, NotAPuzzle, Proof, Puzzle, Verdict, prove
from tests.puzzles import reference
from tests.puzzles.positions import VARIANTS, other_hands, played, puzzle_or_reason, with_cards_left

SCOPA = Rules.preset()


@cache
def samples():
    """One puzzle of each kind that a few rounds hold."""
    found = []
    for rules in (SCOPA, Rules.preset(players=3), Rules.preset("scopone")):
        rounds = [round_ for seed in range(2) for round_ in played(rules, seed)]
        found += [puzzle_or_reason(each, budget=3000) for each in rounds if len(each.hands[each.turn]) <= 3]
    for rules in VARIANTS:
        endings = [with_cards_left(rules, seed, 6) for seed in range(6)]
        found += [puzzle_or_reason(each, other_hands(each)) for each in endings]
    puzzles = [puzzle for puzzle in found if isinstance(puzzle, Puzzle)]
    return list({(p.round.rules, p.proof, p.goal.aim, p.goal.turns): p for p in puzzles}.values())


def after(puzzle, moves):
    attempt = Attempt(puzzle)
    for move in moves:
        attempt.play(move)
    return attempt


def every_way(puzzle, moves=()):
    """Each legal move at each point that right moves lead to: the attempt, the round before, the outcome."""
    for move in after(puzzle, moves).view.legal_moves():
        attempt = after(puzzle, moves)
        before, outcome = attempt.round, attempt.play(move)
        yield attempt, before, outcome
        if outcome.verdict is Verdict.RIGHT:
            yield from every_way(puzzle, (*moves, move))


def test_right_moves_reach_the_goal_and_wrong_ones_are_refuted():
    assert len({puzzle.goal.aim for puzzle in samples()}) >= 6
    for puzzle in samples():
        judge, solver = reference.Reference(puzzle.round, puzzle.goal), puzzle.round.turn
        for attempt, before, outcome in every_way(puzzle):
            if outcome.verdict is Verdict.SOLVED:
                assert judge.forced([attempt.round], partner_helps=puzzle.proof is Proof.EXACT)
            elif outcome.verdict is Verdict.WRONG:
                refutation = outcome.refutation
                assert refutation.round.view(solver) == before.view(solver) == attempt.view
                assert refutation.is_forced or before.history
                assert not judge.forced([outcome.rounds[0 if refutation.is_forced else -1]], True)
                assert not judge.is_met(outcome.rounds[-1])
                for seat, known in enumerate(attempt.shown):
                    assert not known.without(refutation.round.hands[seat])


def test_every_equally_good_move_is_accepted_at_every_depth():
    deeper = set()
    exact = [puzzle for puzzle in samples() if puzzle.proof is Proof.EXACT]
    for puzzle in [*exact, prove(with_cards_left(SCOPA, 4, 6))]:
        for _attempt, before, outcome in every_way(puzzle):
            worth = reference.minimax(before.play(outcome.moves[0]), puzzle.view.side)
            assert (outcome.verdict is Verdict.WRONG) == (worth < puzzle.goal.margin)
            assert reference.minimax(outcome.rounds[-1], puzzle.view.side) == worth
            deeper |= {outcome.verdict} if before.history else set()
    assert deeper == set(Verdict)


def test_hints_lead_step_by_step_along_the_main_line():
    for puzzle in samples():
        attempt = Attempt(puzzle)
        while not attempt.is_solved:
            idea, card, move = attempt.hint(), attempt.hint(), attempt.hint()
            assert (idea.card, card.card, card.move) == (None, move.move.card, None)
            assert move.card.name not in idea.text
            assert ("Look for a capture" if not move.move.taken else "need not capture") not in idea.text
            attempt.play(move.move)
        assert tuple(play.move for play in attempt.round.history) == puzzle.solution
        assert attempt.hints_used == 3 * puzzle.depth


def could_sweep(puzzle, round_):
    """Whether any card that the solver cannot rule out scores a scopa for the seat to play."""
    seat, view = round_.turn, round_.view(puzzle.round.turn)
    hand = round_.hands[seat]
    cards = hand if not hand.without(puzzle.shown) else view.unseen.without(puzzle.shown)
    if len(round_.stock) < len(puzzle.round.stock):
        cards = cards.plus(view.hand)
    for card in cards:
        holding = replace(round_.view(seat), hand=Cards([card]))
        if any(map(holding.is_scopa, holding.legal_moves())):
            return True
    return False


def test_what_an_explanation_says_is_true():
    said = ""
    for puzzle in samples():
        before, steps = puzzle.round, Attempt(puzzle).solution()
        assert tuple(step.move for step in steps) == puzzle.solution
        for step in steps:
            text, side = step.text, before.rules.side_of(step.seat)
            assert all(card.name in text for card in (step.move.card, *step.move.taken))
            assert text.startswith("You ") == (step.seat == puzzle.round.turn)
            assert ("Scopa!" in text) == step.round.history[-1].scopa
            if "wins the settebello" in text:
                assert SETTEBELLO in (step.move.card, *step.move.taken)
            for aim in ("primiera", "coins", "cards"):
                if found := re.search(f"gives (you|them) the (point for )?{aim}", text):
                    assert (found[1] == "you") == (side == puzzle.view.side)
                    judge = reference.Reference(before, Goal.of(aim))
                    assert (judge.is_met(before), judge.is_met(step.round)) == (False, True)
            if "adds up to" in text:
                assert puzzle.goal.aim in (Aim.NO_SWEEP, Aim.MARGIN)
                assert f"adds up to {step.round.table.total}," in text
            if any(claim in text for claim in ("scores a scopa on", "cannot have one", "No reply can score")):
                assert not could_sweep(puzzle, step.round)
            if "worse for you" in text:
                worths = [reference.minimax(before.play(move), side) for move in before.legal_moves()]
                assert any(f"ends {max(worths) - worth} point" in text for worth in worths)
                assert ("No other move" in text) == (worths.count(max(worths)) == 1)
            if "The round ends" in text:
                assert f"with {step.round.score().points[puzzle.view.side]} for you" in text
            before, said = step.round, said + text
    for claim in ("Scopa!", "gives you", "adds up", "No reply", "worse for you"):
        assert claim in said


@pytest.fixture
def safe_table():
    rest = DECK.without(Cards.of("2d 3d 2c 9s"))
    round_ = Round.from_cards(SCOPA, hands=["2d 3d", rest[:2]], table="2c 9s", stock=rest[2:8])
    return prove(round_, goal="no sweep")


def test_a_wrong_move_is_punished_and_may_be_taken_back(safe_table):
    attempt = Attempt(safe_table)
    outcome = attempt.play("2d:2c")
    assert list(map(str, outcome.moves)) == ["2d:2c", str(outcome.moves[1].card) + ":9s"]
    assert outcome.refutation.text.endswith("misses the goal. An opponent scores a scopa.")
    attempt.retry()
    assert (attempt.verdict, attempt.refutation, attempt.view) == (None, None, safe_table.view)
    assert attempt.play("3d").verdict is Verdict.SOLVED
    assert attempt.conclusion == "No reply can score a scopa against you."
    assert attempt.mistakes == [Move.of("2d:2c")]


def test_a_guess_is_not_said_to_lose_by_force():
    round_, goal = with_cards_left(SCOPA, 10, 17), Goal.of("no sweep in 2")
    with pytest.raises(NotAPuzzle, match="no layout") as caught:
        prove(round_, goal=goal)
    puzzle = Puzzle(id="guess", round=round_, goal=goal, answers=(), solution=(), proof=Proof.ALL_LAYOUTS)
    outcome = Attempt(puzzle).play(caught.value.moves[0])
    assert not outcome.refutation.is_forced
    assert "no longer certain" in outcome.refutation.text
    assert outcome.rounds[-1].history[-1].scopa


@pytest.mark.parametrize(
    ("hands", "table", "piles", "goal", "sentence"),
    [
        (["2d 3d", "1c 1s"], "2c 9s", None, "no sweep", "adds up to 14"),
        (["2d 5d", "1c 1s"], "2c 5s", ["2s 2b", ""], "no sweep", "worth 2, and cannot have one"),
        (["7c 2c", "1c 1s"], "7d", None, "settebello in 1", "could take the settebello with the Cavallo"),
    ],
)
def test_the_reason_for_a_move_is_spelt_out(hands, table, piles, goal, sentence):
    puzzle = prove(Round.from_cards(SCOPA, hands=hands, table=table, piles=piles), goal=goal)
    assert sentence in Attempt(puzzle).solution()[0].text


def test_a_scopa_that_is_set_up_follows_whatever_is_played():
    round_ = Round.from_cards(SCOPA, hands=["2d 5c 9c", "10c 10s 10b"], table="3s 10d")
    steps = Attempt(prove(round_, round_.hands[1], "sweep")).solution()
    assert "a scopa will follow" in steps[0].text
    assert "Scopa!" in steps[-1].text


def test_an_illegal_move_is_no_mistake(safe_table):
    attempt = Attempt(safe_table)
    with pytest.raises(IllegalMove):
        attempt.play("2d")
    attempt.play("3d")
    with pytest.raises(IllegalMove):
        attempt.play("2d:2c")
    assert (attempt.mistakes, attempt.hints_used) == ([], 0)


def test_a_simulated_puzzle_claims_no_proof(safe_table):
    puzzle = replace(safe_table, proof=Proof.SIMULATED, goal=Goal(Aim.BEST), answers=safe_table.solution[:1])
    attempt = Attempt(puzzle)
    assert "on average" in attempt.play("2d:2c").refutation.text
    assert attempt.hint().text == "You need not capture."
    assert attempt.play("3d").verdict is Verdict.SOLVED
    assert [step.text for step in attempt.solution()] == [
        "You lay down the 3 of coins. That is the coach's choice. "
        "Capturing with the 2 of coins would leave just the Cavallo of swords, a scopa for any Cavallo, "
        "and 3 are still out. This way the table adds up to 14, too high for a scopa."
    ]


def test_the_match_score_is_shown(safe_table):
    assert Attempt(prove(safe_table.round, goal="no sweep", totals=[7, 9])).view.totals == (7, 9)
