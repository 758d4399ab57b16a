from base64 import b64encode
from urllib.parse import unquote

import pytest

from scopa_learn import Move, Rules
from scopa_learn.i18n import _
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles.packs import parse_pack, read_pack
from scopa_learn.puzzles.packs.importing import EXAMPLE
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY, pack_topic
from tests.matches import played, ranked_advice, save
from tests.puzzles.packs.test_packs import SAMPLE

ENDING = write_setup(parse_pack(SAMPLE).entries[1].setup)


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


@pytest.mark.parametrize(
    ("title", "encoding", "is_asked"),
    [
        ("Müller", "cp1252", False),
        ("José Pérez", "cp1252", False),
        ("Venerdì", "utf-8", False),
        ("Venerdì", "cp1252", True),
        ("Venerdì", "cp850", True),
        ("Wałęsa", "cp1250", True),
        ("Пятница", "cp1251", True),
    ],
)
def test_accents_that_are_in_doubt_are_asked_about(open_app, store, title, encoding, is_asked):
    you = open_app("packs")
    send(you, "file", long_file=b64encode(EXAMPLE.replace("Friday", title).encode(encoding)).decode())
    assert ("Which spelling is right?" in you.text) == is_asked
    if is_asked:
        you.click(title)
    assert store.packs.titles() == {1: title}


def test_the_example_in_the_box_can_be_imported():
    assert len(read_pack(EXAMPLE).puzzles) == 1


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


def marks(you, pack=1):
    you.go(f"packs/{pack}")
    return [row.b and row.b.text for row in you.page.select(".sl-pack-row")]


def solve_the_ending(you, route="packs/1/2"):
    you.go(route)
    you.play(Move.of("7d"))
    you.play(Move.of("9s:2c+7d"))


def test_the_best_result_at_each_puzzle_is_kept_and_nothing_is_rated(you, store):
    solve_the_ending(you)
    you.click("Next puzzle", "Solution")
    you.go("packs/1/1")
    you.click("Hint")
    you.play(Move.of("8b"))
    you.go("packs/1/2")
    you.click("Hint")
    assert marks(you) == ["Solved in the end!", "Solved!", "Tried, but not solved yet"]
    you.click("Remove Out of reach", "Remove")
    assert marks(you) == ["Solved!", "Tried, but not solved yet"]
    you.go("packs")
    assert "1 of 2 solved" in you.text
    assert (store.attempts.firsts(LIBRARY), store.attempts.ratings()) == ([], [])
    store.packs.delete(1)
    assert store.attempts.marks(pack_topic(1)) == {}


def test_an_edited_pack_replaces_the_earlier_one_and_keeps_its_results(you, store):
    solve_the_ending(you)
    you.click("Next puzzle", "Solution")
    head, _first, second, third = SAMPLE.split("[[puzzle]]")
    edited = [head, third.replace("1s 8c", "2s 8c") + "\n", second.replace("There and back", "Home")]
    you.go("packs")
    send(you, "submit", long_text="[[puzzle]]".join(edited))
    assert "Positions that stay: 1. New: 1. Removed: 2." in you.text
    you.click("Replace")
    assert store.packs.titles() == {1: "Friday at the caffè"}
    assert (marks(you), "Home" in you.text) == ([None, "Solved!"], True)


@pytest.mark.parametrize(
    ("edit", "choice", "titles"),
    [
        (("Three", "Some"), "Keep both", ["Friday at the caffè (2)", "Friday at the caffè"]),
        (("Three", "Some"), "Cancel", ["Friday at the caffè"]),
        (("Friday", "Monday"), "Keep both", ["Monday at the caffè", "Friday at the caffè"]),
        (("Friday", "Monday"), "Replace", ["Monday at the caffè"]),
    ],
)
def test_importing_an_edited_pack_makes_no_twin(you, store, edit, choice, titles):
    send(you, "submit", long_text=SAMPLE.replace(*edit))
    you.click(choice)
    assert list(store.packs.titles().values()) == titles
    assert parse_pack(store.packs.load(1).text).description == "Three to begin with."


def test_a_pack_that_changed_while_the_question_stood_is_not_replaced(you, open_app, store):
    send(you, "submit", long_text=SAMPLE.replace("Three", "Some"))
    open_app("packs/1").click("Remove Out of reach", "Remove")
    you.click("Replace")
    assert ("another tab" in you.status, len(parse_pack(store.packs.load(1).text).entries)) == (True, 2)


def test_no_pack_takes_the_title_of_another(you, store):
    send(you, "submit", long_text=EXAMPLE.replace("4d", "4c"))
    you.go("packs/2")
    you.click("Rename")
    send(you, "submit", long_name="friday at the CAFFÈ")
    assert "You already have a pack called" in you.status
    you.go(f"make/{ENDING}")
    send(you, "submit", pack="new", long_name="Friday")
    assert ("You already have a pack called" in you.text, len(store.packs.titles())) == (True, 2)


def test_a_packs_words_are_never_translated(open_app, store):
    you = open_app("packs")
    assert (_("Coins"), _("Cards")) == ("Coins", "Cards")  # words of the app's own, used a moment ago
    store.save_setting("language", "it")
    you.go("packs")
    words = 'title = "Cards"\nexplanation = "Coins"\n'
    send(you, "submit", long_text=EXAMPLE.replace("Friday", "Coins") + words)
    assert "«Coins»" in you.status
    for route in ("packs/1", "packs/1/1"):
        you.go(route)
        assert (you.page.h1.text, you.screen.frame["title"]) == ("Coins", "Coins · Scopa Learn")
    you.click("Soluzione")
    shown = [you.page.select_one(part).text for part in (".sl-proof h2", ".sl-as-written")]
    assert shown == ["Cards", "Coins"]


def test_renaming_removing_and_deleting(you, store):
    you.go("packs/1")
    you.click("Rename")
    send(you, "submit", long_name="  ")
    assert you.tone == "error"
    send(you, "submit", long_name="<b>Mine</b>")
    you.click("Remove Out of reach", "Remove")
    kept = parse_pack(store.packs.load(1).text)
    assert (kept.title, [entry.title for entry in kept.entries]) == ("<b>Mine</b>", ["There and back", ""])
    assert you.page.h1.get_text() == "<b>Mine</b>"
    you.click("Delete", "Delete for good")
    assert (you.screen.frame["route"], store.packs.titles()) == ("packs", {})


def test_a_tab_that_is_out_of_date_removes_no_other_puzzle(you, open_app, store):
    you.go("packs/1")
    for tab in (open_app("packs/1"), you):
        tab.click("Remove Out of reach", "Remove")
    assert (you.tone, len(parse_pack(store.packs.load(1).text).entries)) == ("error", 2)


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


def typed(you):
    form = you.page.select_one("[data-key=save]")
    chosen = [option["value"] for option in you.page.select("option[selected]")]
    return form.input["value"], form.textarea.text.removeprefix("\n"), *chosen


def test_the_maker_keeps_what_was_typed_until_the_puzzle_is_saved(you, open_app):
    you.go(f"make/{ENDING}")
    send(you, "change", goal="settebello")
    send(you, "input", long_title="Home", long_text="\nOne.\nTwo.", pack="new", long_name="Mine")
    kept = ("Home", "\nOne.\nTwo.", "settebello", "new")
    assert typed(open_app(f"make/{ENDING}")) == kept  # a reload
    other = open_app(f"make/{write_setup(parse_pack(SAMPLE).entries[0].setup)}")
    send(other, "input", long_title="Another tab's")
    assert typed(open_app(f"make/{ENDING}")) == kept
    follow(you, "Change the position")
    you.go(f"make/{ENDING.replace('9.7', '8.7')}")
    assert typed(you) == kept
    send(you, "submit", long_title="Home", pack="new", long_name="Mine")
    you.go(f"make/{ENDING.replace('9.7', '7.7')}")
    assert typed(you) == ("", "", "", "2")


def test_a_puzzle_joins_a_pack_unless_it_is_full_or_has_it(you, store, monkeypatch):
    for goal in ("last capture", "last capture"):
        you.go(f"make/{ENDING}")
        send(you, "change", goal=goal)
        send(you, "submit", pack="1")
        assert len(parse_pack(store.packs.load(1).text).entries) == 4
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
