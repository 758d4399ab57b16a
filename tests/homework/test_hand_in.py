"""A hand-in's code, on its way through chats and mail."""

import textwrap
from base64 import b32decode
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from scopa_learn.game import ScopaError
from scopa_learn.homework import hand_in
from scopa_learn.homework.hand_in import BrokenHandIn, HandIn, find_hand_ins, read_hand_in

KEY, AT = "0123456789abcdef0123", datetime(2026, 3, 3, 17, 5, tzinfo=UTC)
ANNA = HandIn.of(KEY, "Anna D'Amicò", AT, {"1": ["hint", "7d:2s+5b", "done"], "2": ["answer 1"]})
LI = HandIn.of(KEY, "李 明", AT, {"1": ["solution", "done"]})


@pytest.mark.parametrize(
    "send",
    [
        lambda code: f"[3/3/26, 17:06] Anna: here it is!{code}Thanks 12",
        lambda code: textwrap.fill(code, 5, initial_indent="> > ", subsequent_indent="> > "),
        lambda code: "=\r\n".join(textwrap.wrap(code, 76)),
        lambda code: "\u200b".join(code),
        lambda code: f"*{code}* `{code}`",
        lambda code: f"<https://example.org/#hand-in/{code.lower()}>.",
    ],
    ids=["chat", "quoted", "mail", "invisible", "twice", "small"],
)
def test_codes_are_found_however_they_were_sent(send):
    assert find_hand_ins(f"{send(ANNA.text)}\n{send(LI.text)}") == [ANNA, LI]


def test_a_code_of_the_first_version_is_still_read():
    code = (
        "SCOPAHW1GAYTEMZUGU3DOOBZMFRGGZDFMYYDCMRTADTJ3DRA42MI4AEQ5KA24PD3PVNYWNRUG43TENJV"
        "G42TBUFJQYECCWIEKFNBWCYANR6UU4I9END"
    )
    assert read_hand_in(code) == LI


def test_a_code_that_is_cut_anywhere_is_never_taken_for_whole_nor_for_anothers():
    names = []
    for length in range(len("SCOPAHW1"), len(ANNA.text)):
        broken, following = find_hand_ins(f"{ANNA.text[:length]}\nOK\n{LI.text}")
        assert (str(broken.problem), following) == ("It was cut short.", LI)
        names.append((broken.key, broken.name))
    assert set(names[:60]) == {("", "")}
    assert set(names[72:]) == {(KEY, ANNA.name)}


def test_a_changed_letter_is_noticed():
    code = ANNA.text
    for place in range(len("SCOPAHW1"), len(code) - len("9END") - 1):  # the last has bits to spare
        changed = read_hand_in(code[:place] + ("B" if code[place] == "A" else "A") + code[place + 1 :])
        assert str(changed.problem) == "It was changed or damaged on its way."
        assert changed.name in ("", ANNA.name)


def test_a_link_holds_no_name_but_answers_to_it():
    code = ANNA.nameless.text
    letters = code.removeprefix("SCOPAHW1").removesuffix("9END")
    assert b"Anna" not in b32decode(letters + "A" * (-len(letters) % 8))
    read = read_hand_in(code)
    assert (read.name, read.goes) == ("", ANNA.goes)
    assert [read.is_from(name) for name in ("DAMICO, Anna", "Anna", "Luca D'Amico")] == [True, False, False]
    assert HandIn.of("f" * 20, ANNA.name, AT, {}).mark != ANNA.mark


def test_a_newer_code_says_so():
    (found,) = find_hand_ins(ANNA.text.replace("SCOPAHW1", "SCOPAHW2"))
    assert "newer version" in str(found.problem)


@pytest.mark.parametrize("goes", [[], {"1": "hint"}, {"1": [1]}, {"1": ["hint"] * 201}, {"1": ["x" * 10**6]}])
def test_what_no_pupils_device_writes_is_refused(goes, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(hand_in, "_MOST_UNPACKED", 10**7)
        code = replace(ANNA, goes=goes).text
    broken = read_hand_in(code)
    assert (type(broken), broken.name) == (BrokenHandIn, ANNA.name)


def test_each_limit_is_named():
    with pytest.raises(ScopaError, match="2000000 characters"):
        find_hand_ins("x" * (hand_in.MOST_PASTED + 1))
    with pytest.raises(ScopaError, match="500 hand-ins"):
        find_hand_ins(" ".join(f"SCOPAHW1{'A' * length}" for length in range(501)))
    with pytest.raises(ScopaError, match="too many tries"):
        assert replace(ANNA, goes={"1": [Random(1).randbytes(10_000).hex()]}).text
    (long,) = find_hand_ins(ANNA.text[:-4] + "A" * 20_000)
    assert (long.name, str(long.problem)) == (ANNA.name, "It is longer than 12000 characters.")
