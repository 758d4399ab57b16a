"""The steps of "Adding a house rule" in docs/architecture.md. A failure says which one was missed."""

from dataclasses import replace
from pathlib import Path

import pytest

from scopa_learn import DECK, IllegalMove, Rules, View, captures
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.compiled import layout
from scopa_learn.coach.players import greedy
from scopa_learn.course.steps.score_pile import _WHO
from scopa_learn.game import Point
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.game.rules import SWITCHES
from scopa_learn.puzzles.prover import masks
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState, move_of, step_of
from scopa_learn.widgets import Table
from scopa_learn.widgets.score_sheet import ScoreSheet
from tests.coach.compiled.test_twin import lockstep
from tests.telling import PLAYS, telling
from tests.variants import SINGLE_SWITCHES

STANDARD = Rules()
OUTSIDE_A_ROUND = {"clockwise", "redeal_kings", "a_perdere"}  # these change no move and no point
IN_PLAY = [Rules(**one) for one in SINGLE_SWITCHES if not one.keys() & OUTSIDE_A_ROUND]
each_rule = pytest.mark.parametrize("rules", IN_PLAY, ids=lambda rules: next(iter(rules.changes)))


def standard(round_):
    return replace(round_, rules=STANDARD)


def scopa_hints(round_, card):
    """What is said of each scopa, with the other cards of that value in hand to compare it with."""
    hand = DECK.of_value(card.value).without(round_.table)
    view = View.from_cards(round_.rules, hand=hand, table=round_.table)
    advice = advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)
    sweeps = [option for option in advice.options if view.is_scopa(option.move)]
    return {option.move: " ".join(map(str, option.reasons)) for option in sweeps}


@pytest.mark.parametrize("switch", [name for name in SWITCHES if name not in ("players", "target")])
def test_it_is_tried_offered_linked_and_documented(switch):
    settings = [one[switch] for one in SINGLE_SWITCHES if switch in one]
    assert settings, "It is not on/off, so add its settings to SINGLE_SWITCHES in tests/variants.py."
    offered = [rule.value for rule in HOUSE_RULES if rule.switch == switch]
    assert offered == settings, "Name it in widgets/house_rules.py, with the value that turns it on."
    is_listed = f"\n| `{switch}` |" in (Path(__file__).parents[1] / "docs/rules.md").read_text("utf-8")
    assert is_listed, "Give it a row under Switches in docs/rules.md."


@each_rule
def test_the_engine_decides_it(rules):
    assert telling(rules), (
        "It changes no move and no point in the positions of tests/telling.py. Decide it in game/, "
        "add a position there, or list it in OUTSIDE_A_ROUND."
    )


@each_rule
def test_a_capture_that_it_forbids_has_a_refusal_of_its_own(rules):
    (switch,) = rules.changes
    for round_ in telling(rules):
        for move in standard(round_).legal_moves():
            if move.taken and move not in round_.legal_moves():
                with pytest.raises(IllegalMove) as refusal:
                    round_.play(move)
                assert refusal.value.rule.startswith(switch), (
                    f'{move} is refused with "{refusal.value}" In game/legality.py add a Rule named after '
                    "the switch, word it, and return it from `_broken_rule` before another is blamed."
                )


@each_rule
def test_suits_do_not_decide_a_capture(rules):
    def options(card, table):
        return sorted([taken.value for taken in option] for option in captures(rules, card, table))

    for cards in PLAYS:
        (card,), table = cards["hands"][0], cards["table"]
        turned, *others = (DECK[each.index ^ 1] for each in (card, *table))
        assert options(card, table) == options(turned, others), (
            f"{card} on {table} depends on suits. Let one card no longer stand for its value in "
            "puzzles/prover/knowledge.py, puzzles/prover/search.py, "
            "coach/players/classic/threats.py, coach/reasons/replies.py "
            "and coach/compiled/clues.py, then excuse the rule from this test."
        )


@each_rule
def test_the_search_follows_it(rules):
    assert layout.pack_rules(rules) != layout.pack_rules(STANDARD), (
        "Add it to _SWITCHES in coach/compiled/layout.py."
    )
    for round_ in telling(rules):
        try:
            lockstep(round_, seed=0)
        except AssertionError as error:
            error.add_note(
                f"In {round_!r}, coach/compiled/ disagrees with the readable code. Follow the rule in "
                "engine.py, in `takers` in signs.py, and in `greedy_move` in playout.py."
            )
            raise


@each_rule
def test_the_prover_follows_it(rules):
    game = KnownGame(rules, 0)
    for round_ in telling(rules):
        state, moves = KnownState.of(round_, round_.hands[1]), round_.legal_moves()
        assert sorted(map(move_of, game.steps(state))) == sorted(moves), (
            f"In {round_!r}, follow it in `KnownGame.steps` in puzzles/prover/knowledge.py."
        )
        for move in moves:
            after, end = game.after(state, step_of(move)), round_.play(move)
            assert (after.scope, tuple(map(masks.cards_of, after.piles))) == (end.scope, end.piles), (
                f"For {move} in {round_!r}, follow it in `KnownGame.after` in puzzles/prover/knowledge.py."
            )
            assert tuple(masks.points(rules, after.piles, after.scope)) == end.score().points, (
                f"For {move} in {round_!r}, count it in `points` in puzzles/prover/masks.py."
            )


@each_rule
def test_a_scopa_is_shown_and_told_as_it_scores(rules):
    for round_ in telling(rules):
        for move in filter(round_.view(0).is_scopa, round_.legal_moves()):
            end = round_.play(move)
            assert len(Table(end.view(0), print).scope_of(0)) == 1, (
                f"{move} is one scopa, but `scope_of` in widgets/table.py marks another number. "
                "game/setup.py and game/tally.py also read `scope` as a number of sweeps."
            )
            worth, hints = end.score()[Point.SCOPE].points[0], scopa_hints(round_, move.card)
            assert worth == 1 or "scopa, worth one point" not in hints[move], (
                f"{move} scores {worth}, but its hint says one. Follow Topic.SCOPA in coach/reasoning/."
            )
            assert not any("pass up a scopa" in hint for hint in hints.values()), (
                f"Beside {move}, another scopa is said to pass one up. Give the extra points their own Topic."
            )


@each_rule
def test_the_score_sheet_explains_it(rules):
    def explained(end):
        sheet = ScoreSheet(end.view(0), end.score(), Table(end.view(0), print).look)
        return {line.point: (line.points, sheet.why(line)) for line in end.score().lines}

    for round_ in telling(rules):
        for move in set(round_.legal_moves()) & set(standard(round_).legal_moves()):
            end, usual_end = round_.play(move), standard(round_).play(move)
            if end.history != usual_end.history:  # a scopa more or less needs no new words
                continue
            usual = explained(usual_end)
            for point, (points, why) in explained(end).items():
                usual_points, usual_why = usual.get(point, (None, None))
                assert points == usual_points or why != usual_why, (
                    f'The {point} line scores {points} and says "{why}" Word it in widgets/score_sheet.py.'
                )


@pytest.mark.parametrize("point", Point)
def test_every_line_of_the_score_has_its_words(point):
    assert point in _WHO or point is Point.SCOPE, "Ask about it in _WHO in course/steps/score_pile.py."
