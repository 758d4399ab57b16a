import shutil
from contextlib import closing
from datetime import date, datetime, timedelta, timezone
from random import Random

import pytest

from scopa_learn import paths
from scopa_learn.classroom.tasks.homework import homework_of, picture_of, qr_code
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.site_address import doubt_about, read_site_address
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.course.written.model import ChoiceStep, WrittenLesson
from scopa_learn.course.written.shelf import LessonShelf
from scopa_learn.homework.items import items_of
from scopa_learn.homework.link import HomeworkError, read_link
from scopa_learn.store import Store
from scopa_learn.store.backup.folder import back_up, restore
from tests.classroom.tasks.homework import PACK, give, own_lesson
from tests.databases import run_sql

SITE = "https://example.org/scopa/"


def giving(school, task):
    school.store.assignments.set_site_address("", SITE)
    return school.teacher(f"tasks/{task.id}")


def link_on(teacher):
    return teacher.page.textarea.get_text()


def opened(teacher):
    return read_link(link_on(teacher).removeprefix(f"{SITE}#homework/"))


def save_address(teacher, text):
    form = teacher.page.select_one(".sl-name-form")
    teacher.deliver(teacher.message(action=form["data-submit"], fields={"long-address": text}))


@pytest.mark.parametrize(
    "pasted",
    [
        *("example.org/scopa", " HTTPS://Example.ORG/scopa/\r\n", "\u202ahttps://example.org/scopa\u200b"),
        *("https://example.org/scopa/index.html?utm_source=x#learn/the-cards", "“example.org/scopa”"),
        *("<https://example.org/scopa/>", "Your site is live at https://example.org/scopa/. Enjoy!"),
        *("[our site](https://example.org/scopa/)", "https:/example.org/scopa", "https//example.org/scopa"),
        *("[https://example.org/scopa/](https://example.org/scopa/)", f"{SITE}#homework/1{'A' * 3000}"),
    ],
    ids=lambda pasted: ascii(pasted[:40]),
)
def test_an_address_is_read_as_people_paste_it(pasted):
    assert read_site_address(pasted) == SITE


def test_an_address_keeps_what_it_needs():
    assert read_site_address("http://127.0.0.1:8000") == "http://127.0.0.1:8000/"
    assert read_site_address("localhost:8000/Scopa") == "https://localhost:8000/Scopa/"
    assert (
        read_site_address("caffè.example/più%20giochi") == "https://xn--caff-8oa.example/pi%C3%B9%20giochi/"
    )


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        *((text, "must begin with https") for text in ("javascript:alert(1)", "file:///a/b", r"C:\my-site")),
        *((text, "not a web address") for text in ("", "my site", "scopa", "a@example.org", "a.org:x1/")),
        ("https://anna:secret@example.org/", "not a web address"),
        ("https://example.org/my site/", "no space"),
        ("https://github.com/anna/scopa", "github.io"),
        (SITE + "a" * 200, "up to 200"),
    ],
)
def test_what_is_no_address_is_explained(pasted, words):
    with pytest.raises(HomeworkError, match=words):
        read_site_address(pasted)


def test_an_address_that_will_not_do_at_home_is_doubted():
    own = "http://192.168.1.7:8000"
    assert doubt_about(SITE, own) == ""
    assert "for joining the class" in doubt_about(own + "/", own)
    assert "will not open at home" in doubt_about("http://127.0.0.1:9000/", own)
    assert "offline" in doubt_about("http://example.org/", own)


def test_the_address_is_entered_once(school):
    first, second = give(school, Task.lesson("capturing")), give(school, Task.puzzles())
    teacher = school.teacher("tasks")
    teacher.go(teacher.page.select_one("[aria-label='Homework: Capturing']")["href"][1:])
    save_address(teacher, "my site")
    assert "not a web address" in teacher.text
    assert (teacher.page.select_one("[name=long-address]")["value"], teacher.page.textarea) == (
        "my site",
        None,
    )
    save_address(teacher, "example.org/scopa")
    assert opened(teacher).task.subject == first.subject
    assert "can look an answer up" in teacher.text
    assert opened(school.teacher(f"tasks/{second.id}")).task.size == 5


def test_a_due_date_is_set_changed_and_cleared(school):
    task = give(school, Task.lesson("capturing"))
    teacher, pupil = giving(school, task), school.pupil("Ada")
    wall, key = school.teacher(f"tasks/{task.id}/qr"), opened(teacher).key
    for typed, words in (("2098-01-08", "Due 8 Jan 2098"), ("2020-02-29", "Was due 29 Feb 2020")):
        teacher.fill("input", due=typed)
        pupil.tick()
        wall.tick()
        assert words in pupil.text
        assert words in wall.text
        assert (opened(teacher).task.due, opened(teacher).key) == (date.fromisoformat(typed), key)
    assert "has passed" in teacher.status
    for typed in ("0002-01-08", "2027-02-30", "Friday"):
        teacher.fill("input", due=typed)
        assert (opened(teacher).task.due, teacher.tone) == (date(2020, 2, 29), "warning")
    teacher.click("No date")
    pupil.tick()
    assert opened(teacher).task.due is None
    assert "2020" not in pupil.text


@pytest.mark.parametrize("hours", [-12, 14])
def test_a_week_is_counted_from_the_teachers_own_day(school, hours):
    teacher = giving(school, give(school, Task.lesson("capturing")))
    teacher.deliver(teacher.message(route=teacher.screen.frame["route"], zone=60 * hours))
    days = [datetime.now(timezone(timedelta(hours=hours))).date()]
    teacher.click("In a week")
    days.append(datetime.now(timezone(timedelta(hours=hours))).date())
    assert opened(teacher).task.due - timedelta(7) in days


@pytest.mark.parametrize(
    "task", [Task.lesson("capturing"), Task.drill("cards", 3, 2), Task.puzzles(count=30), Task.pack(PACK)]
)
def test_a_pupil_at_home_gets_what_the_class_gets(school, task, tmp_path):
    ada, task = school.join("Ada"), give(school, task)
    teacher = giving(school, task)
    homework = opened(teacher)
    home, here = items_of(homework, tmp_path), class_items(school.store, school.group.id, task, None)
    read = "puzzle" if here.has_puzzles else "part" if here.lesson else "exercise"
    assert [getattr(home, read)(item) for item in home.ids] == [
        getattr(here, read)(item) for item in here.ids
    ]
    assert (
        school.store.assignments.by_key(school.group.id, homework.key.removeprefix(school.group.key)) == task
    )
    assert not any(secret in repr(homework) for secret in ("Ada", ada.code, school.group.code, "3B"))
    assert len(link_on(teacher)) < (550 if here.has_puzzles else 200)
    assert picture_of(qr_code(link_on(teacher))) in teacher.frames[-1]


def test_a_drill_with_no_seed_travels_whole(school, tmp_path):
    task = give(school, Task.drill("cards", 2))
    run_sql(school.folder, "UPDATE assignments SET seed = NULL")
    here = class_items(school.store, school.group.id, task, None)
    assert items_of(opened(giving(school, task)), tmp_path).exercise("2") == here.exercise("2")


def test_a_packs_comments_stay_behind(school):
    homework = opened(giving(school, give(school, Task.pack(PACK + "# the answer is 7d\n"))))
    assert "answer" not in homework.content


def test_a_key_survives_a_restore_and_fits_no_other_class_or_task(school, tmp_path_factory):
    elsewhere, backup = tmp_path_factory.mktemp("new"), tmp_path_factory.mktemp("backup") / "backup.zip"
    kept = give(school, Task.puzzles())
    back_up(school.folder, backup)
    lost = give(school, Task.drill("cards", 1))
    keys = [homework_of(school.store, school.group, task, elsewhere).key for task in (kept, lost)]
    restore(backup, elsewhere)
    with closing(Store.open(elsewhere)) as store:
        [group] = store.classes.all()
        assert store.assignments.add(group.id, kept, "[]") == lost.id
        found = [store.assignments.by_key(group.id, key.removeprefix(group.key)) for key in keys]
        assert found == [kept, None]
    with closing(Store.open(tmp_path_factory.mktemp("other"))) as store:
        assert store.classes.create("3B").key != school.group.key


def test_a_notebook_must_be_published_under_its_present_name(school):
    task = give(school, Task.lesson(own_lesson(school, 'Show(cards="7d")')))
    folder = paths.lessons_dir(school.folder)
    (folder / "mine.ipynb").rename(folder / "friday.ipynb")
    teacher = giving(school, task)
    assert "friday.ipynb was written or changed in a notebook" in teacher.text
    assert f'--lessons "{folder}"' in teacher.text
    assert items_of(opened(teacher), folder).ids == ["c1"]
    shutil.rmtree(folder)
    assert "is missing, unreadable" in giving(school, task).text


def test_a_lesson_from_the_editor_travels_in_its_link_and_keeps_its_key_when_edited(school, tmp_path):
    folder = paths.lessons_dir(school.folder)
    shelf = LessonShelf(folder, school.store, teacher="verdi")
    step = ChoiceStep(ask="Quanti?", answer="Sette", wrong=(("Otto", "Più del giusto."),))
    saved = shelf.create(WrittenLesson("Venerdì", (step,)))
    task = give(school, Task.lesson(saved.id))
    teacher = giving(school, task)
    old = opened(teacher)
    shelf.change(
        saved.id, lambda lesson: lesson.with_step(ChoiceStep(ask="E?", answer="A", wrong=(("B", ""),)))
    )
    teacher.tick()
    assert "send the new link" in teacher.text
    new, here = opened(teacher), class_items(school.store, school.group.id, task, folder)
    site = tmp_path / "no lessons"
    assert (items_of(old, site).ids, items_of(new, site).ids, new.key) == (here.ids[:1], here.ids, old.key)
    assert items_of(new, site).step(here.ids[0]).ask == "Quanti?"
    assert "verdi" not in repr(new)


@pytest.mark.parametrize(
    ("puzzles", "words"),
    [
        (8, "too long for a QR code, which"),
        (12, "apps will cut it"),
        (100, "does not fit in a link of 16,000"),
    ],
)
def test_a_long_link_says_what_to_do(school, puzzles, words):
    chance, (head, puzzle) = Random(1), PACK.split("[[puzzle]]")
    entries = (
        f'[[puzzle]]{puzzle}explanation = "{chance.randbytes(100).hex()}"\n' for _number in range(puzzles)
    )
    task = give(school, Task.pack(head + "".join(entries)))
    teacher = giving(school, task)
    assert words in teacher.text
    assert not teacher.page.select(".sl-qr")
    assert words in school.teacher(f"tasks/{task.id}/slips").text


def test_the_longest_link_reaches_the_app_whole(school):
    route = "homework/1" + "A" * 15_999
    teacher = school.teacher()
    teacher.go(route)
    assert teacher.screen.frame["route"] == route


def test_the_slips_and_the_wall_show_the_link_until_its_task_is_removed(school):
    task = give(school, Task.lesson("capturing"))
    teacher = giving(school, task)
    picture = picture_of(qr_code(link_on(teacher)))
    slips, wall = (school.teacher(f"tasks/{task.id}/{view}") for view in ("slips", "qr"))
    assert (slips.frames[-1].count(picture), wall.frames[-1].count(picture)) == (8, 1)
    teacher.go("teach/1/tasks")
    teacher.click("Remove: Capturing")
    assert "hand-ins for it will no longer count" in teacher.text
    teacher.click("Remove")
    wall.tick()
    assert "No tasks yet" in wall.text
    assert "no longer assigned" in school.teacher(f"tasks/{task.id}").text


def test_the_sites_address_is_the_computers_and_on_a_hub_each_teachers(school):
    task, store = give(school, Task.lesson("capturing")), school.store
    save_address(school.teacher(f"tasks/{task.id}"), SITE)
    other = store.sessions.start(store.profiles.add("Nonna").id, teacher=True)
    store.profiles.delete(store.learner_id)
    assert link_on(school.open(other, f"teach/{school.group.id}/tasks/{task.id}")).startswith(SITE)
    assert store.assignments.site_address("verdi") == ""
