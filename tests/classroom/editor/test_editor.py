"""A teacher writes lessons through the editor's pages, and pupils get what was written."""

import json
from dataclasses import replace

import pytest

from scopa_learn import Move, Round, Rules, paths
from scopa_learn.course.written.model import ChoiceStep, MoveStep, Paragraph, WrittenLesson
from scopa_learn.course.written.shelf import LessonShelf
from scopa_learn.hosts.site.build.own_lessons import lesson_files
from scopa_learn.store.attempts import lesson_topic
from tests.classroom.questions.test_questions import code
from tests.classroom.tasks.homework import own_lesson

SWEEP = "7d 9c 2b", "3s 4b 2c 8s"  # the 7 of coins takes 3 + 4
QUESTION = ChoiceStep(ask="How many suits?", answer="4", wrong=(("3", "Count again."),))
_START = Round.deal(Rules(), 1)
MOVE = replace(MoveStep.of_line(_START, _START.legal_moves()[:1]), ask="Which card?")


@pytest.fixture
def shelf(school):
    return LessonShelf(paths.lessons_dir(school.folder), school.store)


def open_lesson(school, shelf, *steps):
    saved = shelf.create(WrittenLesson("Sevens", steps))
    return school.teacher(f"lessons/{saved.id}"), saved.id


def follow(tab, words):
    tab.go(next(link["href"][1:] for link in tab.page("a") if words in link.get_text()))


def send(tab, event, field, text):
    action = field.find_parent("form")[f"data-{event}"]
    tab.deliver(tab.message(action=action, fields={field["name"]: text}))


def box(tab, label):
    return next(each.textarea for each in tab.page("label") if each.textarea and each.span.text == label)


def write(tab, label, text):
    send(tab, "input", box(tab, label), text)


def read(tab, label):
    return box(tab, label).text.removeprefix("\n")


def reloaded(school, tab):
    return school.teacher(tab.screen.shell.route.split("/", 2)[2])


def deal(tab, hand, table):
    for cards in hand, table:
        tab.fill("submit", **{"long-cards": cards, "emptied": tab.page.select_one("[name=emptied]")["value"]})


def at_words(school, shelf, hand, table, line):
    tab, lesson_id = open_lesson(school, shelf)
    follow(tab, "Move to find")
    deal(tab, hand, table)
    tab.click("Next")
    for move in line.split():
        tab.play(Move.of(move))
    tab.click("Next")
    return tab, lesson_id


def verdict(tab):
    said = tab.page.select_one(".sl-posed .sl-status")
    return said["data-tone"], said.text


def test_a_pupil_is_told_the_words_that_were_kept_or_reworded_and_not_those_dropped(school, shelf):
    tab, lesson_id = at_words(school, shelf, "7d 9c 1b", "7s 4b 5c 10s", "7d:7s")
    kept = read(tab, "Lay down the Ace of clubs")
    assert kept
    assert "7 of coins" not in kept
    write(tab, "Your question", "Bring the <b>settebello</b> home.")
    capture = "Cavallo of cups takes the 4 of clubs and 5 of cups"
    tab.click(f"Drop the words: {capture}")
    assert not read(tab, capture)
    tab.click(f"Use the coach's words: {capture}")
    assert read(tab, capture)
    write(tab, capture, "Sevens first!")
    tab.click("Add to the lesson", "Assign to 3B")
    pupil = school.pupil("Anna", "class")
    follow(pupil, "Sevens")
    assert "Bring the <b>settebello</b> home." in pupil.text
    pupil.play(Move.of("1b"))
    assert kept in pupil.status
    follow(tab, "settebello")
    assert read(tab, capture) == "Sevens first!"
    before = shelf.get(lesson_id).lesson
    tab.click("Save the step")
    assert shelf.get(lesson_id).lesson == before
    follow(tab, "settebello")
    tab.click("Drop the words: Lay down the Ace of clubs", "Save the step")
    [step] = shelf.get(lesson_id).lesson.steps
    assert [each.text for each in step.turns[0].wrong] == ["Sevens first!"]


def test_the_coach_names_the_point_at_risk_and_praises_with_its_reason(school, shelf):
    tab, lesson_id = at_words(school, shelf, "7d 5c 2b", "3s 4b 5s 10c", "7d:3s+4b")
    write(tab, "Your question", "Which card?")
    tab.click("Add to the lesson")
    [step] = shelf.get(lesson_id).lesson.steps
    assert ["the settebello" in each.text for each in step.turns[0].wrong] == [True, True]
    assert "7 of coins" in step.praise
    follow(tab, "Which card?")
    tab.click("2. The answer", "Change the answer")
    tab.play(Move.of("2b"))
    tab.click("Next")
    assert not read(tab, "After the right answer")


def test_a_position_with_no_move_yet_asks_for_one_without_an_error(school):
    tab = school.teacher()
    tab.go("analysis")
    deal(tab, *SWEEP)
    tab.click("Best move")
    follow(tab, "Add to a lesson")
    send(tab, "submit", tab.page.select_one("[name=long-title]"), "Sevens")
    assert "Play the move that pupils should find." in tab.text
    assert not tab.page.select("[data-tone=error]")


def test_the_coach_warns_of_an_answer_that_passes_up_a_scopa(school, shelf):
    tab, _id = at_words(school, shelf, "7d 9c", "3s 4b", "9c")
    tone, text = verdict(tab)
    assert tone == "warning"
    assert "not the best" in text
    assert "Play the 7 of coins" in text
    assert "good move too" in read(tab, "7 of coins takes the 3 of swords and 4 of clubs")


def test_a_move_that_is_as_good_is_pointed_out_and_can_be_accepted(school, shelf):
    tab, lesson_id = at_words(school, shelf, "9c 9s", "4b 5c", "9c:4b+5c")
    twin = "Cavallo of swords takes the 4 of clubs and 5 of cups"
    assert verdict(tab) == ("warning", f"Another move is as good, and would be marked wrong: {twin}.")
    tab.click(f"Accept it too: {twin}")
    assert verdict(tab)[0] == "success"
    write(tab, "Your question", "Sweep.")
    tab.click("Add to the lesson")
    [turn] = shelf.get(lesson_id).lesson.steps[0].turns
    assert (list(map(str, turn.right)), turn.wrong) == (["9c:4b+5c", "9s:4b+5c"], ())


def test_a_line_from_the_analysis_page_is_judged_only_on_what_its_pupil_sees(school, shelf, coach):
    tab = school.teacher()
    tab.go("analysis")
    deal(tab, *SWEEP)
    tab.click("Best move")
    tab.play(Move.of("7d:3s+4b"))
    for _move in range(2):
        tab.play(tab.screen.shell.page.board.analysis.round.legal_moves()[0])
    follow(tab, "Add to a lesson")
    asked, usual = [], coach.advice
    coach.advice = lambda view: asked.append(view) or usual(view)
    send(tab, "submit", tab.page.select_one("[name=long-title]"), "Lines")
    write(tab, "Your question", "Play on.")
    tab.click("Add to the lesson")
    follow(tab, "Preview")
    step = tab.screen.shell.page.page.step
    assert asked == [step.judge.view(now) for now, _move in step.main_line()]
    assert len(asked) == 2


def test_one_move_sets_the_answer_and_playing_on_is_a_choice(school, shelf):
    tab, _id = open_lesson(school, shelf)
    follow(tab, "Move to find")
    deal(tab, *SWEEP)
    tab.click("Next")
    tab.play(Move.of("9c"))
    assert tab.status.startswith("The answer is set.")
    assert "Opponent" not in tab.text
    tab.click("Change the answer")
    tab.play(Move.of("7d:3s+4b"))
    tab = reloaded(school, tab)
    assert "Right answer: 7 of coins takes" in tab.text
    tab.click("Play a longer line")
    assert "Now you play as Opponent." in tab.text


def test_the_editors_cards_stay_off_the_real_table(school, shelf):
    tab, _id = open_lesson(school, shelf)
    follow(tab, "Move to find")
    deal(tab, *SWEEP)
    tab.go("analysis")
    assert not tab.screen.shell.page.dealing.setup.hand


def test_a_pick_with_no_right_card_says_to_tap_one(school, shelf):
    tab, _id = open_lesson(school, shelf)
    follow(tab, "Pick the cards")
    write(tab, "Your question", "Tap the coin.")
    tab.tap("3c 5d")
    tab.click("Add to the lesson")
    assert "tap the right ones" in tab.status
    assert tab.page.select(".sl-right-cards[data-reveal]")


def test_the_order_of_tapping_does_not_reach_the_pupil(school, shelf):
    steps = []
    for tapped in "7d 7c 3d 10c", "10c 3d 7c 7d":
        tab, lesson_id = open_lesson(school, shelf)
        follow(tab, "Pick the cards")
        write(tab, "Your question", "Tap every seven.")
        tab.tap(tapped)
        tab.click("Right answer: 7 of coins", "Right answer: 7 of cups", "Add to the lesson")
        steps += shelf.get(lesson_id).lesson.steps
    one, other = steps
    assert list(one.cards) == list(other.cards)
    assert set(one.cards[:2]) != set(one.answer)


def test_steps_are_numbered_as_pupils_see_them(school, shelf):
    tab, _id = open_lesson(school, shelf, Paragraph(text="First."), QUESTION, MOVE)
    labels = [each.text for each in tab.page.select(".sl-step-words small")]
    assert labels == ["Paragraph", "1. Question with choices", "2. Move to find"]
    tab.click("Move step 2 up")
    assert tab.status == "It is now step 1 of 2."


def test_cards_that_are_merely_gone_are_not_put_in_a_made_up_pile(school, shelf):
    tab, _id = open_lesson(school, shelf)
    follow(tab, "Move to find")
    deal(tab, *SWEEP)
    tab.click("Hands and piles", "Gone")
    tab.tap("7s 7c")
    tab.click("Next")
    assert "Move the cards under Gone to a pile" in tab.status


def test_every_other_kind_of_step_is_previewed_and_nothing_is_recorded(school, shelf):
    tab, lesson_id = open_lesson(school, shelf)
    follow(tab, "Paragraph")
    write(tab, "Your text", "Look *closely*.")
    tab.click("Add to the lesson")
    follow(tab, "Question with choices")
    write(tab, "The right answer", "Four")
    tab.click("Add to the lesson")
    assert tab.status == "Type the question."
    for label, text in ("Your question", "Suits?"), ("Wrong answer 1", "Two"), ("Wrong answer 2", "Six"):
        write(tab, label, text)
    tab.click("Add to the lesson")
    follow(tab, "Pick the cards")
    write(tab, "Your question", "Tap the coin.")
    tab.tap("3c 5d 2s 2s")
    tab.click("Right answer: 5 of coins", "Add to the lesson")
    follow(tab, "Puzzle from the library")
    tab.click("Any puzzle A little of every theme.\u203a", "Add to the lesson")
    follow(tab, "Preview")
    assert "Look *closely*." in tab.text
    tab.click("Six", "Four", "Continue")
    tab = reloaded(school, tab)
    assert "2 of swords" not in tab.buttons
    tab.tap("5d")
    tab.click("Continue")
    assert tab.screen.shell.page.page.step.puzzle.id == shelf.get(lesson_id).lesson.steps[-1].puzzle
    assert not any(school.store.course_progress().values())
    assert not school.store.attempts.first_goes(lesson_topic("preview"))


def test_steps_are_reordered_and_a_removed_one_returns_to_its_place(school, shelf):
    a, b, c = (Paragraph(text=text) for text in "abc")
    tab, lesson_id = open_lesson(school, shelf, a, b, c)
    tab.click("Move paragraph 3 up", "Remove paragraph 2")
    assert shelf.get(lesson_id).lesson.steps == (a, b)
    tab.click("Undo", "Remove paragraph 1")
    reloaded(school, tab).click("Put back: a")
    assert shelf.get(lesson_id).lesson.steps == (a, c, b)


def test_half_typed_work_outlives_a_reload_going_back_and_a_switch_of_language(school, shelf):
    tab, lesson_id = at_words(school, shelf, "7d 9c", "3s 4b", "7d:3s+4b")
    write(tab, "Your question", "Half a quest")
    assert "scopa" in (proposed := read(tab, "Lay down the Cavallo of cups"))
    tab = reloaded(school, tab)
    tab.go(f"teach/{school.group.id}/lessons/{lesson_id}")
    follow(tab, "Not saved yet")
    tab.screen.poll(lambda: tab.screen.shell.switch_language("it") or True)
    question, _praise, explanation, *_rest = (each.text.strip() for each in tab.page("textarea"))
    assert question == "Half a quest"
    assert explanation not in ("", proposed)


def test_two_tabs_add_up_and_neither_replaces_the_others_words_unawares(school, shelf):
    one, lesson_id = open_lesson(school, shelf, QUESTION, Paragraph(text="Bye"))
    outline = reloaded(school, one)
    follow(one, QUESTION.ask)
    two = reloaded(school, one)
    write(one, "Your question", "One?")
    write(two, "Your question", "Two?")
    assert [read(reloaded(school, tab), "Your question") for tab in (one, two)] == ["One?", "Two?"]
    one.click("Save the step")
    outline.click("Remove paragraph 1")
    two.click("Save the step")
    assert "changed in another tab" in two.status
    assert shelf.get(lesson_id).lesson.steps == (replace(QUESTION, ask="One?"),)
    two.click("Save the step")
    assert shelf.get(lesson_id).lesson.steps == (replace(QUESTION, ask="Two?"),)


def test_a_notebook_that_was_changed_by_hand_is_left_alone_and_the_typing_goes_to_a_copy(school, shelf):
    tab, lesson_id = open_lesson(school, shelf, QUESTION)
    follow(tab, QUESTION.ask)
    write(tab, "Your question", "Typed meanwhile")
    path = shelf.get(lesson_id).path
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["source"] = "# My own heading"
    path.write_text(by_hand := json.dumps(notebook), encoding="utf-8")
    tab.click("Save the step")
    assert "changed by hand" in tab.status
    tab = reloaded(school, tab)
    assert "changed by hand" in tab.text
    assert not tab.page("textarea")
    tab.click("Make a copy to edit")
    follow(tab, "Typed meanwhile")
    tab.click("Save the step")
    assert path.read_text("utf-8") == by_hand
    assert {saved.lesson.steps[0].ask for saved in shelf.all()} == {QUESTION.ask, "Typed meanwhile"}


def test_a_lesson_is_renamed_given_as_homework_deleted_and_put_back(school, shelf):
    tab, lesson_id = open_lesson(school, shelf, QUESTION)
    other = reloaded(school, tab)
    for each, title in (tab, "Suits"), (other, "Semi"):
        each.click("Rename")
        send(each, "submit", each.page.select_one("[name=long-title]"), title)
    assert "Another tab has renamed it “Suits”" in other.status
    other.click("Cancel", "Assign as homework")
    assert "pupils of 3B see it on their Class page now" in other.text
    [task] = school.store.assignments.of(school.group.id)
    assert other.screen.shell.route.endswith(f"/tasks/{task.id}")
    tab.click("Delete the lesson", "Delete the lesson")
    assert not shelf.get(lesson_id)
    tab.click("Put back: Suits")
    assert shelf.get(task.subject).lesson == WrittenLesson("Suits", (QUESTION,))


def test_a_pupil_reaches_none_of_it(school, shelf):
    lesson_id, pupil = shelf.create(WrittenLesson("Sevens", (MOVE,))).id, school.pupil("Anna")
    for rest in "", f"/{lesson_id}", f"/{lesson_id}/preview", f"/{lesson_id}/move/{MOVE.key}":
        pupil.go(f"teach/{school.group.id}/lessons{rest}")
        assert "This page is for the teacher" in pupil.text
        pupil.go(f"class/lessons{rest}")
        assert "There is no such page" in pupil.text
    pupil.go("analysis")
    deal(pupil, *SWEEP)
    assert "Save as a puzzle" in pupil.text
    assert "Add to a lesson" not in pupil.text


@pytest.mark.parametrize("rest", ["gone", "add/x/deal", "add/nonsense"])
def test_a_damaged_address_leads_to_the_list_with_the_cause(school, rest):
    tab = school.teacher(f"lessons/{rest}")
    assert (tab.page.h1.text, tab.tone) == ("Your lessons", "error")


def reaches(pupil, lesson_id):
    pupil.go("learn")
    is_on_map = bool(pupil.page.select(f"a[href='#learn/{lesson_id}']"))
    pupil.go(f"learn/{lesson_id}")
    assert (QUESTION.ask in pupil.text) == is_on_map
    return is_on_map


def test_a_lesson_reaches_only_the_pupils_that_it_is_given_to(school, shelf):
    tab, lesson_id = open_lesson(school, shelf, QUESTION)
    elsewhere = school.store.pupils.join_as(school.store.classes.create("4A").id, "Bruno")
    pupils, by_hand = [school.pupil("Anna"), school.pupil(elsewhere)], own_lesson(school, "Show('7d')")
    for button, said, reached in [
        ("Rename", "No pupil can see it yet.", [False, False]),
        ("Assign to 3B", "Assigned to 3B.", [True, False]),
        ("Show to all pupils", "All pupils can see it.", [True, True]),
        ("Show to all pupils", "Assigned to 3B.", [True, False]),
    ]:
        tab.click(button)
        assert said in tab.text
        assert [reaches(pupil, lesson_id) for pupil in pupils] == reached
    pupils[1].go("learn")
    assert pupils[1].page.select(f"a[href='#learn/{by_hand}']")


def test_a_site_gets_a_lesson_only_once_it_is_shown_to_all(school, shelf):
    saved, said = shelf.create(WrittenLesson("Sevens", (QUESTION,))), []
    assert not lesson_files([saved.path.parent], said.append)
    assert "“Sevens” is left out" in said[0]
    shelf.show_to_all(saved.id, True)
    assert lesson_files([saved.path.parent], said.append)


def test_the_lists_follow_another_tab_and_undo_none_of_its_work(school, shelf):
    one, lesson_id = open_lesson(school, shelf, QUESTION, Paragraph(text="Bye"))
    two, stale, listing = reloaded(school, one), reloaded(school, one), school.teacher("lessons")
    two.click("Rename")
    follow(one, QUESTION.ask)
    write(one, "Your question", "One?")
    two.tick()
    assert "Not saved yet" in two.text
    one.click("Save the step", "Rename")
    send(one, "submit", one.page.select_one("[name=long-title]"), "Suits")
    stale.click("Move paragraph 1 up")
    two.tick()
    listing.tick()
    assert [each.text for each in two.page.select(".sl-step-words b")] == ["Bye", "One?"]
    assert "Suits" in listing.text
    send(two, "submit", two.page.select_one("[name=long-title]"), "Semi")
    assert shelf.get(lesson_id).lesson.title == "Suits"
    one.click("Delete the lesson", "Delete the lesson")
    two.tick()
    assert "no longer here" in two.status


def test_emptying_the_bin_erases_only_what_was_asked_about(school, shelf):
    old, new = (shelf.create(WrittenLesson(title)) for title in ("Old", "New"))
    shelf.delete(old.id)
    tab = school.teacher("lessons")
    tab.click("Empty the bin", "Cancel", "Empty the bin")
    shelf.delete(new.id)
    tab.tick()
    tab.click("Delete for good")
    assert [saved.id for saved in shelf.deleted()] == [new.id]


def test_a_position_goes_to_the_class_that_the_teacher_came_from(school):
    def destination(tab):
        tab.go(f"analysis/{code()}")
        return tab.page.find("a", string="Add to a lesson")["href"].split("/")[1]

    one, two, second = school.teacher("tasks"), school.teacher(), school.store.classes.create("4A")
    two.go(f"teach/{second.id}/tasks")
    assert [destination(tab) for tab in (one, two, school.teacher())] == ["1", "2", "2"]
