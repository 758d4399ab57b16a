"""What the grader counts, and what becomes of it."""

import asyncio
from dataclasses import replace

import pytest

from scopa_learn import Match, Rules
from scopa_learn.coach.grading import THRESHOLDS
from scopa_learn.coach.review import PlayedRound, find_fault
from scopa_learn.game.records import Record
from scopa_learn.play.progress import grader
from scopa_learn.play.progress.track_record import TrackRecord
from scopa_learn.store.games import grades
from scopa_learn.store.schema.games import game_log
from tests.conftest import QuickCoach
from tests.matches import played, ranked_advice, save


def review_of(match, number=1):
    replay = PlayedRound.of(match, number, 0)
    return replay.review({view: ranked_advice(view) for view in replay.questions})


def finish_well(store, game):
    """Play the round out with the moves that the coach likes best."""
    while not game.match.round.is_over:
        game = store.games.play(game, game.match.round.legal_moves()[-1])
    return game


def exercises(store):
    return {item for _due, item in store.memory.timetable()}


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules.preset("scopone")])
def test_finished_rounds_are_graded_as_the_review_grades_them(store, open_app, rules):
    match = played(rules, rounds=2, extra_moves=5)
    save(store, match)
    open_app("progress")
    reviews = [review_of(match, number) for number in (1, 2)]
    found = [(round(each.rate, 1), each.own, each.margin) for each in store.grades.rounds()]
    assert found == [(review.cost, len(review.decisions), review.margin) for review in reviews]
    assert store.grades.waiting() == []


def test_only_the_first_unaided_choice_counts(store, open_app):
    game = store.games.start(Match.start(Rules(), 1), opponent="greedy", practice=True)
    worst = game.match.round.legal_moves()[0]
    store.games.take_back(store.games.play(game, worst), 0)
    store.grades.note_help(game.match.view(0))  # too late to excuse it
    game = finish_well(store, store.games.load(game.id))
    questions = PlayedRound.of(game.match, 1, 0).questions
    store.grades.note_help(questions[1])
    store.grades.note_help(questions[1], questions[1].legal_moves()[0])
    page = open_app("progress")
    [graded], [slip] = store.grades.rounds(), store.grades.slips_in([game.id])
    assert (graded.own, graded.helped) == (len(questions) - 1, 1)
    assert (slip.ply, slip.move, slip.stands) == (0, str(worst), False)
    assert graded.rate == pytest.approx(slip.cost * len(questions) / graded.own)
    store.memory.forget(slip.item)
    page.go("progress")
    assert "You then changed your mind." in page.text


@pytest.mark.parametrize(("asks_first", "counted"), [(True, 0), (False, 1)])
def test_the_table_notes_hints_and_the_moves_that_the_tutor_stops(store, open_app, asks_first, counted):
    store.save_setting("tutor", "on")
    game = store.games.start(Match.start(Rules(), 1), opponent="greedy", practice=True)
    table = open_app("play")
    if asks_first:
        table.click("Hint")
    table.play(game.match.round.legal_moves()[0])
    assert table.tone == "warning"
    finish_well(store, game)
    open_app("progress")
    assert (len(store.grades.slips_in([game.id])), store.grades.rounds()[0].helped) == (counted, 1 - counted)


def test_an_imported_match_counts_only_from_where_it_is_played_on(store, open_app):
    [(game_id, _is_new)] = store.archive.add([Record(played(), "greedy")])
    assert "One round is enough to begin" in open_app("progress").text
    store.games.reopen(game := store.games.load(game_id), opponent="greedy")
    finish_well(store, store.games.deal(game, Match.start(Rules(), 5).round))
    open_app("progress")
    assert [each.number for each in TrackRecord.of(store).rounds] == [2]
    assert not exercises(store)


def test_two_tabs_grade_a_round_once_and_a_damaged_game_stops_nothing(store, open_app):
    save(store, played())
    damaged = save(store, played(seed=2))
    store._database.write(game_log.update().filter_by(log_id=damaged.id, ply=3).values(detail="?"))
    one, other = open_app("settings"), open_app("settings")
    one.deliver(
        lambda: other.screen.receive(other.message(route="progress")) or one.message(route="progress")
    )
    assert (len(store.grades.rounds()), len(exercises(store)), store.grades.waiting()) == (1, 3, [])


def test_grading_waits_for_the_real_search_and_carries_on_later(store, open_app, coach, monkeypatch):
    save(store, played(rounds=2))
    answers = iter(range(len(review_of(played()).decisions) + 1))
    with monkeypatch.context() as busy:
        busy.setattr(grader, "TRIES", 1)
        busy.setattr(grader, "QUIET_SECONDS", 0)
        busy.setattr(
            coach,
            "spare_advice",
            lambda view: (next(answers, None) is not None and ranked_advice(view)) or None,
        )
        assert "The coach is going over 1 match" in open_app("progress").text
    assert len(store.grades.rounds()) == 1
    assert "in 2 rounds" in open_app("progress").text


@pytest.mark.parametrize(("route", "rounds"), [("play", 0), ("drills", 1)])
def test_any_quiet_page_grades_but_not_a_round_in_play(store, open_app, monkeypatch, route, rounds):
    save(store, played(extra_moves=1))
    tab = open_app("settings")
    monkeypatch.setattr(grader, "QUIET_SECONDS", 0.001)

    def go():
        asyncio.ensure_future(asyncio.sleep(0.02))  # noqa: RUF006  the visitor waits for every task
        return tab.message(route=route)

    tab.deliver(go)
    assert len(store.grades.rounds()) == rounds


def test_the_three_worst_mistakes_of_a_match_come_back_and_go_with_it(store, open_app):
    game, kept = save(store, played(rounds=3)), save(store, played(seed=2))
    open_app("progress")
    worst = {each.id: {slip.item for slip in store.grades.slips_in([each.id])[:3]} for each in (game, kept)}
    assert exercises(store) == worst[game.id] | worst[kept.id]
    store.games.delete(game.id)
    assert exercises(store) == worst[kept.id]
    assert [each.game_id for each in store.grades.rounds()] == [kept.id]


def test_old_matches_are_graded_but_bring_no_exercises(store, open_app, monkeypatch):
    monkeypatch.setattr(grades, "RECENT", 1)
    save(store, played())
    new = save(store, played(seed=2))
    open_app("progress")
    assert len(store.grades.rounds()) == 2
    assert exercises(store) == {slip.item for slip in store.grades.slips_in([new.id])[:3]}


def test_unlike_games_are_kept_apart(store, open_app):
    short = played(Rules(target=1))
    for match in played(Rules(a_perdere=True)), played(), short:
        save(store, match)
    page = open_app("progress")
    assert "in 2 rounds of Scopa" in page.text
    assert [each.won for each in TrackRecord.of(store).graded if each.won is not None] == [short.winner == 0]
    page.go(page.page.select(".sl-own-games a")[1]["href"][1:])
    assert "in 1 round of Scopa · A perdere" in page.text
    assert {link["href"] for link in page.page.select(".sl-own-remedies a")} == {
        "#learn/a-perdere",
        "#puzzles/theme/variants",
    }


def test_the_page_names_a_trend_and_a_weak_spot_when_the_rounds_show_them(store, open_app, monkeypatch):
    save(store, played())
    page = open_app("progress")
    assert "Play 11 more rounds" in page.text
    assert "too soon to name a weak spot" in page.text
    [first] = store.grades.rounds()
    falling = [replace(first, costs={"sevens": 4 - number / 5}) for number in range(16)]
    monkeypatch.setattr(grades.Grades, "rounds", lambda _self: falling)
    page.go("progress")
    assert "You are improving: from 3.3 points lost a round to 1.7." in page.text
    assert "clearly more than the others: Sevens." in page.text


@pytest.mark.parametrize("rules", [Rules(target=2), Rules.preset("scopone"), Rules(a_perdere=True)])
def test_each_slip_that_the_search_finds_belongs_to_an_idea(rules):
    replay, coach = PlayedRound.of(played(rules), 1, 0), QuickCoach()
    history = replay.views[-1].history
    findings = [find_fault(coach, view, history[len(view.history)].move) for view in replay.questions]
    assert [bool(each.idea) for each in findings] == [each.grade in THRESHOLDS for each in findings]
    assert any(each.idea for each in findings)
