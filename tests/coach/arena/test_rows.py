import csv
import pickle
import signal
from statistics import fmean

import pandas
import pytest
from typer.testing import CliRunner

from scopa_learn import Round, Rules, read_round
from scopa_learn.cli.main import app
from scopa_learn.coach.arena import duel, rows

GAMES = [
    Rules.preset("scopa", target=5),
    Rules.preset("scopa", target=5, players=3, napola=True, re_bello=True),
    Rules.preset("scopone", target=5, a_perdere=True),
]


def first_move(view):
    return view.legal_moves()[0]


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *map(str, arguments), "--deals", "2", "--cores", "1"])


@pytest.mark.parametrize("matches", [False, True])
@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_the_rows_are_the_rounds_that_were_played_and_add_up_to_the_summary(rules, matches):
    result = duel(first_move, "random", rules, deals=4, seed=3, matches=matches, cores=1)
    for row in result.rows:
        round_, seat = read_round(row["round"]), row["seat"]
        assert round_.is_over
        assert row["round_number"] > 1 or (round_.opening, seat) == (
            Round.deal(rules, row["seed"]),
            row["side"],
        )
        score = round_.score()
        for name, points in [("points", score.points), *((line.point, line.points) for line in score.lines)]:
            assert (row[name], row[f"opponent_{name}"]) == (
                points[seat],
                fmean(points[:seat] + points[seat + 1 :]),
            )
        moves = [played.move for played in round_.history]
        while round_ := round_.previous:
            assert rules.side_of(round_.turn) != seat or moves[len(round_.history)] == first_move(round_)
    games = pandas.DataFrame(result.rows).groupby(["seed", "side"]).agg({"margin": "sum", "outcome": "first"})
    assert len(games) == 4 * rules.sides
    assert games.margin.mean() == pytest.approx(result.overall.margin.value)
    assert list(games.margin.groupby("side").mean()) == pytest.approx(
        [side.margin.value for side in result.sides]
    )
    assert (games.outcome == "won").mean() == pytest.approx(result.overall.won.value)
    assert (games.outcome == "tied").mean() == pytest.approx(result.overall.tied.value)


def test_an_interrupted_duel_has_the_rows_of_its_finished_deals():
    result = duel(
        "random", "random", cores=1, progress=lambda done: done == 3 and signal.raise_signal(signal.SIGINT)
    )
    assert result.rows == duel("random", "random", deals=3, cores=1).rows


def test_rows_that_have_gone_to_disk_still_behave_as_a_list(monkeypatch):
    monkeypatch.setattr(rows, "_MOST_IN_MEMORY", 100)
    kept, expected = rows.RoundRows(), [{"seed": seed} for seed in range(1234)]
    for row in expected:
        kept.pack()
        kept.recent.append(row)
        assert kept[-1] == row
    assert len(kept.recent) < 500
    assert list(kept) == [kept[place] for place in range(1234)] == expected
    assert kept[1100:400:-7] == expected[1100:400:-7]
    assert pickle.loads(pickle.dumps(kept)) == expected
    assert "1234 rows in all" in repr(kept)
    with pytest.raises(IndexError, match="no row 1234"):
        kept[1234]


@pytest.mark.parametrize(("options", "separator", "mark"), [([], ",", "."), (["--semicolons"], ";", ",")])
def test_the_command_writes_the_rows(tmp_path, monkeypatch, options, separator, mark):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "restored-afterwards")
    (tmp_path / "=Niccolò.py").write_text("play = lambda view: view.legal_moves()[0]")
    assert arena("=Niccolò.py", "greedy", "--csv", "rounds.csv", *options).exit_code == 0
    written = list(
        csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines(), delimiter=separator)
    )
    expected = duel(first_move, "greedy", deals=2, cores=1).rows
    assert [row["round"] for row in written] == [row["round"] for row in expected]
    assert [row["margin"] for row in written] == [str(row["margin"]).replace(".", mark) for row in expected]
    assert written[0]["player"] == "'=Niccolò.py"


@pytest.mark.parametrize(
    ("player", "file", "words"),
    [
        ("random", "bot.py", "ends in .csv"),
        ("random", "no/a.csv", "Cannot write"),
        ("x", "a.csv", "no player"),
    ],
)
def test_a_command_that_cannot_write_its_rows_plays_and_leaves_nothing(tmp_path, player, file, words):
    result = arena(player, "random", "--csv", tmp_path / file)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert words in result.stderr
