"""Italian's articles, which agree with the word after them, and its decimal comma.

A translation asks for an article in a placeholder: "con {card:il}" gives "con l'8 di coppe".
Any other word that agrees with a card is given in both genders: "{rank:un/una} {rank}".
"""

import re
from string import Formatter

# Before most words, before a vowel, before a z or an s and a consonant, and in the feminine.
_ARTICLES = {
    "il": ("il ", "l'", "lo ", "la "),
    "al": ("al ", "all'", "allo ", "alla "),
    "dal": ("dal ", "dall'", "dallo ", "dalla "),
    "del": ("del ", "dell'", "dello ", "della "),
    "nel": ("nel ", "nell'", "nello ", "nella "),
    "sul": ("sul ", "sull'", "sullo ", "sulla "),
    "i": ("i ", "gli ", "gli ", "le "),
    "dei": ("dei ", "degli ", "degli ", "delle "),
}
_PLURAL_ARTICLES = ("i", "dei")
_PLURALS = {"asso": "assi", "fante": "fanti", "cavallo": "cavalli", "donna": "donne"}
_PLURALS |= {"as": "ases", "sota": "sotas", "caballo": "caballos", "rey": "reyes"}
_FEMININE = re.compile(r"(la )?(donn[ae]|sotas?|matta)\b")  # no other card is feminine
_NICKNAMES = {"7 di denari": "settebello"}
_ROLES = re.compile(r"Computer|Compagno|Avversari(o a (destra|sinistra))?")
# Uno, otto, undici and ottanta begin with a vowel.
_VOWEL = re.compile(r"[aeiou]|(1|11|8\d{0,2})\b", re.IGNORECASE)
_IMPURE = re.compile(r"z|s[^aeiou]|0\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"(, | e )")
_MARKS = str.maketrans(".,", ",.")


class Italian(Formatter):
    """Fills the blanks of an Italian text."""

    def format_field(self, value: object, format_spec: str) -> str:
        if "/" in format_spec:
            return format_spec.split("/")[bool(_FEMININE.match(str(value)))]
        article = format_spec.lower()
        if article in _ARTICLES:
            pieces = _SEPARATOR.split(str(value))
            pieces[::2] = [_with_article(article, name) for name in pieces[::2]]
            text = "".join(pieces)
        elif article == "chi":
            text = _person(str(value))
        elif isinstance(value, int | float):
            return format(value, format_spec).translate(_MARKS)
        else:
            return format(value, format_spec)
        return text[:1].upper() + text[1:] if format_spec.istitle() else text


def _with_article(article: str, name: str) -> str:
    name = (_PLURALS if article in _PLURAL_ARTICLES else _NICKNAMES).get(name, name)
    plain, before_vowel, before_impure, feminine = _ARTICLES[article]
    if _FEMININE.match(name):
        return feminine + name
    return (
        name
        and (before_vowel if _VOWEL.match(name) else before_impure if _IMPURE.match(name) else plain) + name
    )


def _person(name: str) -> str:
    """A player's name, with an article if it is a role such as "Computer"."""
    return (
        _with_article("i" if name == "Avversari" else "il", name.lower()) if _ROLES.fullmatch(name) else name
    )
