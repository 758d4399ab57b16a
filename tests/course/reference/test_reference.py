import re

import pytest

from scopa_learn import primiera
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.reference import SECTIONS
from scopa_learn.game.house_rules import offered
from scopa_learn.game.points import PRIMIERA_VALUES

ENTRIES = {entry.title: entry for _title, entries in SECTIONS.values() for entry in entries}


def headings(you):
    return [heading.get_text() for heading in you.page.select("article h3")]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("SETTEBELLO", "Scoring"),
        ("mulinèllo", "Mulinello"),
        ("missing suit", "What if my pile is missing a suit?"),
        ("discards", "Discarding"),
        ("48", "Regola del 48"),
        ("premiera", "Counting the primiera"),
        ("How many cards do I deal?", "The deal"),
        ("who goes first?", "Whose turn"),
        ("can I pass", "Can I pass, or draw a card?"),
        ("what is the king worth?", "The cards"),
    ],
)
def test_a_search_looks_everywhere_and_forgives_case_accents_and_endings(open_app, query, first):
    you = open_app("reference")
    you.fill("input", query=query)
    assert headings(you)[0] == first
    assert len(headings(you)) < len(ENTRIES) / 4


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("pareggio", "E se un punto è pari?"),
        ("quanto vale il re", "Le carte"),
        ("posso passare?", "Posso passare, o pescare una carta?"),
        ("chi inizia", "A chi tocca"),
        ("come si contano i punti", "I punti"),
        ("sette bello", "Settebello"),
    ],
)
def test_a_question_in_italian_finds_its_answer(open_app, query, first):
    you = open_app("reference")
    you.click("Italiano")
    you.fill("input", query=query)
    assert first in headings(you)[:2]
    assert len(headings(you)) < len(ENTRIES) / 4


def test_a_search_that_finds_nothing_says_so_and_stays_text(open_app):
    you = open_app("reference")
    you.fill("input", query="<script>zzz</script>")
    assert (headings(you), you.page.select("script")) == ([], [])
    assert you.status.startswith("Nothing matches")
    you.click("Italian words")
    assert headings(you) == sorted(entry.title for entry in SECTIONS["glossary"][1])


def test_every_entry_leads_to_a_lesson_that_exists():
    assert {entry.lesson for entry in ENTRIES.values()} - {lesson.id for lesson in course()} == {""}


@pytest.mark.parametrize(
    ("title", "outcome"),
    [
        ("Capturing a sum", "It takes: 2 + 5 or 3 + 4."),
        ("The single card comes first", "It takes: 5 of swords."),
        ("Discarding", "It takes nothing, and stays."),
        ("Can a figure take a sum?", "It takes: 3 + 5."),
        ("Must I take the fewest cards?", "It takes: 2 + 4 or 1 + 2 + 3."),
        ("Every capture makes 15", "It takes: 5 + 6."),
        ("The Queen is 8 and the Jack 9", "It takes: 3 + 5."),
        ("The Ace sweeps", "It takes: 4 + 9 + 10."),
    ],
)
def test_an_example_shows_its_rule(title, outcome):
    assert ENTRIES[title].example.outcome == outcome


@pytest.mark.parametrize(
    ("game", "named", "setting"),
    [
        ("escoba", "Sota de copas", "Turn on the house rule “Primiera by sevens”."),
        ("chkobba", "Queen of hearts", "Turn on the house rule “Clockwise”."),
        ("cirulla", "6 of hearts or Queen of hearts", "Turn off the house rule “Free"),
    ],
)
def test_a_game_has_its_own_cards_and_names_only_switches_that_are_offered(open_app, game, named, setting):
    page = str(open_app(f"reference/{game}").page)
    assert (named in page, setting in page) == (True, True)
    switches = {entry.switch for entry in SECTIONS[game][1] if entry.is_local_rule}
    assert switches <= {"", "target", *(rule.switch for rule in offered(game))}


def test_the_primiera_figures_are_the_engines():
    stated = re.findall(r"(\d|Ace|figure) (?:counts )?(\d\d)", ENTRIES["Counting the primiera"].text)
    values = {int({"Ace": 1, "figure": 8}.get(rank, rank)): int(worth) for rank, worth in stated}
    assert values == {value: PRIMIERA_VALUES[value] for value in range(1, 9)}
    totals = re.findall(r"make (\d+)", ENTRIES["Do three sevens always win the primiera?"].text)
    assert list(map(int, totals)) == [primiera("7d 7c 7s 10b"), primiera("6d 6c 6s 7b")]


@pytest.mark.parametrize("query", ["primiera", "perché / 100% #7", "é" * 80])
def test_back_and_a_reload_return_to_the_search(open_app, query):
    you = open_app("reference")
    you.deliver(you.message(action="look_up", fields={"query": query}))
    found, again = you.page("article"), open_app(you.screen.frame["route"])
    assert again.page("article") == found
    assert again.page.select_one("[name=query]")["value"][:25] == query[:25]


def test_back_and_a_reload_return_to_the_section(open_app):
    you = open_app("reference")
    you.deliver(you.message(action=you.page.select(".sl-reference-parts button")[-1]["data-click"]))
    assert open_app(you.screen.frame["route"]).text == you.text
    assert "There is no such page" in open_app("reference/juggling").text


def test_the_reference_shows_the_deck_that_its_words_describe(open_app, store):
    usual = open_app("reference/glossary").page.select_one(".sl-reference")
    store.save_setting("look", "french")
    french = open_app("reference/glossary").page.select_one(".sl-reference")
    assert (french, bool(french("use"))) == (usual, True)
