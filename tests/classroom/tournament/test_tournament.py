import pytest
from sqlalchemy import func, select

from scopa_learn import Round, Rules
from scopa_learn.classroom.progress.grid import Grid
from scopa_learn.classroom.progress.report import write_report
from scopa_learn.classroom.tournament.records import TournamentRecord, tournament_records
from scopa_learn.store import StoreError
from scopa_learn.store.schema import metadata
from scopa_learn.store.tables import queries
from scopa_learn.store.tournaments.tournament import GameOutcome, Terms
from tests.play.real_table import fill

NAMES = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio", "Gina"]


def enrol(school, count):
    return [school.join(name) for name in NAMES[:count]]


def submit(visitor, form, **changes):
    boxes = form.select("input[checked], input:not([type=radio], [type=checkbox])")
    fields = {box["name"]: box["value"] for box in boxes} | changes
    visitor.deliver(visitor.message(action=form["data-submit"], fields=fields))


def create(school, teacher=None, **choices):
    teacher = teacher or school.teacher("tournament/new")
    submit(teacher, teacher.page.form, **choices)
    return teacher


def start(school, **choices):
    teacher = create(school, **choices)
    teacher.click("Start round 1")
    return teacher


def type_result(teacher, first, second):
    submit(teacher, teacher.page.select_one("form.sl-cup-game[data-submit]"), first=first, second=second)


def latest(school):
    return school.store.tournaments.find(
        school.group.id, max(school.store.tournaments.names(school.group.id))
    )


def play_out(store, table_id):
    game = store.tables.play.load(table_id)
    while game.table.is_open:
        if game.match.round.is_over:
            assert store.tables.play.beat(table_id, 0, "page", now=1, lease=1)
            store.tables.play.deal(store.tables.play.load(table_id, game), "page")
        else:
            store.tables.play.move(game, game.match.round.legal_moves()[0])
        game = store.tables.play.load(table_id, game)
    return game.match


def test_a_round_robin_with_real_cards_from_start_to_finish(school):
    pupils = enrol(school, 3)
    teacher = create(school, system="round_robin", cards="real")
    for number in (1, 2, 3):
        teacher.click(f"Start round {number}")
        assert f"Round {number} out of 3" in teacher.text
        assert "Resting this round" in teacher.text
        cup = latest(school)
        first, second = (cup.name_of(team) for team in cup.waiting[0].teams)
        type_result(teacher, *(("11", " 4 ") if first < second else ("4", "11")))
    assert "One more round" not in teacher.buttons
    teacher.click("Finish the tournament")
    rows = [row.get_text(" ").split() for row in teacher.page.select("tbody tr")]
    assert [(row[0], row[1], row[2], row[-1]) for row in rows] == [
        ("1", "Anna", "4", "+14"),
        ("2", "Bruno", "2", "0"),
        ("3", "Carla", "0", "-14"),
    ]
    late = school.join("Zoe")
    records = tournament_records(school.store, school.group.id)
    assert records[pupils[1].id] == TournamentRecord(1, won=1, drawn=0, lost=1, points=2, best_place=2)
    assert records[late.id] == TournamentRecord()
    report = write_report(Grid(school.store, school.group.id)).decode().splitlines()
    assert [",".join(line.split(",")[-5:]) for line in report] == [
        "tournaments,games won,games drawn,games lost,best place",
        *("1,2,0,0,1", "1,1,0,1,2", "1,0,0,2,3", "0,0,0,0,"),
    ]


@pytest.mark.parametrize("typed", ["", "-1", "7.5", "seven", "²", "10000", "1 1"])
def test_a_score_that_is_no_whole_number_is_refused(school, typed):
    enrol(school, 2)
    teacher = start(school, cards="real")
    type_result(teacher, "11", typed)
    assert "whole numbers" in teacher.page.select_one("[role=alert]").text
    assert latest(school).waiting


def test_a_result_can_be_corrected_after_later_rounds_and_after_the_end(school):
    enrol(school, 2)
    teacher = start(school, cards="real")
    type_result(teacher, "11", "7")
    teacher.click("One more round", "Other results for table 1", "Not played", "Finish the tournament")
    teacher.click("Round no. 1", "Change the result of table 1")
    type_result(teacher, "9", "9")
    assert [(game.outcome, game.scores) for game in latest(school).games] == [
        (GameOutcome.DRAW, (9, 9)),
        (GameOutcome.NOT_PLAYED, None),
    ]


def test_tables_play_the_same_deals_and_report_their_results(school):
    pupils = enrol(school, 4)
    teacher = start(school, same_deals="on")
    games = latest(school).games
    anna = school.pupil(pupils[0], "class/tournament")
    assert anna.page.select_one(".sl-cup-now a")["href"] == "#class/table"
    one, other = (play_out(school.store, game.table_id) for game in games)
    assert len(one.rounds) == 2
    assert [round_.opening for round_ in one.rounds] == [round_.opening for round_ in other.rounds]
    teacher.tick()
    assert "All the results are in." in teacher.text
    assert [game.scores for game in latest(school).games] == [one.totals, other.totals]
    assert not any(str(games[0].seed) in frame for frame in teacher.frames + anna.frames)
    teacher.click("Start round 2")
    assert latest(school).waiting[0].seed != games[0].seed


def test_tables_otherwise_have_deals_of_their_own(school):
    enrol(school, 4)
    start(school)
    one, other = (school.store.tables.play.load(game.table_id) for game in latest(school).games)
    assert one.match.round.hands != other.match.round.hands


def test_chosen_partners_sit_opposite_and_the_computer_fills_in(school):
    anna, bruno, carla = enrol(school, 3)
    teacher = school.teacher("tournament")
    teacher.fill("change", partners="chosen", name="Coppa")
    teacher.click("Pair Anna", "Pair Bruno", "Separate Anna & Bruno", "Pair Anna", "Pair Carla")
    assert "One pupil plays with the computer." in teacher.text
    create(school, teacher).click("Start round 1")
    assert "Bruno & computer" in teacher.text
    (table,) = school.store.tables.of(school.group.id)
    seats = [seat and seat.learner_id for seat in table.seats]
    assert {tuple(seats[::2]), tuple(seats[1::2])} == {(anna.id, carla.id), (bruno.id, None)}
    school.join("Zoe")
    teacher.tick()
    teacher.click("Add Zoe")
    assert "Bruno & Zoe" in teacher.text


def test_a_round_is_undone_and_drawn_again_without_whoever_is_away(school):
    anna, *_others = enrol(school, 4)
    teacher = start(school)
    teacher.click("Anna", "Undo round 1", "Undo it")
    assert not school.store.tables.of(school.group.id)
    teacher.click("Start round 1")
    cup = latest(school)
    assert sorted(team for game in cup.games for team in game.teams) == cup.present
    assert cup.team_of(anna.id) not in cup.present
    assert "Bye, worth" in teacher.text
    assert "You are marked as away" in school.pupil(anna, "class/tournament").text


def test_a_table_that_finishes_as_the_round_is_undone_keeps_its_result(school):
    enrol(school, 2)
    teacher = start(school)
    teacher.click("Undo round 1")
    match = play_out(school.store, latest(school).games[0].table_id)
    teacher.click("Undo it")
    assert "cannot be undone" in teacher.text
    assert latest(school).games[0].scores == match.totals


def test_a_closed_table_is_opened_again_and_a_ruling_closes_it(school):
    enrol(school, 2)
    teacher = start(school)
    school.store.tables.close(school.group.id, latest(school).games[0].table_id)
    teacher.tick()
    teacher.click("Open table 1")
    assert len(school.store.tables.of(school.group.id)) == 1
    teacher.click("Other results for table 1", "Walkover for Bruno")
    cup = latest(school)
    assert cup.name_of(cup.games[0].winner) == "Bruno"
    assert not school.store.tables.of(school.group.id)


def test_two_windows_cannot_draw_the_same_round(school):
    enrol(school, 4)
    one, other = create(school), school.teacher("tournament")
    one.click("Start round 1")
    other.click("Start round 1")
    assert "has just changed" in other.text
    assert len(latest(school).games) == len(school.store.tables.of(school.group.id)) == 2


def test_standings_reach_pupils_and_the_projector_only_with_ranking_on(school):
    anna, *_others = enrol(school, 4)
    teacher = start(school, cards="real")
    type_result(teacher, "11", "3")
    type_result(teacher, "11", "3")
    cup = latest(school)
    (strangers,) = [game.teams for game in cup.games if cup.team_of(anna.id) not in game.teams]
    pupil, board = school.pupil(anna, "class/tournament"), school.teacher(f"tournament/{cup.id}/board")
    board.click("Show the standings")
    assert "Your games" in pupil.text
    assert not any(cup.name_of(team) in pupil.text for team in strangers)
    assert not board.page.table
    board.click("Turn ranking on")
    for visitor in (pupil, board):
        visitor.tick()
        assert len(visitor.page.select("tbody tr")) == 4
    board.click("Turn ranking off")
    pupil.tick()
    assert not pupil.page.table


def test_a_removed_pupil_leaves_the_results_of_others_and_no_name(school):
    anna, bruno = enrol(school, 2)
    teacher = start(school, cards="real")
    teacher.click("Other results for table 1", "Walkover for Anna")
    school.store.pupils.remove(school.group.id, bruno.id)
    zoe = school.join("Zoe")
    teacher.tick()
    teacher.click("Add Zoe")
    assert "Bruno" not in teacher.text
    assert "Former pupil" in teacher.text
    records = tournament_records(school.store, school.group.id)
    assert (records[anna.id].won, records[zoe.id].games) == (1, 0)


@pytest.mark.parametrize("whole_class", [True, False])
def test_deleting_leaves_nothing_behind(school, whole_class):
    enrol(school, 3)
    teacher = start(school)
    if whole_class:
        school.store.classes.delete(school.group.id)
    else:
        teacher.click("Delete the tournament", "Delete for good")
        assert "New tournament" in teacher.text
    assert not school.store.tables.of(school.group.id)
    with school.store._database.reading() as connection:
        for name in ("tournaments", "tournament_players", "tournament_games"):
            assert connection.scalar(select(func.count()).select_from(metadata.tables[name])) == 0


@pytest.mark.parametrize(
    ("count", "choices", "cause"),
    [
        (1, {}, "at least two"),
        (2, {"partners": "drawn"}, "at least two"),
        (4, {"rounds": "4"}, "from 1 to 3"),
        (4, {"rounds": "two"}, "from 1 to 3"),
        (4, {"name": " "}, "Type a name"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(school, count, choices, cause):
    enrol(school, count)
    assert cause in create(school, **choices).text
    assert not school.store.tournaments.names(school.group.id)


def test_one_tournament_runs_at_a_time(school):
    enrol(school, 2)
    create(school)
    assert "Finish the tournament that is under way" in create(school).text


def test_another_class_is_out_of_reach(school):
    other = school.store.classes.create("4A")
    teams = [[school.store.pupils.join_as(other.id, name).id] for name in NAMES[:2]]
    number = school.store.tournaments.create(other.id, Terms("Theirs", Rules()), teams)
    assert "no such tournament" in school.teacher(f"tournament/{number}").text
    assert "has not started a tournament" in school.pupil("Zoe", "class/tournament").text
    with pytest.raises(StoreError, match="no longer in the class"):
        school.store.tournaments.create(school.group.id, Terms("Ours", Rules()), teams)


def test_names_stay_text(school):
    school.join("<img src=x>")
    pupil = school.join("{name} %s <img src=x>")
    school.join("<img src=x>!")
    teacher = start(school, name="<img src=y>", cards="real")
    school.store.classes.set_ranking(school.group.id, True)
    for visitor in (teacher, school.teacher("tournament/1/board"), school.pupil(pupil, "class/tournament")):
        assert "<img src=x>" in visitor.text
        assert not visitor.page.img


def start_cirulla(school, **choices):
    enrol(school, 2)
    teacher = school.teacher("tournament/new")
    fill(teacher, "set_rules", preset="cirulla")
    create(school, teacher, **choices).click("Start round 1")
    return teacher


def test_a_cappotto_at_a_table_wins_the_game_from_behind(school, monkeypatch):
    coins = " ".join(f"{value}d" for value in range(1, 10))
    ending = {"hands": ["10d", "4s"], "table": "10c 2b", "piles": [coins, "5c 5s"], "declared": [0, 40]}
    monkeypatch.setattr(queries, "deal_for", lambda rules, *_: Round.from_cards(rules, **ending))
    teacher = start_cirulla(school, cards="devices")
    [game] = latest(school).games
    play_out(school.store, game.table_id)
    teacher.tick()
    [game] = latest(school).games
    assert (game.winner, game.scores[0] < game.scores[1]) == (game.first, True)
    assert "(Cappotto)" in teacher.text
    assert "Won by cappotto" in school.teacher("tables").text


def test_a_cappotto_with_real_cards_can_be_entered(school):
    teacher = start_cirulla(school, cards="real")
    [game] = (cup := latest(school)).games
    teacher.deliver(
        teacher.message(action="keep", fields={"game": str(game.id), "first": "30", "second": "14"})
    )
    teacher.click("Other results for table 1", f"Cappotto for {cup.name_of(game.second)}")
    [game] = latest(school).games
    assert (game.winner, game.scores) == (game.second, (30, 14))
