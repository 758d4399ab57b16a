"""Playing one deal, and finding in it a puzzle that is worth a learner's time."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from scopa_learn.coach import choose
from scopa_learn.coach.checks import seed_from
from scopa_learn.game import DECK, SETTEBELLO, Round, Rules
from scopa_learn.game.scoring import cappotto
from scopa_learn.puzzles.as_scopa import departs_from_scopa
from scopa_learn.puzzles.goals import Aim
from scopa_learn.puzzles.mining import long_endings
from scopa_learn.puzzles.mining.difficulty import greedy_moves, is_obvious
from scopa_learn.puzzles.mining.recipe import MARGINS, PuzzleKind, Source
from scopa_learn.puzzles.mining.variations import with_hands_shuffled, with_suits_shuffled
from scopa_learn.puzzles.prover import prove, simulation
from scopa_learn.puzzles.prover.refusals import NotAPuzzle
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.tagging import is_variant, themes_of

TOLERATED_LOSS = 0.1  # points
COACH_DEALS = 150


def find_in_deal(source: Source, seed: str) -> Puzzle | None:
    """A puzzle from the deal with this seed, or None. One is enough, as its moments are much alike."""
    shuffler = random.Random(seed)
    moments = [round_ for round_ in _self_play(source, seed) if _is_promising(source, round_)]
    shuffler.shuffle(moments)
    for round_ in moments:
        for puzzle in _puzzles(source, round_, shuffler):
            if source.obvious in (None, is_obvious(puzzle)) and _is_instructive(puzzle):
                themes = themes_of(puzzle)
                if (
                    themes
                    and (not source.theme or source.theme in themes)
                    and _is_deep_enough(source, puzzle)
                ):
                    return replace(puzzle, themes=themes)
    return None


def _self_play(source: Source, seed: str) -> Iterator[Round]:
    round_ = Round.deal(source.rules, seed_from(seed))
    while not round_.is_over:
        yield replace(round_, history=(), previous=None)
        round_ = round_.play(choose(round_.view(round_.turn), "greedy", seed=len(round_.history)))


def _is_promising(source: Source, round_: Round) -> bool:
    hand = round_.hands[round_.turn]
    cards_left = len(round_.stock) + sum(map(len, round_.hands))
    return cards_left in source.cards_left and len({card.value for card in hand}) > 1


def _puzzles(source: Source, round_: Round, shuffler: random.Random) -> Iterator[Puzzle]:
    if source.kind is PuzzleKind.SIMULATED:
        view = round_.view(round_.turn)
        # Playouts are dear, so they go where the coach's first impression already differs from greed.
        if choose(view, "instinct") not in greedy_moves(view) and (puzzle := simulation.simulate(round_)):
            yield puzzle
        return
    for position in _variations(source, round_, shuffler):
        if source.kind is not PuzzleKind.LONG or long_endings.looks_right(source, position):
            yield from _proved(source, position, shuffler)


def _variations(source: Source, round_: Round, shuffler: random.Random) -> Iterator[Round]:
    shuffled = with_hands_shuffled(round_, source.shuffles, shuffler) if source.shuffles else [round_]
    for position in filter(source.wants, shuffled):
        yield position
        yield from with_suits_shuffled(position, source.resuitings, shuffler)


def _proved(source: Source, round_: Round, shuffler: random.Random) -> Iterator[Puzzle]:
    others = [card for seat, hand in enumerate(round_.hands) if seat != round_.turn for card in hand]
    for goal in shuffler.sample(source.goals, len(source.goals)):
        if goal == Aim.SAVE_SETTEBELLO and SETTEBELLO not in (*round_.table, *round_.hands[round_.turn]):
            continue
        with suppress(NotAPuzzle):
            yield prove(
                round_, "" if source.kind is PuzzleKind.HIDDEN else others, goal, budget=source.budget
            )


def _is_instructive(puzzle: Puzzle) -> bool:
    if puzzle.goal.aim is Aim.MARGIN and puzzle.goal.margin not in MARGINS:
        return False
    if puzzle.proof is Proof.SIMULATED:
        return True
    if puzzle.depth == 1 and len(puzzle.round.legal_moves()) < 3:
        return False
    if len({move.card.value for move in puzzle.answers}) > 1:  # the matta, and a card that it stands for
        return False
    if puzzle.game and (_allows_cappotto(puzzle) or not departs_from_scopa(puzzle)):
        return False
    if is_variant(puzzle.round.rules) and not _needs_its_rules(puzzle):
        return False
    return puzzle.proof is Proof.EXACT or _is_good_play(puzzle)


def _is_deep_enough(source: Source, puzzle: Puzzle) -> bool:
    if source.kind is not PuzzleKind.LONG:
        return True
    return long_endings.has_no_idle_turn(puzzle) and (
        not source.theme or long_endings.turns_on_last_capture(puzzle)
    )


def _needs_its_rules(puzzle: Puzzle) -> bool:
    """Whether the standard game has another answer, as it must if the puzzle is to teach its variant."""
    standard = Rules.preset("scopa", players=puzzle.round.rules.players)
    try:
        return prove(replace(puzzle.round, rules=standard), puzzle.shown, "best").answers != puzzle.answers
    except NotAPuzzle:
        return True


def _allows_cappotto(puzzle: Puzzle) -> bool:
    """Whether a side could yet win the match outright, which no goal takes into account."""
    rules, piles = puzzle.round.rules, puzzle.round.piles
    loose = DECK.without(chain(*piles))
    return cappotto(rules, [pile.plus(loose) for pile in piles]) is not None


def _is_good_play(puzzle: Puzzle) -> bool:
    """Whether the coach would play the answer too. Making sure of a goal can cost more than it is worth."""
    estimates = simulation.estimates(puzzle.view, COACH_DEALS, puzzle.id)
    return any(each.move == puzzle.solution[0] and each.loss <= TOLERATED_LOSS for each in estimates)
