"""What a live table leaves among its players' games, and when they may look at it."""

import pytest

from scopa_learn import Rules
from scopa_learn.classroom.tables.seated_player import READING, SILENCE
from scopa_learn.classroom.tournament import rounds
from scopa_learn.game import write_round
from scopa_learn.game.records import Record, read_records
from tests.classroom.tables.live import SCOPA, SCOPONE, Live, cards_in
from tests.classroom.tournament.test_tournament import latest, start
from tests.matches import ranked_advice

SECRET = "Other tables are still playing this deal."


@pytest.fixture
def live(school, coach, monkeypatch):
    coach.advice = ranked_advice
    return Live(school, monkeypatch)


def own_game(live, player):
    store = live.school.store.of(live.pupils[player].id)
    return store.games.load(*store.archive.ids(0, 1))


def visit(live, player, route):
    return live.school.pupil(live.pupils[player], route.format(game=own_game(live, player).id))


def follow(page, key):
    page.go(page.page.select_one(f"a[data-key={key}]")["href"][1:])


def exported(page):
    page.click("Export")
    return page.page.select_one("textarea[readonly]").text


def outcome(page):
    return page.page.select_one(".sl-match-score span").text


def moves_told(review):
    return [button["title"] for button in review.page.select(".sl-reel button")]


@pytest.mark.both_databases
def test_each_round_is_kept_as_it_ends_and_the_round_in_play_never(live):
    live.open(rounds=4)
    for number in (1, 2):
        live.finish_round()
        finished = live.game.match
        live.deal()
        live.tables.play.move(live.game, live.first_move())
        game = own_game(live, 1)
        assert list(map(write_round, game.match.rounds)) == list(map(write_round, finished.rounds))
        assert (game.match.totals, game.match.seat_of(0)) == (finished.totals[::-1], number % 2)
    bruno = visit(live, 1, "games")
    assert (outcome(bruno), "Continue" in bruno.buttons) == ("Unfinished", False)
    assert f'href="#class/table/{live.id}"' in str(bruno.page.select_one(".sl-match"))
    assert len(read_records(exported(bruno))[0].match.rounds) == 2
    bruno.go(f"review/{game.id}/3")
    assert "This match has no round 3." in bruno.text


def test_a_round_can_be_reviewed_from_its_score_sheet_without_losing_the_seat(live):
    live.open(rounds=2)
    anna, bruno = live.sit(0, 1)
    live.finish_round()
    live.wait(5, anna, bruno)
    follow(anna, "review")
    assert "Round 1 of 1" in anna.text
    live.wait(5, bruno)
    bruno.click("Next round")
    live.wait(READING - 5, anna, bruno)
    assert (live.game.table.round_number, bruno.status) == (1, "Waiting for Anna.")
    live.wait(5 + SILENCE + 5, anna, bruno)
    assert (live.game.table.round_number, live.game.table.seats[0].away) == (2, True)
    follow(anna, "table")
    assert not live.game.table.seats[0].away


def test_the_finished_rounds_outlive_the_bell(live):
    live.open(rounds=None)
    live.finish_round()
    live.deal()
    (anna,) = live.sit(0)
    live.tables.close(live.school.group.id, live.id)
    anna.tick()
    follow(anna, "review")
    assert "Round 1 of 1" in anna.text
    assert not anna.page.select("[data-pulse]")
    anna.go("games")
    assert outcome(anna) == "Stopped"
    assert "Playing to 11" in anna.text


def test_a_stand_ins_moves_are_told_as_its_own_and_not_graded(live, coach, monkeypatch):
    live.open()
    live.finish_round(lambda match: match.turn == 0 and len(match.round.history) < 6)
    asked, advice = [], coach.advice
    monkeypatch.setattr(coach, "advice", lambda view: asked.append(len(view.history)) or advice(view))
    anna = visit(live, 0, "review/{game}/1")
    assert min(asked) == 6
    assert "The computer made 3 moves for you, which are not graded." in anna.text
    assert len(anna.page.select(".sl-reel .sl-own")) == 15
    anna.click("Next move")
    assert anna.status.startswith("Computer ")
    assert anna.status.endswith("It stood in for you.")
    assert not anna.page.select(".sl-verdict .sl-grade")
    assert "You took" not in anna.text
    assert moves_told(visit(live, 1, "review/{game}/1"))[0].endswith("It stood in for Anna.")
    anna.go("games")
    assert "With Bruno · 2 players · 1 round · The computer made 3 moves for you" in anna.text


def test_the_table_records_the_moves_of_a_real_stand_in(live):
    live.open()
    _anna, bruno = live.sit(0, 1)
    live.wait(SILENCE + 5, bruno)
    live.finish_round()
    assert own_game(live, 0).by_computer == {1: (live.game.match.round.history[0].move.card,)}


def test_a_pupil_who_never_came_has_neither_won_nor_lost(live):
    live.open()
    live.finish_round(lambda match: match.turn == 0)
    anna = visit(live, 0, f"class/table/{live.id}")
    assert "You did not come to the table" in anna.status
    assert "You" not in anna.page.h1.text + anna.page.select_one("table").text
    follow(anna, "review")
    assert "nothing to grade" in anna.status
    assert not anna.page.select(".sl-grade, .sl-chart, progress")
    anna.go("games")
    assert outcome(anna) == "Did not play"
    assert outcome(visit(live, 1, "games")) in ("Won", "Lost", "Draw")


def test_the_review_calls_classmates_what_the_class_calls_them_now(live, store):
    group = live.school.group.id
    live.open(SCOPONE, 3, rounds=2)
    live.finish_round(lambda match: match.turn == 3)
    live.deal()
    live.finish_round(lambda match: match.turn == 3)

    def names(number):
        told = moves_told(visit(live, 1, f"review/{{game}}/{number}"))[:4]
        return [text[3:].partition(" took ")[0].partition(" laid ")[0] for text in told]

    assert (names(1), names(2)) == (
        ["Anna", "You", "Carla", "Computer"],
        ["You", "Carla", "Computer", "Anna"],
    )
    store.pupils.rename(group, live.pupils[0].id, "Annina Neri")
    store.pupils.remove(group, live.pupils[2].id)
    assert names(1) == ["Annina", "You", "Former pupil", "Computer"]
    games = visit(live, 1, "games")
    assert "Carla" not in games.text
    assert "Annina" not in exported(games)


def test_one_who_leaves_keeps_the_rounds_they_played_and_their_name_in_them(live):
    live.open(rounds=2)
    live.finish_round()
    live.deal()
    live.tables.leave(live.game.table, live.pupils[0].id)
    assert live.tables.playing(live.school.group.id) == {live.pupils[1].id}
    live.finish_round(lambda match: match.turn == 0)
    assert [len(own_game(live, player).match.rounds) for player in (0, 1)] == [1, 2]
    assert moves_told(visit(live, 1, "review/{game}/1"))[0].startswith("1. Anna ")


def test_an_exported_live_match_says_the_same_to_whoever_imports_it(live, store):
    live.open()
    live.finish_round(lambda match: match.turn == 0 and len(match.round.history) < 2)
    anna = visit(live, 0, "games")
    store.archive.add(read_records(exported(anna)))
    teacher = live.school.teacher()
    teacher.go("games")
    assert outcome(teacher) == outcome(anna) != "Stopped"
    assert "1 round · The computer made 1 move for you" in teacher.text
    teacher.go(f"review/{store.archive.ids(0, 1)[0]}/1")
    first, second, *_rest = moves_told(teacher)
    assert (first.endswith("It stood in for you."), second.startswith("2. Opponent ")) == (True, True)


def test_an_import_never_adds_to_a_tables_own_game(live, store):
    live.open(Rules(), rounds=None)
    live.finish_round()
    game = own_game(live, 0)
    (arrival,) = store.of(live.pupils[0].id).archive.add([Record(game.match.next_round(5), game.opponent)])
    assert arrival.game_id != game.id


def test_a_result_that_the_teacher_types_shows_at_the_table_and_in_games(live, store):
    start(live.school)
    cup = latest(live.school)
    live.id = cup.games[0].table_id
    live.finish_round()
    first = next(pupil for pupil in live.pupils if pupil.id == live.game.table.seated[0])
    page, told = live.school.pupil(first, "class/table"), "you won 11\N{EN DASH}7."
    live.tables.close(live.school.group.id, live.id)
    page.tick()
    assert "has no result" in page.text
    rounds.record(store, cup, cup.games[0], (11, 7))
    page.tick()
    assert (told in page.text, "has no result" in page.text) == (True, False)
    page.go("games")
    assert told in page.text


@pytest.fixture
def twin(live):
    """Carla and Dino's table, which has the deals of the next one to be opened."""
    seats = [pupil.id for pupil in live.pupils[2:]]
    return live.tables.open(live.school.group.id, SCOPA, seats, hints=True, rounds=2, seed=7)


@pytest.mark.parametrize("ending", ["finished", "closed"])
def test_no_way_to_see_a_deal_opens_before_every_table_is_done_with_it(live, twin, ending):
    live.open()
    live.finish_round()
    sheet, watcher = visit(live, 0, f"class/table/{live.id}"), live.school.teacher(f"tables/{live.id}")
    review, games = visit(live, 0, "review/{game}/1"), visit(live, 0, "games")
    for page in (sheet, watcher, review, games):
        page.tick()
        assert SECRET in page.text
        assert not {"Show the deal", "Export", "All hands"} & set(page.buttons)
        assert not page.page.select("a[href^='#review/']")
    maker = visit(live, 0, "make/review/{game}/1/1")
    assert SECRET in maker.text
    assert not cards_in(review.frames + games.frames + maker.frames)
    live.id = twin
    if ending == "finished":
        live.finish_round()
    else:
        live.tables.close(live.school.group.id, twin)
    for page, button in [(sheet, "Show the deal"), (review, "All hands"), (games, "Export")]:
        page.tick()
        assert SECRET not in page.text
        assert button in page.buttons


@pytest.mark.both_databases
def test_a_round_is_graded_once_it_is_no_secret_and_without_the_stand_ins_moves(live, twin):
    live.open()
    live.finish_round(by_computer=lambda match: match.turn == 0 and len(match.round.history) < 2)
    grades = live.school.store.of(live.pupils[0].id).grades
    visit(live, 0, "progress")
    assert grades.rounds() == []
    live.tables.close(live.school.group.id, twin)
    visit(live, 0, "progress")
    assert [(each.opponent, each.helped) for each in grades.rounds()] == [("live", 1)]
    assert live.school.store.of(live.pupils[0].id).memory.timetable()
    live.school.store.pupils.remove(live.school.group.id, live.pupils[0].id)
    assert grades.rounds() == []


@pytest.mark.both_databases
def test_only_the_deals_that_are_still_to_be_played_wait(live, twin):
    own = live.open(rounds=2)
    live.finish_round()
    live.deal()
    live.finish_round()
    live.id = twin
    live.finish_round()
    assert [own_game(live, 0).is_secret(number) for number in (1, 2)] == [False, True]
    assert not own_game(live, 2).is_secret(1)
    live.open(seed=8)
    live.finish_round()
    assert not own_game(live, 0).is_secret(1)
    assert live.tables.play.is_secret(own, 2)
