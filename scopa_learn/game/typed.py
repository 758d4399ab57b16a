"""Cards and moves as people type them. Programs and records use the stricter notation of `Cards.of`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scopa_learn.game.cards import ACE, CAVALLO, DECK, FANTE, RE, SETTEBELLO, Card, Cards, Suit
from scopa_learn.game.decks import Deck, by_deck, deck_in_sight
from scopa_learn.game.errors import ImpossiblePosition, UnreadableNotation
from scopa_learn.game.matta import MATTA
from scopa_learn.game.moves import Move
from scopa_learn.game.round import View
from scopa_learn.game.rules import Rules
from scopa_learn.game.vocabulary import (
    FRENCH_SUITS,
    INITIALS,
    JACKS,
    NOTHING,
    NUMBERS,
    PLURALS,
    QUEENS,
    SPANISH_SUITS,
)
from scopa_learn.game.words import Word, WordKind, quoted, words_of
from scopa_learn.i18n import _

MAX_LENGTH = 2000
_SCOPA = Rules()
_PRINTED = {10: FANTE, 11: CAVALLO, 12: RE}  # the numbers on Spanish figures

# Patterns of `WordKind`s. A suit or a value is shared only with both "and" and "of": "7, 3c" is a slip.
_PHRASE = re.compile(
    r"""R(?:,R)*,?&RoS             # 3, 4 and 5 of swords
      | RoS(?:,S)*,?&o?S(?!R)      # sevens of coins and cups
      | Ro?S | RB | SR | N         # 7 of coins, sette bello, d7, matta
    """,
    re.VERBOSE,
)
_AFTER_ARTICLE = re.compile("R[oSB]")  # "a 7 of coins", but not "A 2 and 3 of coins"


class Unsuited(NamedTuple):
    """A card that was typed without its suit."""

    value: int
    text: str


def read_cards(text: str, rules: Rules = _SCOPA, placed: Iterable[Card] = ()) -> Cards:
    """The cards that `text` names in this game, in its order. Whatever could be read in two ways is refused.

    A suit may be left out where the cards that are `placed` elsewhere leave no choice.
    """
    return all_suited(read_loosely(text, rules, placed))


def read_filed_cards(text: str, rules: Rules) -> Cards:
    """As `read_cards`, for a file, where the notation holds in every game: "7c" is always the 7 of cups."""
    return all_suited(_with_sure_suits(_named(text, rules, is_notation=True), ()))


def read_loosely(text: str, rules: Rules, placed: Iterable[Card] = ()) -> list[Card | Unsuited]:
    """As `read_cards`, but a card whose suit is still open comes as its value."""
    return _with_sure_suits(_named(text, rules), placed)


def _with_sure_suits(named: list[Card | Unsuited], placed: Iterable[Card]) -> list[Card | Unsuited]:
    free = DECK.without([*placed, *(card for card in named if isinstance(card, Card))])
    for value in {card.value for card in named}:
        places = [at for at, card in enumerate(named) if isinstance(card, Unsuited) and card.value == value]
        if len(places) > len(choices := free.of_value(value)):
            raise ImpossiblePosition(_("The deck has only four cards worth {value}.").format(value=value))
        if len(places) == len(choices):
            for at, card in zip(places, choices, strict=True):
                named[at] = card
    return named


def all_suited(named: Sequence[Card | Unsuited]) -> Cards:
    """The cards, unless one of them needs a suit."""
    for card in named:
        if isinstance(card, Unsuited):
            raise _needs_suit(card.text)
    return Cards(card for card in named if isinstance(card, Card))


def read_move(text: str, view: View) -> Move:
    """A legal move: the card played, then those it takes. What leaves no choice may be left out."""
    named = _named(text, view.rules, is_notation=":" in text)
    if not named:
        raise UnreadableNotation(_("Name the card to play, then any cards that it takes."))
    played, *taken = named
    moves = [
        move
        for move in view.legal_moves()
        if _are([played], [move.card]) and (not taken or _are(taken, move.taken))
    ]
    if not moves:
        # The rules say what is wrong with it, once it is clear which cards are meant.
        card, *cards = all_suited([_among(view.hand, played), *(_among(view.table, each) for each in taken)])
        view.check_move(move := Move(card, Cards.of(cards)))
        return move
    if len({move.card for move in moves}) > 1:
        all_suited([played])
    if len(moves) > 1:
        message = _("The {card} can capture in more than one way. Say which, as in {one} or {other}.")
        raise UnreadableNotation(message.format(card=moves[0].card.name, one=moves[0], other=moves[1]))
    return moves[0]


def _are(named: Sequence[Card | Unsuited], cards: Sequence[Card]) -> bool:
    has_values = sorted(card.value for card in named) == sorted(card.value for card in cards)
    return has_values and all(card in cards for card in named if isinstance(card, Card))


def _among(cards: Cards, named: Card | Unsuited) -> Card | Unsuited:
    alike = cards.of_value(named.value)
    return alike[0] if isinstance(named, Unsuited) and len(alike) == 1 else named


def _named(text: str, rules: Rules, *, is_notation: bool = False) -> list[Card | Unsuited]:
    if len(text) > MAX_LENGTH:
        raise UnreadableNotation(_("A list of cards has at most {most} characters.").format(most=MAX_LENGTH))
    if text.strip().casefold() in NOTHING:
        return []
    words = words_of(text, rules.deck)
    named: list[Card | Unsuited] = []
    spellings: dict[Card, str] = {}
    for phrase in _phrases(words):
        for card in _cards_in(phrase, words, rules):
            named.append(card)
            if isinstance(card, Unsuited):
                continue
            if first := spellings.get(card):
                message = _("The {card} ({notation}) is named twice: as {first} and as {second}.")
                raise ImpossiblePosition(
                    message.format(card=card.name, notation=card, first=first, second=_spelling(phrase))
                )
            spellings[card] = _spelling(phrase)
    _refuse_doubtful_initial(words, named, rules.deck)
    _refuse_doubtful_c(words, on_french_faces=rules.deck.has_french_suits and not is_notation)
    return named


def _phrases(words: list[Word]) -> Iterator[list[Word]]:
    kinds, start, unsuited = "".join(word.kind for word in words), 0, []
    initials = _lone_initials(words)
    while start < len(words):
        word = words[start]
        is_article = word.text == "a" and _AFTER_ARTICLE.match(kinds, start + 1)
        if is_article or word.kind in (WordKind.BREAK, WordKind.AND):
            start += 1
            continue
        found = _PHRASE.match(kinds, start)
        if not found and word.text in INITIALS and kinds.startswith(("S", "oS"), start + 1):  # D♥
            word = word._replace(kind=WordKind.RANK, meaning=INITIALS[word.text])
            found = _PHRASE.match(kinds[:start] + word.kind + kinds[start + 1 :], start)
        if found and not _splits_a_card(words, start, found.end()):
            end = found.end()
        elif word.kind is WordKind.RANK and word.text not in PLURALS:
            end = start + 1
            if end < len(words) and words[end].text in PLURALS:  # "two kings" are not a 2 and a king
                raise _needs_suit(word.text)
            if word.meaning == str(SETTEBELLO.value) and _is_nicknamed(words[end : end + 2]):
                start = kinds.index(WordKind.NICKNAME, end)
                continue
            unsuited.append(word)
        elif word in initials:  # D, V, 7
            word, end = word._replace(kind=WordKind.RANK, meaning=INITIALS[word.text]), start + 1
        elif unsuited or word.kind is WordKind.RANK:
            raise _needs_suit([*unsuited, word][0].text)
        else:
            message = _('{word} needs a value before it, as in "7 of coins".')
            raise UnreadableNotation(message.format(word=quoted(word.text)))
        yield [word, *words[start + 1 : end]]
        start = end


def _lone_initials(words: list[Word]) -> list[Word]:
    """The letters that stand apart and may be figures, in a list that has no other word for a suit."""
    runs = [word.run for word in words if word.kind not in (WordKind.BREAK, WordKind.AND)]
    suits = [word for word in words if word.kind in (WordKind.SUIT, WordKind.BELLO, WordKind.OF)]
    return suits if all(word.text in INITIALS and runs.count(word.run) == 1 for word in suits) else []


def _is_nicknamed(following: list[Word]) -> bool:
    """Whether a 7 before these words is part of a name, as in "siete de velo"."""
    return [word.meaning for word in following if word.kind is not WordKind.OF][:1] == [str(SETTEBELLO)]


def _splits_a_card(words: list[Word], start: int, end: int) -> bool:
    """Whether the phrase ends inside another card: in "7 d3" the d belongs to the 3."""
    following = [word for word in words[end : end + 1] if word.kind in (WordKind.RANK, WordKind.SUIT)]
    return any(words[start].run != words[end - 1].run == word.run for word in following)


def _cards_in(phrase: list[Word], words: list[Word], rules: Rules) -> Iterator[Card | Unsuited]:
    if phrase[0].kind is WordKind.NICKNAME:
        card = Card.of(phrase[0].meaning)
        if card is MATTA and not (rules.matta or Rules.preset(rules.name).matta):
            raise UnreadableNotation(_("This game has no matta."))  # elsewhere it is the Re of coins
        yield card
    suits = [word for word in phrase if word.kind in (WordKind.SUIT, WordKind.BELLO)]
    for rank in (word for word in phrase if word.kind is WordKind.RANK):
        try:
            if not suits:
                yield Unsuited(_value(rank, "", words, rules.deck), rank.text)
            for suit in suits:
                value = _value(rank, suit.text, words, rules.deck)
                if suit.kind is WordKind.BELLO and value not in (ACE, SETTEBELLO.value, RE):
                    raise _NoOneCard(_('{words} is not a card: only an ace, a 7 or a king can be "bello".'))
                yield Card(value, Suit(suit.meaning))
        except _NoOneCard as doubt:
            raise UnreadableNotation(doubt.args[0].format(words=_spelling(phrase))) from None


class _NoOneCard(Exception):
    """Why some words name no one card. Its message has a place for them."""


def _value(rank: Word, suit: str, words: list[Word], deck: Deck) -> int:
    """What a player of this deck means by `rank`, beside the word `suit`."""
    value, is_donna = int(rank.meaning), rank.text in ("donna", "donne", "d")
    if deck is Deck.TUNISIAN and (is_donna or rank.text in QUEENS):
        return FANTE
    if deck is Deck.TUNISIAN and rank.text in JACKS:
        if rank.text in ("fante", "fanti") and len(suit) > 1 and suit not in FRENCH_SUITS:
            raise _NoOneCard(
                _("{words} is the 8 on Italian cards, but here the Jack is 9. Write the number.")
            )
        return CAVALLO
    if is_donna and not deck.has_french_suits and suit not in FRENCH_SUITS:
        # The Queen of a French deck, but also what Naples and Sicily call their Fante.
        if not suit:
            raise _needs_suit(rank.text)
        raise _NoOneCard(
            _('{words} is the 8 in some regions and the 9 in others. Write "fante" or "cavallo".')
        )
    is_spanish = suit in SPANISH_SUITS or (deck is Deck.SPANISH and suit not in FRENCH_SUITS)
    if is_spanish and value in _PRINTED and _is_number(rank) and _is_as_printed(value, suit, words):
        return _PRINTED[value]
    if not ACE <= value <= RE:
        raise _NoOneCard(_("{words} is not a card: values go from 1 to 10."))
    return value


def _is_number(word: Word) -> bool:
    return word.text.isdecimal() or word.text in NUMBERS


def _is_as_printed(number: int, suit: str, words: list[Word]) -> bool:
    """Whether this is the number on a Spanish figure. Of a 10, only the rest of the list can tell."""
    numbers = {int(word.meaning) for word in words if _is_number(word)}
    as_printed, as_counted = bool(numbers & {11, 12}), bool(numbers & {FANTE, CAVALLO})
    if number > RE or as_printed != as_counted:
        return as_printed
    letters = {word.text for word in words if word.kind is WordKind.SUIT}
    if not as_printed and suit in list(Suit) and not letters & {"o", "e", *SPANISH_SUITS}:
        return False  # the app's own notation
    raise _NoOneCard(_('{words} could be the Sota, marked 10, or the Rey, worth 10. Write "sota" or "rey".'))


def _refuse_doubtful_initial(words: list[Word], named: list[Card | Unsuited], deck: Deck) -> None:
    """Refuse "D V 7", which may be three cards without suits, or the Jack of diamonds and a 7."""
    letters, suited = _lone_initials(words), [card for card in named if isinstance(card, Card)]
    if not (letters and suited) or any(word.kind is WordKind.BREAK for word in words):
        return
    if len(suited) < len(named) or (deck.has_french_suits and [word.text for word in letters] == ["d"]):
        message = _('{word} could be a figure or a suit. Put commas between cards, or write a card as "7d".')
        raise UnreadableNotation(message.format(word=quoted(letters[0].text)))


def _refuse_doubtful_c(words: list[Word], *, on_french_faces: bool) -> None:
    """Refuse a c whose writer may mean clubs and not cups: on French faces, or beside h or K."""
    letters = {word.text for word in words if word.text != "c" or word.kind is WordKind.SUIT}
    if "c" in letters and on_french_faces and ("h" in letters or "b" not in letters):
        raise UnreadableNotation(
            _('Here "c" could be hearts or clubs. Write "h" for hearts, "b" for clubs, or the suit in full.')
        )
    if "c" in letters and ("h" in letters or (letters & {"j", "q", "k"} and "b" not in letters)):
        raise UnreadableNotation(
            _('Beside J, Q, K or H, "c" could be cups or clubs. Write the suit in full.')
        )


def _needs_suit(text: str) -> UnreadableNotation:
    message = by_deck(
        _('{word} needs a suit: coins (d), cups (c), swords (s) or clubs (b), as in "7d".'),
        _('{word} needs a suit: diamonds (d), hearts (h), spades (s) or clubs (b), as in "7d".'),
    )
    if deck_in_sight() is Deck.SPANISH:
        message = _('{word} needs a suit: oros, copas, espadas or bastos, as in "7 de oros".')
    return UnreadableNotation(message.format(word=quoted(text)))


def _spelling(phrase: Sequence[Word]) -> str:
    gap = "" if phrase[0].run == phrase[-1].run else " "
    return quoted(gap.join(word.text for word in phrase))
