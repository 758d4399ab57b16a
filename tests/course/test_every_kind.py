"""Every kind of step and of drill follows a switch of language and outlives a reload, at every stage."""

import re
from html import unescape
from itertools import repeat
from random import Random

import pytest

from scopa_learn import course
from scopa_learn.course import Number, Pick, Question, ScorePile
from scopa_learn.course.drills.catalogue import DRILL_OF, KINDS
from scopa_learn.course.drills.drill import Drill
from scopa_learn.course.drills.watch import Watch
from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.step import Step
from scopa_learn.i18n import language, set_language
from tests.course.units.steps import PLACES
from tests.italian import english_in

STEPS = {
    name: PLACES[name]
    for name in (
        "the-cards/suits",
        "the-cards/find-aces",
        "sevens/openings",
        "the-cards/count-pips",
        "two-races/still-open",
        "primiera/add-up",
        "capturing/choose",
        "french-deck/two-turns",
        "matches/match-point",
        "cards-and-coins/three-points",
        "primiera/whole-pile",
        "primiera-by-sevens/level",
        "scoring-a-round/two-piles",
        "scoring-a-round/on-your-own",
        "french-deck/primiera",
    )
} | {"a puzzle": (introduction()[1], 0)}


def press(you, *parts, **fields):
    action = ":".join(map(str, parts))
    assert f'="{action}"' in you.screen.frame["html"], f"{action} is not on offer"
    you.deliver(you.message(action=action, fields=fields))


def act(you, step):
    """Do the next thing in a step: first ask for a hint, then go wrong once, then answer rightly."""
    goes_wrong = len(step.saved()) == 1
    match step:
        case Watch(is_asking=False):
            press(you, "next_move")
        case Watch(question=part) | ScorePile(entry=part):
            act(you, part)
        case _ if not step.saved():
            press(you, "hint")
        case Pick():
            cards = step.choices.without(step.answer) if goes_wrong else step.answer.without(step.found)
            tap = "tap_hand" if step.table and min(cards) in step.table.view.hand else "tap_table"
            press(you, "pick" if step.cards or step.rows else tap, min(cards))
        case Question():
            press(you, "choose", step.choices.index(next(iter(step.wrong)) if goes_wrong else step.answer))
        case Number():
            press(you, "check", number=str(round(step.answer) + 50 * goes_wrong))
        case BoardStep() if step.board.failed:
            press(you, "try_again")
        case BoardStep():
            exercise = step.board.exercise
            legal = set(exercise.round.legal_moves())
            wrong = legal.difference(exercise.answers)
            move = min(wrong if goes_wrong and wrong else exercise.answers or legal)  # or it is lost already
            press(you, "tap_hand", move.card)
            for card in move.taken:
                press(you, "tap_table", card)
            if not move.taken:
                press(you, "tap_hand", move.card)
        case _:
            pytest.fail(f"Teach this test to answer a {type(step).__name__}")


class Learning:
    """One step or exercise, which a new profile opens each time that it is worked through."""

    def __init__(self, you, store, route, place):
        self.you, self._store, self._route, self._place = you, store, route, place
        self.is_lesson = place is not None

    @property
    def step(self):
        page = self.you.screen.shell.page
        return page.step if self.is_lesson else page.exercise.step

    def stages(self, code):
        """Work through it, and pause before each action and after the last."""
        profile = self._store.profiles.add(f"Learner {len(self._store.profiles.all())}")
        self._store.of(profile.id).save_setting("language", code)
        self.you.screen.shell.learner_id = profile.id
        self.reload()
        if self.is_lesson:
            press(self.you, "go_to", self._place)
        yield
        while not self.step.done:
            act(self.you, self.step)
            yield

    def reload(self):
        """A page takes nothing from the one before it, so this is as good as a new kernel."""
        self.you.go(self._route)

    def read_in(self, other):
        """By language, what the page says now and after a switch to the `other` one."""
        own, before = language(), self.read()
        set_language(other)
        self.you.screen.redraw()
        switched = self.read()
        set_language(own)
        return {own: before, other: switched}

    def read(self):
        """The words and labels below the header. Parsing hundreds of frames would be slow."""
        html = self.you.screen.frame["html"].partition("<main")[2].partition(">")[2]
        labelled = re.sub(r'<[^>]*? aria-label="([^"]*)"[^>]*>', r" \1 ", html)
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", labelled)).split())


@pytest.fixture(params=[*STEPS, *KINDS])
def learning(request, open_app, store, monkeypatch):
    you = open_app("settings")
    if request.param in STEPS:
        lesson, place = STEPS[request.param]
        return Learning(you, store, f"learn/{lesson.id}", place)
    kind = KINDS[request.param]
    item = kind.generate(kind.levels[0], Random(1))
    monkeypatch.setattr(Drill, "search", lambda *_arguments: repeat(item))
    return Learning(you, store, f"drills/{DRILL_OF[kind.id].id}", None)


def test_every_kind_of_step_is_tried_here():
    exported = (getattr(course, name) for name in course.__all__)
    kinds = {each for each in exported if isinstance(each, type) and issubclass(each, Step)}
    assert {type(run_to(*place)) for place in STEPS.values()} == kinds


def test_a_switch_either_way_gives_the_page_that_the_other_language_would_have_had(learning):
    begun_in_english = [learning.read_in("it") for _stage in learning.stages("en")]
    begun_in_italian = [learning.read_in("en") for _stage in learning.stages("it")]
    assert begun_in_english == begun_in_italian
    assert english_in(" ".join(stage["it"] for stage in begun_in_english)) == []


def test_a_reload_changes_nothing_and_neither_repeats_nor_forgives_a_slip(learning, monkeypatch):
    noted = []
    monkeypatch.setattr(ReviewSchedule, "note", lambda _schedule, _item, slipped: noted.append(slipped))
    for _stage in learning.stages("en"):
        step, words = learning.step, learning.read()
        if step.done and step.saved() and learning.is_lesson:
            break  # a solved step gives way to the next
        learning.reload()
        assert learning.step is not step
        assert (learning.read(), learning.step.slips) == (words, step.slips)
    assert noted == [True] * step.comes_back
