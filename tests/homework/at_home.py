"""A pupil with a homework link."""

from scopa_learn.homework.hand_in import find_hand_ins
from scopa_learn.homework.link import Homework, write_link
from scopa_learn.store.assignments import Assignment, TaskKind
from tests.classroom.tasks.homework import PACK

KEY = "0123456789abcdef0123"
TWO_PUZZLES = PACK + '[[puzzle]]\nhand = "6d 2c 9b"\ntable = "2s 4b"\ngoal = "sweep"\n'


def pack_route(text=TWO_PUZZLES, key=KEY, title="Mine", due=None):
    task = Assignment(TaskKind.PACK, "", 0, text.count("[[puzzle]]"), title, due=due)
    return f"homework/{write_link(Homework(key, task, text))}"


def follow(you, name):
    link = next(link for link in you.page.main("a") if name in link.get_text())
    you.go(link["href"].removeprefix("#"))


def sign(you, name):
    you.fill("submit", **{"long-name": name})


def handed_in(you):
    (hand_in,) = find_hand_ins(you.page.textarea.get_text())
    return hand_in
