"""What people call the cards in English and Italian, and a typed text cut into those words."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

from scopa_learn.game.errors import UnreadableNotation
from scopa_learn.i18n import _


class WordKind(StrEnum):
    """What a word is. Each kind is one character, so that a phrase can be matched as a pattern."""

    RANK = "R"
    SUIT = "S"
    BELLO = "B"
    OF = "o"
    AND = "&"
    BREAK = ","


class Word(NamedTuple):
    kind: WordKind
    text: str
    meaning: str  # a value or a suit letter, as in notation
    run: int  # words with nothing between them, as in "7d", share this number


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


RANKS = _meanings(
    {
        "1": "ace aces one ones asso assi uno a",
        "2": "two twos deuce deuces due",
        "3": "three threes tre",
        "4": "four fours quattro",
        "5": "five fives cinque",
        "6": "six sixes sei",
        "7": "seven sevens sette",
        "8": "eight eights otto fante fanti jack jacks knave knaves page j f",
        "9": "nine nines nove cavallo cavalli cavaliere knight knights horse horses "
        "queen queens regina regine donna donne q",
        "10": "ten tens dieci re king kings k r",
    }
)
FRENCH_SUITS = _meanings(
    {
        "d": "diamonds diamond quadri ♦ ♢",
        "c": "hearts heart cuori cuore ♥ ♡ ❤ h",
        "s": "spades picche ♠ ♤",
        "b": "fiori ♣ ♧",
    }
)
SUITS = FRENCH_SUITS | _meanings(
    {
        "d": "coins coin gold golds denari denaro danari ori oro d o",
        "c": "cups cup coppe coppa c",
        "s": "swords sword spade spada s",
        "b": "clubs club batons baton sticks bastoni bastone mazze b",
    }
)
_LINKS = {"bello": WordKind.BELLO} | dict.fromkeys(["of", "di"], WordKind.OF)
_LINKS |= dict.fromkeys(["and", "e", "ed", "&", "plus", "piu"], WordKind.AND)
_LINKS |= dict.fromkeys([*",;:/\\|+\n\r、", "takes", "take", "prende"], WordKind.BREAK)
_ARTICLES = frozenset(["the", "an", "il", "lo", "la", "l", "i", "gli", "le", "un", "una"])

_PIECE = re.compile(r"\d+|[^\W\d_]+|[^ ]")
_JOINED = re.compile(f"({'|'.join(RANKS)})?(of|di)?({'|'.join(SUITS)}|bello)")
_LIST_NUMBER = re.compile(r"^[ \t]*\d+[.)][ \t]+", re.MULTILINE)
_ELIDED_DI = re.compile(r"\bd\W(?=or[oi]\b)(?<![\s,;/])")
_DECORATION = "`=<>~→⇒◦●○▪■□▸►∙\N{MINUS SIGN}"


def words_of(text: str) -> list[Word]:
    """The words of `text`, without spaces, quotes, bullets and articles. An unknown word is refused."""
    words: list[Word] = []
    run = end = 0
    for piece in _PIECE.finditer(_plain(text)):
        run, end = run + (piece.start() > end), piece.end()
        if _is_filler(piece[0]):
            run += 1
            continue
        for word in _read(piece[0], run):
            words.append(word)
            run += word.kind in (WordKind.BREAK, WordKind.AND)
    return words


def quoted(text: str) -> str:
    """The start of `text` in quotes, fit to print whatever was typed."""
    return f'"{repr(text[:30])[1:-1]}"'


def _plain(text: str) -> str:
    """Lower case, with no accents, invisible marks or wide forms."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return _ELIDED_DI.sub(" di ", _LIST_NUMBER.sub("", plain))


def _is_filler(piece: str) -> bool:
    if piece in _LINKS or piece in "?%":
        return False
    is_mark = len(piece) == 1 and (piece in _DECORATION or unicodedata.category(piece).startswith("P"))
    return is_mark or piece.isspace() or piece in _ARTICLES


def _read(piece: str, run: int) -> Iterator[Word]:
    if piece.isdecimal():
        yield Word(WordKind.RANK, piece, str(int(piece)), run)
    elif piece in RANKS:
        yield Word(WordKind.RANK, piece, RANKS[piece], run)
    elif piece in SUITS:
        yield Word(WordKind.SUIT, piece, SUITS[piece], run)
    elif piece in _LINKS:
        yield Word(_LINKS[piece], piece, "d" if piece == "bello" else "", run)
    # A suit letter joins only another letter: "kd" is a card, and "red" is not.
    elif (joined := _JOINED.fullmatch(piece)) and (len(joined[3]) > 1 or len(piece) == 2):
        for part in filter(None, joined.groups()):
            yield from _read(part, run)
    else:
        raise _unknown(piece)


def _unknown(piece: str) -> UnreadableNotation:
    known = [word for word in (*RANKS, *SUITS, "settebello", "bello") if len(word) > 1]
    if close := get_close_matches(piece, known, n=1, cutoff=0.7):
        message = _("{word} is not a value or a suit. Did you mean {close}?")
        return UnreadableNotation(message.format(word=quoted(piece), close=quoted(close[0])))
    message = _('{word} is not a value or a suit. Write cards like "7d", "Ace of cups" or "re di denari".')
    return UnreadableNotation(message.format(word=quoted(piece)))
