"""What a built site holds, and what it must not."""

import gzip
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from bs4 import BeautifulSoup

from scopa_learn import paths
from scopa_learn.hosts.site.build.contents import Contents, files_in
from scopa_learn.hosts.site.build.libraries import LIBRARIES
from scopa_learn.hosts.site.build.package import add_package
from scopa_learn.widgets.assets import PACKAGE


def unpacked(files):
    for name, data in files.items():
        if data.startswith(b"PK\3\4"):
            with ZipFile(BytesIO(data)) as archive:
                yield from unpacked({f"{name}/{each}": archive.read(each) for each in archive.namelist()})
        elif data.startswith(b"\x1f\x8b"):
            yield from unpacked({name: gzip.decompress(data)})
        else:
            yield name, data


def test_no_path_of_the_publishers_computer_is_in_the_site(built_site):
    own = [str(path) for path in (PACKAGE, built_site.parent, paths.cache_dir(), Path(sys.prefix, "lib"))]
    files = dict(unpacked(files_in(built_site)))
    assert any(b"Take the settebello." in data for data in files.values())
    assert [(name, path) for name, data in files.items() for path in own if path.encode() in data] == []


def test_other_work_among_the_notebooks_is_not_published(tmp_path, monkeypatch):
    wanted = ["1-first/01-cards.ipynb", "1-first/01-cards.it.po", "puzzles/01-easy.ipynb"]
    for name in (*wanted, "Untitled.ipynb", "1-first/marks.csv", "lessons/mine.ipynb"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(paths, "notebooks_dir", lambda: tmp_path)
    add_package(contents := Contents())
    names = [name.partition("/notebooks/")[2] for files in contents.bundles.values() for name in files]
    assert sorted(filter(None, names)) == wanted


def test_the_first_paint_heads_a_teachers_lessons_as_the_app_will(built_site):
    page = (built_site / "index.html").read_text("utf-8")
    assert ("More lessons" in page, "Your own lessons" in page) == (True, False)


def test_everything_in_the_site_has_its_licence_there(built_site):
    [page] = built_site.glob("*/licences.html")
    sections = BeautifulSoup(page.read_bytes(), "html.parser").select("details")
    texts = {section.summary.text.split()[0]: section.pre.text for section in sections}
    libraries = {pin.partition("==")[0] for pins in LIBRARIES.values() for pin in pins}
    assert texts.keys() >= libraries
    assert [name for name, text in texts.items() if len(text) < 200] == []
    assert (PACKAGE.parent / "LICENSE").read_text("utf-8") in texts["Scopa"]
    assert [name for name, text in texts.items() if "<year>" in text and name not in libraries] == []
    assert "Mozilla Public License Version 2.0" in texts["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["CPython"]
