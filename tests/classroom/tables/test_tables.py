import random
import re
from functools import partial

import pytest
from sqlalchemy import event, func, select

from scopa_learn import Rules
from scopa_learn.classroom.tables.seated_player import LATENESS, READING, SILENCE
from scopa_learn.classroom.tables.seating_plan import SeatingPlan
from scopa_learn.game import DECK
from scopa_learn.play.match.player_names import short_names
from scopa_learn.store import OutOfDate, StoreError
from scopa_learn.store.schema import games as schema
from scopa_learn.store.tables.live_table import TableResult, TableState, TableTerms
from tests.classroom.tables.live import SCOPA, SCOPONE, Live, cards_in, hidden_from


@pytest.fixture
def live(school, monkeypatch):
    return Live(school, monkeypatch)


def change_options(teacher, **fields):
    form = teacher.page.select_one("[data-key=options] form")
    teacher.deliver(teacher.message(action=form["data-change"], fields=fields))


@pytest.mark.parametrize("rules", [SCOPA, SCOPONE], ids=["scopa", "scopone"])
def test_no_frame_holds_another_seats_card_or_the_stock(live, rules):
    table_id = live.open(rules, rules.players)
    (seated,), watcher = live.sit(1), live.school.teacher(f"tables/{table_id}")
    while not (round_ := live.game.match.round).is_over:
        for seat, page in [(1, seated), (None, watcher)]:
            page.tick()
            sent, page.frames[:] = cards_in([*page.frames, str(page.screen.frame)]), []
            assert not sent & hidden_from(round_, seat)
            assert sent >= {*round_.table, *(() if seat is None else round_.hands[seat])}
        play = seated.play if round_.turn == 1 else partial(live.tables.play.move, live.game)
        play(round_.legal_moves()[0])
    assert live.result(table_id).totals == round_.score().points


def test_a_move_reaches_the_other_seat_under_the_players_name(live):
    live.open()
    anna, bruno = live.sit(0, 1)
    assert bruno.status == "Waiting for Anna."
    bruno.tap(f"{live.game.match.round.hands[1][0]} " * 2)
    assert live.moves == 0
    anna.play(live.first_move())
    bruno.tick()
    assert re.match("Anna (took|laid down) .* Your turn", bruno.status)
    assert anna.status.endswith("Waiting for Bruno.")


def test_an_idle_seat_costs_one_query_a_tick_beside_its_session(live):
    live.open()
    anna, _bruno = live.sit(0, 1)
    anna.tick()
    queries = []
    engine = anna.screen.shell.store._database._engine
    event.listen(engine, "before_cursor_execute", lambda *call: queries.append(call[2]))
    anna.tick()
    assert len(queries) == 2


def test_one_driver_moves_for_the_computer_from_that_seats_view(live, coach):
    live.open(SCOPONE)
    anna, bruno = live.sit(0, 1)
    anna.play(live.first_move())
    bruno.tick()
    bruno.play(live.first_move())
    assert live.moves == 2
    anna.tick()
    assert live.moves == 4
    assert [(view.seat, player) for view, player in coach.asked] == [(2, "greedy"), (3, "greedy")]
    assert {name.text for name in anna.page.select(".sl-name")} == {
        "You",
        "Bruno",
        "Computer 1",
        "Computer 2",
    }


def test_the_computer_stands_in_for_the_driver_until_they_return(live):
    live.open()
    anna, bruno = live.sit(0, 1)
    live.wait(SILENCE - 5, bruno)
    assert live.moves == 0
    live.wait(10, bruno)
    assert live.moves == 1
    assert "The computer plays for Anna until they are back." in bruno.text
    live.wait(5, anna, bruno)
    bruno.play(live.first_move())
    anna.tick()
    assert (live.moves, live.game.match.turn) == (2, 0)
    assert "Away" not in bruno.text
    assert "Your turn" in anna.status


@pytest.mark.parametrize("jump", [-3600, -10, 3600])
def test_setting_the_clock_changes_no_wait(live, jump):
    live.open(rounds=2)
    anna, bruno = live.sit(0, 1)
    live.wait(5, anna, bruno)
    live.clock_error = jump  # and Anna, who drives, falls silent
    live.wait(SILENCE - 5, bruno)
    assert live.moves == 0
    live.wait(5, bruno)
    assert live.moves == 1
    live.finish_round()
    live.wait(5, anna, bruno)
    bruno.click("Next round")
    live.clock_error += jump
    live.wait(READING - 5, bruno, anna)
    assert live.game.table.round_number == 1
    live.wait(5, bruno, anna)
    assert live.game.table.round_number == 2


def test_a_latecomer_is_waited_for_longer(live):
    live.open()
    (bruno,) = live.sit(1)
    live.wait(LATENESS - 5, bruno)
    assert live.moves == 0
    assert "Not here yet" in bruno.text
    live.wait(5, bruno)
    assert live.moves == 1


def test_a_pause_stops_the_computer_and_makes_nobody_away(live, store):
    live.open(SCOPONE)
    anna, bruno = live.sit(0, 1)
    for _move in range(2):
        live.tables.play.move(live.game, live.first_move())
    store.classes.set_paused(live.school.group.id, True)
    anna.tick()
    assert live.moves == 2
    live.now += 600
    store.classes.set_paused(live.school.group.id, False)
    anna.tick()
    live.wait(5, anna)
    assert live.moves == 4
    bruno.tick()
    assert not any(seat and seat.away for seat in live.game.table.seats)


def test_a_stale_move_and_a_deposed_drivers_are_refused(live):
    live.open()
    play, game, move = live.tables.play, live.game, live.first_move()
    assert [play.beat(live.id, 0, page, now, 8) for page, now in [("a", 1), ("b", 2), ("b", 10)]] == [1, 0, 1]
    with pytest.raises(OutOfDate):
        play.move(live.game, move, "a")
    play.move(live.game, move, "b")
    with pytest.raises(OutOfDate):
        play.move(game, move)
    assert live.moves == 1


@pytest.mark.parametrize("bruno_asks", [True, False])
def test_the_next_round_waits_for_everyone_but_not_for_ever(live, bruno_asks):
    live.open(rounds=2)
    live.finish_round()
    anna, bruno = live.sit(0, 1)
    anna.click("Next round")
    assert anna.status == "Waiting for Bruno."
    live.wait(READING - 5, anna, bruno)
    assert live.game.table.round_number == 1
    if bruno_asks:
        bruno.click("Next round")
    else:
        live.now += 5
    anna.tick()
    bruno.tick()
    assert "Your turn" in bruno.status
    assert anna.page.select_one(".sl-at-top .sl-name").text == "Bruno"


def test_each_player_can_review_the_finished_match_from_their_own_seat(live, store):
    live.open(SCOPONE, 4)
    (bruno,) = live.sit(1)
    live.finish_round()
    bruno.tick()
    result = live.result(live.id)
    assert result == TableResult((0, 2), 1) == TableResult(live.game.match.totals, 1)
    assert bruno.page.h1.text == "You win the match!"
    assert "Played over 1 round." in bruno.text
    for player, pupil in enumerate(live.pupils):
        game = store.of(pupil.id).games.load(live.game.table.seats[player].game_id)
        assert game.match.seat_of(0) == player
        assert game.match.totals[0] == result.totals[player % 2]
    bruno.go(bruno.page.select_one("[data-key=review]")["href"][1:])
    assert "Review of round 1" in bruno.screen.frame["title"]
    bruno.go("games")
    assert "Won" in bruno.text
    assert "Live table" in bruno.text
    assert not {"Continue", "Delete"} & set(bruno.buttons)
    with pytest.raises(StoreError, match="class's records"):
        store.of(pupil.id).games.delete(game.id)


def test_a_result_may_be_a_draw_or_go_to_the_lowest():
    assert TableResult.of(SCOPA, (2, 2)).winner is None
    assert TableResult.of(Rules(a_perdere=True), (1, 3)).winner == 0


def test_the_same_seed_gives_the_same_deals_in_every_round(live):
    def deals(seed):
        live.open(rounds=2, seed=seed)
        live.finish_round()
        live.tables.play.beat(live.id, 0, "page", 1, 8)
        live.tables.play.deal(live.game, "page")
        return [round_.opening for round_ in live.game.match.rounds]

    first = deals(2**70)
    assert first == deals(2**70) != deals(1)
    assert first[0] != first[1]
    assert deals(None) != deals(None)


def test_without_hints_no_help_is_offered_or_worked_out(live, store):
    live.open(hints=False)
    store.of(live.pupils[0].id).save_setting("counting", "on")
    (anna,) = live.sit(0)
    assert not {"Hint", "Tutor", "Counting"} & set(anna.buttons)
    anna.deliver(anna.message(action="hint"))
    assert anna.tone == "plain"
    assert not anna.page.select(".sl-with-counts")
    live.open(hints=True)
    anna.go("class/table")
    anna.click("Hint")
    assert anna.tone == "hint"


def test_the_teacher_sees_hands_only_on_asking_and_cannot_play_them(live):
    teacher = live.school.teacher(f"tables/{live.open(SCOPONE, 4)}")
    round_ = live.game.match.round
    assert not re.search(r"\bYour?\b", teacher.page.select_one(".sl-live").get_text(" "))
    teacher.click("Show the hands")
    assert cards_in(teacher.frames[-1:]) == set(DECK)
    teacher.play(live.first_move())
    assert live.moves == 0
    teacher.click("Show the hands")
    assert cards_in(teacher.frames[-1:]) == set(round_.table)


def test_a_table_opens_only_to_its_own_players_and_its_own_class(live, store):
    table_id, other = live.open(), store.classes.create("4A")
    for route in (f"class/table/{table_id}", "class/table/99999999999999999999", "class/table/x"):
        assert "This is not your table" in live.school.pupil(live.pupils[2], route).text
    teacher = live.school.teacher(f"tables/{table_id}/play")
    assert "This is not your table" in teacher.text
    teacher.go(f"teach/{other.id}/tables/{table_id}")
    assert "There is no such table" in teacher.text
    live.tables.close(other.id, table_id)
    assert live.game.table.is_open
    with pytest.raises(StoreError, match="no longer in the class"):
        live.tables.open(other.id, SCOPA, [live.pupils[0].id, None], hints=True)


@pytest.mark.parametrize("players", [[0], [0, 0], [None, None], [0, 1, 2]])
def test_impossible_seats_are_refused(live, players):
    seats = [None if player is None else live.pupils[player].id for player in players]
    with pytest.raises(StoreError, match="needs 2 seats"):
        live.tables.open(live.school.group.id, SCOPA, seats, hints=True)


def test_the_teacher_seats_the_class_and_each_pupil_is_called(live):
    teacher, reading = live.school.teacher("tables"), live.school.pupil(live.pupils[0], "reference")
    (waiting,) = live.sit(1)
    change_options(teacher, rounds="2", opponent="random")
    teacher.click("Dino Rossi", "Deal")
    opened = live.tables.of(live.school.group.id)
    assert sorted(table.seats.count(None) for table in opened) == [0, 1]
    assert {table.terms for table in opened} == {TableTerms(SCOPA, False, 2, "random")}
    assert live.tables.playing(live.school.group.id) == {pupil.id for pupil in live.pupils[:3]}
    for page in (reading, waiting):
        page.tick()
    reading.go(reading.page.select_one(".sl-table-call a")["href"][1:])
    for page in (reading, waiting):
        assert len(page.page.select(".sl-hand button")) == 3
        assert not page.page.select(".sl-table-call")
    teacher.click("Close all", "Yes, close")
    reading.tick()
    assert "This table has been closed" in reading.text
    assert [live.result(table.id) for table in opened] == [None, None]


def test_an_option_saved_in_one_tab_keeps_what_another_has_saved(live):
    first, second = live.school.teacher("tables"), live.school.teacher("tables")
    change_options(first, hints="on", rounds="2")
    change_options(second, hints="on", pupils_open="on")
    assert live.tables.settings(live.school.group.id) == (TableTerms(rounds=2), True)


def test_the_teacher_can_sit_down_and_is_then_not_shown_the_hands(live):
    teacher = live.school.teacher("tables")
    teacher.click("Nobody", "I play too", "Anna Neri", "Deal")
    assert len(teacher.page.select(".sl-hand button")) == 3
    assert live.sit(0)[0].page.select_one(".sl-at-top .sl-name").text == "Teacher"
    teacher.go(teacher.screen.shell.route.removesuffix("/play"))
    assert "Take your seat" in teacher.text
    assert "Show the hands" not in teacher.buttons


def test_pupils_open_a_table_only_when_allowed_and_may_leave_it(live):
    group, (anna, carla) = live.school.group, live.sit(0, 2)
    assert "Deal" not in anna.buttons
    with pytest.raises(StoreError, match="Only the teacher"):
        live.tables.open_all(group.id, [[live.pupils[0].id, None]], by_pupil=True)
    change_options(live.school.teacher("tables"), pupils_open="on")
    anna.tick()
    carla.tick()
    anna.click("Carla Verdi")
    assert "data-click" not in anna.buttons["Bruno Blu"].attrs
    anna.click("Deal")
    with pytest.raises(StoreError, match="another table"):
        live.tables.open_all(group.id, [[live.pupils[1].id, live.pupils[2].id]], by_pupil=True)
    carla.tick()
    carla.click("Leave", "Leave the table")
    anna.tick()
    assert anna.page.select_one(".sl-at-top .sl-name").text == "Computer"
    anna.click("Leave", "Leave the table")
    assert len(live.tables.of(group.id, TableState.CLOSED)) == 1


def test_names_stay_text_and_tell_namesakes_apart(live, store):
    live.open(SCOPONE, 3)
    store.pupils.rename(live.school.group.id, live.pupils[1].id, "<img/src=x>{0} B")
    (anna,) = live.sit(0)
    assert "<img/src=x>{0}" in anna.text
    assert not anna.page.select("img")
    labels = dict(zip((pupil.id for pupil in live.pupils), ["Eva Re", "Eva Po", "Ugo Re"], strict=False))
    assert short_names(live.game.table.seated, labels) == ["Eva Re", "Eva Po", "Ugo", "Computer"]


def test_a_removed_pupils_seat_goes_to_the_computer_and_a_deleted_class_leaves_nothing(live, store):
    group = live.school.group
    live.tables.change_settings(group.id, pupils_open=True)
    finished = live.open()
    live.finish_round()
    live.open()
    (bruno,) = live.sit(1)
    store.pupils.remove(group.id, live.pupils[0].id)
    bruno.tick()
    assert bruno.status.startswith("Computer")
    assert live.result(finished)
    store.classes.delete(group.id)
    bruno.tick()
    with store._database.reading() as connection:
        for table in (schema.live_tables, schema.table_seats, schema.game_log, schema.table_settings):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


def test_a_plan_seats_everyone_once_at_as_few_tables_as_possible():
    chance = random.Random(1)
    plan = SeatingPlan(chance)
    for _change in range(300):
        people, size = chance.sample(range(12), chance.randrange(13)), chance.choice([2, 3, 4])
        plan.seat(people, size)
        if people:
            plan.swap(0, chance.randrange(len(plan.places)))
        assert sorted(plan.people) == sorted(people)
        assert plan.places.count(None) < size
        assert all(len(table) == size for table in plan.tables)
