"""The rules, common questions, Italian words and related games, to look things up in."""

from collections.abc import Iterable

from scopa_learn.course.reference.entry import Entry
from scopa_learn.course.reference.glossary import GLOSSARY
from scopa_learn.course.reference.matching import best_matches
from scopa_learn.course.reference.questions import QUESTIONS
from scopa_learn.course.reference.relatives import CHKOBBA, CIRULLA, ESCOBA
from scopa_learn.course.reference.rules import RULES
from scopa_learn.game.decks import Deck, card_names
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.i18n import N_

with card_names(Deck.ITALIAN):  # the reference describes the Italian deck, whichever page first imports it
    _VARIANTS = tuple(
        Entry(rule.title, rule.meaning, rule.lesson) for rule in HOUSE_RULES if not rule.is_local
    )

SECTIONS: dict[str, tuple[str, tuple[Entry, ...]]] = {
    "rules": (N_("The rules"), RULES),
    "variants": (N_("Variants and house rules"), _VARIANTS),
    "questions": (N_("Questions"), QUESTIONS),
    "glossary": (N_("Italian words"), GLOSSARY),
    # These go by the names of their presets.
    "escoba": (N_("Escoba"), ESCOBA),
    "chkobba": (N_("Chkobba"), CHKOBBA),
    "cirulla": (N_("Cirulla"), CIRULLA),
}


def search(entries: Iterable[Entry], query: str) -> list[Entry]:
    """Those of `entries` that answer `query` as well as any in the reference does. Matching titles first."""
    entries = list(entries)
    everything = [entry for _title, section in SECTIONS.values() for entry in section]
    return [
        entry for entry in best_matches([*dict.fromkeys(entries + everything)], query) if entry in entries
    ]
