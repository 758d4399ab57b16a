import json
import re
import threading

import pytest

from scopa_learn import Rules
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.review import PlayedRound
from scopa_learn.pages.board_link import read_board
from scopa_learn.widgets.narration import tell_advice
from tests.italian import english_in, wording
from tests.matches import played, ranked_advice, save

SCOPONE = Rules.preset("scopone")


@pytest.fixture
def asked(coach):
    views = []
    coach.advice = lambda view: views.append(view) or ranked_advice(view)
    return views


def slips_of(match):
    replay = PlayedRound.of(match, 1, 0)
    return replay.review({view: ranked_advice(view) for view in replay.questions}).slips


def press(you, selector):
    you.deliver(you.message(action=you.page.select_one(selector)["data-click"]))


def test_a_slip_is_played_out_in_the_review_and_after_a_retry(open_app, store, asked):
    save(store, match := played())
    slip = slips_of(match)[0]
    you = open_app(f"review/1/1/{slip.ply + 1}")
    for way_there in [], ["Learn from your mistakes", "See the answer"]:
        you.click(*way_there)
        before = you.text
        you.click("Show me")
        assert you.status.startswith("Example: your move. Say you")
        assert slip.move.card.name in you.status
        you.click("Show the best")
        assert slip.advice.best.card.name in you.status
        you.click("Close")
        assert you.text == before


def test_every_kind_of_step_and_a_retried_mistake_follow_a_switch_of_language(open_app, store, asked):
    def switch_and_back():
        english = wording(you.page)
        you.click("Italiano")
        assert english_in(wording(you.page)) == []
        assert not any("," in label.text for label in you.page.select(".sl-axis"))
        you.click("English")
        assert wording(you.page) == english

    save(store, match := played())
    slip, you = slips_of(match)[0], open_app("review/1/1")
    for step in (1, 2, slip.ply + 1, 35, 37):
        press(you, f'.sl-chart [data-click="go_to:{step}"]')
        switch_and_back()
    for button in ("Learn from your mistakes", "Hint"):
        you.click(button)
        switch_and_back()
    you.play(slip.move)
    switch_and_back()
    you.click("See the answer")
    switch_and_back()


def test_the_review_asks_what_the_hint_asked(open_app, store, asked):
    game = save(store, played(rounds=1, extra_moves=1))
    open_app("play").click("Hint")
    hinted, game = asked[-1], store.games.load(game.id)
    while not game.match.round.is_over:
        game = store.games.play(game, game.match.round.legal_moves()[0])
    asked.clear()
    open_app("review/1/2")
    assert hinted in asked
    assert any(hinted.totals)
    assert len(asked) == len(set(asked)) == len(PlayedRound.of(game.match, 2, 0).questions)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("scopa", players=3, a_perdere=True), SCOPONE], ids=repr
)
def test_every_step_shows_its_move_and_the_hands_of_that_time(open_app, store, asked, rules):
    match = played(rules, first_dealer=0)
    save(store, match)
    replay, you = PlayedRound.of(match, 1, 0), open_app("review/1/1")
    figures = [float(cell.text.replace("\N{MINUS SIGN}", "-")) for cell in you.page.select(".sl-sum td")]
    assert sum(figures[:3]) == pytest.approx(figures[3]) == replay.margin
    assert not you.page.select(".sl-open-hands")
    you.click("All hands")
    forward = you.buttons["Next move"]["data-click"]
    for view, play in zip(replay.views, match.round.history[:14], strict=False):
        you.deliver(you.message(action=forward))
        page = you.page
        assert play.move.card.name in page.select_one("[role=status]").text
        backs = sum(len(seat("svg")) for seat in page.select(".sl-backs"))
        assert len(page.select(".sl-open-hands [role=img]")) == backs
        badge = page.select_one(".sl-verdict h2 [data-grade]")
        if play.seat == view.seat:
            assert badge["data-grade"] == grade(ranked_advice(view), play.move)
            assert len(page.select("[data-move]")) == len(view.legal_moves()) * (
                badge["data-grade"] != "forced"
            )
        else:
            assert badge is None
    you.click("To the end", "Next move")
    assert you.status.startswith("The round is over.")
    you.click("To the deal", "Previous move")
    assert you.cards(".sl-hand *") == str(replay.views[0].hand)


def test_a_slip_is_reached_from_the_chart_and_shows_the_better_move(open_app, store, asked):
    save(store, match := played())
    slip, you = slips_of(match)[0], open_app("review/1/1")
    press(you, f'.sl-chart [data-click="go_to:{slip.ply + 1}"]')
    best = slip.advice.best
    assert set(you.cards(".sl-hinted").split()) == set(map(str, [best.card, *best.taken]))
    assert str(slip.move.card) == you.cards(".sl-hand [aria-pressed=true]")
    assert tell_advice(best) in you.text


@pytest.mark.parametrize("step", [1, 2, 7, 36])
def test_every_move_opens_on_the_analysis_board(open_app, store, asked, step):
    save(store, match := played())
    you, replay = open_app(f"review/1/1/{step}"), PlayedRound.of(match, 1, 0)
    link = you.page.find("a", string="Open on the analysis board")["href"]
    analysis, _switches = read_board(link.removeprefix("#analysis/"))
    assert analysis.round.view(analysis.seat) == replay.views[step - 1]


def test_keys_pressed_before_the_page_has_caught_up_all_count(open_app, store, asked):
    save(store, played())
    you = open_app("review/1")
    you.deliver(*(you.click_on("Next move") for _press in range(5)))
    assert "Move 5 of 36" in you.text


def test_the_address_keeps_the_place(open_app, store, asked):
    save(store, match := played())
    step, you = slips_of(match)[0].ply + 1, open_app("review/1/1")
    press(you, f'.sl-chart [data-click="go_to:{step}"]')
    route, status = you.screen.frame["route"], you.status
    assert route == f"review/1/1/{step}"
    you.go("analysis")
    you.go(route)
    assert you.status == status
    assert open_app("review/1/1/999").status.startswith("The round is over.")


def test_mistakes_are_replayed_without_the_answer(open_app, store, asked):
    save(store, match := played(SCOPONE))
    slips, you = slips_of(match)[:5], open_app("review/1/1")
    you.click("All hands", "Learn from your mistakes")
    first = slips[0]
    you.click("Hint")
    you.play(first.move)
    assert you.status.startswith("That is what you played in the game. ")
    for frame in you.frames[-3:]:
        shown = set(re.findall(r'href="#sl-(\d+[dcsb])"', frame))
        assert shown.isdisjoint(map(str, first.view.unseen))
        assert "data-grade" not in frame
    assert not you.cards(".sl-hand .sl-hinted")
    you.click("Try again")
    good = first.advice.options[1].move
    assert grade(first.advice, good) is Grade.GOOD
    you.play(good)
    assert you.tone == "success"
    you.click("Next")
    you.play(slips[1].advice.best)
    assert you.status.startswith("Yes, that is the best move.")
    for slip in slips[2:]:
        you.click("Next", "See the answer")
        assert you.status.startswith(tell_advice(slip.advice.best))
    you.click("Finish")
    assert you.status == f"You found a good move in 2 of {len(slips)} positions."
    you.click("Done")
    assert "Skill and luck" in you.text


def test_progress_is_shown_and_two_questions_are_asked_at_once(open_app, store, coach):
    save(store, played(SCOPONE))
    both, calls = threading.Barrier(2), iter(range(100))

    def advice(view):
        if next(calls) < 2:
            both.wait(30)
        return ranked_advice(view)

    coach.advice = advice
    assert any("3 of 8 choices graded" in frame for frame in open_app("review/1/1").frames)


def test_the_review_waits_for_the_coach_to_warm_up(open_app, store, coach, monkeypatch):
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.PAUSE", 0)
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.TRIES", 3)
    save(store, played())
    calls = iter(range(100))
    coach.advice = lambda view: ranked_advice(view, searched=next(calls) >= 8)
    you = open_app("review/1/1")
    assert any("warming up" in frame for frame in you.frames)
    assert "not answering" in you.status
    assert not any("data-grade" in frame for frame in you.frames)
    you.click("Try again")
    assert "Skill and luck" in you.text


@pytest.mark.parametrize(
    ("route", "complaint"),
    [
        ("review", "mistyped"),
        ("review/one/1", "mistyped"),
        ("review/1/1/1/1", "mistyped"),
        (f"review/{'9' * 30}/1", "mistyped"),
        ("review/7/1", "Game 7 is not among"),
        ("review/1/0", "no round 0"),
        ("review/1/2", "still in play"),
    ],
)
def test_a_bad_address_gets_a_notice_and_no_card(open_app, store, route, complaint):
    save(store, played(extra_moves=3))
    you = open_app(route)
    assert complaint in you.text
    assert "sl-face" not in you.frames[-1]


def test_the_way_leads_to_finished_rounds_and_back_to_the_match(open_app, store, asked):
    save(store, played(rounds=2, extra_moves=0))
    save(store, played(seed=2))
    you = open_app("review/1/2")
    assert [link["href"] for link in you.page.select(".sl-review nav a")] == ["#review/1/1"]
    you.click("Back to the match")
    assert (you.screen.frame["route"], store.games.open_game().id) == ("play", 1)


def test_a_screen_reader_is_told_the_better_move_and_the_open_hands(open_app, store, asked):
    save(store, match := played(SCOPONE))
    you = open_app("review/1/1")
    assert len(you.page.select(".sl-reel button:not([tabindex])")) == 1
    slip = slips_of(match)[0]
    you.go(f"review/1/1/{len(slip.view.history) + 1}")
    assert you.status.endswith(tell_advice(slip.advice.best))
    assert "Fortuna:" not in json.loads(you.buttons["Read out the cards"]["data-reading"])["h"]
    you.click("All hands")
    assert "Fortuna:" in json.loads(you.buttons["Read out the cards"]["data-reading"])["h"]


def test_the_exercise_has_an_address_with_the_review_behind_it(open_app, store, asked):
    save(store, played())
    you = open_app("review/1/1/5")
    you.click("Learn from your mistakes")
    assert (you.screen.frame["route"], you.screen.frame["behind"]) == ("review/1/1/mistakes", "review/1/1/5")
    assert open_app("review/1/1/mistakes").text == you.text
    you.click("Back to the review")
    assert (you.screen.frame["route"], you.screen.frame["behind"]) == ("review/1/1/5", "")


def test_the_open_move_is_graded_first_and_a_stored_verdict_shows_at_once(open_app, store, asked):
    save(store, match := played())
    slip = max(slips_of(match), key=lambda slip: slip.ply)
    you = open_app("progress")
    asked.clear()
    you.frames.clear()
    you.go(f"review/1/1/{slip.ply + 1}")
    assert slip.view in asked[:2]  # two are asked at once
    assert "0 of" in you.frames[0]
    assert f"<b>Better:</b> {tell_advice(slip.advice.best)}" in you.frames[0]


def test_the_board_weighs_the_move_that_was_made(open_app, store, asked):
    def words(slip, move):
        return " ".join(map(str, explanation(slip.view, slip.advice, move).reasons))

    slips = ((match, slip) for match in (played(seed=seed) for seed in range(9)) for slip in slips_of(match))
    match, slip = next(
        (match, slip) for match, slip in slips if words(slip, slip.move) not in words(slip, None)
    )
    save(store, match)
    you = open_app(f"review/1/1/{slip.ply + 1}")
    you.go(you.page.select_one("[data-key=board]")["href"][1:])
    assert words(slip, slip.move) in you.status
    you.click("Next move")
    assert you.status.startswith("Player ")
    assert "Now you play as Soldino." in you.status
