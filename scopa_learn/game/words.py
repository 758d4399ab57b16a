"""A typed text, cut into the words of `vocabulary`."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

from scopa_learn.game.decks import Deck
from scopa_learn.game.errors import UnreadableNotation
from scopa_learn.game.vocabulary import AND, ARTICLES, INITIALS, NICKNAMES, OF, RANKS, SUITS, TAKES
from scopa_learn.i18n import _


class WordKind(StrEnum):
    """What a word is. Each kind is one character, so that a phrase can be matched as a pattern."""

    RANK = "R"
    SUIT = "S"
    BELLO = "B"
    NICKNAME = "N"
    OF = "o"
    AND = "&"
    BREAK = ","


class Word(NamedTuple):
    kind: WordKind
    text: str
    meaning: str  # a value, a suit letter or a card, as in notation
    run: int  # words with nothing between them, as in "7d", share this number


_LINKS = {"bello": WordKind.BELLO} | dict.fromkeys(OF, WordKind.OF) | dict.fromkeys(AND, WordKind.AND)
_LINKS |= dict.fromkeys([*",;:/\\|+\n\r、", *TAKES], WordKind.BREAK)

_PIECE = re.compile(r"\d+|[^\W\d_]+|[^ ]")
_JOINED = re.compile(f"({'|'.join(RANKS)})?({'|'.join(OF)})?({'|'.join(SUITS)}|bello)")
_LIST_NUMBER = re.compile(r"^[ \t]*\d+[.)][ \t]+", re.MULTILINE)
_ELIDED_DI = re.compile(r"\bd\W(?=or[oi]\b)(?<![\s,;/])")
_ARABIZI_H = re.compile(r"(?<!\d)7(?=ayy?a\b)")  # Tunisians type "7aya" for "haya"
_SUIT_TO_SPARE = re.compile("(?:SR)*+[SoB]")  # kinds of words that would leave a suit without a value
_DECORATION = "`=<>~→⇒◦●○▪■□▸►∙\N{MINUS SIGN}"


def words_of(text: str, deck: Deck) -> list[Word]:
    """The words of `text`, without spaces, quotes, bullets and articles. An unknown word is refused."""
    words: list[Word] = []
    run = end = 0
    for piece in _PIECE.finditer(_plain(text)):
        run, end = run + (piece.start() > end), piece.end()
        if _is_filler(piece[0]):
            run += 1
            continue
        follows_rank = bool(words) and (words[-1].kind, words[-1].run) == (WordKind.RANK, run)
        for word in _read(piece[0], run, deck, follows_rank=follows_rank):
            words.append(word)
            run += word.kind in (WordKind.BREAK, WordKind.AND)
    return [part for at in range(len(words)) for part in _ace_or_card(words, at, deck)]


def _ace_or_card(words: list[Word], at: int, deck: Deck) -> list[Word]:
    """The word at this place. "As" is an ace to Spanish and French speakers, and "AS" the ace of swords."""
    word, rest = words[at], words[at + 1 :]
    if word.text != "as":
        return [word]
    suits = [each.text for each in words if each.kind in (WordKind.SUIT, WordKind.BELLO)]
    has_letters = any(len(suit) == 1 and suit.isalpha() and suit not in "oe" for suit in suits)
    has_values = any(each.kind is WordKind.RANK and each.text not in ("a", "as") for each in words)
    begins_card = len(rest) > 1 and rest[0].run == rest[1].run != word.run and rest[1].kind in "RS"
    if (
        (_SUIT_TO_SPARE.match("".join(each.kind for each in rest)) and not begins_card)
        or (deck in (Deck.SPANISH, Deck.TUNISIAN) and not has_letters)
        or (has_values and not suits)
    ):
        return [word]
    return [word._replace(text="a"), Word(WordKind.SUIT, "s", SUITS["s"], word.run)]


def quoted(text: str) -> str:
    """The start of `text` in quotes, fit to print whatever was typed."""
    return f'"{repr(text[:30])[1:-1]}"'


def _plain(text: str) -> str:
    """Lower case, with no accents, invisible marks or wide forms."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return _ELIDED_DI.sub(" di ", _ARABIZI_H.sub("h", _LIST_NUMBER.sub("", plain)))


def _is_filler(piece: str) -> bool:
    if piece in _LINKS or piece in "?%":
        return False
    is_mark = len(piece) == 1 and (piece in _DECORATION or unicodedata.category(piece).startswith("P"))
    return is_mark or piece.isspace() or piece in ARTICLES


def _read(piece: str, run: int, deck: Deck, *, follows_rank: bool = False) -> Iterator[Word]:
    letters = "dcsbohe" if deck is Deck.SPANISH else "dcsboh"  # elsewhere "e" is the Italian for "and"
    if piece == "e" and piece in letters and follows_rank:
        yield Word(WordKind.SUIT, piece, SUITS["espadas"], run)
    elif piece.isdecimal():
        yield Word(WordKind.RANK, piece, str(int(piece)), run)
    elif piece in RANKS:
        yield Word(WordKind.RANK, piece, RANKS[piece], run)
    elif piece in SUITS:
        yield Word(WordKind.SUIT, piece, SUITS[piece], run)
    elif piece in _LINKS:
        yield Word(_LINKS[piece], piece, "d" if piece == "bello" else "", run)
    elif piece in NICKNAMES:
        yield Word(WordKind.NICKNAME, piece, NICKNAMES[piece], run)
    elif len(piece) == 2 and piece[1] in letters and (value := RANKS.get(piece[0], INITIALS.get(piece[0]))):
        yield Word(WordKind.RANK, piece[0], value, run)
        yield from _read(piece[1], run, deck, follows_rank=True)
    # A suit letter joins only another letter: "kd" is a card, and "red" is not.
    elif (joined := _JOINED.fullmatch(piece)) and len(joined[3]) > 1:
        for part in filter(None, joined.groups()):
            yield from _read(part, run, deck)
    else:
        raise _unknown(piece)


def _unknown(piece: str) -> UnreadableNotation:
    known = [word for word in (*RANKS, *SUITS, *NICKNAMES, "settebello", "bello") if len(word) > 1]
    known.remove("dinari")  # a slip that is as near to it means "denari"
    if close := get_close_matches(piece, known, n=1, cutoff=0.7):
        message = _("{word} is not a value or a suit. Did you mean {close}?")
        return UnreadableNotation(message.format(word=quoted(piece), close=quoted(close[0])))
    message = _('{word} is not a value or a suit. Write cards like "7d", "Ace of cups" or "re di denari".')
    return UnreadableNotation(message.format(word=quoted(piece)))
