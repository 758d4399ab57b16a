from base64 import b64encode
from urllib.parse import unquote

import pytest

from scopa_learn import Move, Rules
from scopa_learn.app.pages import packs
from scopa_learn.app.position_link import write_setup
from scopa_learn.puzzles.packs import parse_pack, read_pack
from scopa_learn.store import StoreError
from tests.matches import played, ranked_advice, save
from tests.puzzles.test_packs import SAMPLE

ENDING = write_setup(parse_pack(SAMPLE).drafts[1].setup)


def send(you, event, **fields):
    action = you.page.select_one(f"[data-{event}]")[f"data-{event}"]
    fields = {name.replace("_", "-"): value for name, value in fields.items()}
    you.deliver(you.message(action=action, fields=fields))


def follow(you, label):
    you.go(you.page.find("a", string=label)["href"].removeprefix("#"))


@pytest.fixture
def you(open_app):
    visitor = open_app("packs")
    send(visitor, "file", long_file=b64encode(SAMPLE.encode("utf-16")).decode())
    return visitor


def test_a_pack_is_imported_once_and_exported_whole(you, store):
    assert (you.tone, store.packs.titles()) == ("success", {1: "Friday at the caffè"})
    send(you, "submit", long_text=SAMPLE)
    assert ("already here" in you.status, len(store.packs.titles())) == (True, 1)
    you.go("packs/1")
    you.click("Export")
    link = you.page.select_one("a[download]")
    assert link["download"] == "friday-at-the-caffè.toml"
    assert read_pack(unquote(link["href"].split(",", 1)[1])).puzzles == read_pack(SAMPLE).puzzles


@pytest.mark.parametrize(
    ("text", "cause"), [(SAMPLE.replace("4s 10s", "4s 4b"), "Puzzle 3"), ("format = 1", "no puzzles")]
)
def test_a_faulty_pack_leaves_nothing_behind(open_app, store, text, cause):
    you = open_app("packs")
    send(you, "submit", long_text=text)
    assert (you.tone, cause in you.status, store.packs.titles()) == ("error", True, {})


def test_the_example_in_the_box_can_be_imported():
    assert len(read_pack(packs.EXAMPLE).puzzles) == 1


def test_a_pack_is_solved_in_order_and_its_explanations_are_earned(you):
    you.go("packs/1/2")
    assert "Win it back" not in "".join(you.frames)
    you.play(Move.of("7d"))
    you.play(Move.of("9s:2c+7d"))
    assert ("Solved!" in you.status, "Win it back" in you.text) == (True, True)
    you.click("Next puzzle")
    assert (you.screen.frame["route"], you.cards(".sl-hand *")) == ("packs/1/3", "4s 10s")
    you.click("Solution", "Next puzzle")
    assert "last puzzle of this pack" in you.text


def test_renaming_removing_and_deleting(you, store):
    you.go("packs/1")
    you.click("Rename")
    send(you, "submit", long_name="  ")
    assert you.tone == "error"
    send(you, "submit", long_name="<b>Mine</b>")
    you.click("Remove Out of reach", "Remove")
    kept = parse_pack(store.packs.load(1).text)
    assert (kept.title, [draft.title for draft in kept.drafts]) == ("<b>Mine</b>", ["There and back", ""])
    assert you.page.h1.get_text() == "<b>Mine</b>"
    you.click("Delete", "Delete for good")
    assert (you.screen.frame["route"], store.packs.titles()) == ("packs", {})


def test_a_tab_that_is_out_of_date_removes_no_other_puzzle(you, open_app, store):
    you.go("packs/1")
    for tab in (open_app("packs/1"), you):
        tab.click("Remove Out of reach", "Remove")
    assert (you.tone, len(parse_pack(store.packs.load(1).text).drafts)) == ("error", 2)


def test_packs_belong_to_their_profile(you, store):
    other = store.of(store.profiles.add("Other").id)
    other.packs.delete(1)
    with pytest.raises(StoreError, match="no such pack"):
        other.packs.change(1, lambda text: ("Taken", text))
    assert (other.packs.titles(), len(store.packs.titles())) == ({}, 1)


@pytest.mark.parametrize(
    "route", ["packs/2", "packs/1/0", "packs/1/4", "packs/x", "make/x", "make/review/9/1/1"]
)
def test_a_bad_link_is_explained(you, route):
    you.go(route)
    assert you.page.select_one(".sl-leaf [role=alert]").get_text()


def test_a_position_is_saved_from_the_analysis_page(open_app, store):
    you = open_app(f"analysis/{ENDING}")
    follow(you, "Save as a puzzle")
    send(you, "change", goal="sweep")
    assert "This is no puzzle" in you.status
    send(you, "submit", long_name="Mine")
    assert store.packs.titles() == {}
    send(you, "change", goal="settebello")
    assert "Lay the 7 of coins on the table" in you.status
    send(you, "submit", long_name="Mine", long_title="Home again", long_text="Since 2 + 7 = 9.", pack="new")
    (puzzle,) = read_pack(store.packs.load(1).text).puzzles
    assert (puzzle.title, puzzle.explanation) == ("Home again", "Since 2 + 7 = 9.")
    assert puzzle.view == read_pack(SAMPLE).puzzles[1].view
    follow(you, "Try it")
    assert "Win the settebello." in you.text


def test_a_puzzle_joins_a_pack_unless_it_is_full_or_has_it(you, store, monkeypatch):
    for goal in ("last capture", "last capture"):
        you.go(f"make/{ENDING}")
        send(you, "change", goal=goal)
        send(you, "submit", pack="1")
        assert len(parse_pack(store.packs.load(1).text).drafts) == 4
    assert "already has this puzzle" in you.text
    monkeypatch.setattr("scopa_learn.puzzles.packs.pack.MOST_PUZZLES", 4)
    send(you, "submit", pack="1", long_title="Again")
    assert "not saved. A pack can hold up to 4" in you.text


def test_a_moment_of_a_game_is_saved_with_its_hands_face_up(open_app, store, coach):
    coach.advice = ranked_advice
    match = played(Rules.preset("scopone"), seed=2, first_dealer=3)
    save(store, match)
    you = open_app("review/1/1/29")
    follow(you, "Save as a puzzle")
    assert not you.page.select(".sl-open-hand")
    send(you, "change", goal="", open="on")
    send(you, "submit", long_name="Games")
    (puzzle,) = read_pack(store.packs.load(1).text).puzzles
    then = match.round
    while len(then.history) > 28:
        then = then.previous
    assert (puzzle.proof, puzzle.round) == ("exact", then)


def test_a_round_in_play_keeps_its_hands_hidden(open_app, store):
    save(store, played(rounds=0, extra_moves=4, first_dealer=1))
    you = open_app("make/review/1/1/1")
    assert "cannot be made into a puzzle" in you.text
