"""What one build leaves for the next."""

import os
import shutil

from scopa_learn import paths
from scopa_learn.hosts.site.build.steps import build_site
from scopa_learn.hosts.site.build.tools import cached, cached_folder, prune_cache


def test_the_cache_keeps_only_what_was_used_lately(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path)
    for name in ("used", "unused"):
        cached(name, "key", lambda: b"first")
    modules = cached_folder("bytecode", "key", lambda folder: (folder / "unused").touch())
    for path in tmp_path.rglob("*"):
        os.utime(path, (0, 0))
    (modules / "used").touch()
    cached("used", "key", lambda: b"second")
    prune_cache()
    assert [path.name for path in modules.iterdir()] == ["used"]
    assert len(list(modules.parent.iterdir())) == 2
    assert [cached(name, "key", lambda: b"third") for name in ("used", "unused")] == [b"first", b"third"]


def test_a_rebuild_names_the_lessons_and_packs_that_it_leaves_out(tmp_path, built_site):
    said = []
    build_site(shutil.copytree(built_site, tmp_path / "site"), say=said.append)
    assert "leaves out what the earlier one had at #learn/own-sevens, #packs/site/sweeps." in said[-1]
