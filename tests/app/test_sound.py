"""Which sounds and words the app asks the page for. tests/browser/test_sound.py listens to them."""

from scopa_learn.i18n import language
from tests.course.units.steps import step
from tests.visitor import Visitor


def listen(you):
    heard = []
    you.screen.send = lambda content: heard.extend(content.values())
    return heard


def test_a_capture_a_scopa_and_a_deal_sound_once(open_app):
    you = open_app("learn/the-scopa")
    heard = listen(you)
    you.tap("2d 2d")  # a capture, though not the one that is asked for
    assert heard == ["capture"]
    you.go("learn/the-scopa")  # its actions are repeated, as after a reload
    you.click("Italiano", "English")
    assert heard == ["capture"]
    you.click("Try again")
    you.tap("7c 7c")
    assert heard == ["capture", "capture", "scopa"]
    heard.clear()
    you.go("play")
    you.go("play")
    assert heard == ["deal"]
    you.go("learn/end-of-the-round")
    you.tap("5c 5c")
    assert heard == ["deal", "capture", "deal"]


def test_the_switch_is_kept_and_the_settings_show_the_same_one(open_app):
    you = open_app("settings")
    you.click("Sound")
    assert you.buttons["Sounds of the table"]["aria-checked"] == "false"
    you = open_app("learn/first-capture")
    heard = listen(you)
    you.tap("5d 5c")
    assert (you.tone, heard) == ("success", [])


def test_a_pupil_is_asked_nothing_and_hears_nothing_unasked(school):
    anna = school.pupil("Anna")
    heard = listen(anna)
    anna.go("learn")
    assert not anna.page.select(".sl-welcome, .sl-answered")
    anna.go("learn/the-scopa")
    anna.tap("2d 2d")
    assert heard == []
    anna.click("Sound", "Try again")
    anna.tap("2d 2d")
    assert heard == ["capture"]


def test_a_notebook_is_silent(no_pauses):
    you = Visitor(step("first-capture/sweep").widget)
    heard = listen(you)
    you.tap("7d 7d")
    assert (you.tone, heard) == ("success", [])


def test_a_card_says_its_italian_name_when_chosen_and_plays_as_ever(open_app):
    open_app("settings").click("Say my cards in Italian")
    you = open_app("learn/the-scopa")
    heard = listen(you)
    you.tap("9s 7c 7c")
    assert (heard, language()) == (["cavallo di spade", "7 di coppe", "capture", "scopa"], "en")
