import re
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytest

from scopa_learn.art import back_svg, card_svg, rows_svg, sprite
from scopa_learn.art.parts import drawings

SVG = "{http://www.w3.org/2000/svg}"
CARDS = [f"{value}{suit}" for suit in "dcsb" for value in range(1, 11)]
NEAPOLITAN_PIPS = {"d": "coin", "c": "cup", "s": "sword", "b": "club"}
FRENCH_PIPS = {"d": "diamond", "c": "heart", "s": "spade", "b": "trefoil"}
HOSTILE = '</title></text><script>alert("x")</script> & più'


def ids(root: Element) -> list[str]:
    return [element.attrib["id"] for element in root.iter() if "id" in element.attrib]


def uses(root: Element) -> list[str]:
    return [use.attrib["href"].removeprefix("#") for use in root.iter(f"{SVG}use")]


def placed(svg: str) -> list[str]:
    """The drawings that a document puts on the page itself, in painting order."""
    root = ElementTree.fromstring(svg)
    root.remove(root.find(f"{SVG}defs"))
    return uses(root)


def pips(svg: str, names: dict[str, str]) -> Counter[str]:
    return Counter(suit for part in placed(svg) for suit, name in names.items() if part.endswith(name))


def test_the_sprite_has_every_face_overlay_and_the_back():
    symbols = list(ElementTree.fromstring(sprite()).iter(f"{SVG}symbol"))
    faces = {f"sl-{card}{kind}" for card in CARDS for kind in ("", "-corners", "-french")}
    heads = {f"sl-head{number}" for number in range(24)}
    assert {symbol.get("id") for symbol in symbols} == faces | heads | {"sl-back"}
    assert {symbol.get("viewBox") for symbol in symbols if symbol.get("id") not in heads} == {"0 0 200 320"}


def test_the_sprites_ids_are_unique_and_prefixed_and_its_references_resolve():
    root = ElementTree.fromstring(sprite())
    assert len(ids(root)) == len(set(ids(root)))
    assert all(name.startswith("sl-") for name in ids(root))
    assert set(uses(root)) <= set(ids(root))


def test_the_sprite_is_small_and_needs_no_font_style_or_paint_server():
    root = ElementTree.fromstring(sprite())
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}
    assert not any("class" in element.attrib for element in root.iter())
    assert len(sprite().encode()) < 130_000


def test_no_drawing_is_left_unused():
    used = ids(ElementTree.fromstring(sprite())) + ids(ElementTree.fromstring(rows_svg([("", [])])))
    assert set(drawings()) <= set(used)


def test_every_path_gives_each_command_whole_sets_of_numbers():
    # A browser silently stops drawing a path at its first mistake.
    arity = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "a": 7}
    for path in ElementTree.fromstring(sprite()).iter(f"{SVG}path"):
        for command, arguments in re.findall(r"([a-yA-Y])([^a-zA-Z]*)", path.attrib["d"]):
            count = len(re.findall(r"\d*\.\d+|\d+", arguments))
            assert count, path.attrib["d"]
            assert count % arity[command.lower()] == 0, path.attrib["d"]


@pytest.mark.parametrize("french", [False, True])
def test_a_card_defines_exactly_what_it_uses(french):
    for card in CARDS:
        root = ElementTree.fromstring(card_svg(card, look="french" if french else "corners"))
        assert sorted(ids(root)) == sorted(set(uses(root))), card


def test_all_eighty_faces_differ_even_without_corner_values():
    faces = {card_svg(card, look=look) for card in CARDS for look in ("plain", "french")}
    assert len(faces) == 80


@pytest.mark.parametrize("suit", "dcsb")
def test_a_number_card_shows_as_many_pips_as_its_value(suit):
    for value in range(2, 8):
        assert pips(card_svg(f"{value}{suit}"), NEAPOLITAN_PIPS) == {suit: value}
    for value in range(1, 8):
        beside_the_indices = 2
        french = card_svg(f"{value}{suit}", look="french")
        assert pips(french, FRENCH_PIPS) == {suit: value + beside_the_indices}


@pytest.mark.parametrize("suit", "dcsb")
@pytest.mark.parametrize("value", [8, 9, 10])
def test_a_figure_holds_one_emblem_and_only_the_cavallo_rides_and_only_the_re_is_crowned(value, suit):
    svg = card_svg(f"{value}{suit}")
    assert pips(svg, NEAPOLITAN_PIPS) == {suit: 1}
    assert ("sl-horse" in placed(svg)) == (value == 9)
    assert any(part.endswith("crown") for part in placed(svg)) == (value == 10)


def test_the_corner_value_is_painted_last_and_can_be_left_off():
    for card in CARDS:
        assert placed(card_svg(card)) == [*placed(card_svg(card, look="plain")), f"sl-index-{card[:-1]}"]


@pytest.mark.parametrize(
    ("card", "parts"),
    [
        ("1s", {"sl-index-a"}),
        ("7c", {"sl-index-7"}),
        ("8d", {"sl-index-j", "sl-jack"}),
        ("9b", {"sl-index-q", "sl-queen"}),
        ("10c", {"sl-index-k", "sl-king"}),
    ],
)
def test_french_ranks(card, parts):
    assert parts <= set(placed(card_svg(card, look="french")))


@pytest.mark.parametrize("french", [False, True])
def test_only_the_settebello_has_the_sunburst(french):
    assert [
        card for card in CARDS if "sl-glory" in card_svg(card, look="french" if french else "corners")
    ] == ["7d"]


def test_width_sets_the_size_and_must_be_positive():
    for svg in (card_svg("3c", width=45), back_svg(width=45)):
        root = ElementTree.fromstring(svg)
        assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("45", "72", "0 0 200 320")
    with pytest.raises(ValueError, match="width"):
        card_svg("3c", width=0)


@pytest.mark.parametrize("card", ["", "7", "d", "0d", "11d", "07d", "7x", "7D", "7d "])
def test_a_bad_card_is_named(card):
    with pytest.raises(ValueError, match=re.escape(repr(card))):
        card_svg(card)
    with pytest.raises(ValueError, match=re.escape(repr(card))):
        rows_svg([("Hand", ["1d", card])])


def test_labels_and_captions_stay_text():
    rows = rows_svg([(HOSTILE + "\x00", ["1d"])], label=HOSTILE)
    for svg in (card_svg("1d", label=HOSTILE), back_svg(label=HOSTILE), rows):
        root = ElementTree.fromstring(svg)
        assert (root.get("role"), root.findtext(f"{SVG}title")) == ("img", HOSTILE)
    assert ElementTree.fromstring(rows).findtext(f".//{SVG}text") == HOSTILE


def test_rows_show_backs_faces_and_empty_places_in_order():
    svg = rows_svg([("Opponent", [None, None]), ("Table", []), ("Hand", ["7d", "10b"])])
    landmarks = [part for part in placed(svg) if part.startswith(("sl-back", "sl-empty", "sl-index"))]
    assert landmarks == ["sl-back-print", "sl-back-print", "sl-empty-place", "sl-index-7", "sl-index-10"]


@pytest.mark.parametrize(("count", "lines"), [(1, 1), (10, 1), (11, 2), (40, 4)])
def test_long_rows_wrap_inside_the_panel(count, lines):
    root = ElementTree.fromstring(rows_svg([("Pile", CARDS[:count])]))
    _, _, width, height = map(int, root.attrib["viewBox"].split())
    places = {
        tuple(map(int, re.findall(r"\d+", card.attrib["transform"])))
        for card in root.findall(f"{SVG}g/{SVG}g")
    }
    assert len(places) == count
    assert len({y for _, y in places}) == lines
    assert all(x + 200 < width and y + 320 < height for x, y in places)


def test_no_rows_is_still_a_picture():
    assert float(ElementTree.fromstring(rows_svg([])).attrib["height"]) > 0


def test_importing_reads_no_drawing():
    check = "from scopa_learn.art.parts import drawings; assert drawings.cache_info().misses == 0"
    subprocess.run([sys.executable, "-c", check], check=True)
