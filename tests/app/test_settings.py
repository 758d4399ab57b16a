def test_each_tab_saves_only_what_was_changed_in_it(open_app, store):
    first, second, table = open_app("settings"), open_app("settings"), open_app("play")
    first.fill("change", look="french")
    table.click("Tutor")
    second.fill("change", pace="fast")
    first.fill("change", counting="on")
    chosen = {"look": "french", "pace": "fast", "tutor": "on", "counting": "on"}
    assert store.settings() == chosen
    assert {box["name"]: box["value"] for box in first.page.select("[checked]")} == chosen | {
        "language": "en"
    }
