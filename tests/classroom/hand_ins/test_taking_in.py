import io
import zipfile
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from textwrap import fill

import pytest

from scopa_learn.classroom.hand_ins.files import MOST_BYTES, MOST_FILES
from scopa_learn.classroom.tasks.homework import homework_of
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.course.written.shelf import LessonShelf
from scopa_learn.game import Move
from scopa_learn.homework.hand_in import MOST_PASTED
from scopa_learn.homework.link import write_link
from scopa_learn.paths import lessons_dir
from tests.classroom.hand_ins.teacher import FRIDAY, RIGHT, SLIP, TWO_PUZZLES, drop, hand_in, paste, rows
from tests.classroom.progress.test_grid import SCENARIO, texts
from tests.classroom.progress.test_report import report
from tests.classroom.progress.test_report import rows as csv_rows
from tests.classroom.tasks.homework import give, own_lesson, rows_in
from tests.course.written.samples import SEVENS
from tests.homework.at_home import handed_in, sign

NAMES = ["Niccolò D'Amico", "Sara Neri", "Ada"]


@pytest.fixture
def task(school):
    school.store.pupils.add_list(1, NAMES)
    return give(school, Task.pack(TWO_PUZZLES))


@pytest.fixture
def teacher(school, task):
    return school.teacher("hand-ins")


def pupil_id(school, name):
    return next(each.id for each in school.store.pupils.of(1) if each.label == name)


def tries(school, task, name):
    found = school.store.of(pupil_id(school, name)).attempts.first_goes(task.topic)
    return [f"{each.item} {each.outcome}" for each in found]


def test_a_pasted_chat_reaches_the_grid_and_the_mistakes(school, task, teacher):
    nico = hand_in(school, task, "DAMICO niccolo", {"1": SLIP + RIGHT, "2": RIGHT}).text
    sara = hand_in(school, task, "neri sara", {"1": SLIP}).nameless.text
    quoted = fill(nico, 30, initial_indent="> ", subsequent_indent="> \u200b")
    paste(teacher, "[14/03/25, 18:02] Nico: ecco prof", quoted, f"Sara: https://x.example/#{sara}.", nico)
    assert teacher.status == "2 hand-ins taken in."
    assert rows(teacher, "latest") == [
        "Niccolò D'Amico Mine · Done 14 Mar 2025 · Signed DAMICO niccolo 2 new answers.",
        "Sara Neri Mine · Done 14 Mar 2025 1 new answer.",
    ]
    before = rows_in(school, "attempts", "hand_ins")
    paste(teacher, nico, sara)
    assert (teacher.status, rows_in(school, "attempts", "hand_ins")) == ("2 were in already.", before)
    teacher.go("teach/1/grid")
    assert texts(teacher, "tbody td") == ["Finished 50%", "0/2", "Not begun"]
    assert texts(teacher, ".sl-mistake-link em") == ["2 pupils"]


def test_later_hand_ins_add_only_what_is_new_and_first_tries_stay(school, task, teacher):
    first = hand_in(school, task, "Ada", {"1": SLIP})
    fuller = hand_in(school, task, "Ada", {"1": SLIP + RIGHT, "2": SLIP}, FRIDAY + timedelta(hours=1))
    afresh = hand_in(school, task, "Ada", {"1": RIGHT, "2": RIGHT}, FRIDAY + timedelta(hours=2))
    paste(teacher, afresh, fuller, first)
    assert tries(school, task, "Ada") == ["1 wrong", "1 right", "2 wrong", "2 right"]
    paste(teacher, first.nameless)
    assert rows(teacher, "latest")[0].endswith("Nothing new.")


def test_a_claim_that_the_engine_does_not_bear_out_counts_for_nothing(school, task, teacher):
    paste(teacher, hand_in(school, task, "Ada", {"1": ["2c:2s", "done"], "2": RIGHT, "3": RIGHT}))
    assert tries(school, task, "Ada") == ["2 right"]
    assert "2 left out" in rows(teacher, "latest")[0]
    paste(teacher, hand_in(school, task, "Sara Neri", {"1": ["done"]}))
    assert "None of its answers fits" in rows(teacher, "waiting")[0]


@pytest.mark.both_databases
def test_taking_back_leaves_work_in_class_and_other_hand_ins(school, task, teacher, monkeypatch):
    monkeypatch.setattr("scopa_learn.exercises.board.HOLD_SECONDS", 0)
    school.pupil("Ada", f"class/task/{task.id}").play(Move.of("9b"))
    paste(teacher, hand_in(school, task, "Ada", {"1": SLIP + RIGHT, "2": SLIP + RIGHT}))
    assert tries(school, task, "Ada") == ["1 wrong", "1 wrong", "1 right", "2 wrong", "2 right"]
    paste(teacher, hand_in(school, task, "Ada", {"2": RIGHT}))
    teacher.click("Wrong pupil")  # the earlier one, which is last on the page
    assert tries(school, task, "Ada") == ["1 wrong", "2 right"]
    assert school.store.class_work.of(1)[pupil_id(school, "Ada"), task.topic][:3] == (1, 2, 1)
    paste(teacher, school.store.hand_ins.waiting(1)[0].code)
    assert teacher.status == "1 is waiting for you."
    teacher.click("Choose a pupil", "Give to Sara Neri")
    assert tries(school, task, "Sara Neri") == ["1 wrong", "1 right", "2 wrong", "2 right"]


def test_what_cannot_be_counted_is_named_and_waits(school, task, teacher):
    school.store.pupils.add_list(1, [], ["Ada"])
    gone = give(school, Task.lesson("capturing"))
    for_gone = hand_in(school, gone, "Sara Neri")
    school.store.assignments.remove(1, gone.id)
    named = (hand_in(school, task, name) for name in ("<b>Zoe</b>", "ada", "Sara"))
    paste(teacher, *named, for_gone, hand_in(school, task, "Sara Neri").text[:-12])
    assert (teacher.status, rows_in(school, "attempts")) == ("5 are waiting for you.", [0])
    teacher = school.teacher("hand-ins")
    assert texts(teacher, "[data-key=waiting] b") == ["Sara Neri", "Sara Neri", "Sara", "ada", "<b>Zoe</b>"]
    causes = ("cut short", "task has been removed", "Nobody on", "More than one", "Nobody on")
    assert all(cause in row for cause, row in zip(causes, rows(teacher, "waiting"), strict=True))
    teacher.click("Give to Ada (2)", "Give to Sara Neri")
    assert [tries(school, task, name) for name in ("Ada", "Ada (2)")] == [[], ["1 right"]]
    teacher.click("Discard")
    teacher.click("Discard")
    assert texts(school.teacher("hand-ins"), "[data-key=waiting] b") == ["Sara Neri", "Sara Neri"]


def test_one_for_another_class_can_be_moved_only_by_its_teacher(school, task):
    store = school.store
    rossi, verdi = store.logins.teacher("rossi"), store.logins.teacher("verdi")
    store.classes.add_teacher(1, "rossi")
    other = store.classes.create("Quinta", verdi)
    store.pupils.add_list(other.id, ["Zoe"])
    assign(store, other.id, Task.pack(TWO_PUZZLES.replace("Mine", "Theirs")))
    teacher = school.open(store.sessions.start(rossi, teacher=True), "teach/1/hand-ins")
    paste(teacher, hand_in(school, store.assignments.of(other.id)[0], "Zoe", group=other).nameless)
    assert "not one of yours" in rows(teacher, "waiting")[0]
    assert not any(word in frame for word in ("Quinta", "Theirs", "Zoe") for frame in teacher.frames)
    assert store.class_work.of(other.id) == {}
    store.classes.add_teacher(other.id, "rossi")
    teacher = school.open(store.sessions.start(rossi, teacher=True), "teach/1/hand-ins")
    teacher.click("Move to Quinta")
    teacher.go(f"teach/{other.id}/hand-ins")
    assert (teacher.status, store.hand_ins.waiting(1)) == ("1 hand-in taken in.", [])
    assert rows(teacher, "latest")[0].startswith("Zoe Theirs")


def test_late_goes_by_when_the_work_was_done(school, task, teacher):
    school.store.assignments.set_due(1, task.id, FRIDAY.astimezone().date())
    monday = FRIDAY + timedelta(days=3)
    paste(teacher, hand_in(school, task, "Ada"), hand_in(school, task, "Sara Neri", at=monday))
    paste(teacher, hand_in(school, task, "Ada", at=monday))  # with nothing new
    teacher.go("teach/1/grid")
    assert texts(teacher, "tbody td") == ["Not begun", "1/2 Late", "1/2"]
    [late] = [heading for heading in csv_rows(report(school.folder).stdout_bytes)[0] if "late" in heading]
    assert [row[late] for row in csv_rows(report(school.folder).stdout_bytes)] == ["", "yes", "no"]


def test_a_clock_that_is_ahead_makes_nobody_late(school, task, teacher):
    now = datetime.now(UTC)
    school.store.assignments.set_due(1, task.id, now.date() + timedelta(days=2))
    paste(teacher, hand_in(school, task, "Ada", at=now + timedelta(days=400)))
    assert (teacher.status, teacher.page.select(".sl-late")) == ("1 hand-in taken in.", [])


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_files_of_each_kind_are_read_and_the_others_named(school, task, teacher):
    nico, sara, ada = (hand_in(school, task, name).text for name in NAMES)
    mail = EmailMessage()
    mail.set_content("Ecco")
    mail.add_attachment(ada.encode(), "application", "octet-stream", filename="Ada.txt")
    bad = {
        "photo.jpg": b"\xff\xd8\xff\x00",
        "cut.zip": zipped({"a.txt": ada})[:40],
        "swollen.zip": zipped({"a.txt": " " * (MOST_BYTES + 1)}),
        "film.mp4": None,
    }
    chat = zipped({"_chat.txt": f"Sara: {sara}", "a.jpg": "x"})
    drop(teacher, {"nico.txt": nico.encode("utf-16"), "chat.zip": chat, "ada.eml": bytes(mail), **bad})
    assert teacher.status == "3 hand-ins taken in."
    causes = (
        "photo.jpg No hand-in",
        "cut.zip This zip cannot",
        "swollen.zip A zip can",
        "film.mp4 It did not",
    )
    assert all(row.startswith(cause) for row, cause in zip(rows(teacher, "files"), causes, strict=True))


def test_input_past_a_limit_is_refused_whole(school, task, teacher, monkeypatch):
    code = hand_in(school, task, "Ada").text
    paste(teacher, code, " " * MOST_PASTED)
    assert str(MOST_PASTED) in teacher.status.replace(",", "")
    drop(teacher, {f"{number}.txt": code.encode() for number in range(MOST_FILES + 1)})
    assert f"up to {MOST_FILES} files" in teacher.status
    monkeypatch.setattr("scopa_learn.store.hand_ins.MOST_WAITING", 1)
    paste(teacher, code, hand_in(school, task, "Zoe"))
    assert ("can wait" in teacher.status, rows_in(school, "hand_ins")) == (True, [0])
    assert teacher.page.textarea["data-key"] == "text-0"  # so the text is still in its box


def test_hand_ins_follow_their_pupil_and_their_task(school, task, teacher):
    store, (nico, sara, ada) = school.store, (pupil_id(school, name) for name in NAMES)
    paste(teacher, *(hand_in(school, task, name) for name in (*NAMES, "Zoe")))
    store.pupils.merge(1, sara, ada)
    paste(teacher, hand_in(school, task, "Ada", {"2": RIGHT}))  # under the name that was dropped
    assert tries(school, task, "Sara Neri") == ["1 right", "2 right"]
    paste(teacher, hand_in(school, task, NAMES[0], at=FRIDAY + timedelta(days=1)).text[:-9])
    store.pupils.remove(1, nico)
    assert [each.name for each in store.hand_ins.waiting(1)] == ["Zoe"]
    assert [each.learner_id for each in store.hand_ins.counted(1)] == [sara] * 3
    store.assignments.remove(1, task.id)
    assert rows_in(school, "hand_ins", "attempts", "work") == [0, 0, 0]
    paste(teacher, "SCOPAHW1AAAA")
    store.classes.delete(1)
    assert rows_in(school, "hand_ins") == [0]


def test_a_step_that_a_lesson_has_lost_meanwhile_is_not_counted(school, teacher):
    lesson = give(school, Task.lesson(own_lesson(school, SCENARIO, SCENARIO.replace("9c", "10c"))))
    kept, lost = class_items(school.store, 1, lesson, lessons_dir(school.folder)).ids
    teacher.tick()
    paste(teacher, hand_in(school, lesson, "Sara", {name: ["5d:5s", "done"] for name in (kept, lost)}))
    own_lesson(school, SCENARIO)
    teacher.click("Give to Sara Neri")
    assert tries(school, lesson, "Sara Neri") == [f"{kept} right"]


def test_a_cut_code_stops_waiting_once_its_answers_are_in(school, task, teacher):
    ada, sara = (hand_in(school, task, name) for name in ("Ada", "Sara Neri"))
    paste(teacher, ada.text[:-12], sara.text[:-12])
    paste(teacher, ada.nameless)
    assert texts(teacher, "[data-key=waiting] b") == ["Sara Neri"]
    paste(teacher, hand_in(school, task, "Sara Neri", at=FRIDAY + timedelta(hours=1)))
    paste(teacher, ada.text[:-12], sara.text[:-12])
    assert (teacher.status, rows(teacher, "waiting")) == ("2 were in already.", [])
    zoe = hand_in(school, task, "Sara")
    paste(teacher, zoe, zoe.text[:-12])
    teacher.click("Give to Sara Neri")
    assert rows(teacher, "waiting") == []


def test_a_cut_code_that_may_hold_other_answers_still_waits(school, task, teacher):
    school.store.pupils.add_list(1, [], ["Ada"])
    early, late = FRIDAY, FRIDAY + timedelta(hours=1)
    cut = (
        hand_in(school, task, name, at=at).text[:-12] for name, at in [("Sara Neri", late), ("Ada", early)]
    )
    paste(teacher, *cut, hand_in(school, task, "Sara Neri", at=early), hand_in(school, task, "Ada", at=late))
    teacher.click("Give to Ada (2)")
    assert texts(teacher, "[data-key=waiting] b") == ["Ada", "Sara Neri"]


def test_the_page_follows_a_switch_of_language(school, task, teacher):
    paste(teacher, hand_in(school, task, "Ada").text[:-12])
    english = teacher.status
    teacher.screen.poll(lambda: teacher.screen.shell.switch_language("it") or True)
    assert rows(teacher, "waiting")[0].endswith("Manca la parte finale. Chiedi di rimandarla.")
    assert teacher.status not in ("", english)


def test_pasted_text_is_kept_until_it_is_taken_in(school, task, teacher):
    text = f"</textarea> Ada: {hand_in(school, task, 'Ada').text}"
    teacher.fill("input", **{"huge-text": text})
    teacher = school.teacher("hand-ins")
    assert teacher.page.textarea.text == text
    paste(teacher, text)
    assert [tab.page.textarea.text for tab in (teacher, school.teacher("hand-ins"))] == ["", ""]


def test_a_square_with_most_missed_says_finished_without_praise(school, task, teacher):
    second = {"Ada": SLIP + RIGHT, "Sara Neri": RIGHT}
    paste(
        teacher, *(hand_in(school, task, name, {"1": SLIP + RIGHT, "2": go}) for name, go in second.items())
    )
    teacher.go("teach/1/grid")
    assert texts(teacher, ".sl-is-finished") == ["Finished 50%"]
    assert (texts(teacher, ".sl-is-shaky"), texts(teacher, ".sl-is-shaky .sl-spoken")) == (
        ["Finished 0% correct"],
        [],
    )


def test_a_short_form_of_a_name_suggests_its_pupil(school, task, teacher):
    paste(teacher, *(hand_in(school, task, name) for name in ("Nico", "Sara N.", "Nico Neri")))
    assert texts(teacher, "[data-click^=give]") == ["Give to Sara Neri", "Give to Niccolò D'Amico"]


def test_an_editor_lesson_with_every_kind_of_step_goes_home_and_reaches_the_grid(school, open_app):
    folder = lessons_dir(school.folder)
    school.store.pupils.add_list(1, ["Ada"])
    lesson = give(school, Task.lesson(LessonShelf(folder, school.store).create(SEVENS).id))
    you = open_app(f"homework/{write_link(homework_of(school.store, school.group, lesson, folder))}/work")
    assert "They win the primiera." in you.page.select_one(".sl-prose").text
    you.tap("7c 7d")
    you.click("Continue")
    you.tap("3c 3c 3b 3c")
    you.click("Continue")
    assert not you.page.select(".sl-prose")
    you.click("Scopa", "Settebello", "Continue")
    you.tap("7c 7d")
    you.click("Continue", "Solution", "Continue")
    assert you.page.select_one(".sl-prose").text.strip() == "Well done."
    sign(you, "Ada")
    teacher = school.teacher("hand-ins")
    paste(teacher, handed_in(you))
    assert rows(teacher, "latest")[0].endswith("5 new answers.")
    teacher.go("teach/1/grid")
    assert texts(teacher, "tbody td") == ["Finished 60%"]


@pytest.mark.parametrize(
    ("clock", "midnight"),
    [
        (
            {"zone": 60, "zone_name": "Europe/Rome"},
            datetime(2025, 3, 30, 22, tzinfo=UTC),
        ),  # summer time began
        ({"zone": -480, "zone_name": "Nowhere/Known"}, datetime(2025, 3, 31, 8, tzinfo=UTC)),
    ],
)
def test_a_due_day_ends_where_the_teacher_is(school, task, teacher, clock, midnight):
    teacher.deliver(teacher.message(route=f"teach/1/tasks/{task.id}", **clock))
    teacher.fill("input", due="2025-03-30")
    teacher.go("teach/1/hand-ins")
    times = {"Ada": midnight - timedelta(seconds=1), "Sara Neri": midnight}
    paste(teacher, *(hand_in(school, task, name, at=at) for name, at in times.items()))
    said = [("Late" in row, row.partition("Done ")[2][:6]) for row in sorted(rows(teacher, "latest"))]
    assert said == [(False, "30 Mar"), (True, "31 Mar")]
    lines = csv_rows(report(school.folder).stdout_bytes)
    assert [line["1. Mine: late (due 2025-03-30)"] for line in lines] == ["", "yes", "no"]
