"""The class pages leave no English on the screen. Names are Italian words, so that they pass too."""

import copy

import pytest

from scopa_learn.classroom.tasks.task import Task
from scopa_learn.game import Move
from scopa_learn.puzzles import library
from tests.classroom.tasks.homework import PACK, give
from tests.classroom.tournament.test_tournament import submit, type_result
from tests.italian import english_in, wording
from tests.puzzles.solving import wrong_move


@pytest.fixture(autouse=True)
def _in_italian(school):
    school.store.save_setting("language", "it")


def pupil(school, name, route="class"):
    joined = school.join(name)
    school.store.of(joined.id).save_setting("language", "it")
    return school.pupil(joined, route)


def check(*visitors):
    for visitor in visitors:
        visitor.tick()
        page = copy.copy(visitor.page)
        for code in page.select("[translate=no]"):
            code.decompose()
        assert english_in(wording(page) + " " + visitor.screen.frame["title"]) == []


def follow(visitor, selector):
    visitor.go(visitor.page.select_one(selector)["href"][1:])
    check(visitor)


def test_every_tab_and_every_page_that_it_links_to(school):
    school.store.pupils.add_list(school.group.id, ["Asso"])
    tasks = (Task.pack(PACK.replace("Mine", "Prova")), Task.lesson("capturing"), Task.puzzles())
    pack, *others = (give(school, task) for task in tasks)
    fante = pupil(school, "Fante", f"class/task/{pack.id}")
    fante.play(Move.of("9b"))
    check(fante)
    for route in ("class", "profiles", *(f"class/task/{task.id}" for task in others)):
        fante.go(route)
        check(fante)
    teacher = school.teacher()
    waiting, seen = ["#teach"], set()
    while waiting:
        if (link := waiting.pop()) not in seen:
            seen.add(link)
            teacher.go(link[1:])
            waiting += [each["href"] for each in teacher.page.select("a[href^='#teach/']")]
            check(teacher)
    assert {f"#teach/1/{page}" for page in ("grid/results", "question", "tournament", "guide")} <= seen


def test_a_question_and_a_pause(school):
    puzzle, fante = library()[0], pupil(school, "Fante")
    teacher = school.teacher(f"question/puzzle/{puzzle.id}")
    for button in ("Chiedi alla classe", "Metti in pausa gli schermi", "Riattiva gli schermi"):
        teacher.click(button)
        check(teacher, fante)
    fante.play(wrong_move(puzzle))
    check(teacher, fante)
    teacher.click("Svela la risposta")
    check(teacher, fante)


def test_a_tournament_has_turni_and_its_tables_have_smazzate(school):
    fante, asso = pupil(school, "Fante"), pupil(school, "Asso")
    teacher = school.teacher("tournament/new")
    assert teacher.page.select_one("[data-key=rounds] b").text == "Turni"
    submit(teacher, teacher.page.form)
    assert teacher.page.select_one(".sl-cup-title b").text == "1 turno in tutto"
    teacher.click("Avvia il turno 1")
    check(teacher, fante, asso)
    assert teacher.page.select_one(".sl-cup-title b").text == "Turno 1 di 1"
    assert teacher.page.select_one("[data-key=round] h2").text == "Turno 1"
    follow(fante, "a[href*='class/table']")
    follow(school.teacher("tables"), "a[href*='/tables/']")
    assert "Partite in corso Tavolo 1 Smazzata 1" in school.teacher("tables").text
    teacher.click("Altri risultati per il tavolo 1")
    check(teacher)
    type_result(teacher, "11", "4")
    asso.go("class/tournament")
    check(teacher, asso)
    follow(teacher, "a[href$='/board']")


def test_a_pupil_without_a_partner_is_told_who_deals(school):
    pupils = [pupil(school, name, "class/tournament") for name in ("Fante", "Asso")]
    teacher = school.teacher("tournament/new")
    submit(teacher, teacher.page.form, cards="real")
    teacher.click("Avvia il turno 1")
    check(teacher, *pupils)
    assert sorted("Le prime carte le dai tu." in each.text for each in pupils) == [False, True]


def test_a_pupil_who_has_signed_out_is_offered_no_empty_menu(school):
    fante = pupil(school, "Fante", "profiles")
    assert fante.page.select(".sl-more")
    fante.click("Esci")
    check(fante)
    assert not fante.page.select(".sl-more")
