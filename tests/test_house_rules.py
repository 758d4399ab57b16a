"""Every house rule, followed through the package: see "Adding a house rule" in docs/architecture.md.

A new rule is picked up by itself, and a failure says which step was missed.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from scopa_learn import DECK, Cards, IllegalMove, Round, Rules, View, captures, score
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.players import greedy
from scopa_learn.course import ScorePile
from scopa_learn.game import Point
from scopa_learn.game.house_rules import HOUSE_RULES, offered, rules_with
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.game.rules import SWITCHES
from scopa_learn.game.search import perfect_play
from scopa_learn.game.setup import Setup
from scopa_learn.pages.position_link import read_setup, write_setup
from scopa_learn.puzzles import NotAPuzzle, prove
from scopa_learn.widgets import Table
from tests.coach.compiled.test_twin import lockstep
from tests.matches import played
from tests.play.real_table import fill
from tests.rule_positions import PLAYS, positions_changed_by, without_its_rule
from tests.variants import SINGLE_SWITCHES, position, random_play

GAMES = {
    rule.switch: rules_with(
        [rule, *(other for other in HOUSE_RULES if other.switch == rule.needs)], "scopa", 2, 11
    )
    for rule in HOUSE_RULES
}
# A perdere changes what the players want, but no move and no point.
IN_PLAY = [rule.switch for rule in HOUSE_RULES if rule.affects_play and rule.switch != "a_perdere"]
LINES = [rule for rule in HOUSE_RULES if rule.line]

each_in_play = pytest.mark.parametrize("rules", [GAMES[switch] for switch in IN_PLAY], ids=IN_PLAY)


def standard(round_):
    return Round.from_cards(without_its_rule(round_.rules), **round_.arguments())


def scopa_hints(round_, card):
    """What is said of each scopa, with the other cards of that value in hand to compare it with."""
    hand = DECK.of_value(card.value).without(round_.table)
    view = View.from_cards(round_.rules, hand=hand, table=round_.table)
    advice = advice_from(view, greedy.estimates(view), Beliefs.by_counting(view), searched=False)
    sweeps = [option for option in advice.options if view.is_scopa(option.move)]
    return {option.move: " ".join(map(str, option.reasons)) for option in sweeps}


@pytest.mark.parametrize("switch", [name for name in SWITCHES if name not in ("players", "target")])
def test_it_is_described_and_documented(switch):
    settings = [one[switch] for one in SINGLE_SWITCHES if switch in one]
    assert settings, "It is not on/off, so add its settings to SINGLE_SWITCHES in tests/variants.py."
    described = [rule.value for rule in HOUSE_RULES if rule.switch == switch]
    assert described == settings, "Describe it in game/house_rules.py, with the value that turns it on."
    is_listed = f"\n| `{switch}` |" in (Path(__file__).parents[1] / "docs/rules.md").read_text("utf-8")
    assert is_listed, "Give it a row under Switches in docs/rules.md."


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_links_and_saved_games_keep_it(rules):
    link = write_setup(Setup.empty(rules))
    assert read_setup(link).rules == rules, "Give it a `bit` of its own."
    assert read_rules(write_rules(rules)) == rules


def test_the_forms_and_the_reference_offer_it(open_app):
    """A rule of one game is left to that game's page, and one that needs another waits for it."""
    general = [rule for rule in HOUSE_RULES if not rule.is_local]
    text = open_app("reference/variants").text
    assert [rule.switch for rule in general if rule.meaning not in text] == []
    assert list(offered("scopa")) == general
    for route in ("new", "score", "analysis"):
        text = open_app(route).text
        assert [rule for rule in general if rule.meaning in text] == [
            each for each in general if not each.needs
        ]


@each_in_play
def test_the_engine_decides_it(rules):
    assert positions_changed_by(rules), (
        "It changes no move and no point in the positions of tests/rule_positions.py. "
        "Decide it in game/, add a position there, or describe it with affects_play=False."
    )


@each_in_play
def test_a_capture_that_it_forbids_has_a_refusal_of_its_own(rules):
    (switch,) = rules.changes.keys() - without_its_rule(rules).changes.keys()
    for round_ in positions_changed_by(rules):
        for move in standard(round_).legal_moves():
            if (
                move.taken
                and move not in round_.legal_moves()
                and round_.value_of(move.card) == move.card.value
            ):
                with pytest.raises(IllegalMove) as refusal:
                    round_.play(move)
                assert refusal.value.rule == switch, f"For {move}, blame it in game/legality.py."
                assert str(refusal.value), "Give it a `refusal` in game/house_rules.py."


@each_in_play
def test_suits_do_not_decide_a_capture(rules):
    def options(card, table):
        return sorted([taken.value for taken in option] for option in captures(rules, card, table))

    for cards in PLAYS:
        (card,), table = cards["hands"][0], cards["table"]
        turned, *others = (DECK[each.index ^ 1] for each in (card, *table))
        assert options(card, table) == options(turned, others), (
            f"{card} on {table} depends on suits, but the coach and the prover let one card stand for "
            "all four of its value."
        )


@each_in_play
def test_sweepers_agree_with_the_moves(rules):
    for round_ in positions_changed_by(rules):
        view = replace(round_.view(0), hand_sizes=(1, 1))  # never the last card
        sweeps = Cards(move.card for move in view.legal_moves() if view.is_scopa(move))
        assert view.sweepers(view.hand) == sweeps, (
            f"In {round_!r}, follow it in `sweepers` in game/captures.py."
        )


@each_in_play
def test_the_twin_follows_it(rules):
    for round_ in positions_changed_by(rules):
        try:
            lockstep(round_, seed=0)
        except AssertionError as error:
            error.add_note(
                f"In {round_!r}, the twin disagrees with game/. Follow a capture rule in "
                "coach/compiled/captures.py, and a score line in coach/compiled/engine.py."
            )
            raise


@each_in_play
def test_the_prover_follows_it(rules):
    endings = [list(random_play(rules, seed))[-7] for seed in range(12)]
    puzzles = []
    for ending in endings:
        with suppress(NotAPuzzle):
            puzzles.append(prove(ending, goal="best"))
    assert puzzles
    for puzzle in puzzles:
        assert set(puzzle.answers) == set(perfect_play(0).best_moves(puzzle.round))


@each_in_play
def test_a_scopa_is_shown_and_told_as_it_scores(rules):
    for round_ in positions_changed_by(rules):
        for move in filter(round_.view(0).is_scopa, round_.legal_moves()):
            end, hints = round_.play(move), scopa_hints(round_, move.card)
            marked = Table(end.view(0), print).scope_of(0)
            assert len(marked) == end.score()[Point.SCOPE].points[0] == 1, (
                f"{move} is not one point, but the table, the hints and the scorekeeper take a scopa for one."
            )
            assert not any("pass up a scopa" in hint for hint in hints.values())


@each_in_play
def test_the_score_sheet_explains_it(rules):
    for round_ in positions_changed_by(rules):
        for move in set(round_.legal_moves()) & set(standard(round_).legal_moves()):
            end, usual_end = round_.play(move), standard(round_).play(move)
            if end.history != usual_end.history:  # a scopa more or less needs no new words
                continue
            usual = {line.point: line for line in usual_end.score().lines}
            for line in end.score().lines:
                if (other := usual.get(line.point)) and line.points != other.points:
                    assert line.why != other.why, f"Give it a `line` named {line.point}, with its own words."


@pytest.mark.parametrize("rule", LINES, ids=lambda rule: rule.switch)
def test_its_line_is_in_the_scorekeeper_the_counting_aid_and_the_lessons(rule, open_app, store):
    rules, point = GAMES[rule.switch], Point(rule.line.name)
    you = open_app("score")
    fill(you, "set_rules", **{rule.switch: "on"})
    you.tap("1d 2c")
    line = score(rules, ["1d 2c", DECK.without(Cards.of("1d 2c"))])[point]
    assert line.why in you.page.select_one(".sl-sheet").get_text()
    store.save_setting("counting", "on")
    store.games.start(position(rules, hands=["2c 1b", "6s 9c"]), opponent="greedy", practice=True)
    assert open_app("play").page.select(f"[data-point={point}]")
    assert ScorePile(pile="1d 2c", other="3s 4b", rules=rules, points=[point]).task == rule.line.question


@pytest.mark.parametrize("scores", [True, False])
def test_a_match_says_one_thing_of_an_aces_sweep_and_lists_every_point(open_app, store, scores):
    rules = Rules.preset("cirulla", ace_sweep_scores=scores)
    store.games.start(played(rules, rounds=0, extra_moves=0), opponent="greedy", practice=True)
    you = open_app("play")
    assert ("no scopa" in you.text, "scores as a sweep" in you.text) == (not scores, scores)
    points = [line.text for line in you.page.select("[data-key=points] li")]
    assert points[-3:] == ["Piccola", "Grande", "Declared hands"]
