import json
from base64 import b64encode

import pytest
import segno

from scopa_learn.app.class_shell import ADDRESS_VARIABLE
from scopa_learn.classroom.roster.reader.rows import MOST_BYTES
from scopa_learn.store.codes import spaced
from tests.classroom.roster.rosters import SHAPES, THREE, workbook


def submit(you, action, **fields):
    fields = {name.replace("_", "-"): value for name, value in fields.items()}
    you.deliver(you.message(action=action, fields=fields))


def pieces(data):
    text = json.dumps({"huge-file": b64encode(data).decode()})
    parts = [text[start : start + 400_000] for start in range(0, len(text), 400_000)]
    return [{"piece": at, "text": part, "last": at == len(parts) - 1} for at, part in enumerate(parts)]


def upload(you, parts):
    you.deliver(*(you.message(action="preview_file", **part) for part in parts))


def previewed(you):
    return [name.get_text() for name in you.page.select(".sl-roster li bdi")]


def saved(school):
    return [pupil.name for pupil in school.store.pupils.of(school.group.id)]


def test_a_new_class_opens_at_its_list(school):
    you = school.teacher()
    submit(you, "create", long_name="3b")
    assert you.status.startswith("There is already a class called 3b.")
    submit(you, "create", long_name="<i>4A</i>")
    assert "No pupils yet" in you.text
    school.join("Ugo")
    you.go("teach")
    assert "3B 1 pupil <i>4A</i> 0 pupils" in you.text


def test_playing_at_home_keeps_to_one_class_and_opens_it(school):
    school.teacher().click("Play at home")
    home = school.store.classes.all()[1]
    school.store.classes.set_joining(home.id, False)
    you = school.teacher()
    you.click("Play at home")
    assert spaced(home.code) in you.text
    assert len(school.store.classes.all()) == 2


def test_the_projector_shows_the_way_in_and_who_has_come(school, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, "http://127.0.0.1:8000")
    school.store.pupils.add_list(school.group.id, THREE)
    you = school.teacher("projector")
    assert f"127.0.0.1:8000 Type this code {spaced(school.group.code)}" in you.text
    qr = segno.make_qr(f"http://127.0.0.1:8000/join/{school.group.code}", error="m")
    assert qr.svg_inline(omitsize=True, light="#fff") in you.frames[-1]
    pupil = school.join("<b>Ugo</b>")
    you.tick()
    assert "Joined: 1 of 4" in you.text
    assert "<b>Ugo</b>" in you.text
    assert spaced(pupil.code) not in you.text
    you.click("Close joining")
    assert spaced(school.group.code) not in you.text
    assert not school.store.classes.find(school.group.id).joining


def test_a_list_is_previewed_and_only_ticked_new_names_are_saved(school):
    school.join("mario rossi")
    you = school.teacher("pupils")
    submit(you, "preview_text", huge_text=SHAPES["register"])
    assert (previewed(you), saved(school)) == (THREE, ["mario rossi"])
    assert "2 new names" in you.text
    assert "Totale alunni: 3" in you.text
    submit(you, "save", keep_2="on")
    assert saved(school) == ["mario rossi", THREE[2]]
    assert you.status == "Added 1 pupil to 3B."


def test_the_preview_can_change_sheet_and_order_or_be_dropped(school):
    you = school.teacher("pupils")
    upload(you, pieces(workbook({"3A": [["Okafor", "Chidi"]], "3B": [["Ugo Bo"]], "Sums": [[1]]})))
    assert previewed(you) == ["Ugo Bo"]
    assert "Left out: other sheets (2) Okafor Chidi" in you.text
    you.click("Sums")
    assert "No names were found" in you.text
    you.click("3A", "Swap name and surname")
    assert previewed(you) == ["Chidi Okafor"]
    you.click("Cancel")
    assert previewed(you) == saved(school) == []


def test_a_list_in_doubt_is_asked_about_before_it_can_be_added(school):
    you = school.teacher("pupils")
    submit(you, "preview_text", huge_text="Ada Neri;Pia Neri;1A\nUgo Fonti;Ivo Fonti;1A\nEva Bo;Ida Bo;2A")
    assert "Which of these are the pupils?" in you.text
    assert "Add to the class" not in you.text
    you.click("Ada Neri, Ugo Fonti, Eva Bo")
    assert "The list has several classes." in you.text
    you.click("1A")
    assert previewed(you) == ["Ada Neri", "Ugo Fonti"]
    assert "other classes (1) Eva Bo Ida Bo 2A" in you.text
    assert "other columns (2) Pia Neri Ivo Fonti" in you.text
    submit(you, "save", keep_0="on", keep_1="on")
    assert saved(school) == ["Ada Neri", "Ugo Fonti"]


def test_the_preview_knows_a_renamed_pupil_and_adds_a_namesake_only_if_ticked(school):
    school.store.pupils.rename(school.group.id, school.join("Ugo Bo").id, "Ugo B.")
    you = school.teacher("pupils")
    submit(you, "preview_text", huge_text="Ugo Bo\nAda Neri")
    assert "Already in the class as Ugo B." in you.text
    school.join("Ada Neri")  # after her name was ticked as new
    submit(you, "save", keep_1="on", again_0="on")
    assert saved(school) == ["Ugo B.", "Ada Neri", "Ugo Bo"]


def test_two_pupils_are_merged_and_the_one_who_is_signed_in_carries_on(school):
    school.store.pupils.add_list(school.group.id, ["Ada Bo", "Sara Neri"])
    pupil, you = school.pupil(school.join("Sarah N")), school.teacher("pupils")
    you.click("Sarah N", "Merge", "Merge with Sara Neri", "Cancel", "Merge", "Merge with Sara Neri")
    you.click("Merge as Sara Neri")
    assert saved(school) == ["Ada Bo", "Sara Neri"]
    pupil.tick()
    assert "Hello, Sara Neri" in pupil.text


def test_a_file_of_two_megabytes_comes_in_pieces(school):
    you = school.teacher("pupils")
    upload(you, pieces(b"Ugo Bo".rjust(MOST_BYTES + 1)))
    assert "larger than 2 MB" in you.text
    upload(you, pieces(b"Ugo Bo".rjust(MOST_BYTES)))
    assert previewed(you) == ["Ugo Bo"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda parts: parts[:1] + parts[2:],
        lambda parts: parts[:-1],
        lambda parts: [{**part, "text": 1} for part in parts],
        lambda parts: [{**parts[0], "text": "[" * 100_000, "last": True}],
        lambda parts: [{"piece": at, "text": ""} for at in range(40)] + [{**pieces(b"Ugo")[0], "piece": 40}],
    ],
)
def test_broken_pieces_do_nothing_and_do_not_spoil_the_next_file(school, spoil):
    you, parts = school.teacher("pupils"), pieces(b"Ugo Bo".rjust(700_000))
    upload(you, spoil(parts))
    assert previewed(you) == []
    upload(you, parts)
    assert previewed(you) == ["Ugo Bo"]


def test_a_pupil_is_renamed_reset_and_removed(school):
    ugo = school.join("Ugo")
    pupil, you = school.pupil(ugo), school.teacher("pupils")
    you.click("Ugo")
    assert spaced(ugo.code) not in you.text
    you.click("Personal code")
    assert spaced(ugo.code) in you.text
    submit(you, "rename", long_name=" ")
    assert you.tone == "error"
    submit(you, "rename", long_name="Ugo Bo")
    you.click("Ugo Bo", "Reset")
    pupil.tick()
    assert "You are signed out" in pupil.text
    assert "Not joined yet" in you.text
    you.click("Ugo Bo", "Remove", "Cancel")
    assert saved(school) == ["Ugo Bo"]
    you.click("Remove", "Remove for good")
    assert saved(school) == []


def test_a_pupil_who_was_removed_in_another_tab_is_explained(school):
    ugo = school.join("Ugo")
    you = school.teacher("pupils")
    you.click("Ugo")
    school.store.pupils.remove(school.group.id, ugo.id)
    you.click("Reset")
    assert you.status == "That pupil is no longer in the class."


def test_a_class_is_set_up_renamed_and_deleted(school):
    ugo = school.join("Ugo")
    you = school.teacher("pupils")
    you.click("Joining is open", "Public ranking", "Rename class")
    submit(you, "rename_class", long_name="4B")
    group = school.store.classes.find(school.group.id)
    assert (group.name, group.joining, group.ranking) == ("4B", False, True)
    you.click("Delete class", "Delete for good")
    assert "Who is playing today?" in you.text
    assert school.store.pupils.by_code(ugo.code) is None
