import gzip
import random
from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import islice

import pytest

from scopa_learn import Rules, choose
from scopa_learn.course.lessons.lesson import course
from scopa_learn.puzzles import THEMES, Proof, find, library
from scopa_learn.puzzles.checking import fault
from scopa_learn.puzzles.library import VOLUMES, LibraryError, read_library, volume, write_library
from scopa_learn.puzzles.mining.difficulty import is_obvious
from scopa_learn.puzzles.mining.recipe import VARIANTS
from scopa_learn.puzzles.prover.ids import id_of
from tests.puzzles.reference import Reference, layouts, margin, minimax

MOST_LAYOUTS = 600  # the reference prover lists them all

BANDS = (1200, 1500, 1800)  # where each band of ratings after the easiest begins


def sample(count, wanted):
    return random.Random(0).sample([puzzle for puzzle in library() if wanted(puzzle)], count)


def test_there_are_enough_of_each_kind():
    proofs = Counter(puzzle.proof for puzzle in library())
    assert proofs.total() >= 1000
    assert proofs[Proof.EXACT] >= 500
    assert proofs[Proof.ALL_LAYOUTS] >= 200
    assert {puzzle.depth for puzzle in library()} == {1, 2, 3, 4, 5}


def test_most_are_standard_and_each_variant_has_a_few():
    games = Counter(puzzle.round.rules for puzzle in library() if not puzzle.game)
    assert games[Rules.preset("scopa")] + games[Rules.preset("scopone")] >= 0.8 * games.total()
    others = [Rules.preset("scopone-ten"), Rules(players=3), Rules(players=4), *VARIANTS]
    assert [rules for rules in others if games[rules] < 3] == []


def test_every_theme_has_twenty_puzzles_and_a_lesson():
    counts = Counter(theme for puzzle in library() for theme in puzzle.themes)
    assert len(THEMES) >= 12
    assert counts.keys() == THEMES.keys()
    assert [theme for theme in THEMES if counts[theme] < 20] == []
    assert all(puzzle.themes for puzzle in library())
    lessons = {lesson.id for lesson in course()}
    assert all(theme.lessons and set(theme.lessons) <= lessons for theme in THEMES.values())


def test_none_is_forced_or_a_duplicate_and_each_is_found_by_its_id():
    assert len({puzzle.id for puzzle in library()}) == len(library())
    for puzzle in library():
        assert find(id_of(puzzle.round, puzzle.shown)) is puzzle
        assert len({move.card.value for move in puzzle.answers}) == 1
        assert len({card.value for card in puzzle.view.hand}) > 1
    assert find("no such id") is None


def test_only_the_coachs_choices_are_unrated():
    assert all((puzzle.rating is None) == (puzzle.proof is Proof.SIMULATED) for puzzle in library())


def test_greedy_play_fails_in_every_band_but_the_easiest():
    obvious = defaultdict(list)
    for puzzle in library():
        if puzzle.rating:
            obvious[bisect_right(BANDS, puzzle.rating)].append(is_obvious(puzzle))
    assert min(len(obvious[number]) for number in range(len(BANDS) + 1)) >= 100
    for number in range(1, len(BANDS) + 1):
        assert sum(obvious[number]) <= 0.3 * len(obvious[number])
    for puzzle in sample(50, lambda puzzle: not is_obvious(puzzle)):
        assert all(choose(puzzle.view, "greedy", seed=seed) not in puzzle.answers for seed in range(3))


def reached_by(puzzle, rounds, **options):
    reference = Reference(puzzle.round, puzzle.goal)
    moves = puzzle.round.legal_moves()
    return {move for move in moves if reference.forced([each.play(move) for each in rounds], **options)}


def test_the_readable_engine_proves_exact_puzzles_again():
    for puzzle in sample(80, lambda puzzle: puzzle.proof is Proof.EXACT and puzzle.view.cards_left <= 10):
        start, side = puzzle.round, puzzle.view.side
        assert reached_by(puzzle, [start], partner_helps=True) == set(puzzle.answers), puzzle.id
        end = start
        for move in puzzle.solution:
            end = end.play(move)
        best = minimax(start, side)
        assert minimax(start.play(puzzle.solution[0]), side) == best, puzzle.id
        if puzzle.goal.aim == "margin":
            assert margin(end, side) == best == puzzle.goal.margin, puzzle.id


def test_the_readable_engine_proves_puzzles_again_for_every_layout():
    hidden = sample(200, lambda puzzle: puzzle.proof is Proof.ALL_LAYOUTS)
    listed = (
        (puzzle, list(islice(layouts(puzzle.round), MOST_LAYOUTS)))
        for puzzle in hidden
        if len(puzzle.view.unseen) < 16
    )
    small = list(islice(((puzzle, rounds) for puzzle, rounds in listed if len(rounds) < MOST_LAYOUTS), 25))
    assert len(small) == 25
    for puzzle, rounds in small:
        assert reached_by(puzzle, rounds) == set(puzzle.answers), puzzle.id


@pytest.mark.parametrize(("proof", "count"), [("exact", 100), ("all-layouts", 50), ("simulated", 1)])
def test_a_sample_passes_the_check(proof, count):
    faults = {
        puzzle.id: fault(puzzle)
        for puzzle in sample(count, lambda each: each.proof == proof and each.depth < 4)
    }
    assert {id_: cause for id_, cause in faults.items() if cause} == {}


@pytest.mark.parametrize("name", VOLUMES)
def test_a_volume_is_written_as_it_is_read(tmp_path, name):
    path = tmp_path / "copy.tsv.gz"
    write_library(volume(name), path)
    assert gzip.decompress(path.read_bytes()) == gzip.decompress(VOLUMES[name].read_bytes())
    assert read_library(path) == volume(name)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:1000], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: gzip.compress(b"name,score\n"), "not a library"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b"7d", b"7x", 1), 1), "Line 2 of"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, spoil, cause):
    path = tmp_path / "damaged.tsv.gz"
    path.write_bytes(spoil(VOLUMES["first"].read_bytes()))
    with pytest.raises(LibraryError, match=cause):
        read_library(path)
