"""Show me: a hint's typical line, played on a table that is not the game."""

from dataclasses import replace
from itertools import accumulate

import pytest

from scopa_learn import Cards, Match, Round, Rules
from scopa_learn.coach import advise
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.play.hints.show_me import ShowMe
from scopa_learn.play.hints.typical_line import LONGEST, TypicalLine
from scopa_learn.widgets import Table
from scopa_learn.widgets.screen import Screen
from tests.italian import english_in, wording
from tests.matches import played, save
from tests.play.hints.test_hints import BLUNDER, MATCH, advice_on
from tests.visitor import Visitor

MID_ROUND = played(rounds=0, extra_moves=12, seed=5)


def advice_for(view):
    return advise(view, iterations=200, seed=1)


def steps(you):
    """Go through the line in sight, stopping at each step."""
    yield
    while "Next" in you.buttons:
        you.click("Next")
        yield


@pytest.mark.parametrize(
    ("rules", "moves"),
    [(Rules(), 4), (Rules(), 30), (Rules(players=3), 3), (Rules.preset("scopone"), 8)],
    ids=repr,
)
def test_both_lines_are_the_coachs_with_every_guess_marked(rules, moves):
    match = played(rules, rounds=0, extra_moves=moves, seed=2)
    view = match.view(match.turn)
    advice, show = advice_for(view), ShowMe(Table(view))
    option = advice.options[-1]
    is_deduced = moves == 30
    show.open(advice, option.move, best_first=True)
    you = Visitor(Screen(show))
    for line in option.best_line, option.line:
        positions = list(accumulate(line, Round.play, initial=option.deal))
        for move, _step in zip(line, steps(you), strict=False):
            if "Replay" not in you.buttons:
                assert all(card.name in you.status for card in (move.card, *move.taken))
                assert ("is a guess" in you.status) == (move.card in view.unseen and not is_deduced)
            for drawn in you.page.select("[data-card]"):
                is_guess = Cards.of(drawn["data-card"])[0] in view.unseen and not is_deduced
                assert (
                    ("sl-guessed" in drawn["class"])
                    == (drawn.get("aria-description") == "A guess")
                    == is_guess
                )
        assert rules.players < show.last_step <= LONGEST + 1
        you.click(*["Next"] * (show.last_step - show.step))
        assert f" {positions[-1].score().points[view.side]}" in you.status.partition(";")[0]
        if "Show yours" in you.buttons:
            you.click("Show yours")


def test_a_line_runs_to_the_capture_that_the_hint_speaks_of():
    advice = advice_for(view := MID_ROUND.view(0))
    hint = explanation(view, advice)
    line = advice.option(hint.rival).best_line[:LONGEST]
    step, move = [(step, move) for step, move in enumerate(line, 1) if move.taken][-1]
    lengths = [
        len(TypicalLine.of(advice, replace(hint, marked=cards), hint.best).views) - 1
        for cards in (Cards(), move.taken)
    ]
    assert lengths[0] < lengths[1] == step


def test_the_frames_are_the_same_whatever_the_hidden_cards_are(open_app, store):
    def frames(round_):
        store.games.start(Match((round_,), MID_ROUND.first_dealer), opponent="greedy", practice=True)
        you = open_app("play")
        you.click("Hint", "Hint", "Show me")
        seen = [str(you.page.main) for _step in steps(you)]
        you.click("Show the other")
        return seen + [str(you.page.main) for _step in steps(you)]

    real = MID_ROUND.round.opening
    other = real.view(0).sample(seed=1)
    assert other.hands[1] != real.hands[1]
    assert frames(real) == frames(other)


def test_nothing_done_in_an_example_touches_the_game(open_app, store):
    game, you = save(store, MID_ROUND), open_app("play")
    you.click("Hint", "Hint")
    before = you.text
    you.click("Show me")
    first = you.status
    card = you.cards(".sl-hand *").split()[0]
    you.tap(f"{card} {card}")
    assert "only an example" in you.status
    assert not {"Hint", "Take back"} & set(you.buttons)
    for _step in steps(you):
        you.click("Italiano")
        assert english_in(wording(you.page)) == []
        you.click("English")
    you.click("Replay", "Next", "Previous move")
    assert you.status == first
    assert open_app("play").cards(".sl-hand *") == str(MID_ROUND.view(0).hand)  # a reload in mid-line
    you.click("Close")
    assert (you.text, store.games.latest().entries) == (before, game.entries)


def test_the_tutor_shows_the_stopped_move_and_then_asks_again(open_app, store, coach):
    coach.advice = advice_on
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Tutor")
    you.play(BLUNDER)
    you.click("Show me")
    assert you.status == "Example: your move. Say you lay down the 2 of clubs."
    you.click("Close")
    assert you.status.startswith("Wait!")
    you.click("Play anyway")
    assert store.games.latest().match.round.history[0].move == BLUNDER


def test_a_hint_links_to_its_lesson_and_the_game_waits(open_app, store, coach):
    coach.advice = advice_on
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("2 of clubs", "Hint")
    assert not you.page.find("a", string="Lesson")  # it could give the card away
    you.click("Hint")
    you.go(you.page.find("a", string="Lesson")["href"].removeprefix("#"))
    assert "settebello" in you.page.h1.text
    you.go("play")
    assert you.cards(".sl-hand *") == str(MATCH.view(0).hand)


def test_an_example_keeps_the_names_and_the_guesses_of_its_table():
    table = Table(view := MATCH.view(0))
    table.names, table.guessed = ("Anna", "Bruno"), Cards.of("9b")
    (show := ShowMe(table)).open(advice_on(view))
    you = Visitor(Screen(show))
    you.click("Next")
    assert (you.status.startswith("Bruno might"), you.cards(".sl-hand .sl-guessed")) == (True, "9b")
