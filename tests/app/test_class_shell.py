import pytest

from scopa_learn.store.codes import spaced


def test_a_kernel_shows_nothing_without_a_session(school):
    school.store.finish_lesson("the-cards", 3)
    for route in ("learn", "games", "teach", f"teach/{school.group.id}", "profiles"):
        stranger = school.open("made-up", route)
        assert stranger.page.h1.text == "You are signed out"
        assert set(stranger.buttons) <= {"Italiano", "Menu"}


def test_a_pupil_cannot_open_the_teachers_pages(school):
    anna = school.pupil("Anna")
    for route in ("teach", f"teach/{school.group.id}", f"/teach/{school.group.id}/pupils"):
        anna.go(route)
        assert anna.page.h1.text == "This page is for the teacher"


def test_a_pupil_cannot_ask_to_be_someone_else(school):
    pupil = school.join("Anna")
    anna = school.pupil(pupil)
    anna.deliver(anna.message(route="play", profile=school.store.learner_id))
    assert school.store.games.latest() is None
    assert school.store.of(pupil.id).games.latest() is not None


def test_a_pupil_is_no_profile_of_the_teachers_computer(school, open_app):
    pupil = school.join("Anna")
    school.pupil(pupil, "learn")
    assert (
        [profile.id for profile in school.store.profiles.all()] == [school.store.profiles.last_used()] == [1]
    )
    assert "Anna" not in open_app("profiles").text


@pytest.mark.parametrize("action", ["reset", "remove"])
def test_a_click_after_losing_the_session_does_nothing(school, action):
    pupil = school.join("Anna")
    anna = school.pupil(pupil, "play")
    click = anna.click_on("Hint")
    getattr(school.store.pupils, action)(school.group.id, pupil.id)
    anna.deliver(click)
    assert anna.page.h1.text == "You are signed out"
    assert "Anna" not in anna.text


def test_a_paused_page_takes_no_click_and_keeps_its_place(school):
    anna = school.pupil("Anna", "play")
    card = anna.cards(".sl-hand [data-click]").split()[0]
    anna.tap(card)
    before, click = anna.page.main, anna.click_on("Hint")
    school.store.classes.set_paused(school.group.id, True)
    anna.deliver(click)
    assert anna.page.h1.text == "Eyes on the teacher"
    assert not anna.page.select("[data-card]")
    school.store.classes.set_paused(school.group.id, False)
    anna.tick()
    assert anna.page.main == before


def test_a_paused_pupil_can_sign_out_and_do_nothing_else(school):
    anna = school.pupil("Anna", "play")
    school.store.classes.set_paused(school.group.id, True)
    anna.tick()
    way_out = anna.page.select_one(".sl-paused a")["href"][1:]
    anna.go(way_out)
    anna.go("")
    assert anna.page.h1.text == "Eyes on the teacher"
    anna.go(way_out)
    anna.click("Sign out")
    assert anna.page.h1.text == "You are signed out"


def test_the_page_of_a_merged_pupil_carries_on_as_the_one_who_is_kept(school):
    kept, twin = school.join("Sara Neri"), school.join("Sarah")
    page = school.pupil(twin, "play")
    school.store.pupils.merge(school.group.id, kept.id, twin.id)
    page.tick()
    assert (page.screen.frame["route"], page.page.select_one(".sl-who bdi").text) == ("class", "Sara Neri")


def test_signing_out_ends_this_session_only(school):
    pupil = school.join("<b>Anna</b>")
    shared, phone = school.pupil(pupil, "profiles"), school.pupil(pupil, "profiles")
    assert (shared.page.h1.text, shared.page.select_one(".sl-code").text) == (pupil.name, spaced(pupil.code))
    shared.click("Sign out")
    phone.tick()
    assert (shared.page.h1.text, phone.page.h1.text) == ("You are signed out", pupil.name)
