"""Nothing of a tournament is lost or misreported: typed scores, tables after a crash, byes and rulings."""

import sqlite3
from contextlib import closing

import pytest

from scopa_learn.classroom.tournament import rounds
from scopa_learn.classroom.tournament.records import tournament_records
from scopa_learn.play.games.ruling import Ruling
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.tournaments import game_tables
from scopa_learn.store.tournaments.tournament import GameOutcome
from tests.classroom.tournament.test_tournament import create, enrol, latest, play_out, start, type_result
from tests.store.test_formats import SAMPLES


class Killed(BaseException):
    pass


def kill(*_arguments, **_options):
    raise Killed


def type_only(teacher, first, second, place=0):
    form = teacher.page.select("form[data-input]")[place]
    fields = {"game": form.select_one("[name=game]")["value"], "first": first, "second": second}
    teacher.deliver(teacher.message(action=form["data-input"], fields=fields))


def boxes(teacher):
    return [box["value"] for box in teacher.page.select(".sl-cup-score input[inputmode]")]


@pytest.mark.both_databases
def test_typed_scores_outlive_another_round_another_tab_and_a_reload(school):
    enrol(school, 4)
    teacher = start(school, cards="real")
    type_result(teacher, "11", "3")
    type_result(teacher, "11", "3")
    teacher.click("Start round 2")
    type_only(teacher, "11", "7")
    type_only(teacher, "4", "", place=1)
    teacher.click("Round no. 1")
    assert "Scores typed in round 2 are not saved yet." in teacher.text
    teacher.click("Round no. 2")
    assert boxes(teacher) == ["11", "7", "4", ""]
    teacher.go(f"teach/{school.group.id}/pupils")
    teacher.go(f"teach/{school.group.id}/tournament")
    assert boxes(teacher) == boxes(school.teacher("tournament")) == ["11", "7", "4", ""]
    assert len(latest(school).waiting) == 2
    type_result(teacher, "11", "7")
    assert boxes(school.teacher("tournament")) == ["4", ""]


def test_a_typed_correction_outlives_a_result_arriving_until_it_is_cancelled(school):
    enrol(school, 2)
    teacher = start(school)
    teacher.click("Other results for table 1")
    type_only(teacher, "21", "20")
    match = play_out(school.store, latest(school).games[0].table_id)
    teacher.tick()
    assert boxes(teacher) == ["21", "20"]
    teacher = school.teacher("tournament")
    assert boxes(teacher) == ["21", "20"]
    teacher.click("Cancel")
    assert boxes(teacher) == boxes(school.teacher("tournament")) == []
    assert latest(school).games[0].scores == match.totals


@pytest.mark.both_databases
def test_a_round_starts_with_all_of_its_tables_or_not_at_all(school, monkeypatch):
    enrol(school, 4)
    create(school)
    open_table = game_tables.open_table

    def die_after_the_second(*arguments, **options):
        table = open_table(*arguments, **options)
        return kill() if table.number == 2 else table

    monkeypatch.setattr(game_tables, "open_table", die_after_the_second)
    with pytest.raises(Killed):
        rounds.start_round(school.store, latest(school))
    assert not latest(school).games
    assert not school.store.tables.of(school.group.id)


@pytest.mark.parametrize(
    "change",
    [
        lambda store, cup: rounds.record(store, cup, cup.games[0], (11, 7)),
        rounds.undo_round,
        lambda store, cup: store.tournaments.finish(cup),
        lambda store, cup: store.tournaments.delete(cup),
    ],
)
def test_a_game_ends_with_its_table_or_not_at_all(school, monkeypatch, change):
    enrol(school, 2)
    start(school)
    before = latest(school)
    with monkeypatch.context() as patch:
        patch.setattr(game_tables, "close_tables", kill)
        with pytest.raises(Killed):
            change(school.store, before)
    assert latest(school) == before
    change(school.store, before)
    assert not school.store.tables.of(school.group.id)


def test_a_table_that_finishes_as_the_tournament_does_keeps_its_result(school):
    enrol(school, 2)
    start(school)
    stale = latest(school)
    match = play_out(school.store, stale.games[0].table_id)
    school.store.tournaments.finish(stale)
    assert latest(school).games[0].scores == match.totals


def test_a_game_that_starts_again_has_new_deals(school):
    enrol(school, 2)
    teacher = start(school, same_deals="on")
    first = latest(school).games[0].table_id
    school.store.tables.close(school.group.id, first)
    teacher.tick()
    teacher.click("Open table 1")
    old, new = map(school.store.tables.play.load, (first, latest(school).games[0].table_id))
    assert old.match.round != new.match.round


@pytest.mark.parametrize(
    ("damage", "table_id", "is_open"),
    [
        ("", 1, True),
        ("UPDATE tournament_games SET seed = 8", None, True),
        ("UPDATE tournament_games SET first = 2, second = 1 WHERE id = 1", None, True),
        ("UPDATE tournament_games SET outcome = 'first', table_id = 1 WHERE id = 1", 1, False),
    ],
)
def test_the_upgrade_joins_a_game_to_its_own_table_only(tmp_path, damage, table_id, is_open):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(f"""{SAMPLES["0010"].read_text("utf-8")}
            UPDATE tournaments SET on_devices = 1, deals = 1, hints = 1;
            UPDATE tournament_games SET seed = 7, outcome = NULL, first_score = NULL WHERE id = 1;
            DELETE FROM table_seats;
            INSERT INTO table_seats (table_id, player, learner_id) VALUES (1, 0, 3), (1, 1, 4);
            {damage}""")
    with closing(Store.open(tmp_path)) as store:
        assert store.tournaments.find(1, 1).games[0].table_id == table_id
        assert store.tables.find(1, 1).is_open == is_open


@pytest.mark.parametrize(
    ("result", "told"),
    [
        ((11, 7), ("you won 11-7.", "you lost 7-11.", "counts as 11-7.")),
        ((5, 5), ("a draw, 5-5.", "a draw, 5-5.", "counts as 5-5.")),
        (GameOutcome.SECOND, ("you lost by a walkover.", "you won by a walkover.", "counts as a walkover.")),
        (GameOutcome.NOT_PLAYED, ("counts as not played.",) * 3),
    ],
)
def test_each_player_is_told_the_result_that_the_teacher_entered(school, result, told):
    enrol(school, 2)
    start(school)
    store, cup = school.store, latest(school)
    rounds.record(store, cup, cup.games[0], result)
    table = store.tables.find(school.group.id, cup.games[0].table_id)
    for learner, words in zip((*table.seated, store.learner_id), told, strict=True):
        assert Ruling.at(store.of(learner), table).words.replace("\N{EN DASH}", "-").endswith(words)


@pytest.mark.parametrize(
    ("result", "listed"),
    [
        ((11, 7), ["11-7 Won", "7-11 Lost"]),
        ((5, 5), ["5-5 Draw", "5-5 Draw"]),
        (GameOutcome.SECOND, ["- Lost", "- Won"]),
    ],
)
def test_games_lists_a_match_under_the_result_that_the_teacher_entered(school, result, listed):
    pupils = {pupil.id: pupil for pupil in enrol(school, 2)}
    start(school)
    store, game = school.store, latest(school).games[0]
    while not (live := store.tables.play.load(game.table_id)).match.round.is_over:
        store.tables.play.move(live, live.match.round.legal_moves()[0])
    rounds.record(store, latest(school), game, result)
    tiles = [
        school.pupil(pupils[id_], "games").page.select_one(".sl-match-score") for id_ in live.table.people
    ]
    assert [" ".join(tile.stripped_strings).replace("\N{EN DASH}", "-") for tile in tiles] == listed


def test_a_tables_own_result_is_no_ruling(school):
    enrol(school, 2)
    start(school)
    table_id = latest(school).games[0].table_id
    play_out(school.store, table_id)
    assert latest(school).games[0].is_decided
    assert not Ruling.at(school.store, school.store.tables.find(school.group.id, table_id))


def test_the_standings_and_the_report_agree_on_a_bye_and_on_places_after_a_removal(school):
    enrol(school, 3)
    teacher = start(school, cards="real")
    type_result(teacher, "11", "7")
    teacher.click("Finish early", "Finish now")
    cup = latest(school)
    winner, rested = (cup.members(game.first)[0] for game in cup.games)
    school.store.pupils.remove(school.group.id, winner.id)
    teacher.tick()
    rows = [[cell.text for cell in row.select("td, th")][:4] for row in teacher.page.select("tbody tr")]
    assert rows[:2] == [["1", "Former pupil", "2", "1 · 0 · 0"], ["2", rested.name, "2", "0 · 0 · 0 + 1 bye"]]
    records = tournament_records(school.store, school.group.id)
    assert records.pop(rested.id).won == 0
    assert [record.best_place for record in records.values()] == [3]


def test_a_removed_partner_does_not_become_the_computer_in_a_finished_tournament(school):
    anna, *_others = enrol(school, 4)
    teacher = start(school, partners="drawn")
    cup = latest(school)
    school.store.tournaments.finish(cup)
    (partner,) = (player for player in cup.members(cup.team_of(anna.id)) if player.id != anna.id)
    school.store.pupils.remove(school.group.id, partner.id)
    teacher.tick()
    assert "Anna" in [cell.text for cell in teacher.page.select("tbody th")]
    assert "computer" not in teacher.text


def test_the_form_for_a_new_tournament_outlives_a_reload_until_it_is_sent(school):
    anna, _bruno, carla, *_others = enrol(school, 5)
    teacher = school.teacher("tournament/new")
    choices = {"name": "Cup", "system": "round_robin", "partners": "chosen", "cards": "real"}
    teacher.deliver(teacher.message(action=teacher.page.form["data-change"], fields=choices))
    teacher.click("Elena", "Pair Anna", "Pair Carla")
    teacher.deliver(teacher.message(action=teacher.page.form["data-input"], fields={"name": "Spring cup"}))

    reloaded = school.teacher("tournament/new")
    assert "Separate Anna & Carla" in reloaded.buttons
    create(school, reloaded)
    cup = latest(school)
    assert (cup.terms.name, cup.terms.is_swiss, cup.terms.on_devices) == ("Spring cup", False, False)
    assert len(cup.players) == 4
    assert cup.team_of(anna.id) == cup.team_of(carla.id)
    assert school.teacher("tournament/new").page.select_one("[name=name]")["value"] == "Tournament 2"
