import re

import pytest
from playwright.sync_api import expect

from scopa_learn import DECK, Match, Move, Rules
from scripts.harness import wait_until
from tests.browser.learner import (
    button,
    follow_a_hint,
    hand,
    names,
    near_the_end,
    play,
    save_game,
    saved_match,
    table,
)
from tests.browser.stage import BOXES, overlap
from tests.variants import position

PHONE = {"viewport": {"width": 360, "height": 680}, "has_touch": True, "is_mobile": True}
NARROWEST_CARD = {
    (360, 680): 40,
    (360, 640): 34,
    (640, 360): 30,
    (768, 1024): 44,
    (1280, 650): 48,
    (1920, 1080): 80,
}
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def follow_hints_to_the_score_sheet(page):
    sheet, your_turn = page.locator(".sl-sheet"), page.locator("[data-key=hint]:not([aria-disabled])")
    while True:
        expect(sheet.or_(your_turn)).to_be_visible()
        if sheet.count():
            return
        follow_a_hint(page)


def test_a_whole_round_by_clicks(server, new_page):
    page = new_page(reduced_motion="reduce")  # or each click waits for the cards to land
    page.goto(server.url)
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Fast").check()
    expect(page.get_by_role("status")).to_have_text("Saved.")
    page.get_by_role("link", name="Learn", exact=True).click()
    page.get_by_role("link", name="Play now").click()
    follow_hints_to_the_score_sheet(page)
    totals = saved_match(server).totals
    expect(page.locator("tfoot tr").last.locator("td")).to_have_text(list(map(str, totals)))
    assert "Traceback" not in server.log


def test_the_next_round_is_dealt_once_and_the_last_ends_the_match(server, new_page):
    save_game(server, near_the_end(Rules(), turns=1))
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/#play")
    follow_hints_to_the_score_sheet(page)
    button(page, "Next round").dblclick()
    expect(page.get_by_role("heading", name=re.compile("^Round 2"))).to_be_visible()
    assert len(saved_match(server).rounds) == 2

    save_game(server, near_the_end(Rules(target=1), turns=1))
    page.goto("about:blank")
    page.goto(f"{server.url}/#play")
    follow_hints_to_the_score_sheet(page)
    expect(page.get_by_role("heading", level=1)).to_have_text(
        ["You win the match!", "Soldino wins the match"][saved_match(server).winner]
    )
    button(page, "Show the deal").click()
    expect(page.get_by_role("region", name="The whole deal").get_by_role("img")).to_have_count(40)


def test_setting_up_and_playing_scopone_on_a_phone(server, new_page):
    page = new_page(**PHONE)
    page.goto(f"{server.url}/#settings")
    page.get_by_label("Fast").tap()
    page.get_by_role("link", name="To the table").tap()
    page.get_by_role("link", name="New match").tap()
    page.get_by_label("Scopone Scientifico (9 + 4)").tap()
    page.get_by_label("Points to reach").fill("21")
    page.get_by_text("House rules").tap()
    page.get_by_label("Re Bello").tap()
    button(page, "Deal").tap()
    expect(hand(page)).to_have_count(9)
    assert page.url.endswith("#play")
    follow_a_hint(page)
    expect(button(page, "Hint")).to_be_enabled()
    assert len(saved_match(server).round.history) == 4
    assert saved_match(server).rules == Rules.preset("scopone", target=21, re_bello=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_thirteen_cards_on_the_table_and_ten_in_hand_fit(server, new_page):
    hands = [DECK[:10], DECK[10:15], DECK[15:20], DECK[20:25]]
    save_game(server, position(Rules.preset("scopone-ten", napola=True), hands=hands, table=DECK[25:38]))
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server.url}/#play")
    expect(table(page)).to_have_count(13)
    for (width, height), least in NARROWEST_CARD.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        boxes = table(page).or_(hand(page)).or_(button(page, "Hint")).evaluate_all(BOXES)
        assert len(boxes) == 24
        for place, box in enumerate(boxes):
            assert box["width"] >= least, (width, height)
            assert 0 <= box["x"] <= width - box["width"], (width, height)
            assert 0 <= box["y"] <= height - box["height"], (width, height)
            assert not any(overlap(box, other) for other in boxes[:place]), (width, height)


def test_a_reload_resumes_and_a_move_can_still_be_taken_back(server, page):
    page.goto(f"{server.url}/#play")
    expect(hand(page)).to_have_count(3)
    dealt = names(hand(page))
    follow_a_hint(page)
    held = names(hand(page))
    page.reload()
    expect(button(page, "Hint")).to_be_enabled()
    assert names(hand(page)) == held
    button(page, "Take back").click()
    expect(hand(page)).to_have_count(3)
    assert names(hand(page)) == dealt


def test_the_keyboard_alone_picks_a_capture_and_keeps_its_place(server, page):
    save_game(server, position(hands=["1b 6d 9b", "10s 10c"], table="1c 2c 3c 4c"))
    page.goto(f"{server.url}/#play")
    hand(page).first.focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "6 of coins")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(button(page, "6 of coins")).to_have_attribute("aria-pressed", "false")
    for key in ("Space", "ArrowUp", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("Soldino laid down")
    assert str(saved_match(server).round.history[0].move) == "6d:2c+4c"
    expect(hand(page).first).to_be_focused()


def test_the_tutor_hints_and_counts_on_a_phone_by_keyboard(server, new_page):
    save_game(server, position(hands=["7d 10c 2b", "1s 1c 9c"], table="3s 4b"))
    page = new_page(**PHONE)
    page.goto(f"{server.url}/#play")
    status, counts = page.get_by_role("status"), page.get_by_role("region", name="Counting aid")
    for aid in ("Counting", "Tutor"):
        page.get_by_role("switch", name=aid).press("Enter")
        expect(page.get_by_role("switch", name=aid)).to_be_checked()
    button(page, "Open the counting aid").press("Enter")
    expect(button(counts, "Close")).to_be_focused()
    expect(counts.get_by_text("not seen yet")).to_be_in_viewport()
    expect(counts.get_by_text("Who probably holds what")).to_be_visible()
    page.keyboard.press("Escape")
    expect(counts).to_be_hidden()

    def hint_is_searched():
        button(page, "Hint").press("Enter")
        expect(status).to_have_attribute("data-tone", re.compile("hint"))
        return status.get_attribute("data-tone") == "hint"

    wait_until(hint_is_searched, "the coach to compile", timeout=120)
    page.keyboard.press("Escape")
    button(page, "Re of cups").dblclick()
    expect(button(page, "Rethink")).to_be_focused()
    expect(status).to_be_in_viewport(ratio=1)
    button(page, "Show me").tap()
    expect(button(page, "Next")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(status).to_contain_text(" might ")
    for part in page.locator(".sl-example"), status:
        expect(part).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(button(page, "Rethink")).to_be_focused()
    page.keyboard.press("Enter")
    expect(hand(page).first).to_be_focused()
    for _step in range(3):
        button(page, "Hint").press("Enter")
    page.get_by_role("button", name="Lay down the 2 of clubs").tap()
    expect(status).to_contain_text("The 2 of clubs is weaker.")
    expect(page.get_by_role("region", name="Every move")).to_be_hidden()
    assert not saved_match(server).round.history
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(server, new_page, motion, glides):
    save_game(server, position(hands=["7d 1c", "10s 10c"], table="3s 4b"))
    page = new_page(reduced_motion=motion)
    page.add_init_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          window.glided = true;
          return animate.apply(this, how);
        };"""
    )
    page.goto(f"{server.url}/#play")
    play(page, Move.of("7d:3s+4b"))
    expect(page.locator(".sl-pile-own .sl-scopa-mark")).to_have_count(1)
    assert page.evaluate("Boolean(window.glided)") == glides


def test_no_hidden_card_crosses_the_wire_and_doubled_messages_change_nothing(server, page):
    match = Match.start(Rules(), seed=5)
    save_game(server, match)
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
    page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
          send.call(this, data);
          if (typeof data !== "string" && new TextDecoder().decode(data).includes('"sender"')) {
            // A new message id, or the kernel itself would drop the copy.
            const copy = new Uint8Array(data.slice(0));
            const at = new TextDecoder("latin1").decode(copy).indexOf('"msg_id":"') + 10;
            copy[at] = 122;
            window.doubled = true;
            send.call(this, copy);
          }
        };"""
    )
    page.goto(f"{server.url}/#play")
    hand(page).first.click()
    for next_step in ("to see the card.", "for every move."):
        button(page, "Hint").dblclick()  # which is one press too
        expect(page.get_by_role("status")).to_contain_text(f"Press Hint again {next_step}")
    expect(page.locator(".sl-hand .sl-hinted")).to_have_count(1)
    assert page.evaluate("window.doubled")
    assert saved_match(server) == match
    wire = " ".join(received)
    assert [card for card in DECK if card.name in wire or f"#sl-{card}-corners" in wire] == list(
        match.round.table.plus(match.round.hands[0])
    )
