from dataclasses import replace
from random import Random

import pytest

from scopa_learn.game import Cards
from scopa_learn.game.house_rules import as_told, in_force
from scopa_learn.puzzles import THEMES, Attempt, Proof, library
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.library import volume
from scopa_learn.widgets.status_line import fit
from tests.puzzles.solving import solve, wrong_move
from tests.visitor import Visitor


def deepest(proof, players):
    kind = (each for each in volume("first") if (each.proof, each.round.rules.players) == (proof, players))
    return max(kind, key=lambda puzzle: puzzle.depth)


KINDS = [(Proof.EXACT, 2), (Proof.EXACT, 4), (Proof.ALL_LAYOUTS, 2), (Proof.SIMULATED, 2)]
each_kind = pytest.mark.parametrize("puzzle", [deepest(*kind) for kind in KINDS], ids=lambda each: each.id)


def set_out(puzzle, **options):
    board, results = PuzzleBoard(puzzle, pace=0, **options), []
    board.on_try = lambda outcome, answer: results.append((outcome, answer and answer.value))
    return Visitor(board.widget), results


def face_up(visitor):
    return {card["aria-label"] for card in visitor.page.select(".sl-open-hand .sl-picture")}


@each_kind
def test_solving_is_reported_once_and_earns_the_solution(puzzle):
    visitor, results = set_out(puzzle)
    assert puzzle.task in visitor.text
    assert puzzle.proof.words in visitor.text
    assert face_up(visitor) == {card.name for card in puzzle.shown}
    solve(visitor, puzzle)
    assert (visitor.tone, visitor.status[:7]) == ("success", "Solved!")
    assert results == [("right", None)]
    assert all(THEMES[theme].name in visitor.page.select_one(".sl-about").text for theme in puzzle.themes)


@each_kind
def test_a_wrong_move_is_played_out_and_can_be_taken_back(puzzle):
    visitor, results = set_out(puzzle)
    start, move = visitor.cards("button"), wrong_move(puzzle)
    outcome = Attempt(puzzle).play(move)
    visitor.play(move)
    assert (visitor.tone, visitor.status) == ("error", outcome.refutation.text)
    assert Cards.of(visitor.cards(".sl-centre button")) == outcome.rounds[-1].table
    assert not visitor.page.select(".sl-solution")
    visitor.click("Try again")
    assert (visitor.cards("button"), face_up(visitor)) == (start, {card.name for card in puzzle.shown})
    solve(visitor, puzzle)
    assert results == [("wrong", str(move)), ("right", None)]


def test_the_cards_that_punish_are_turned_up():
    puzzle = deepest(Proof.ALL_LAYOUTS, 2)
    visitor, _results = set_out(puzzle)
    reply = Attempt(puzzle).play(wrong_move(puzzle)).moves[1]
    visitor.play(wrong_move(puzzle))
    frames = (
        frame.split("sl-open-hand")[1].split("</div>")[0]
        for frame in visitor.frames
        if "sl-open-hand" in frame
    )
    assert reply.card.name in next(frames)


@each_kind
def test_the_page_depends_on_nothing_that_is_unearned(puzzle):
    now = puzzle.round
    held = {*now.hands[now.turn], *puzzle.shown}
    hidden = [card for cards in (*now.hands, now.stock) for card in cards if card not in held]
    swap = dict(zip(hidden, Random(1).sample(hidden, len(hidden)), strict=True))
    hands = tuple(Cards(swap.get(card, card) for card in hand) for hand in now.hands)
    other = replace(
        puzzle,
        round=replace(now, hands=hands, stock=Cards(map(swap.get, now.stock))),
        solution=(wrong_move(puzzle),),
        answers=(wrong_move(puzzle),),
        themes=(),
        rating=1,
        explanation="A secret",
    )
    assert set_out(other)[0].frames == set_out(puzzle)[0].frames


@each_kind
def test_hints_come_in_steps_and_count_as_a_miss(puzzle):
    visitor, results = set_out(puzzle)
    move, marked = puzzle.solution[0], []
    for _step in range(3):
        visitor.click("Hint")
        marked.append(set(Cards.of(visitor.cards(".sl-hinted"))))
    assert marked == [set(), {move.card}, {move.card, *move.taken}]
    assert results[0] == ("help", None)


@each_kind
def test_the_solution_is_stepped_through_on_the_table(puzzle):
    visitor, results = set_out(puzzle)
    for place, step in enumerate(Attempt(puzzle).solution()):
        visitor.click("Next move" if place else "Solution")
        assert visitor.status == fit(step.sentences)
        assert Cards.of(visitor.cards(".sl-centre button")) == step.round.table
    assert "Replay" in visitor.buttons
    assert results == [("shown", None)]


def test_trying_again_cuts_the_refutation_short():
    puzzle = deepest(Proof.EXACT, 2)
    visitor, _results = set_out(puzzle)
    start, move = visitor.cards("button"), wrong_move(puzzle)
    names = [move.card.name, *(card.name for card in move.taken or [move.card]), "Try again"]
    visitor.deliver(*(lambda name=name: visitor.click_on(name) for name in names))
    assert (visitor.cards("button"), visitor.status) == (start, "Your turn. Try another move.")


def test_an_authors_words_stay_text():
    visitor, _results = set_out(replace(library()[0], title="<i>{a}</i>", explanation="<u>%s</u>"))
    visitor.click("Solution")
    assert "<i>{a}</i>" in visitor.text
    assert "<u>%s</u>" in visitor.text


@each_kind
def test_the_piles_and_the_unseen_cards_are_listed(puzzle):
    visitor, _results = set_out(puzzle)
    rows = [
        {f"{value}{cell['data-suit']}" for cell in row("td") for value in cell.text.split()}
        for row in visitor.page.select(".sl-by-suit tr")[1:]
    ]
    view = puzzle.view
    groups = [view.piles[view.side], view.piles[1 - view.side], view.unseen.without(puzzle.shown)]
    assert rows == [set(map(str, cards)) for cards in groups[: 2 + bool(groups[2])]]


def test_a_refutation_stays_listed_and_each_move_can_be_seen_again():
    puzzle = deepest(Proof.ALL_LAYOUTS, 2)
    visitor, _results = set_out(puzzle)
    outcome = Attempt(puzzle).play(wrong_move(puzzle))
    visitor.play(wrong_move(puzzle))
    listed = [play["aria-label"] for play in visitor.page.select(".sl-punishment .sl-play")]
    assert all(move.card.name in told for move, told in zip(outcome.moves, listed, strict=True))
    visitor.click(listed[0])
    assert Cards.of(visitor.cards(".sl-centre button")) == outcome.rounds[0].table
    assert (visitor.tone, visitor.status) == ("error", outcome.refutation.text)
    visitor.click("Try again")
    assert not visitor.page.select(".sl-punishment")


def test_a_variants_rules_are_spelled_out():
    puzzle = max(library(), key=lambda puzzle: len(in_force(puzzle.round.rules)))
    text = set_out(puzzle)[0].page.select_one(".sl-proof").text
    rules = as_told(puzzle.round.rules)
    assert [rule.title in text for rule in rules] == [rule.affects_play for rule in rules]
    assert "That scores as a sweep." in text
