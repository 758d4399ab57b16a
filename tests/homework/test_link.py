import json
import zlib
from base64 import b32encode
from datetime import date
from struct import pack

import pytest

from scopa_learn.homework.envelope import seal
from scopa_learn.homework.items import items_of
from scopa_learn.homework.link import Homework, HomeworkError, NewerHomework, read_link, write_link
from scopa_learn.store.assignments import Assignment, TaskKind

KEY = "5c0fa1ea3b07" + "0badc0de"
LESSON = Homework(KEY, Assignment(TaskKind.LESSON, "capturing", 0, 8, "Capturing", due=date(2027, 1, 8)))
# Written with an Italian title. Links outlive the version that wrote them, so it is never edited.
FORMAT_1 = (
    "1ABFHCDZUFCFVMMSNGZEEWNCMJU2E4MRQG5EEUTCJGZEESVOSGHIFCSSOFQUCSLOKZRFQP4JMOSKAFCS"
    "SRNJRKDVPKDJFCMRSGAZNONJQ2Q23AUGSZEV43SORKFJIUBIA"
)


def forged(**changes):
    fields = {"key": KEY, "kind": 2, "subject": "", "level": 1, "size": 1, "title": "", "due": ""}
    return "1" + seal(list((fields | {"seed": None, "content": '["5173c568d8"]'} | changes).values()))


def test_a_link_of_format_1_opens_in_the_pupils_language():
    assert read_link(FORMAT_1) == read_link(write_link(LESSON)) == LESSON


def test_a_link_survives_what_chat_and_mail_do_to_it():
    code = write_link(LESSON)
    assert code.isascii()
    assert code.isalnum()
    wrapped = [
        code[:40] + between + code[40:] for between in ("%20", "%0D%0A%3E%20", "\u200b", "%C2%AD", "-")
    ]
    for changed in (code.lower(), code + ").", code + "?utm_source=chat", code + "Thanks", *wrapped):
        assert read_link(changed) == LESSON


def test_a_link_cut_anywhere_says_so():
    code = write_link(LESSON)
    for length in range(len(code)):
        with pytest.raises(HomeworkError, match="The end of this link is missing"):
            read_link(code[:length])


def test_a_changed_letter_is_noticed():
    code = write_link(LESSON)
    for place in range(len(code) - 1):  # the last letter has bits to spare
        with pytest.raises(HomeworkError):
            read_link(code[:place] + ("B" if code[place] == "A" else "A") + code[place + 1 :])


@pytest.mark.parametrize(
    "changes",
    [
        *({"key": "3B"}, {"kind": 4}, {"kind": -1}, {"level": 9}, {"size": 2}, {"title": "x" * 600}),
        *({"due": "soon"}, {"title": None}, {"content": "[" * 5000}, {"content": "[1]"}, {"more": 1}),
        *({"kind": 1}, {"kind": 1, "content": ""}, {"kind": 1, "content": "", "seed": 1, "size": 31}),
        *({"kind": 3}, {"kind": 0, "content": "import os"}, {"kind": 0, "size": 10**9}),
    ],
    ids=lambda changes: str(changes)[:40],
)
def test_data_that_no_teacher_gave_is_refused(changes):
    assert read_link(forged()).task.size == 1
    with pytest.raises(HomeworkError, match="cannot be read"):
        read_link(forged(**changes))


def test_a_link_that_unpacks_past_the_limit_is_refused():
    fields = [KEY, 0, "capturing", 0, 8, "", "", None, "x" * 2_000_000]
    packed = zlib.compress(json.dumps(fields).encode(), 9, -15)
    with pytest.raises(HomeworkError, match="cannot be read"):
        read_link("1" + b32encode(pack(">HI", len(packed), zlib.crc32(packed)) + packed).decode())


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (forged(kind=0, subject="own-x", content="[2]"), "newer Scopa Learn"),
        ("2ABCDEF", "newer version"),
        (forged(content='["ffffffffff"]'), "another version"),
        (forged(kind=1, subject="cards", content="", seed=1), "another version"),
        (forged(kind=1, subject="juggling", content="", seed=1), "another version"),
        (forged(kind=1, subject="cards", content='[["juggle", "", ""]]'), "another version"),
        (forged(kind=0, subject="own-sevens", title="Sevens", content=""), "not have the lesson “Sevens”"),
    ],
)
def test_what_the_site_lacks_is_named(code, words, tmp_path):
    with pytest.raises(NewerHomework, match=words):
        items_of(read_link(code), tmp_path)
