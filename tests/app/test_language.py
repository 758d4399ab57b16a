from base64 import b64encode

import pytest

from scopa_learn.app import shell
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.pages.page import Notice
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles import Proof
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.packs import parse_pack
from tests.italian import english_in, wording
from tests.matches import played, ranked_advice, save
from tests.puzzles.solving import solve, wrong_move
from tests.visitor import Visitor

ROUTES = ["", "learn/capturing", "drills", "play", "new", "games", "review/1/1", "analysis", "score"]
ROUTES += [
    "profiles",
    "reference",
    "settings",
    "nowhere",
    *(f"drills/{name}" for name in (*DRILLS, "review")),
]
ROUTES += ["puzzles", "puzzle/nowhere", "packs", "packs/9"]
ROUTES += [f"puzzles/{name}" for name in ("introduction", "rated", "daily", "streak", "missed", "progress")]
# Its author's words are shown as they are written, so they are Italian.
PACK = 'format = 1\ntitle = "Primi problemi"\n[[puzzle]]\nhand = "2s 3c 8b"\ntable = "4d"\n'


@pytest.mark.parametrize("route", ROUTES)
def test_no_english_is_left_when_a_page_is_switched_to_italian(open_app, store, coach, route):
    coach.advice = ranked_advice
    save(store, played(rounds=1, extra_moves=2))
    you = open_app(route)
    page, english = you.screen.shell.page, wording(you.page)
    assert english_in(english)
    you.click("Italiano")
    assert english_in(wording(you.page) + " " + you.screen.frame["title"]) == []
    you.click("English")
    assert you.screen.shell.page is page
    assert wording(you.page) == english


def test_a_round_is_played_in_italian(open_app, store):
    store.save_setting("language", "it")
    store.save_setting("counting", "on")
    you = open_app("new")
    you.fill("submit", players="4", napola="on", re_bello="on", target="99")
    while "Aiuto" in you.buttons:
        you.click("Aiuto")
        assert english_in(wording(you.page)) == []
        you.play(you.screen.shell.page.match.round.legal_moves()[0])
    assert "Denari (Denari)" not in you.text
    assert english_in(wording(you.page)) == []
    you.click("Mostra le carte")
    assert english_in(wording(you.page)) == []


def test_the_last_moves_are_told_in_the_right_person(open_app, store):
    store.save_setting("language", "it")
    you = open_app("new")
    you.fill("submit", players="2", target="99")
    told = set()
    for _turn in range(4):
        you.play(you.screen.shell.page.match.round.legal_moves()[0])
        told |= {" ".join(play.get_text(" ").split()[:2]) for play in you.page.select(".sl-play")}
    assert told == {"Tu hai", "Soldino ha"}


@pytest.mark.parametrize("proof", Proof)
def test_a_puzzle_is_missed_solved_and_explained_in_italian(open_app, store, proof):
    store.save_setting("language", "it")
    puzzle = next(puzzle for puzzle in offered() if puzzle.proof is proof)
    you = open_app(f"puzzle/{puzzle.id}")
    you.play(wrong_move(puzzle))
    seen = [wording(you.page)]
    for button in ("Riprova", "Aiuto", "Aiuto", "Aiuto"):
        you.click(button)
        seen.append(wording(you.page))
    solve(you, puzzle)
    seen.append(wording(you.page))
    you.click("Spiega")
    seen.append(wording(you.page))
    for route in ("puzzles/progress", f"puzzles/theme/{min(puzzle.themes)}"):
        you.go(route)
        assert not isinstance(you.screen.shell.page, Notice)
        seen.append(wording(you.page))
    assert english_in(" ".join(seen).replace(puzzle.id, "")) == []


def test_a_pack_is_imported_solved_and_added_to_in_italian(open_app, store):
    store.save_setting("language", "it")
    you = open_app("packs")
    action = you.page.select_one("[data-file]")["data-file"]
    you.deliver(you.message(action=action, fields={"long-file": b64encode(PACK.encode()).decode()}))
    assert (you.tone, english_in(wording(you.page))) == ("success", [])
    for route in ("packs/1", "packs/1/1", f"make/{write_setup(parse_pack(PACK).entries[0].setup)}"):
        you.go(route)
        assert ("non esiste" in you.text, english_in(wording(you.page))) == (False, [])


def test_a_switch_keeps_the_chosen_card_and_rewords_the_status_line(open_app):
    you = open_app("learn/capturing")
    you.tap("4d")
    you.click("Italiano")
    assert you.status == "Il tuo 4 prende il 4 di spade. Toccalo di nuovo per giocarlo."
    you.tap("4d")
    praise = you.status
    assert (you.tone, english_in(praise)) == ("success", [])
    you.click("English")
    assert english_in(you.status)


def test_the_language_is_the_browsers_until_a_profile_chooses(open_app, tmp_path):
    def open_in_italy():
        you = Visitor(shell.App(tmp_path))
        you.deliver(you.message(route="settings", languages="de,it-IT,en"))
        return you

    you = open_in_italy()
    assert (you.screen.frame["language"], you.page.h1.text) == ("it", "Impostazioni")
    you.fill("change", language="klingon")
    assert you.status == "Salvato."
    you.fill("change", language="en")
    assert (you.page.h1.text, you.status) == ("Settings", "Saved.")
    you = open_in_italy()
    assert you.screen.frame["language"] == "en"
    app = you.screen.shell
    app.switch_profile(app.learner().store.profiles.add("Anna").id)
    you.go("settings")
    assert you.screen.frame["language"] == "it"
