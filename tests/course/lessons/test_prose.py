"""A teacher's own text: shown as JupyterLab shows it, in their words, and able to do nothing else."""

import base64
import json

import pytest

from scopa_learn import paths
from scopa_learn.classroom.tasks.task import Task, assign, assigned
from scopa_learn.course.lessons import pictures
from scopa_learn.course.lessons.lesson import course, introduction
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.lessons.translation import translated_notebook
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import set_language
from tests.course.notebooks import pick, save_lesson

PNG = b"\x89PNG\r\n\x1a\n and the rest"
PNG_64 = base64.b64encode(PNG).decode()


@pytest.fixture
def folder(tmp_path):
    return paths.lessons_dir(tmp_path)


@pytest.fixture
def shown(open_app, folder):
    def shown(text, **options):
        save_lesson(folder / "mine.ipynb", f"# Mine\n\n{text}", **options)
        return open_app("learn/own-mine").page.select_one(".sl-prose")

    return shown


@pytest.mark.parametrize(
    ("text", "selector", "words"),
    [
        ("| Card | Worth |\n|---|--:|\n| 7 | **21** |", "table td[style*=right] strong", "21"),
        ("~~eleven~~", "s", "eleven"),
        ("- [x] deal\n- [ ] play", "li:has(input[type=checkbox][checked][disabled])", "deal"),
        ("x<sup>2</sup>", "sup", "2"),
        ('<span style="color: red">hot</span>', "span[style*=red]", "hot"),
        ('<div class="alert alert-info">Note</div>', "div.alert-info", "Note"),
        ("<details><summary>Why</summary>So</details>", "details summary", "Why"),
        (
            "See https://example.org/a.",
            'a[href="https://example.org/a"][target=_blank]',
            "https://example.org/a",
        ),
        ("[More](#learn/capturing)", 'a[href="#learn/capturing"]:not([target])', "More"),
        (r"$\frac{4}{40}$", "p > math > mrow > mfrac", "440"),
        ("$$\na_1 * b_2\n$$", "math[display=block] msub", "a1"),
        (r"$\frac{$", "code", r"\frac{"),
        ("It costs $5 or $6, in bot.py", "p:not(:has(*))", "It costs $5 or $6, in bot.py"),
        ("one  \ntwo", "p:has(br)", "one\ntwo"),
        ("# Part two", "h2", "Part two"),
        ("![Board](https://example.org/a.png)", "a", "Picture on the web: Board"),
    ],
)
def test_markdown_is_shown_as_in_jupyterlab(shown, text, selector, words):
    assert shown(text).select_one(selector).text.strip() == words


def test_pictures_are_shown_whether_pasted_or_beside_the_notebook(shown, folder):
    (folder / "my pictures").mkdir(parents=True)
    for path in (folder / "my pictures" / "è.PNG", folder.parent / "board.png"):
        path.write_bytes(PNG)
    prose = shown(
        '![A "7"](attachment:a%20b.png) ![](<my pictures/è.PNG>) <img src="../board.png" width="40">'
        f" ![](data:image/png;base64,{PNG_64})",
        attachments={"a b.png": {"image/png": [PNG_64[:8] + "\n", PNG_64[8:]]}},
    )
    assert [image["src"] for image in prose("img")] == [f"data:image/png;base64,{PNG_64}"] * 4
    assert (prose.img["alt"], prose("img")[2]["width"]) == ('A "7"', "40")


@pytest.mark.parametrize(
    "address",
    ["attachment:gone.png", "attachment:page", "gone.png", "mine.ipynb", "../../outside.png", "%00.png"],
)
def test_what_is_no_picture_of_the_lesson_is_named_in_its_place(shown, tmp_path, address):
    (tmp_path / "outside.png").write_bytes(PNG)
    prose = shown(f"![]({address})", attachments={"page": {"text/html": PNG_64}})
    assert prose.img is None
    assert "was not found" in prose.text


def test_a_step_shows_no_more_pictures_than_the_limit(shown, folder, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_MEGABYTES", 1)
    folder.mkdir(parents=True)
    (folder / "a.png").write_bytes(bytes(600_000))
    prose = shown("![](a.png) ![](a.png)")
    assert (len(prose("img")), "too large" in prose.text) == (1, True)


def test_a_large_picture_is_not_sent_again_at_each_tap(open_app, folder):
    save_lesson(folder / "mine.ipynb", "![](a.png)")
    (folder / "a.png").write_bytes(bytes(300_000))
    you, sent = open_app("learn/own-mine"), []
    assert len(you.screen.pictures[0]) > 400_000
    you.screen.observe(sent.append, "pictures")
    you.tap("2c")
    assert (sent, len(you.frames[-1]) < 50_000) == ([], True)


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script><style>p {display: none}</style><iframe src='#play'></iframe>",
        '<b data-click="hint" id="sl-sprite" role="status" class="sl-button" onclick="x()">b</b>',
        '<form data-submit="check"><button data-print>b</button></form>',
        '<b style="position: fixed; inset: 0; background: url(x)">b</b>',
        '[b](javascript:alert(1)) <a href="data:text/html,x">b</a> [b](other.ipynb) <a href="/teacher">b</a>',
        '</div></div></div><b data-click="hint">b',
        r"$\href{javascript:alert(1)}{b} \text{<b data-click=hint>}$",
        '<svg onload="x()"><use href="#sl-back"/></svg><img src=x onerror="x()">',
    ],
)
def test_a_lessons_text_can_only_be_read(shown, text):
    prose = shown(f"{text}\n\nThe end")
    assert prose.text.strip().endswith("The end")
    assert {tag.name for tag in prose()} <= {"p", "b", "a", "span", "math", "mrow", "mi", "mtext", "code"}
    assert {name for tag in prose() for name, value in tag.attrs.items() if value} <= {
        "rel",
        "class",
        "display",
    }
    assert {name for tag in prose() for name in tag.get("class", ())} <= {"sl-missing"}


@pytest.mark.parametrize("tag", ["table", "img src=x", "a href=x", "h1"])
def test_a_tag_within_an_attribute_stays_text(shown, tag):
    title = f"<{tag} data-click=hint >"
    assert [(each.name, each.attrs) for each in shown(f'<b title="{title}">b</b>').p()] == [
        ("b", {"title": title})
    ]


def test_no_shipped_lesson_repeats_its_title_over_the_first_step():
    for code in ("en", "it"):
        set_language(code)
        for lesson in (*course(), *introduction()):
            first = lesson.parts[0].prose
            assert (
                Passage(first, lesson.title).__html__().count("<h2")
                == Passage(first).__html__().count("<h2") - 1
            )


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_copy_of_any_shipped_lesson_takes_its_authors_heading(folder, code):
    folder.mkdir(parents=True)
    for lesson in (*course()[::6], *introduction()):
        saved = translated_notebook(lesson.path, code) if code == "it" else lesson.path.read_text("utf-8")
        content = json.loads(saved)
        content["cells"][0]["source"] = "# Friday\n\nFor 3B."
        (folder / lesson.path.name).write_text(json.dumps(content))
    assert {(own.read().title, own.read().summary) for own in own_notebooks(folder)} == {
        ("Friday", "For 3B.")
    }


def test_a_title_given_in_the_metadata_is_kept(folder):
    path = save_lesson(folder / "mine.ipynb", "# Part one")
    about = {"metadata": {"scopa_learn": {"id": "capturing", "title": "Friday"}}}
    path.write_text(json.dumps(json.loads(path.read_text()) | about))
    assert own_notebooks(folder)[0].read().title == "Friday"


def test_an_authors_words_are_never_put_through_our_translations(open_app, folder, store, school):
    word = "'Co' + 'ins'"  # as any text that a cell works out
    question = f"Question(rows={{{word}: '7d'}}, ask={word}, answer={word}, wrong={{'Cups': {word}}})"
    save_lesson(folder / "mine.ipynb", "# Coins\n\nCoins", question, pick("Coins", praise="Coins\nCups"))
    store.save_setting("language", "it")
    you = open_app("learn")
    assert you.page.select_one('[href="#learn/own-mine"]').text.split() == ["1.", "Coins", "Coins"]
    you.go("learn/own-mine")
    you.click("Cups")
    assert (you.status, you.screen.frame["title"]) == ("Coins", "Coins · Scopa Learn")
    assert "Denari" not in you.frames[-1]
    you.click("Coins", "Continua")
    you.tap("7d")
    assert you.status == "Coins\nCups"
    assign(store, school.group.id, Task.lesson("own-mine"), folder)
    tasks = assigned(store, school.group.id, folder)
    (folder / "mine.ipynb").unlink()
    tasks += assigned(store, school.group.id, folder)
    assert [str(title_of(task)) for task in tasks] == ["Coins", "Coins"]
