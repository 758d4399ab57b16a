"""A learner's files, which the app's worker hands to the coach's to read and to prove."""

from playwright.sync_api import expect

from scopa_learn import Match, Rules, write_round
from scopa_learn.game.records import read_records
from scopa_learn.puzzles.packs import parse_pack, write_pack
from tests.browser.learner import button, play

TITLE = "Venerdì <b>più</b>"
PACK = f'format = 1\ntitle = "{TITLE}"\n[[puzzle]]\nhand = "7d 2c 9b"\ntable = "2s 5b"\ngoal = "sweep"\n'
LOADING = 120_000


def upload(page, text):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    return started.value.path().read_bytes()


def test_a_pack_and_a_match_go_in_and_out_and_a_faulty_one_is_explained(faultless_visit):
    page = faultless_visit("packs")
    status = page.get_by_role("status").first
    button(page, "Import a pack").click(timeout=LOADING)
    expect(page.get_by_text("which may take 100 seconds")).to_be_visible()
    upload(page, PACK.replace("7d", "8d"))
    expect(status).to_contain_text("Nothing was imported. Puzzle 1: No move", timeout=LOADING)
    button(page, "Italiano").click()
    expect(status).to_contain_text("Nessuna mossa")
    button(page, "English").click()
    upload(page, PACK)
    expect(status).to_have_text(f"“{TITLE}” was imported, with every answer proved.")
    page.evaluate("location.hash = 'packs/1'")
    button(page, "Export").click()
    pack = parse_pack(download(page))
    assert write_pack(pack) == write_pack(parse_pack(PACK))
    page.evaluate("location.hash = 'packs/1/1'")
    play(page, pack.entries[0].prove().solution[0])
    expect(status).to_contain_text("Solved!")

    match = Match.start(Rules(), seed=1)
    while not match.round.is_over:
        match = match.play(match.round.legal_moves()[0])
    page.evaluate("location.hash = 'games'")
    button(page, "Import a match").click()
    upload(page, f"round 1: {write_round(match.round)}")
    expect(status).to_contain_text("1 match was imported.")
    button(page, "Export").click()
    assert [record.match.rounds[0] for record in read_records(download(page))] == [match.round]
