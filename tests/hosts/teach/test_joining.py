"""Joining a class and signing in, over HTTP."""

import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup

from scopa_learn import i18n
from scopa_learn.hosts.teach import joining, teacher_key
from scopa_learn.hosts.teach.sign_in import SESSION_COOKIE, CodeSignIn
from scopa_learn.hosts.voila.throttle import Throttle
from scopa_learn.store import StoreError, sessions

MARKUP = '<img src=x onerror="alert(1)"> {{ 7*7 }} {0}'


def listed(browser, gate):
    return {label.text: label.input["value"] for label in browser.read(gate.link).select(".names label")}


def error_in(response):
    return BeautifulSoup(response.text, "html.parser").select_one("[role=alert]").text


def test_a_stranger_is_asked_for_the_code_and_costs_no_kernel(gate):
    browser = gate.browser()
    assert browser.read("/").select_one("input[name=code]")
    assert browser.get("/welcome").headers["Location"] == "/"
    assert not gate.told


def test_the_code_leads_to_the_list_however_it_is_typed(gate):
    typed = f" {gate.group.code[:3]} - {gate.group.code[3:]} ".lower()
    assert gate.browser().post("/join", code=typed).headers["Location"] == gate.link


def test_a_name_is_picked_from_the_list_once(gate):
    gate.store.pupils.add_list(gate.group.id, ["Zoe", "Anna", "Anna"])
    first, second = gate.browser(), gate.browser()
    names = listed(first, gate)
    assert list(names) == ["Anna", "Anna (2)", "Zoe"]
    first.post(gate.link, pupil=names["Zoe"])
    assert list(listed(second, gate)) == ["Anna", "Anna (2)"]
    assert "already joined as Zoe" in error_in(second.post(gate.link, pupil=names["Zoe"]))
    assert "already joined as Zoe" in error_in(second.post(gate.link, name=" zoe"))
    assert (gate.who(first), gate.who(second)) == ("Zoe", None)


@pytest.mark.parametrize("typed", ["Neri Sara", "neri, sara", "Sara"])
def test_a_typed_name_is_offered_the_listed_one_before_it_is_added(gate, typed):
    gate.store.pupils.add_list(gate.group.id, ["Sara Neri", "Luca Bianchi"])
    sara, other = gate.browser(), gate.browser()
    [offer] = BeautifulSoup(sara.post(gate.link, name=typed).text, "html.parser").select("[name=pupil]")
    assert (offer.text, gate.who(sara)) == ("Yes, I am Sara Neri", None)
    sara.post(gate.link, pupil=offer["value"])
    question = other.post(gate.link, name=typed).text
    assert ("a name like yours" in question, "Sara Neri" in question) == (True, False)
    assert (gate.who(sara), len(gate.store.pupils.of(gate.group.id))) == ("Sara Neri", 2)
    other.post(gate.link, name=typed, new="yes")
    assert gate.who(other) == typed


def test_a_class_code_claims_nobody_of_another_class_nor_the_teacher(gate):
    other = gate.store.classes.create("4A")
    gate.store.pupils.add_list(other.id, ["Luca"])
    browser = gate.browser()
    for learner_id in (gate.store.pupils.of(other.id)[0].id, gate.store.learner_id, 10**150):
        assert browser.post(gate.link, pupil=learner_id).status_code == 409
    assert gate.who(browser) is None


def test_a_double_tap_on_join_still_signs_the_pupil_in(gate):
    browser = gate.browser()
    browser.get(gate.link)
    browser.post(gate.link, name="Anna")
    del browser.http.cookies[SESSION_COOKIE]  # a browser drops the answer to a form that is sent again
    browser.post(gate.link, name="Anna")
    assert gate.who(browser) == "Anna"
    assert len(gate.store.pupils.of(gate.group.id)) == 1


def test_the_personal_code_works_on_another_device_while_joining_is_closed(gate):
    gate.store.pupils.add_list(gate.group.id, ["Zoe"])
    phone, laptop = gate.pupil("Anna"), gate.browser()
    gate.store.classes.set_joining(gate.group.id, False)
    assert "Zoe" not in laptop.get(gate.link).text
    assert "closed" in error_in(laptop.post(gate.link, name="Luca"))
    laptop.post("/join", code=phone.read("/welcome").select_one("p.code").text)
    assert gate.who(laptop) == gate.who(phone) == "Anna"


def test_joining_on_a_shared_device_signs_the_last_person_out(gate):
    shared = gate.teacher()
    token = gate.told[shared.kernel()]
    assert "Carry on as the teacher" in shared.get(gate.link).text
    shared.post(gate.link, name="Anna")
    assert gate.store.sessions.find(token) is None
    assert gate.who(shared) == "Anna"


@pytest.mark.parametrize("change", ["reset", "remove"])
def test_the_teacher_can_end_a_cookie_and_a_personal_code(gate, change):
    browser = gate.pupil("Anna")
    (anna,) = gate.store.pupils.of(gate.group.id)
    getattr(gate.store.pupils, change)(gate.group.id, anna.id)
    assert gate.who(browser) is None
    assert browser.post("/join", code=anna.code).status_code == 404


def test_names_and_codes_stay_text(gate):
    gate.store.classes.rename(gate.group.id, MARKUP)
    gate.store.pupils.add_list(gate.group.id, [f"{MARKUP} 2"])
    browser = gate.browser()
    question = browser.post(gate.link, name=MARKUP)
    browser.post(gate.link, name=MARKUP, new="yes")
    refused = gate.browser().post(gate.link, name=MARKUP), browser.post("/join", code=MARKUP)
    for response in (browser.get(gate.link), browser.get("/welcome"), question, *refused):
        page = BeautifulSoup(response.text, "html.parser")
        assert not page.select("img, [onerror]")
        assert MARKUP in page.text or page.input["value"] == MARKUP


@pytest.mark.parametrize(
    ("name", "words"), [("", "Type a name"), ("\0\u200b ", "Type a name"), ("a" * 5000, "up to 80")]
)
def test_a_bad_name_is_explained(gate, name, words):
    assert words in error_in(gate.browser().post(gate.link, name=name))


def test_the_cookie_is_out_of_scripts_reach_and_only_its_signature_makes_it_good(gate):
    browser = gate.browser()
    headers = browser.post(gate.link, name="Anna").raw.headers.getlist("Set-Cookie")
    assert all("HttpOnly" in header and "SameSite=Lax" in header for header in headers)
    cookie, bare_token = browser.http.cookies[SESSION_COOKIE], gate.told[browser.kernel()]
    for value in (bare_token, cookie.replace("|", "|1", 1), cookie[:-5] + 'zzzz"', "2|1:0|9:", "é"):
        page = gate.browser().read("/", Cookie=f"{SESSION_COOKIE}={value}")
        assert page.select_one("input[name=code]")
    assert len(gate.told) == 1


def test_the_teachers_link_signs_in_and_leaves_the_address_bar(gate):
    browser = gate.browser()
    assert browser.get(gate.sign_in.teacher_key.new_path().lower()).headers["Location"] == "/#teach"
    assert gate.who(browser) == "teacher"


@pytest.mark.parametrize("first", ["browser", "teacher"])
def test_the_teachers_link_works_once_even_for_one_who_was_signed_in(gate, first):
    teacher, onlooker = getattr(gate, first)(), gate.browser()
    link = gate.sign_in.teacher_key.new_path()
    assert [each.get(link).status_code for each in (teacher, onlooker, teacher)] == [303, 403, 303]
    assert (gate.who(teacher), gate.who(onlooker)) == ("teacher", None)


def test_an_unused_link_gives_way_to_the_next_and_lapses(gate, monkeypatch):
    earlier, link = gate.sign_in.teacher_key.new_path(), gate.sign_in.teacher_key.new_path()
    assert gate.browser().get(earlier).status_code == 403
    monkeypatch.setattr(teacher_key, "time", SimpleNamespace(time=lambda: time.time() + 601))
    assert "Press Enter" in gate.browser().get(link).text


def outlives_the_browser(browser):
    return (
        next(cookie.expires for cookie in browser.http.cookies if cookie.name == SESSION_COOKIE) is not None
    )


def test_a_sign_in_ends_with_the_browser_or_the_day_unless_the_device_is_ones_own(gate, monkeypatch):
    shared, phone, laptop, whiteboard = gate.pupil("Anna"), gate.browser(), gate.teacher(), gate.browser()
    welcome = phone.post("/join", code=gate.store.pupils.of(gate.group.id)[0].code).headers["Location"]
    phone.post(phone.read(welcome).form["action"])
    monkeypatch.setattr(joining, "LOOPBACK", "elsewhere")
    whiteboard.get(gate.sign_in.teacher_key.new_path())
    devices = shared, phone, laptop, whiteboard
    assert list(map(outlives_the_browser, devices)) == [False, True, True, False]
    for hours, inside in [
        (9, ["Anna", "Anna", "teacher", "teacher"]),
        (11, [None, "Anna", "teacher", None]),
        (121 * 24, [None] * 4),
    ]:
        monkeypatch.setattr(sessions, "_now", lambda hours=hours: datetime.now(UTC) + timedelta(hours=hours))
        assert list(map(gate.who, devices)) == inside


def test_nothing_else_makes_a_teacher(gate):
    pupil = gate.pupil("Anna")
    earlier_link = CodeSignIn(gate.store, "127.0.0.1").teacher_key.new_path()
    link = gate.sign_in.teacher_key.new_path()
    for path in (earlier_link, f"/teacher/{gate.group.code}", "/teacher/-", "/teacher/%ff"):
        assert pupil.get(path).status_code == 403
    assert link not in pupil.get("/teacher").text
    assert gate.who(pupil) == "Anna"


def test_guessing_at_the_teachers_link_is_stopped_without_stopping_pupils(gate):
    browser = gate.browser()
    assert [browser.get(f"/teacher/{guess}").status_code for guess in range(11)] == [403] * 10 + [429]
    assert browser.get(gate.sign_in.teacher_key.new_path()).status_code == 429
    assert gate.who(gate.pupil("Anna")) == "Anna"


def test_one_guesser_is_stopped_and_the_class_at_the_same_address_gets_in(gate):
    guesser = gate.browser()
    assert [guesser.post("/join", code=guess).status_code for guess in range(9)] == [404] * 8 + [429]
    assert {guesser.get(gate.link).status_code for _ in range(25)} == {429}
    for number in range(30):
        browser = gate.browser()
        assert {browser.post("/join", code=slip).status_code for slip in ("one", "two")} == {404}
        assert browser.post(gate.link, name=f"Pupil {number}").status_code == 303


def test_a_guesser_without_cookies_is_stopped_and_those_inside_carry_on(gate):
    inside = gate.pupil("Anna")
    assert [gate.browser().get(f"/join/{guess}").status_code for guess in range(91)] == [404] * 90 + [429]
    assert gate.who(inside) == "Anna"


def test_the_class_list_cannot_be_flooded(gate):
    gate.sign_in.limits.typed_names = Throttle(burst=2, seconds=3600)
    assert [gate.browser().post(gate.link, name=name).status_code for name in "ABC"] == [303, 303, 409]


def test_a_throttle_gives_tries_back_with_time(clock):
    throttle = Throttle(burst=2, seconds=10)

    def tries():
        return sum(throttle.allows("key") and not throttle.count("key") for _ in range(5))

    assert tries() == 2
    clock.now = 10
    assert tries() == 1
    clock.now = 1000
    assert tries() == 2


def test_other_websites_cannot_sign_anyone_in(gate):
    browser = gate.browser()
    assert browser.get("/", Host="other.invalid").status_code == 403
    assert browser.get("/", Host="192.168.1.20:8740").status_code == 200
    browser.http.headers["Origin"] = "http://other.invalid"
    assert browser.post(gate.link, name="Anna").status_code == 403
    assert not gate.store.pupils.of(gate.group.id)


def test_pages_follow_the_browsers_language_until_the_pupil_chooses(gate):
    assert gate.browser().read("/", **{"Accept-Language": "it-IT,en"}).html["lang"] == "it"
    assert i18n.language() == "en"
    browser = gate.browser()
    browser.get("/?language=it")
    assert browser.read(gate.link).html["lang"] == "it"
    browser.post(gate.link, name="Anna")
    (anna,) = gate.store.pupils.of(gate.group.id)
    assert gate.store.of(anna.id).settings()["language"] == "it"


def test_a_database_fault_is_a_polite_page(gate, monkeypatch):
    def fail(*arguments):
        raise StoreError("locked")

    browser = gate.pupil("Anna")
    monkeypatch.setattr(gate.store.sessions, "find", fail)
    for path in ("/", gate.link):
        assert browser.read(path).button.text == "Try again"
