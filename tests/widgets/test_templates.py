import pytest

from scopa_learn.pages.page import Notice
from scopa_learn.widgets.templates import load_templates, templates

NAME = "pages/notice.html.j2"


def drawn_afresh():
    return templates.loader.load(templates, NAME, templates.globals).render(it=Notice("A", "B"))


def test_every_template_compiles():
    assert NAME in [template.name for template in load_templates()]


@pytest.mark.parametrize("kept_bytes", [0, 20, 200])
def test_a_damaged_compiled_template_is_compiled_again(monkeypatch, tmp_path, kept_bytes):
    monkeypatch.setattr(templates.bytecode_cache, "directory", str(tmp_path / "cache"))
    html, [compiled] = drawn_afresh(), (tmp_path / "cache").iterdir()
    compiled.write_bytes(compiled.read_bytes()[:kept_bytes])
    assert drawn_afresh() == html
    assert compiled.stat().st_size > kept_bytes


def test_templates_need_no_cache_folder(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(templates.bytecode_cache, "directory", str(tmp_path / "file" / "cache"))
    assert ">A</h1>" in drawn_afresh()
