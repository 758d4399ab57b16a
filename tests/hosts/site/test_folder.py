import errno
import json
from hashlib import sha256
from pathlib import Path

import pytest

from scopa_learn.hosts.site.build.folder import RECORD, require_usable, write_site
from scopa_learn.hosts.site.build.tools import BuildError


def write(folder, version):
    files = {"app.zip": version.encode(), "deep/er/page.js": b"js"}
    write_site(folder, version, files, {"index.html": version.encode(), ".nojekyll": b""})


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def site(version):
    return {
        f"{version}/app.zip": version,
        f"{version}/deep/er/page.js": "js",
        "index.html": version,
        ".nojekyll": "",
    }


def add(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_new_site_takes_the_place_of_the_earlier_one(tmp_path):
    folder = tmp_path / "not yet/there"
    for version in ("one", "one", "two"):
        write(folder, version)
        assert held(folder) == site(version)
    assert not (folder / "one").exists()


def test_files_that_were_added_or_edited_outlast_a_rebuild(tmp_path):
    add(tmp_path, {".git/HEAD": "main", ".nojekyll": ""})
    write(tmp_path, "one")
    theirs = {"CNAME": "mine", "one/deep/notes.txt": "mine", "one/app.zip": "edited", ".git/HEAD": "main"}
    add(tmp_path, theirs)
    write(tmp_path, "two")
    assert held(tmp_path) == site("two") | theirs


@pytest.mark.parametrize("name", ["index.html", "two/app.zip"])
def test_nothing_changes_if_a_users_file_is_in_the_way(tmp_path, name):
    write(tmp_path, "one")
    add(tmp_path, {name: "mine"})
    with pytest.raises(BuildError, match=f"{Path(name).name} is not as a build left it"):
        write(tmp_path, "two")
    assert held(tmp_path) == site("one") | {name: "mine"}


def test_an_edited_page_is_refused_before_anything_is_built(tmp_path):
    write(tmp_path, "one")
    add(tmp_path, {"index.html": "mine"})
    with pytest.raises(BuildError, match=r"index\.html is not as a build left it"):
        require_usable(tmp_path)
    (tmp_path / "index.html").unlink()
    write(tmp_path, "two")
    assert held(tmp_path) == site("two")


@pytest.mark.parametrize("record", [None, "", "{}", "[1]", '[["a"]]'])
def test_a_folder_of_other_things_is_refused(tmp_path, record):
    add(tmp_path, {"thesis.txt": "mine"} | ({} if record is None else {RECORD: record}))
    with pytest.raises(BuildError, match="holds other files"):
        write(tmp_path, "one")
    assert held(tmp_path) == {"thesis.txt": "mine"}


def test_a_file_is_no_folder(tmp_path):
    add(tmp_path, {"site": "mine"})
    with pytest.raises(BuildError, match="is a file"):
        write(tmp_path / "site", "one")
    with pytest.raises(BuildError, match="Cannot write to"):
        write(tmp_path / "site/within", "one")


def test_a_record_cannot_have_a_file_elsewhere_removed(tmp_path):
    add(tmp_path, {"outside.txt": "mine"})
    write(folder := tmp_path / "site", "one")
    entries = [*json.loads((folder / RECORD).read_text()), ["../outside.txt", sha256(b"mine").hexdigest()]]
    add(folder, {RECORD: json.dumps(entries)})
    write(folder, "two")
    assert (tmp_path / "outside.txt").read_text() == "mine"


@pytest.mark.parametrize("room", range(6))
def test_a_full_disk_leaves_a_whole_site_and_the_next_build_clears_up(tmp_path, monkeypatch, room):
    write(tmp_path, "one")
    write_bytes, writes = Path.write_bytes, iter(range(room))

    def filling(path, data):
        if next(writes, None) is None:
            write_bytes(path, data[:1])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", filling)
        with pytest.raises(OSError, match="No space"):
            write(tmp_path, "two")
    assert held(tmp_path).items() >= site(held(tmp_path)["index.html"]).items()
    write(tmp_path, "three")
    assert held(tmp_path) == site("three")
