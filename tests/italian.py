"""Finds English on an Italian page: any word that no Italian translation has."""

import re
from copy import copy
from functools import cache

from scopa_learn.i18n import CATALOGS
from scopa_learn.i18n.po import read_catalog
from scopa_learn.paths import notebooks_dir

# Names, and what the grammar adds.
_ALSO = "English EN Italiano gli dall nell sull assi fanti cavalli"
_ALSO += " Trottola Birillo Soldino Spillo Saetta Bussola Gufo Volpe Fortuna"


def _words(text):
    return re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w*|\]\(.*?\)", " ", text.lower()))


@cache
def _italian():
    paths = [*CATALOGS.glob("it/*.po"), *notebooks_dir().rglob("*.it.po")]
    texts = [form for path in paths for forms in read_catalog(path).values() for form in forms]
    return frozenset(_words(" ".join([_ALSO, *texts])))


def english_in(text):
    return sorted(set(_words(text)) - _italian())


def wording(page):
    """All that is shown or read aloud, apart from a match's record."""
    page = copy(page)
    for record in page.select("textarea, code"):
        record.decompose()
    names = ("aria-label", "title", "data-label", "placeholder")
    return " ".join(
        [*page.get_text(" ").split(), *(tag[name] for tag in page() for name in names if tag.get(name))]
    )
