"""Hints in steps, the list of moves and the tutor, on advice whose figures are known."""

import asyncio
import math
import re
from dataclasses import replace

import pytest

from scopa_learn import DECK, Move, Rules, View
from scopa_learn.coach import advise
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.nudges import nudge
from scopa_learn.game import Point
from scopa_learn.play.hints import advice_request
from scopa_learn.play.hints.figures import adding_up
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.slow import run_by
from scopa_learn.store import Store, StoreError
from scopa_learn.widgets import Table
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.screen import Screen, redraw
from tests.italian import english_in, wording
from tests.matches import played as played_match
from tests.variants import position
from tests.visitor import Visitor

MATCH = position(hands=["7d 10c 2b 9b", "1s 1c 9c 8c"], table="3s 4b 3c")
LOSSES = {"7d:3s+4b": 0, "10c:3c+3s+4b": 0.02, "7d:3c+4b": 0.3, "9b": 0.7, "2b": 2}
BEST, EQUAL, DOUBTFUL, MISTAKE, BLUNDER = map(Move.of, LOSSES)


def advice_on(view, searched=True):
    estimates = [Estimate(Move.of(move), 1 - loss, 0.1, loss, 0.02) for move, loss in LOSSES.items()]
    if view.history:
        estimates = greedy.estimates(view)
    return advice_from(view, estimates, Beliefs.by_counting(view), searched=searched)


ADVICE = advice_on(MATCH.view(0))


@pytest.fixture
def asked(coach):
    views = []
    coach.searched = True
    coach.advice = lambda view: views.append(view) or advice_on(view, coach.searched)
    return views


@pytest.fixture
def you(open_app, store, asked):
    store.games.start(MATCH, opponent="greedy", practice=True)
    return open_app("play")


def played(store):
    return [play.move for play in store.games.latest().match.round.history[::2]]


def fault(move, **how):
    return str(objection(MATCH.view(0), ADVICE, move, **how))


def advised(move):
    return " ".join(map(str, [tell_advice(BEST), *explanation(MATCH.view(0), ADVICE, move).reasons]))


def pick(you, move):
    you.deliver(you.message(action=you.page.select_one(f'[data-move="{move}"] button')["data-click"]))


def test_each_press_gives_one_step_more_from_one_question(you, asked):
    you.click("Hint")
    assert you.status == f"{nudge(MATCH.view(0), ADVICE)} Press Hint again to see the card."
    assert not you.cards(".sl-hand .sl-hinted")
    you.click("Hint")
    assert (you.cards(".sl-hand .sl-hinted"), you.cards(".sl-spread .sl-hinted")) == ("7d", "3s 4b")
    reason = ADVICE.options[0].reasons[0]
    assert you.status.startswith(f"Play the 7 of coins and take the 3 of swords and 4 of clubs. {reason}")
    assert not any("data-move" in frame for frame in you.frames)
    you.click("Hint", "Hint")
    assert [row["data-move"] for row in you.page.select("[data-move]")] == list(LOSSES)
    assert asked == [MATCH.view(0)]


@pytest.mark.parametrize("undo", [False, True])
def test_hints_start_afresh_in_the_next_position(you, undo):
    you.click("Hint", "Hint", "Hint")
    you.play(BLUNDER)
    if undo:
        you.click("Take back")
    assert not you.page.select("[data-move], .sl-hinted")
    you.click("Hint")
    assert you.status.endswith("Press Hint again to see the card.")


def test_a_hint_that_is_overtaken_by_a_move_is_never_shown(you):
    you.deliver(*(you.click_on(name) for name in ["Hint", "Hint", "2 of clubs", "2 of clubs"]))
    assert not any("sl-hinted" in frame for frame in you.frames)


def test_a_chosen_card_is_judged_at_first_without_naming_the_best(you):
    you.click("2 of clubs", "Hint")
    assert you.status.startswith(f"The 2 of clubs is weaker. {fault(BLUNDER)}")
    assert "7 of coins" not in you.status
    you.click("Hint")
    assert you.status.startswith(f"The 2 of clubs is weaker. {advised(BLUNDER)}")
    you.tap("10c")
    assert you.status.startswith(advised(EQUAL))


def test_a_move_picked_in_the_list_is_compared_and_is_one_tap_from_being_played(you, store):
    you.click("Hint", "Hint", "Hint")
    pick(you, DOUBTFUL)
    assert you.status.startswith("Taking the 3 of cups and 4 of clubs with the 7 of coins is weaker.")
    assert (played(store), you.page.select(".sl-panel.sl-open")) == ([], [])
    you.tap("7d")
    assert played(store) == [DOUBTFUL]


def test_a_closed_list_is_no_longer_pointed_to(you):
    you.click("Hint", "Hint", "Hint", "Close")
    assert you.status.endswith("Press Hint again for every move.")


def test_a_rule_of_thumb_gives_no_verdict_and_makes_way_for_the_search(you, coach):
    coach.searched = False
    you.click("2 of clubs", "Hint", "Hint", "Hint")
    assert (you.tone, "rule of thumb" in you.status) == ("quick-hint", True)
    pick(you, MISTAKE)
    assert not any(
        "is weaker" in frame or "data-grade" in frame or "Show me" in frame for frame in you.frames
    )
    coach.searched = True
    you.click("Hint")
    assert (you.tone, len(you.page.select(".sl-grade"))) == ("hint", len(LOSSES))


def test_the_tutor_is_off_until_asked_for_and_is_then_remembered(you, open_app, store, asked):
    you.play(BLUNDER)
    assert (played(store), asked) == ([BLUNDER], [])
    you.click("Take back", "Tutor")
    assert open_app("settings").page.select_one("[name=tutor][checked]")
    open_app("settings").fill("change", tutor=None)
    assert open_app("play").buttons["Tutor"]["aria-checked"] == "false"


def test_the_tutor_thinks_ahead_and_shows_nothing(you, store, asked):
    you.click("Tutor")
    assert asked == [MATCH.view(0)]
    you.play(BEST)
    assert asked == [MATCH.view(0), store.games.latest().match.view(0)]
    assert not any("sl-hinted" in frame or "data-move" in frame for frame in you.frames)


@pytest.mark.parametrize("move", [BEST, EQUAL, DOUBTFUL, MISTAKE, BLUNDER], ids=str)
@pytest.mark.parametrize("warming_up", [0, 4])
def test_the_tutor_stops_only_what_the_search_finds_bad(
    open_app, coach, store, monkeypatch, move, warming_up
):
    monkeypatch.setattr(advice_request, "PAUSE", 0)
    ready = iter([False] * warming_up)
    coach.advice = lambda view: advice_on(view, next(ready, True))
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Tutor")
    you.play(move)
    waited = [frame for frame in you.frames if "tutor is warming up" in frame and "Play anyway" in frame]
    assert bool(waited) == bool(warming_up)
    stopped = move in (MISTAKE, BLUNDER)
    assert (played(store), "Rethink" in you.buttons) == ([] if stopped else [move], stopped)
    assert (fault(move, names_prize=True) in you.status) == stopped


def test_a_move_that_the_tutor_cannot_check_is_left_to_the_learner(you, coach, store, monkeypatch):
    monkeypatch.setattr(advice_request, "PAUSE", 0)
    monkeypatch.setattr(advice_request, "TRIES", 2)
    coach.searched = False
    you.click("Tutor")
    you.play(BLUNDER)
    assert (played(store), "cannot check" in you.status) == ([], True)
    you.click("Play anyway")
    assert played(store) == [BLUNDER]


@pytest.mark.parametrize(
    ("loss", "shown", "word"),
    [
        (1.1, 1.1, "Blunder"),
        (0.96, 1.0, "Blunder"),
        (0.94, 0.9, "Mistake"),
        (0.36, 0.4, "Mistake"),
        (0.34, 0.3, "Doubtful"),
    ],
)
def test_the_word_for_a_slip_follows_the_figure_shown(open_app, coach, store, loss, shown, word):
    view = MATCH.view(0)
    estimates = [Estimate(BEST, 1.04, 0.1, 0, 0), Estimate(MISTAKE, 1.04 - loss, 0.1, loss, 0.1)]
    advice = advice_from(view, estimates, Beliefs.by_counting(view), searched=True)
    listed = with_figures(advice)
    best, other = (
        float(td.text.replace("\N{MINUS SIGN}", "-")) for td in listed.page.select(".sl-outlook-sum td")
    )
    assert (round(best - other, 1), listed.page.select(".sl-grade")[1].text) == (shown, word)
    assert listed.page.select_one(".sl-move-behind").text == f"{shown} points behind"
    coach.advice = lambda asked: advice if asked == view else advice_on(asked)
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Tutor")
    you.play(MISTAKE)
    assert (f"looks like a {word.lower()}." in you.status) == (word != "Doubtful")


def test_a_move_made_before_the_tutor_is_ready_waits_for_it(you, store):
    taps = ["Tutor", "2 of clubs", "2 of clubs", "2 of clubs", "Re of cups"]
    you.deliver(*(lambda name=name: you.click_on(name) for name in taps))
    assert (played(store), you.cards(".sl-hand [aria-pressed=true]")) == ([], "2b")
    assert you.status.startswith("Wait! That looks like a blunder.")


def test_a_move_stopped_while_a_capture_is_still_in_sight_is_not_played(you, store, monkeypatch):
    def blame_all_but_the_last(view):
        *others, best = view.legal_moves()
        return [Estimate(best, 0, 0, 0, 0), *(Estimate(move, -2, 0, 2, 0) for move in others)]

    async def play_at_once(table, _seconds):
        redraw()
        for move in table.view.legal_moves()[:1]:
            for card in [move.card, *(move.taken or [move.card])]:
                you.screen.receive(you.click_on(card.name))
        table.catch_up()

    you.click("Tutor")
    monkeypatch.setattr(greedy, "estimates", blame_all_but_the_last)
    monkeypatch.setattr(Table, "play_out", play_at_once)
    you.play(BEST)
    assert (played(store), "Rethink" in you.buttons) == ([BEST], True)


def test_the_three_answers_to_the_tutor(you, store):
    you.click("Tutor")
    you.play(MISTAKE)
    too_late = you.buttons["Play anyway"]["data-click"], you.screen.frame["moment"]
    you.click("Rethink")
    assert not you.cards("[aria-pressed=true]")
    you.play(BLUNDER)
    you.deliver(you.message(action=too_late[0], moment=too_late[1]))
    you.click("Hint")
    assert (played(store), "Rethink" in you.buttons) == ([], False)
    assert you.status.startswith("The 2 of clubs is weaker.")
    you.tap("2b")
    you.deliver(you.click_on("Play anyway"), you.click_on("Play anyway"))
    assert played(store) == [BLUNDER]


def test_switching_the_tutor_off_gives_the_card_back(you, store):
    you.click("Tutor")
    you.play(BLUNDER)
    you.click("Tutor")
    assert played(store) == []
    you.play(BLUNDER)
    assert played(store) == [BLUNDER]


def test_a_switch_that_cannot_be_saved_stays_as_it_was(you, monkeypatch):
    def refuse(*_arguments):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Store, "save_setting", refuse)
    you.click("Tutor")
    assert (you.status, you.buttons["Tutor"]["aria-checked"]) == ("The disk is full.", "false")


@pytest.mark.parametrize("searched", [True, False])
@pytest.mark.parametrize("presses", [1, 2, 3])
@pytest.mark.parametrize("chosen", [[], ["2 of clubs"], ["Re of cups"]], ids=str)
def test_a_hint_follows_a_switch_of_language(you, coach, chosen, presses, searched):
    coach.searched = searched
    you.click(*chosen, *["Hint"] * presses)
    english = you.status
    you.click("Italiano")
    assert english_in(wording(you.page)) == []
    you.click("English")
    assert you.status == english


def test_the_tutor_and_a_closed_list_follow_a_switch_of_language(you):
    you.click("Hint", "Hint", "Hint", "Italiano", "Chiudi", "English")
    assert you.status.endswith("Press Hint again for every move.")
    you.click("Tutor")
    you.play(BLUNDER)
    you.click("Italiano")
    assert (you.tone, english_in(wording(you.page))) == ("warning", [])


def drawn(advice, **options):
    return Visitor(Screen(MoveList(advice, Look.CORNERS, **options)))


def with_figures(advice, **options):
    listed = drawn(advice, **options)
    listed.click("Figures")
    return listed


def test_the_list_grades_each_move_and_says_what_many_share_once():
    best, *others = ADVICE.options
    alike = replace(ADVICE, options=(best, *(replace(each, reasons=others[-1].reasons) for each in others)))
    listed = drawn(alike, played=MISTAKE)
    rows = listed.page.select("[data-move]")
    grades = [row.select_one(".sl-grade").text for row in rows]
    assert grades == ["Best", "Good", "Doubtful", "Mistake", "Blunder"]
    assert [row for row in rows if "Played" in row.text] == [rows[3]]
    assert listed.text.count(str(others[-1].reasons[0])) == 1


def test_the_figures_are_the_searchs_and_wait_for_a_tap():
    advice = advise(played_match(rounds=0, extra_moves=12, seed=5).view(0), iterations=200, seed=1)
    best, worst = advice.options[0], advice.options[-1]
    assert not re.search(r"\d\.\d", drawn(advice, played=worst.move).text)
    rows = with_figures(advice, played=worst.move).page.select(".sl-outlook tbody tr")
    shown = {row.th.text: [cell.text for cell in row("td")] for row in rows}
    for name, points in best.outlook.items():
        figures = [float(cell.replace("\N{MINUS SIGN}", "-")) for cell in shown[Point(name).label]]
        assert figures == pytest.approx([points, worst.outlook[name]], abs=0.11)
    for chance in explanation(best.view, advice, worst.move).figures:
        assert shown[chance.label] == [chance.best, chance.rival]
    assert "Primiera" not in with_figures(replace(advice, knows_piles=False)).page.table.text


@pytest.mark.parametrize("taps", [["Hint", "Hint"], ["Tutor", "2 of clubs", "2 of clubs"]], ids=str)
def test_the_figures_are_one_tap_from_a_hint_and_from_the_tutor(you, store, taps):
    you.click(*taps)
    assert not re.search(r"\d\.\d", you.text)
    you.click("Figures")
    assert ("2.0 points behind" in you.text, played(store)) == (True, [])
    you.click("Figures")
    assert not re.search(r"\d\.\d", you.text)


def test_a_doubt_that_rounds_to_nothing_is_left_out():
    exact = replace(ADVICE, options=tuple(replace(option, error=0.01) for option in ADVICE.options))
    assert ["out by about" in with_figures(advice).text for advice in (ADVICE, exact)] == [True, False]


def test_the_list_explains_a_best_move_with_fewer_points():
    first, *rest = ADVICE.options
    for_the_match = replace(ADVICE, options=(replace(first, margin=0.5), *rest))
    assert ["Winning the match" in with_figures(advice).text for advice in (ADVICE, for_the_match)] == [
        False,
        True,
    ]


def test_the_list_explains_a_grade_that_its_points_do_not():
    *first, last = ADVICE.options
    for_the_match = replace(ADVICE, options=(*first, replace(last, margin=0.9)))
    assert ["grades also count" in with_figures(advice).text for advice in (ADVICE, for_the_match)] == [
        False,
        True,
    ]


def test_hundreds_of_moves_are_capped_but_the_one_played_is_in_sight():
    view = View.from_cards(Rules(), hand="10d 9d", table=DECK[:14])
    options = tuple(replace(ADVICE.options[0], move=move, error=math.inf) for move in view.legal_moves())
    listed = drawn(replace(ADVICE, options=options), played=options[-1].move)
    assert len(listed.page.select("[data-move]")) == 61
    assert listed.page.select_one(".sl-moves > ol [aria-current]")["data-move"] == str(options[-1].move)
    assert f"{len(options) - 61} moves that are no better" in listed.text
    assert "nan" not in listed.screen.frame["html"]


def test_questions_still_unanswered_are_withdrawn_when_the_table_is_left(open_app, store):
    store.save_setting("tutor", "on")
    store.save_setting("counting", "on")
    you, waiting = open_app("settings"), []

    async def never(work, _here):
        waiting.append(work)
        try:
            await asyncio.Future()
        finally:
            waiting.remove(work)

    async def settle():
        for _turn in range(5):
            await asyncio.sleep(0)
        return len(waiting)

    async def come_and_go():
        with run_by(never):
            you.screen.receive(you.message(route="play"))
            asked = await settle()
            you.screen.receive(you.message(route="settings"))
            return asked, await settle()

    assert asyncio.run(come_and_go()) == (2, 0)


def test_an_open_hint_outlives_a_reload_but_not_its_move(open_app, store, asked):
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Hint", "Hint")
    assert open_app("play").page.main == you.page.main
    you.play(BEST)
    you.click("Take back")
    assert open_app("play").tone == "plain"


@pytest.mark.parametrize(("part", "total"), [(0.14, 0.4), (-0.16, -0.5), (0.04, 0.1), (0.2, 0.6)])
def test_the_rounded_lines_of_the_figures_add_up_to_the_total(part, total):
    lines = adding_up(dict.fromkeys("abc", part), total).values()
    assert sum(lines) == pytest.approx(total)
    assert all(abs(line - part) < 0.1 for line in lines)


def test_a_chance_in_an_italian_cell_has_no_article(open_app, store):
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Hint", "Hint")
    you.tap("2b")
    you.click("Figures", "Italiano")
    cells = [cell.text for cell in you.page.select(".sl-outlook td") if "%" in cell.text]
    assert cells
    assert all(re.fullmatch(r"\d+%|meno del 5%|oltre il 95%", cell) for cell in cells)
