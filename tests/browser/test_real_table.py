from playwright.sync_api import expect


def test_a_round_is_typed_and_tapped_on_a_phone_and_survives_a_reload(server, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(f"{server.url}/#score")
    field = page.get_by_role("textbox", name="Type cards")
    field.fill("settebello, sette di cope")
    field.press("Enter")
    expect(page.get_by_text('Did you mean "coppe"?')).to_be_visible()
    expect(field).to_have_value("settebello, sette di cope")
    field.fill("settebello, sette di coppe")
    field.press("Enter")
    expect(field).to_have_value("")
    expect(field).to_be_focused()
    page.get_by_role("button", name="Ace of swords", exact=True).tap()
    field.fill("6b")
    page.get_by_role("button", name="Add round").tap()
    expect(page.get_by_role("status")).to_contain_text("Round 1 is added")
    page.reload()
    expect(page.locator(".sl-standing b")).to_have_text(["1", "3"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_typing_field_is_in_sight_on_a_laptop(server, new_page):
    page = new_page(viewport={"width": 1280, "height": 800})
    for route, title in ("score", "Keep score"), ("analysis", "Ask the coach"):
        page.goto(f"{server.url}/#{route}")
        expect(page).to_have_title(f"{title} · Scopa Learn")
        expect(page.get_by_role("textbox", name="Type cards")).to_be_in_viewport(ratio=1)


def test_a_position_is_dealt_and_played_on_and_its_lines_survive_back_and_a_reload(server, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(f"{server.url}/#analysis")
    field = page.get_by_role("textbox", name="Type cards")
    field.fill("7d 3c 1b")
    field.press("Enter")
    expect(field).to_have_value("")
    for name in "4", "4 of clubs", "Best move", "Ace of clubs", "Ace of clubs":
        page.get_by_role("button", name=name, exact=True).tap()
    expect(page.get_by_role("status")).to_contain_text("This hand is a guess.")
    page.get_by_role("link", name="Change the cards").tap()
    expect(field).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.get_by_role("list", name="Moves", exact=True).get_by_role("button")).to_have_count(1)


def test_typed_cards_outlive_a_reload_and_back_leads_from_the_board_to_them(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto(f"{server.url}/#analysis")
    field = page.get_by_role("textbox", name="Type cards")
    field.fill("7d 3c re")
    page.reload()
    expect(field).to_have_value("7d 3c re")
    field.fill("7d 3c 1b")
    field.press("Enter")
    expect(field).to_have_value("")
    field.fill("3s 4b")
    page.get_by_role("button", name="Best move").tap()
    expect(page.get_by_role("heading", name="Analysis board")).to_be_visible()
    page.go_back()
    expect(page.locator(".sl-dealing [data-place] [data-card]")).to_have_count(5)
    page.go_forward()
    expect(page.get_by_role("heading", name="Analysis board")).to_be_visible()


def test_a_match_that_is_pasted_but_not_imported_survives_a_reload(server, page):
    page.goto(f"{server.url}/#games")
    page.get_by_role("button", name="Import a match").click()
    page.locator("#sl-import").fill("Scopa Learn match\nround 1")
    page.reload()
    expect(page.locator("#sl-import")).to_be_visible()
    expect(page.locator("#sl-import")).to_have_value("Scopa Learn match\nround 1")
