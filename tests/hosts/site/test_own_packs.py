import pytest

from scopa_learn import Move
from scopa_learn.hosts.site.build.own_packs import pack_files
from scopa_learn.hosts.site.build.tools import BuildError
from scopa_learn.puzzles import published
from scopa_learn.puzzles.packs import PackEntry, read_pack
from scopa_learn.puzzles.packs.importing import EXAMPLE
from tests.puzzles.packs.test_packs import SAMPLE

HEAD = 'format = 1\ntitle = "Sweeps"\n'
FIRST = '[[puzzle]]\nhand = "7d 2c 9b"\ntable = "2s 5b"\ngoal = "sweep"\n'
SECOND = '[[puzzle]]\nhand = "6d 3c 9b"\ntable = "2s 4b"\ngoal = "sweep"\nscore = "3-9"\n'


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Builds packs, given by the names of their files, into the app of `open_app`."""

    def publish(packs):
        for name, text in packs.items():
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        with monkeypatch.context() as patch:
            patch.setattr(published, "FILE", shipped)
            files = pack_files([tmp_path / name for name in packs], lambda _news: None)
        published.FILE.write_bytes(files.get("scopa_learn/puzzles/published.json", b"[]"))

    shipped = published.FILE
    monkeypatch.setattr(published, "FILE", tmp_path / "published.json")
    return publish


def test_a_published_puzzle_is_the_one_that_was_proved(publish):
    text = SAMPLE + SECOND
    publish({"Venerdì 3B.toml": ("# PRIVATE\n" + text).encode("utf-16"), "Пятница.toml": EXAMPLE})
    pack, other = published.published_packs()
    assert (pack.route, other.name.isalnum()) == ("packs/site/venerdi-3b", True)
    assert tuple(map(pack.puzzle, range(1, len(pack.keys) + 1))) == read_pack(text).puzzles
    assert b"PRIVATE" not in published.FILE.read_bytes()


def test_a_pack_is_solved_with_no_proving_and_results_outlast_any_change_to_it(
    publish, open_app, monkeypatch
):
    publish({"sweeps.toml": HEAD + FIRST + SECOND})
    with monkeypatch.context() as patch:
        patch.delattr(PackEntry, "prove")
        you = open_app("puzzles")
        you.go(you.page.select_one("[data-key=published] a")["href"][1:])
        you.go(you.page.find("a", string="Solve")["href"][1:])
        you.play(Move.of("7d:2s+5b"))
        you.click("Next puzzle")
        assert (you.screen.shell.route, "2 of 2" in you.text) == ("packs/site/sweeps/2", True)
    for route in ("puzzles", "packs", "packs/site/sweeps"):
        assert "1 of 2 solved" in open_app(route).text

    publish({})
    assert "Sweeps" not in open_app("packs").text
    assert "There is no such puzzle" in open_app("packs/site/sweeps").text
    publish({"renamed.toml": HEAD + SECOND + FIRST + 'title = "Reworded"'})
    rows = open_app("packs/site/renamed").page.select(".sl-pack-row")
    assert ["Solved!" in row.text for row in rows] == [False, True]


@pytest.mark.parametrize("ending", ["0", "2", "x", "1/1"])
def test_a_place_that_the_pack_lacks_is_no_puzzle(publish, open_app, ending):
    publish({"sweeps.toml": HEAD + FIRST})
    assert "There is no such puzzle" in open_app(f"packs/site/sweeps/{ending}").text


@pytest.mark.parametrize(
    ("packs", "cause"),
    [
        ({"a.toml": HEAD + FIRST + FIRST.replace("5b", "6b")}, r"a\.toml cannot be published\. Puzzle 2"),
        ({"a.toml": EXAMPLE.replace("Friday", "Venerdì").encode("cp850")}, "Save it as UTF-8"),
        ({"a.toml": EXAMPLE, "b.toml": EXAMPLE}, "the same title"),
        ({"a b.toml": EXAMPLE, "a-b.txt": HEAD + FIRST}, "the same address"),
    ],
)
def test_a_faulty_pack_is_named_with_its_cause(publish, packs, cause):
    with pytest.raises(BuildError, match=cause):
        publish(packs)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "mistyped.toml", tmp_path):
        with pytest.raises(BuildError, match=f"Cannot read .*{path.name}"):
            pack_files([path], print)
