import sqlite3
from base64 import b64encode
from contextlib import closing
from urllib.parse import unquote

import pytest

from scopa_learn import Rules
from scopa_learn.game import write_round
from scopa_learn.game.records import MAX_CHARACTERS, Record, read_records, write_record
from scopa_learn.pages.opponents import DEFAULT_OPPONENT, OPPONENTS
from scopa_learn.play.games.page import GamesPage
from scopa_learn.store.database import FILE_NAME
from tests.matches import moves_of, played, save

TEXT = write_record(Record(played(seed=5, rounds=2), "master"))


def paste(you, text):
    you.deliver(you.message(action=you.page.form["data-submit"], fields={"huge-text": text}))


def upload(you, data):
    action = you.page.select_one("[type=file]")["data-file"]
    you.deliver(you.message(action=action, fields={"huge-file": b64encode(data).decode()}))


def listed(you):
    return [int(row["data-key"]) for row in you.page.select(".sl-match")]


def test_matches_are_listed_with_their_results(open_app, store):
    assert "No games yet" in open_app("games").text
    for rules in (Rules.preset("scopa", target=1), Rules.preset("scopa", target=1, a_perdere=True), Rules()):
        save(store, match := played(rules), "master")
    you, (own, other) = open_app("games"), match.totals
    words = ["Won", "Lost"] if own > other else ["Lost", "Won"]
    results = [" ".join(score.text.split()) for score in you.page.select(".sl-match-score")]
    assert results[::-1] == [f"{own}\N{EN DASH}{other} {word}" for word in [*words, "Unfinished"]]
    assert (you.text.count(OPPONENTS["master"].title), you.text.count("Continue")) == (3, 1)


def test_the_rounds_of_a_long_match_are_folded_away(open_app, store, monkeypatch):
    monkeypatch.setattr(GamesPage, "rounds_in_sight", 1)
    store.archive.add([Record(played(rounds=2)), Record(played(seed=2))])
    folded = open_app("games").page.select(".sl-match details a")
    assert [link["href"] for link in folded] == ["#review/1/1", "#review/1/2"]


def test_only_a_page_of_games_is_read(open_app, store):
    store.archive.add([Record(played(seed=seed, rounds=0, extra_moves=0)) for seed in range(23)])
    assert listed(open_app("games")) == list(range(23, 13, -1))
    assert listed(open_app("games/3")) == listed(open_app(f"games/{'9' * 9}")) == [3, 2, 1]


def test_a_damaged_game_does_not_hide_the_others(open_app, store, tmp_path):
    save(store, played())
    save(store, played(seed=2))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE game_log SET detail = '99z' WHERE log_id = 2 AND ply = 1")
    you = open_app("games")
    assert "game 2 is damaged" in you.text
    assert you.page.select_one('a[href="#review/1/1"]')


def test_an_export_leaves_out_the_round_in_play(open_app, store):
    save(store, played(extra_moves=2))
    save(store, played(seed=2, rounds=0, extra_moves=2))
    you = open_app("games")
    assert you.text.count("Export") == 1
    you.click("Export")
    text = you.page.select_one("textarea[readonly]").text
    assert unquote(you.page.select_one("a[download]")["href"].partition(",")[2]) == text
    assert moves_of(read_records(text)[0].match) == moves_of(played())
    assert not any(str(store.games.load(1).match.round.stock) in frame for frame in you.frames)
    paste(you, text)
    assert (you.status.partition(".")[0], listed(you)) == ("1 match was already here", [2, 1])


def test_a_file_is_imported_once(open_app):
    you = open_app("games")
    upload(you, TEXT.encode("utf-16"))
    assert (you.status, you.tone) == ("1 match was imported. Review it", "success")
    paste(you, TEXT + write_record(Record(played())))
    assert (you.status, listed(you)) == ("1 match was imported. 1 match was already here.", [2, 1])


@pytest.mark.parametrize(
    ("send", "content", "complaint"),
    [
        (paste, f"{TEXT}{TEXT}<script>", "Line 15: '<script>' is not part"),
        (paste, "#" * (MAX_CHARACTERS + 1), "too long"),
        (paste, "\ud800", "empty"),
        (upload, "語".encode() * (MAX_CHARACTERS // 3 + 1), "too long"),
        (upload, b"\x89PNG\r\n\x1a\n\0\0", "Line 1: "),
        (upload, b"", "empty"),
    ],
    ids=lambda part: ascii(part)[:15],
)
def test_a_faulty_text_is_refused_whole_and_its_box_is_kept(open_app, send, content, complaint):
    you = open_app("games")
    you.click("Import a match")
    box = you.page.form
    send(you, content)
    assert (you.tone, listed(you), you.page.form) == ("error", [], box)
    assert complaint in you.status


def test_an_imported_round_can_be_continued(open_app, store):
    playing, match = save(store, played(seed=2, rounds=0, extra_moves=0)), played(rounds=0, extra_moves=4)
    you = open_app("games")
    paste(you, write_round(match.round))
    assert store.games.open_game() == playing
    you.deliver(you.message(action="resume:2"))
    assert you.cards(".sl-hand *") == str(match.view(0).hand)
    assert store.games.open_game().opponent == DEFAULT_OPPONENT


def test_a_match_is_deleted_only_once_that_is_confirmed(open_app, store):
    save(store, played())
    you = open_app("games")
    you.click("Delete")
    you.click("Cancel")
    assert listed(you) == [1]
    you.click("Delete")
    you.click("Delete for good")
    assert "has been deleted" in you.text
    assert (listed(you), store.archive.count(), store.games.latest()) == ([], 0, None)


def test_the_question_says_when_a_round_in_play_would_be_lost(open_app, store):
    save(store, played(extra_moves=2))
    save(store, played(seed=2))
    you, warning = open_app("games"), "The round in play will be lost"
    you.deliver(you.message(action="ask_to_delete:1"))
    assert warning in you.page.select_one("[role=alert]").text
    you.deliver(you.message(action="ask_to_delete:2"))
    assert warning not in you.text


def test_deleting_the_only_match_of_a_page_turns_back(open_app, store, tmp_path):
    store.archive.add([Record(played(seed=seed, rounds=0, extra_moves=0)) for seed in range(11)])
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE game_log SET detail = '99z' WHERE log_id = 1")
    you = open_app("games/2")
    assert "damaged" in you.text
    you.click("Delete")
    you.click("Delete for good")
    assert listed(you) == list(range(11, 1, -1))


def test_a_match_may_be_deleted_under_another_tab(open_app, store):
    table, first, second = open_app("play"), open_app("games"), open_app("games")
    move = store.games.open_game().match.round.legal_moves()[0]
    for you in first, second:
        you.click("Delete")
        you.click("Delete for good")
        assert listed(you) == []
    table.play(move)
    assert "deleted in another tab" in table.status
    assert store.archive.count() == 0


def test_nobody_deletes_the_match_of_another_learner(store):
    game = store.games.start(played(rounds=0, extra_moves=0), opponent="master", practice=False)
    store.of(store.profiles.add("Anna").id).games.delete(game.id)
    assert store.games.load(game.id) == game
