import base64
import json

import pytest

from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.hosts.site.build.bundles import unpacked
from scopa_learn.hosts.site.build.own_lessons import lesson_files, try_lessons
from scopa_learn.hosts.site.build.tools import BuildError
from scopa_learn.i18n import set_language
from scopa_learn.paths import PUBLISHED_LESSONS

IMPORT = "from scopa_learn.course import *\n"
STEP = IMPORT + 'Scenario(hand="7c 9c 2b", table="7d 4c", goal=takes("7d"), ask="Take it.")'


def save(path, prose="# Sevens", code=STEP, **more):
    cells = [
        {"id": "prose", "cell_type": "markdown", "source": prose, **more},
        {"cell_type": "raw", "source": "PRIVATE"},
        {"cell_type": "code", "source": code, "outputs": [{"text": "PRIVATE"}], "metadata": {"a": "PRIVATE"}},
    ]
    metadata = {"kernelspec": {"name": "PRIVATE"}, "scopa_learn": {"minutes": 7, "notes": "PRIVATE"}}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells, "metadata": metadata}), "utf-8")


def published(*folders):
    return lesson_files(folders, lambda _news: None)


def shown(lesson):
    prose = Passage(lesson.parts[0].prose).__html__()
    return lesson.id, str(lesson.title), lesson.minutes, [part.version for part in lesson.parts], prose


def test_a_lesson_is_published_with_what_it_shows_and_nothing_else(tmp_path):
    folder = tmp_path / "notebooks/lessons"
    prose = '# Sevens\n\n![](attachment:a.png) ![](pictures/a%20b.png) <img src="../../up.gif">'
    pasted = {name: {"image/png": base64.b64encode(name.encode()).decode()} for name in ("a.png", "PRIVATE")}
    save(folder / "3B/Più facile.ipynb", prose, attachments=pasted)
    catalog = (
        '# PRIVATE\nmsgid ""\nmsgstr "Last-Translator: PRIVATE"\n\n'
        f'msgctxt "prose"\nmsgid {json.dumps(prose)}\nmsgstr "Più è perché, così: ![](it.png)"\n\n'
        'msgctxt "deleted"\nmsgid "PRIVATE"\nmsgstr "PRIVATE"\n'
    )
    (folder / "3B/Più facile.it.po").write_text(catalog, "utf-16")
    (folder / "3B/pictures").mkdir()
    for name in ("3B/pictures/a b.png", "3B/it.png", "../up.gif"):
        (folder / name).write_text(name)
    for name in ("marks.csv", "3B/pictures/class.png", "3B/.draft.ipynb"):
        (folder / name).write_text("PRIVATE")

    said = []
    files = lesson_files([folder], said.append)
    names = {"3B/Più facile.ipynb", "3B/Più facile.it.po", "3B/it.png", "3B/pictures/a b.png"}
    assert set(files) == {"scopa_learn/notebooks/up.gif", *(PUBLISHED_LESSONS + name for name in names)}
    assert [name for name, data in files.items() if b"PRIVATE" in data] == []
    assert "Più è perché" in files[f"{PUBLISHED_LESSONS}3B/Più facile.it.po"].decode()

    for name, data in files.items():
        (tmp_path / "device" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "device" / name).write_bytes(data)
    [before], [after] = own_notebooks(folder), own_notebooks(tmp_path / "device" / PUBLISHED_LESSONS)
    assert said == [f"Lesson “Sevens”: #learn/{after.id}"]
    for language, pictures in (("en", 3), ("it", 1)):
        set_language(language)
        assert shown(after.read()) == shown(before.read())
        assert shown(after.read())[-1].count("<img") == pictures


@pytest.mark.parametrize(
    ("prose", "code", "cause"),
    [
        ("", "1 / 0", "Cell 3 failed: division by zero"),
        ("", "x = 1", "It has no steps yet"),
        ("![](gone.png)", STEP, "“gone.png” was not found"),
        ("![](../outside.png)", STEP, "“../outside.png” was not found"),
        ("![](marks.csv)", STEP, "“marks.csv” was not found"),
        ("![](FOLDER/here.png)", STEP, "Put the picture .* in the lesson's folder"),
    ],
)
def test_a_faulty_lesson_is_named_with_its_cause(tmp_path, prose, code, cause):
    folder = tmp_path / "mine"
    save(folder / "sevens.ipynb", prose.replace("FOLDER", folder.as_posix()), code)
    for name in ("../outside.png", "here.png", "marks.csv"):
        (folder / name).touch()
    with pytest.raises(BuildError, match=rf"sevens\.ipynb cannot be published\. .*{cause}"):
        published(folder)


def test_a_damaged_translation_is_named_with_its_line(tmp_path):
    save(tmp_path / "sevens.ipynb")
    (tmp_path / "sevens.it.po").write_text('msgctxt "prose"\nmsgid "# Sevens"\nmsgtsr "# Sette"\n', "utf-8")
    with pytest.raises(BuildError, match=r"sevens\.it\.po is damaged: .*line 3"):
        published(tmp_path)


def test_a_lesson_that_needs_this_computer_is_refused(tmp_path, built_site):
    (tmp_path / "hand.txt").write_text("7d")
    save(tmp_path / "imports.ipynb", code=f"import numpy\n{STEP}")
    save(tmp_path / "reads.ipynb", code=f"open({str(tmp_path / 'hand.txt')!r}).close()\n{STEP}")
    [bundle] = built_site.glob("*/app.bin")
    with pytest.raises(BuildError) as refusal:
        try_lessons(unpacked(bundle.read_bytes()) | published(tmp_path), lambda _news: None)
    imports, reads, _limits = str(refusal.value).splitlines()
    assert ("imports.ipynb" in imports, "numpy" in imports) == (True, True)
    assert ("reads.ipynb" in reads, "hand.txt" in reads) == (True, True)


def test_a_folder_that_has_no_lessons_is_refused(tmp_path):
    with pytest.raises(BuildError, match="holds no notebooks"):
        published(tmp_path)
    with pytest.raises(BuildError, match="is not a folder"):
        published(tmp_path / "mistyped")


def test_folders_are_merged_unless_a_name_is_in_both(tmp_path):
    for name in ("a/one.ipynb", "b/two.ipynb", "c/one.ipynb"):
        save(tmp_path / name, name)
    assert set(published(tmp_path / "a", tmp_path / "b")) == {
        f"{PUBLISHED_LESSONS}one.ipynb",
        f"{PUBLISHED_LESSONS}two.ipynb",
    }
    with pytest.raises(BuildError, match=r"a file called one\.ipynb"):
        published(tmp_path / "a", tmp_path / "c")
