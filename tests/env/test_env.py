import copy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as pettingzoo_tests
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from scopa_learn import DECK, Cards, IllegalMove, Move, Round, Rules, ScopaError, View
from scopa_learn.env import action_of, env, move_of, observation_of, observation_parts
from tests.variants import TABLES, VARIANTS, random_play

SCOPA = Rules.preset("scopa")
GAMES = [*TABLES, Rules(fifteen=True), Rules(ace_takes_all=True, ace_takes_itself=True, a_perdere=True)]


def started(round_, **options):
    game = env(round_.rules, **options)
    game.reset(options={"round": round_})
    return game


def finish(game):
    """Play the first legal action to the end. Returns each agent's last reward and info."""
    results = {}
    for agent in game.agent_iter():
        observation, reward, is_over, _truncated, info = game.last()
        assert is_over or (reward, info) == (0, {})
        results[agent] = reward, info
        game.step(None if is_over else observation["action_mask"].argmax())
    return [results[agent] for agent in game.possible_agents]


# The test also looks at the masks of a finished round, in which no action is legal.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_pettingzoo_accepts_it(rules):
    pettingzoo_tests.api_test(env(rules), num_cycles=50)
    pettingzoo_tests.seed_test(lambda: env(rules), num_cycles=50)


def test_the_mask_is_exactly_the_legal_moves_in_every_variant():
    for seed, rules in enumerate(VARIANTS):
        for round_ in list(random_play(rules, seed))[seed % 3 :: 3]:
            view = round_.view(round_.turn)
            actions = observation_of(view)["action_mask"].nonzero()[0]
            assert sorted(move_of(view, action) for action in actions) == sorted(view.legal_moves())


@pytest.mark.parametrize(("switches", "count"), [({}, 16_200), ({"fifteen": True}, 84_488)])
def test_each_capture_of_the_fullest_table_has_its_own_action(switches, count):
    rules = Rules(single_first=False, **switches)
    view = View.from_cards(rules, hand="1d 10b", table=DECK[1:-1], hand_sizes=[2, 0])
    moves = view.legal_moves()
    assert [move_of(view, action_of(view, move)) for move in moves] == moves
    assert observation_of(view)["action_mask"].sum() == len(moves) > 1000
    assert env(rules).action_space("player_0").n == count


@pytest.mark.parametrize("matta_value", range(1, 11))
def test_the_matta_has_an_action_for_whatever_it_takes_or_is_taken_with(matta_value):
    rules, others = Rules.preset("cirulla"), "1c 2c 2s 3c 4c 5c 6c 8c 10c"
    lying = View.from_cards(rules, hand="1d 5d 10d", table=f"7c {others}", matta_value=matta_value)
    held = View.from_cards(rules, hand="7c", table=others, face_up=["7c", ""], matta_value=matta_value)
    for view in lying, held, replace(held, table=held.table[1:]):
        actions = observation_of(view)["action_mask"].nonzero()[0]
        assert sorted(move_of(view, action) for action in actions) == sorted(view.legal_moves())


def test_declared_hands_the_matta_and_cappotto_are_observed():
    rules = Rules.preset("cirulla")
    start = Round.from_cards(rules, ["7c 9c 9s", "2s 5b 10b"], piles=["", DECK[::4]])
    parts = observation_parts(start.view(1))
    assert [str(Cards(DECK[i] for i in row.nonzero()[0])) for row in parts["face_up"]] == ["", "7c 9c 9s"]
    assert parts["declared"].tolist() == pytest.approx([0, 10 / 60])
    assert parts["matta_value"].nonzero()[0].tolist() == [8]
    game = started(start)
    assert "player_0 has declared, and holds 7c 9c 9s\n7c counts as 9" in game.render()
    assert [info["cappotto"] for _reward, info in finish(game)] == [False, True]


def test_actions_keep_their_numbers():
    view = View.from_cards(SCOPA, hand="1d", table="3s 4b")
    assert [move_of(view, action) for action in range(40)] == list(map(Move, DECK))
    assert [action_of(view, move) for move in ("1d:1c", "10b:10s", "2d:1d+1c")] == [40, 159, 160]
    with_ace = replace(view, rules=Rules(ace_takes_all=True))
    assert (action_of(with_ace, "1d:3s+4b"), move_of(with_ace, 0)) == (0, Move.of("1d:3s+4b"))


def test_the_observation_is_as_documented():
    start = Round.from_cards(
        Rules(players=3), ["7d 1b", "2s 9b", "5c 6c"], "3s 4b", stock=DECK[28:34] + DECK[36:39]
    )
    view = start.play("7d:3s+4b").view(1)
    parts = observation_parts(view)

    def cards(part):
        return [str(Cards(DECK[index] for index in row.nonzero()[0])) for row in part.reshape(-1, 40)]

    assert [(name, cards(part) if part.size >= 40 else part.tolist()) for name, part in parts.items()] == [
        ("hand", ["2s 9b"]),
        ("table", [""]),
        ("unseen", [str(view.unseen)]),
        ("piles", ["", "", "3s 4b 7d"]),
        ("played", ["", "", "7d"]),
        ("last_played", ["7d"]),
        ("last_taken", ["3s 4b"]),
        ("scope", pytest.approx([0, 0, 1 / 20])),
        ("last_capture", [0, 0, 1]),
        ("hand_sizes", pytest.approx([2 / 3, 2 / 3, 1 / 3])),
        ("stock_size", pytest.approx([9 / 40])),
        ("turn", [1, 0, 0]),
        ("seat", [0, 1, 0]),
    ]
    assert observation_of(view)["observation"].tolist() == [x for part in parts.values() for x in part.flat]
    sizes = [env(Rules(players=n)).observation_space("player_0")["observation"].shape for n in (2, 3, 4)]
    assert sizes == [(371,), (456,), (457,)]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_nothing_that_an_agent_gets_depends_on_hidden_cards(rules):
    game, moved = env(rules), 0

    def seen(round_, seat):
        game.reset(options={"round": round_})
        shown = game.render() if seat == round_.turn else ""
        return game.observe(f"player_{seat}"), game.infos, game.rewards, game.agent_selection, shown

    for seed, round_ in enumerate(list(random_play(rules, 2))[:-1]):
        for seat in range(rules.players):
            other = round_.view(seat).sample(seed)
            moved += other != round_
            assert data_equivalence(seen(other, seat), seen(round_, seat), exact=True)
    assert moved > 50


@pytest.mark.parametrize(
    ("rules", "points", "rewards"),
    [
        (Rules(), [4, 1], [3, -3]),
        (Rules(a_perdere=True), [4, 1], [-3, 3]),
        (Rules(players=3), [4, 1, 0], [3.5, -1, -2.5]),
        (Rules(players=3, a_perdere=True), [4, 1, 0], [-3.5, 1, 2.5]),
        (Rules(players=4), [4, 1, 4, 1], [3, -3, 3, -3]),
    ],
)
def test_the_reward_is_the_lead_in_points(rules, points, rewards):
    hands, scope = ["7d", "2s", "3s", "4s"][: rules.players], [0, 1, 0][: rules.sides]
    results = finish(started(Round.from_cards(rules, hands, "7s", scope=scope)))
    assert results == [(reward, {"points": own}) for reward, own in zip(rewards, points, strict=True)]


def test_a_seed_gives_its_deal_and_fixes_the_later_ones():
    def deals(seed):
        game = env()
        return [game.reset(each) or game.round for each in (seed, None, None)]

    assert deals(7) == deals(np.int64(7))
    assert deals(7)[0] == Round.deal(SCOPA, 7)
    assert len({*deals(7), *deals(8), *deals(None), *deals(None)}) == 12


def test_a_copy_plays_on_alone():
    game = started(start := Round.deal(SCOPA, 1))
    results = finish(copy.deepcopy(game))
    assert game.round == start
    assert finish(game) == results


def test_it_renders_the_view_of_the_agent_to_play(capsys):
    start = Round.from_cards(Rules(players=4), ["7d 1b", "2s", "3c", "9b"], "3s 4b").play("7d:3s+4b")
    text = (
        "player_0 played 7d:3s+4b\n"
        "player_0 and player_2: pile 3, scope 1\n"
        "player_1 and player_3: pile 0, scope 0\n"
        "stock 0, table empty\n"
        "player_1 to play from 2s"
    )
    assert started(start, render_mode="ansi").render() == text
    finish(started(start, render_mode="human"))
    printed = capsys.readouterr().out
    assert printed.startswith(text)
    assert printed.endswith("the round is over\n\n")
    pettingzoo_tests.render_test(env)


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (24, IllegalMove, "must"),
        (0, IllegalMove, "hand"),
        (-1, ScopaError, "from 0 to"),
        (10**6, ScopaError, "from 0 to"),
        (None, ScopaError, "has to play a card"),
        ("7d", IllegalMove, "must"),
        ([24], TypeError, "action_of"),
        (3.0, TypeError, "whole number"),
    ],
)
def test_a_bad_action_is_explained_and_changes_nothing(action, error, cause):
    game = started(start := Round.from_cards(SCOPA, ["7d 1b", "2s 9b"], "3s 4b"))
    with pytest.raises(error, match=cause):
        game.step(action)
    assert (game.round, game.agent_selection) == (start, "player_0")


def test_a_round_and_its_moves_can_be_given_as_notation():
    game = env(SCOPA)
    game.reset(options={"round": "scopa | hands 7d 1b / 2s 9b | table 3s 4b"})
    game.step("7d:3s+4b")
    game.step(Move.of("2s"))
    assert [str(play.move) for play in game.round.history] == ["7d:3s+4b", "2s"]


def test_pettingzoos_wrapper_can_end_the_round_on_an_illegal_action():
    game = TerminateIllegalWrapper(env(), illegal_reward=-1)
    game.reset(seed=1)
    game.step(game.last()[0]["action_mask"].argmin())
    assert [reward for reward, _info in finish(game)] == [-1, 0]


def test_bad_arguments_are_named():
    game = started(start := Round.deal(SCOPA, 1))
    for call, error, cause in [
        (lambda: env("scopa"), TypeError, "Rules.preset"),
        (lambda: env(render_mode="rgb_array"), ScopaError, "render_mode"),
        (lambda: game.reset(seed="one"), ScopaError, "seed"),
        (lambda: game.reset(options={"round": Round.deal(Rules(players=3))}), ScopaError, "unfinished Round"),
        (lambda: game.observe("player_2"), ScopaError, "player_0, player_1"),
        (lambda: observation_of(start), TypeError, "View"),
        (lambda: action_of(start.view(0), "7d:2s"), ScopaError, "no action"),
    ]:
        with pytest.raises(error, match=cause):
            call()


def test_pettingzoo_is_needed_only_here():
    code = (
        "import sys; sys.modules['pettingzoo'] = None; import scopa_learn; print(1); import scopa_learn.env"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "1\n"
    assert 'pip install ".[rl]"' in done.stderr
