"""The catalogs, Italian's grammar, and the choice of language."""

import subprocess
import sys

import pytest
from babel.messages import Message

from scopa_learn import Card
from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.coach.reasons.topics import GAINS, Topic
from scopa_learn.course.lessons.lesson import course
from scopa_learn.game import Cards, Point
from scopa_learn.i18n import _, decimal, joined, ngettext, set_language
from scopa_learn.i18n.choosing import best_language, system_language
from scopa_learn.i18n.italian import Italian
from scopa_learn.i18n.po import read_catalog
from scopa_learn.paths import notebooks_dir
from scripts import messages, translate

NOTEBOOKS = {lesson.id: lesson.path for lesson in course()} | {
    path.stem: path for name in ("coding/*.ipynb", "*-template.ipynb") for path in notebooks_dir().glob(name)
}
CATALOGS = {name: name for name in messages.PARTS} | {name: str(path) for name, path in NOTEBOOKS.items()}


def test_the_template_is_up_to_date():
    assert messages.TEMPLATE.read_text("utf-8") == messages.template(), "Run: python -m scripts.messages"


@pytest.mark.parametrize("name", CATALOGS.values(), ids=CATALOGS)
def test_the_italian_is_whole_and_fresh_and_is_read_as_babel_reads_it(name):
    assert translate.problems(name) == [], f"Run: python -m scripts.translate {name}"
    assert read_catalog(translate.catalog_path(name)) == {
        (entry.context or "", entry.id[0] if entry.pluralizable else entry.id): (
            tuple(entry.string) if entry.pluralizable else (entry.string,)
        )
        for entry in translate.saved(name)
    }


@pytest.mark.parametrize(
    ("english", "italian", "fault"),
    [
        ("Take the {card}.", "Prendi {card:il}.", ""),
        ("Take the {card}.", "", "missing"),
        ("Take the {card}.", "Prendi {carta:il}.", "placeholders or links differ"),
        ("Take the {card}.", "Prendi.", "placeholders or links differ"),
        ("Take the {card}.", "Prendi {card:lo}.", "cannot be filled in"),
        ("[Play](#play)", "[Gioca](#gioca)", "placeholders or links differ"),
        (("A card", "{count} cards"), ("Una carta", "{count} carte"), ""),
        (("A card", "{count} cards"), ("Una carta", "Carte"), "placeholders or links differ"),
    ],
)
def test_a_faulty_translation_is_found(english, italian, fault):
    assert translate.fault(Message(english, italian)) == fault


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n"])
def test_a_catalog_is_read_however_it_was_saved_but_only_its_finished_translations(
    tmp_path, encoding, newline
):
    text = r"""msgid "Yes"
msgstr ""
"Sì, \"certo\"\n"
"davvero"

#, fuzzy
msgid "Old"
msgstr "Vecchio"

msgid "Empty"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Andato"

msgctxt "cell"
msgid "No"
msgstr "Macché"
"""
    (tmp_path / "it.po").write_bytes(text.replace("\n", newline).encode(encoding))
    assert read_catalog(tmp_path / "it.po") == {
        ("", "Yes"): ('Sì, "certo"\ndavvero',),
        ("cell", "No"): ("Macché",),  # the obsolete entry before it keeps its fuzzy flag to itself
    }


@pytest.mark.parametrize(
    "damage", ["nonsense", 'msgid "A "quote""\nmsgstr "x"', 'msgstr "x"', 'msgid "Cut"', 'msgstr[x] "x"']
)
def test_a_damaged_entry_is_left_out_and_the_rest_are_read(tmp_path, damage):
    (tmp_path / "it.po").write_text(f'msgid "Yes"\nmsgstr "Si"\n\n{damage}\n\nmsgid "No"\nmsgstr "Macche"\n')
    assert read_catalog(tmp_path / "it.po") == {("", "Yes"): ("Si",), ("", "No"): ("Macche",)}


def test_a_missing_catalog_translates_nothing(tmp_path):
    assert read_catalog(tmp_path / "it.po") == {}


@pytest.mark.parametrize(
    ("blank", "cards", "words"),
    [
        ("{:Il}", "1c", "L'asso di coppe"),
        ("{:il}", "7d", "il settebello"),
        ("{:del}", "1b", "dell'asso di bastoni"),
        ("{:il}", "1s 3s 8b", "l'asso di spade, il 3 di spade e il fante di bastoni"),
        ("{}", "7d", "7 di denari"),
    ],
)
def test_each_card_gets_its_own_article(blank, cards, words):
    set_language("it")
    assert Italian().format(blank, Cards.of(cards).names) == words


def test_numbers_and_people_in_italian():
    set_language("it")
    assert [Italian().format("{:il}%", number) for number in (0, 10, 80)] == ["lo 0%", "il 10%", "l'80%"]
    assert decimal(-1.26) == "-1,3"
    assert Italian().format("{:,} {:.1f}", 20000, 0.5) == "20.000 0,5"
    people = ("Avversario a destra", "Avversari", "Anna")
    assert Italian().format("{:Chi}, {:chi}, {:chi}", *people) == "L'avversario a destra, gli avversari, Anna"
    assert "sparigli gli assi, i 3 e i cavalli:" in str(Reason(Topic.SPARIGLIO, GAINS, Cards.of("1d 3c 9s")))


def test_a_text_already_made_follows_a_change_of_language():
    cards = Cards.of("1d 7d 8s")
    reasons = [Reason(*key, cards, 2, 0.8, Cards.of("1c"), Point.COINS) for key in SAYABLE]

    def texts():
        count = ngettext("{count} card in hand", "{count} cards in hand", 1).format(count=1)
        return [*map(str, reasons), joined(" ", [_("Scopa!"), count, decimal(0.5), Card.of("9b").name])]

    english = texts()
    set_language("it")
    italian = list(map(str, english))
    assert italian == texts()
    set_language("en")
    assert list(map(str, italian)) == english


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("fr,IT-ch;q=0.8,en", "it"),
        ("en-IT,it", "en"),
        ("it_IT.UTF-8", "it"),
        ("de:it", "it"),
        ("C", "en"),
        ("", "en"),
    ],
)
def test_the_first_language_that_we_have_is_chosen(wishes, language):
    assert best_language(wishes) == language


def test_commands_follow_the_system_and_the_library_does_not(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "it_IT.UTF-8")
    code = "import scopa_learn.cli.main as cli, scopa_learn as sl; print(sl.Card.of('1d').name); cli.main()"
    run = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, check=True)
    assert run.stdout.startswith(b"Ace of coins")
    assert b"Impara e gioca a Scopa" in run.stdout
    assert b"Chiedi all'allenatore" in run.stdout
    monkeypatch.setenv("LC_ALL", "C")
    assert system_language() == "en"
