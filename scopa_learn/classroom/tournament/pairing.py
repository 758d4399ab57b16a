"""Pairing a tournament's round. Each round is the cheapest matching of the teams that are present."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random

from scopa_learn.classroom.tournament.standings import standings
from scopa_learn.store.tournaments.tournament import GameOutcome, Pairing, Tournament

Pair = tuple[int, int]  # the lower number first
BYE = 0  # the opponent of the team that is left over

# Some pairings leave no way to pair a later round without a repeat. Within seven rounds, and with nobody
# absent, that takes a field of ten or fewer, which is small enough to look ahead.
MOST_SWISS_ROUNDS = 7
SMALL_FIELD = 10
LOOK_AHEAD_STEPS = 20_000

# Each cost outweighs any sum of those after it.
REPEAT = 10**24
SECOND_BYE = 10**20
BYE_AFTER_ABSENCE = 10**16
BYE_BY_PLACE = 10**12
POINTS_APART = 10**4
LOT = 100


def pair_round(tournament: Tournament, lots: Random) -> list[Pairing]:
    """Who plays whom in the next round: its games, then its byes. Who has led less often leads."""
    pairs = _swiss(tournament, lots) if tournament.terms.is_swiss else _round_robin(tournament)
    leads = Counter[int]()
    for game in tournament.games:
        if game.is_decided:
            leads.update(dict(zip(game.teams, (1, -1), strict=True)))
    games: list[Pairing] = [
        (one, other) if (leads[one], lots.random()) < (leads[other], 0.5) else (other, one)
        for one, other in sorted(pairs)
        if one != BYE
    ]
    playing = {team for game in games for team in game}
    return games + [(team, None) for team in tournament.present if team not in playing]


def make_teams(pupils: Sequence[int], size: int, chosen: Sequence[Pair], lots: Random) -> list[Sequence[int]]:
    """The chosen pairs, and the other pupils by lot. With an odd number, one is left without a partner."""
    rest = [pupil for pupil in pupils if not any(pupil in pair for pair in chosen)]
    lots.shuffle(rest)
    teams = [*chosen, *(rest[start : start + size] for start in range(0, len(rest), size))]
    return lots.sample(teams, len(teams))


def round_robin_rounds(teams: int) -> int:
    return teams - 1 + teams % 2


def usual_swiss_rounds(teams: int) -> int:
    """How many rounds are enough to leave at most one team that has won every game."""
    return max(1, (teams - 1).bit_length())


def yet_to_meet(tournament: Tournament, teams: Sequence[int]) -> list[Pair]:
    met = _meetings(tournament)
    return [pair for pair in combinations(teams, 2) if not met[pair]]


def _meetings(tournament: Tournament) -> Counter[Pair]:
    games = (game for game in tournament.games if game.outcome is not GameOutcome.NOT_PLAYED)
    return Counter(_pair(game.first, game.second or BYE) for game in games)


def _round_robin(tournament: Tournament) -> list[Pair]:
    """The games that have been due the longest, so that one missed through absence is made up later."""
    teams = tournament.teams
    rounds = round_robin_rounds(len(teams))

    def due(pair: Pair) -> int:  # the circle method: team `rounds` stands still while the others turn
        one, other = map(teams.index, pair)
        return (one + (one if other == rounds else other)) % rounds

    return _cheapest({pair: due(pair) for pair in yet_to_meet(tournament, tournament.present)})


def _swiss(tournament: Tournament, lots: Random) -> list[Pair]:
    """Pairs that have not met and are close in points, with the bye for a low team that has had none."""
    field, met = tournament.present, _meetings(tournament)
    rows = {row.team: row for row in standings(tournament)}
    costs = {
        (one, other): met[one, other] * REPEAT + (rows[one].points - rows[other].points) ** 2 * POINTS_APART
        for one, other in combinations(field, 2)
    }
    if len(field) % 2:
        for team in field:
            row = rows[team]
            missed = tournament.round - row.won - row.drawn - row.lost - row.byes
            costs[BYE, team] = row.byes * SECOND_BYE + missed * BYE_AFTER_ABSENCE - row.place * BYE_BY_PLACE
        field = [BYE, *field]
    costs = {pair: cost + lots.randrange(LOT) for pair, cost in costs.items()}
    later = (tournament.terms.swiss_rounds or 0) - tournament.round - 1
    fresh = {pair: cost for pair, cost in costs.items() if not met[pair]}
    return (len(field) <= SMALL_FIELD and _with_foresight(field, fresh, later)) or _cheapest(costs)


def _with_foresight(field: Sequence[int], fresh: Mapping[Pair, int], later: int) -> list[Pair]:
    """The cheapest round of fresh pairs that leaves `later` more, or as many as there are opponents for."""
    later = min(later, *(sum(team in pair for pair in fresh) - 1 for team in field))
    steps = iter(range(LOOK_AHEAD_STEPS))

    def leaves(pairs: set[Pair], rounds: int) -> bool:
        options = zip(_rounds_of(field, pairs), steps, strict=False)
        return rounds <= 0 or any(leaves(pairs - set(option), rounds - 1) for option, _step in options)

    options = sorted(_rounds_of(field, set(fresh)), key=lambda pairs: sum(map(fresh.__getitem__, pairs)))
    return next((option for option in options if leaves(fresh.keys() - option, later)), [])


def _rounds_of(field: Sequence[int], allowed: set[Pair]) -> Iterator[list[Pair]]:
    if not field:
        yield []
    for other in field[1:]:
        if (field[0], other) in allowed:
            for rest in _rounds_of([team for team in field[1:] if team != other], allowed):
                yield [(field[0], other), *rest]


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many games as possible, at the least cost."""
    import networkx  # only the teacher's kernel pays for it, and only when a round is paired

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return [_pair(*pair) for pair in networkx.min_weight_matching(graph)]


def _pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)
