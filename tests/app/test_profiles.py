from scopa_learn.app.shell import App
from tests.visitor import Visitor


def submit(you, form, name):
    you.deliver(you.message(action=you.page.select_one(form)["data-submit"], fields={"long-name": name}))


def add(you, name):
    you.go("profiles")
    submit(you, "[data-key=add]", name)


def who(you):
    return you.page.select_one(".sl-who bdi").text


def test_a_lone_newcomer_is_not_asked_for_a_name(open_app):
    you = open_app("")
    assert (you.page("input"), who(you)) == ([], "Player 1")
    you.go("profiles")
    assert "Delete Player 1" not in you.buttons


def test_adding_renaming_and_switching(open_app):
    you, name = open_app(""), "<img src=x> {0}"
    add(you, name)
    assert (who(you), who(open_app("")), you.screen.frame["route"]) == (name, name, "")
    add(you, "x" * 1001)
    assert "up to 40" in you.status
    you.click(f"Rename {name}")
    submit(you, "li form", "Anna")
    assert (who(you), any("<img" in frame for frame in you.frames)) == ("Anna", False)
    you.click("Play as Player 1")
    assert who(open_app("")) == "Player 1"


def test_two_tabs_keep_to_their_own_profiles_even_across_a_reload(open_app, store, tmp_path):
    first, second = open_app("play"), open_app("")
    hand, game = first.cards(".sl-hand *"), store.games.latest()
    add(second, "Anna")
    second.go(f"review/{game.id}")
    assert "not among this profile's games" in second.text
    second.go("play")
    reloaded = Visitor(App(tmp_path))
    reloaded.deliver(reloaded.message(route="play", profile=first.screen.frame["profile"]))
    assert (who(reloaded), reloaded.cards(".sl-hand *")) == ("Player 1", hand)
    assert (store.archive.count(), store.of(2).archive.count()) == (1, 1)


def test_a_tab_whose_profile_is_deleted_writes_to_no_other(open_app, store):
    first, second = open_app("settings"), open_app("")
    add(second, "Anna")
    second.go("profiles")
    second.click("Delete Player 1", "Cancel", "Delete Player 1")
    assert len(store.profiles.all()) == 2
    second.click("Delete for good")
    first.fill("change", look="french")
    assert "has been deleted" in first.status
    first.go("play")
    assert ("has been deleted" in first.status, who(first)) == (True, "")
    assert (store.of(2).settings().get("look"), store.of(2).archive.count()) == (None, 0)
    first.click("Play as Anna")
    assert who(first) == "Anna"
