from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from scopa_learn import Rules
from scopa_learn.classroom.tournament.pairing import make_teams, pair_round
from scopa_learn.classroom.tournament.rounds import can_start_round, rounds_in_all
from scopa_learn.classroom.tournament.standings import standings
from scopa_learn.store.tournaments.tournament import GameOutcome, Player, Terms, Tournament, TournamentGame


def field(count, swiss_rounds=None, **switches):
    players = tuple(Player(team, f"P{team}", team, away=False) for team in range(1, count + 1))
    return Tournament(1, 1, Terms("Cup", Rules(**switches), swiss_rounds), False, players, ())


def with_round(cup, *games):
    return replace(cup, games=(*cup.games, *(TournamentGame(0, cup.round + 1, 1, *game) for game in games)))


def won(winner, loser, scores=(11, 5)):
    return winner, loser, None, None, GameOutcome.FIRST, scores


def bye(team):
    return team, None, None, None, GameOutcome.BYE


def play_round(cup, lots):
    outcomes = [GameOutcome.FIRST, GameOutcome.SECOND, GameOutcome.DRAW]
    pairings = pair_round(cup, lots)
    assert sorted(team for pair in pairings for team in pair if team) == cup.present
    games = [(a, b, None, None, lots.choice(outcomes)) if b else bye(a) for a, b in pairings]
    return with_round(cup, *games)


def away(cup, *teams):
    return replace(cup, players=tuple(replace(player, away=player.team in teams) for player in cup.players))


def meetings(cup):
    return sorted(tuple(sorted(game.teams)) for game in cup.games if game.second)


def byes(cup):
    return Counter(game.first for game in cup.games if not game.second)


def places(cup):
    return [(row.place, row.team) for row in standings(cup)]


@pytest.mark.parametrize("count", [*range(2, 12), 15, 16])
def test_a_round_robin_meets_everyone_once_in_the_fewest_rounds(count):
    cup, lots, rounds = field(count), Random(count), count - 1 + count % 2
    while can_start_round(cup):
        assert rounds_in_all(cup) == rounds
        cup = play_round(cup, lots)
    assert cup.round == rounds
    assert meetings(cup) == list(combinations(cup.teams, 2))
    assert byes(cup) == Counter(cup.teams if count % 2 else ())


def test_games_missed_in_a_round_robin_are_made_up():
    lots = Random(1)
    cup = away(field(6), 2)
    while can_start_round(cup):
        cup = play_round(cup, lots)
    assert meetings(cup) == list(combinations([1, 3, 4, 5, 6], 2))
    cup = away(cup)
    while can_start_round(cup):
        cup = play_round(cup, lots)
    assert meetings(cup) == list(combinations(cup.teams, 2))


@pytest.mark.parametrize("count", [*range(2, 15), 31])
def test_a_swiss_repeats_no_game_and_no_bye(count):
    rounds = min(7, count - 1 + count % 2)
    for seed in range(6 if count <= 10 else 1):
        cup, lots = field(count, rounds), Random(seed)
        for _round in range(rounds):
            cup = play_round(cup, lots)
        assert len(set(meetings(cup))) == len(meetings(cup)) == rounds * (count // 2)
        assert len(byes(cup)) == rounds * (count % 2)


def test_a_swiss_avoids_a_round_that_would_force_a_later_repeat():
    cup = with_round(field(6, 4), won(1, 4), won(2, 5), won(3, 6))
    cup = with_round(cup, won(5, 1), won(6, 2), won(4, 3))
    # 1-6, 2-4 and 3-5 would leave two groups of three with only each other to meet.
    for seed in range(30):
        pairs = {frozenset(pair) for pair in pair_round(cup, Random(seed))}
        assert pairs != {frozenset(pair) for pair in [(1, 6), (2, 4), (3, 5)]}


def test_a_swiss_spreads_the_repeats_that_it_cannot_avoid():
    cup, lots = field(4, 3), Random(0)
    for _round in range(6):
        cup = play_round(cup, lots)
    assert set(Counter(meetings(cup)).values()) == {2}


def test_winners_meet_winners_and_the_last_has_the_bye():
    cup = with_round(field(9, 3), won(1, 2), won(3, 4), won(5, 6, (11, 0)), won(7, 8), bye(9))
    *games, last = pair_round(cup, Random(0))
    assert last == (6, None)
    assert sum(first % 2 != second % 2 for first, second in games) == 1


def test_the_lead_goes_to_whoever_has_had_it_less():
    cup = with_round(field(2, 1), won(1, 2))
    assert {pair_round(cup, Random(seed))[0] for seed in range(10)} == {(2, 1)}


def test_a_pupil_back_from_absence_gets_a_game_not_the_bye():
    cup = with_round(field(5, 3), won(1, 2, (11, 0)), won(3, 4))
    cup = with_round(cup, won(2, 3), won(1, 4))
    assert pair_round(cup, Random(0))[-1] == (4, None)


def test_chosen_pairs_stay_and_the_rest_are_drawn():
    draws = [make_teams(range(1, 8), 2, [(2, 5)], Random(seed)) for seed in range(5)]
    for teams in draws:
        assert (2, 5) in teams
        assert sorted(map(len, teams)) == [1, 2, 2, 2]
        assert sorted(pupil for team in teams for pupil in team) == list(range(1, 8))
    assert len({frozenset(map(frozenset, teams)) for teams in draws}) > 1


def test_round_robin_ties_go_by_the_games_between_those_level():
    cup = with_round(field(4), won(2, 1, (11, 10)), won(4, 3, (11, 10)))
    cup = with_round(cup, won(1, 3, (11, 0)), won(2, 4, (11, 10)))
    cup = with_round(cup, won(1, 4, (11, 0)), won(3, 2, (11, 0)))
    assert places(cup) == [(1, 2), (2, 1), (3, 4), (4, 3)]


def test_swiss_ties_go_by_the_opponents_points():
    cup = with_round(field(4, 2), won(1, 2), won(3, 4, (11, 0)))
    cup = with_round(cup, won(1, 3), bye(2))
    assert [(row.team, row.points, row.tie_break) for row in standings(cup)] == [
        (1, 4, 4),
        (3, 2, 4),
        (2, 2, 4),  # a bye is no opponent
        (4, 0, 2),
    ]


def test_opponents_points_count_before_score_difference():
    cup = with_round(field(4, 2), won(1, 2, (11, 10)), won(3, 4, (11, 0)))
    cup = with_round(cup, won(2, 4, (11, 10)))
    assert [(row.team, row.tie_break) for row in standings(cup)] == [(1, 2), (2, 2), (3, 0), (4, 4)]


@pytest.mark.parametrize(
    ("outcome", "scores", "points", "place"),
    [
        (GameOutcome.FIRST, (11, 10), 2, 2),
        (GameOutcome.SECOND, None, 2, 1),
        (GameOutcome.DRAW, (5, 5), 1, 3),
        (GameOutcome.NOT_PLAYED, None, 0, 1),
        (None, None, 0, 1),
    ],
)
def test_a_bye_never_puts_its_holder_alone_in_first_place(outcome, scores, points, place):
    rows = standings(with_round(field(3, 2), (1, 2, None, None, outcome, scores), bye(3)))
    (rested,) = (row for row in rows if row.team == 3)
    assert (rested.points, rested.place, rested.won) == (points, place, 0)
    assert any(row.place == 1 for row in rows if row is not rested)


@pytest.mark.parametrize("swiss_rounds", [None, 2])
@pytest.mark.parametrize("removed", range(1, 7))
def test_removing_a_pupil_moves_nobody(swiss_rounds, removed):
    cup = with_round(field(6, swiss_rounds), won(1, 2), won(3, 4, (11, 0)), bye(5))  # 6 never came
    cup = replace(with_round(cup, won(1, 3), won(5, 2), bye(4)), finished=True)
    after = replace(cup, players=tuple(player for player in cup.players if player.team != removed))
    assert places(after) == [row for row in places(cup) if removed != 6 or row[1] != 6]


def test_those_level_on_everything_share_a_place():
    cup = with_round(field(6), won(1, 2), won(3, 4), won(5, 6, (11, 9)))
    assert places(cup) == [(1, 1), (1, 3), (3, 5), (4, 6), (5, 2), (5, 4)]


def test_a_perdere_counts_a_lower_score_as_better():
    cup = with_round(field(4, a_perdere=True), won(1, 2, (9, 11)), won(3, 4, (2, 11)))
    assert [row.team for row in standings(cup)] == [3, 1, 2, 4]
