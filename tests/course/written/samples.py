"""A lesson with a step of every kind, and text that tries to be more than text."""

import random
from dataclasses import replace

from scopa_learn.course.steps.step import read_moves
from scopa_learn.course.written.checks import checked
from scopa_learn.course.written.model import (
    ChoiceStep,
    MoveStep,
    Paragraph,
    PickStep,
    PuzzleStep,
    WrittenLesson,
    WrittenTurn,
    WrongMove,
)
from scopa_learn.game import Cards, Move, Rules
from scopa_learn.game.setup import Setup
from scopa_learn.puzzles import library

AWKWARD = [
    *("'", '"', '"""', "'''", "\\", "\\n", "\\N{", "\\u12", '");1/0#', "{", "}", "{0}", "{{7*7}}"),
    *("{% x %}", "%s", "\n", "\r", "\r\n", "\n\n", "\t", " ", "    ", "\0", "\x1b", "\x85", "\u2028"),
    *("\xa0", "\ufeff", "\uffff", "\ud800", "\udfff", "\u202e", "\u2066", "\u200f", "e", "\u0301", "è"),
    *("课", "🃏", "שלום", "7d", "word", "\n%time 1", "\n%%bash", "\n!ls", "?", "\n>>> ", "\n# ", "\n- "),
    *("\n+ ", "\n1. ", "\n2) ", "\n===", "\n---", "<script>1</script>", "<img src=x>", "<!--", "&amp;"),
    *("&#60;", "![a](https://a.example/a.png)", "[a]: b", "https://a.example", "//a.example"),
    *("www.a.example", "a@b.example", "mailto:a", "[a](#b)", "`", "```", "*a*", "_a_", "~~a~~", "$a$"),
    *("$$", "\\(a\\)", "\\begin{align}", "a|b\n-|-", "#", "../", "..\\", "/", "C:", "NUL"),
]


def awkward(chance: random.Random, most: int = 5) -> str:
    """A few of those, with a number so that it is neither empty nor like another."""
    pieces = [*chance.choices(AWKWARD, k=most), str(chance.randrange(10**6))]
    chance.shuffle(pieces)
    return "".join(pieces)[:80]


def position(hand, table, **more):
    return replace(Setup.empty(Rules()), hand=Cards.of(hand), table=Cards.of(table), **more)


def turn(right, reply="", wrong=()):
    return WrittenTurn(right=read_moves(right), reply=read_moves(reply), wrong=tuple(wrong))


INTRO = Paragraph(key="00000a", heading="Sevens", text="They win the primiera.\nMind them.")
MOVE = MoveStep(
    key="00000b",
    setup=position("7c 2b 9s", "7d 1s 4b 10c"),
    turns=(turn("7c:7d", wrong=[WrongMove(Move.of("2b"), "Now their 7 takes it.", read_moves("7s:7d"))]),),
    ask="Win the settebello.",
    hint="Match it.",
)
LINE = MoveStep(
    key="00000c",
    setup=position("3c 3b 9s", "8d 8c 8s 6b", rules=Rules.preset("scopa", napola=True)),
    turns=(turn("3c", "10s"), turn("3b:3c", wrong=[WrongMove(Move.of("9s:3c+6b"), "Use the twin.")])),
    ask="Lay down one 3, then win it back.",
)
CHOICE = ChoiceStep(
    key="00000d",
    ask="What is this card called?",
    cards=Cards.of("7d"),
    answer="Settebello",
    wrong=(("Re bello", "That is the Re of coins."), ("Scopa", "")),
)
PICK = PickStep(key="00000e", ask="Tap every 7.", cards=Cards.in_order("7c 6d 7d"), answer=Cards.of("7c 7d"))
PUZZLE = PuzzleStep(key="00000f", puzzle=library()[0].id)
RECAP = Paragraph(key="000010", text="Well done.")
SEVENS = checked(WrittenLesson("Sevens first", (INTRO, MOVE, LINE, CHOICE, PICK, PUZZLE, RECAP)))


def awkward_lesson(seed: int) -> WrittenLesson:
    """With awkward text wherever a teacher can type."""
    chance = random.Random(seed)

    def words(*names):
        return {name: awkward(chance) for name in names}

    usual = "ask", "hint", "praise"
    wrong = WrongMove(Move.of("2b"), awkward(chance), read_moves("7s:7d"))
    steps = (
        replace(INTRO, heading=awkward(chance), text="".join(awkward(chance) for _ in range(4))),
        replace(MOVE, turns=(turn("7c:7d", wrong=[wrong]),), **words(*usual)),
        replace(CHOICE, wrong=((awkward(chance), awkward(chance) * 3),), **words(*usual, "answer")),
        replace(PICK, **words(*usual, "otherwise")),
    )
    return WrittenLesson(awkward(chance), steps)
