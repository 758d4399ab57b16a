"""Cards and moves as people type them. Programs and records use the stricter notation of `Cards.of`."""

import re
from collections.abc import Iterator, Sequence

from scopa_learn.game.cards import ACE, RE, RE_BELLO, SETTEBELLO, Card, Cards, Suit
from scopa_learn.game.decks import by_deck
from scopa_learn.game.errors import ImpossiblePosition, UnreadableNotation
from scopa_learn.game.moves import Move
from scopa_learn.game.round import View
from scopa_learn.game.words import FRENCH_SUITS, Word, WordKind, quoted, words_of
from scopa_learn.i18n import _

MAX_LENGTH = 2000
_NOTHING = frozenset(["none", "nothing", "empty", "niente", "nessuna", "vuoto", "vuota"])

# Patterns of `WordKind`s. A suit or a value is shared only with both "and" and "of": "7, 3c" is a slip.
_PHRASE = re.compile(
    r"""R(?:,R)*,?&RoS             # 3, 4 and 5 of swords
      | RoS(?:,S)*,?&o?S(?!R)      # sevens of coins and cups
      | Ro?S | RB | SR             # 7 of coins, sette bello, d7
    """,
    re.VERBOSE,
)
_AFTER_ARTICLE = re.compile("R[oSB]")  # "a 7 of coins", but not "A 2 and 3 of coins"


def read_cards(text: str) -> Cards:
    """The cards that `text` names, in its order. Whatever could be read in two ways is refused."""
    if len(text) > MAX_LENGTH:
        raise UnreadableNotation(_("A list of cards has at most {most} characters.").format(most=MAX_LENGTH))
    if text.strip().casefold() in _NOTHING:
        return Cards()
    words = words_of(text)
    found: dict[Card, str] = {}
    for phrase in _phrases(words):
        for card in _cards_in(phrase):
            if card in found:
                message = _("The {card} ({notation}) is named twice: as {first} and as {second}.")
                raise ImpossiblePosition(
                    message.format(card=card.name, notation=card, first=found[card], second=_spelling(phrase))
                )
            found[card] = _spelling(phrase)
    _refuse_doubtful_c(words)
    return Cards(found)


def read_move(text: str, view: View) -> Move:
    """A legal move: the card played, then those it takes. These may be left out if there is no choice."""
    cards = read_cards(text)
    if not cards:
        raise UnreadableNotation(_("Name the card to play, then any cards that it takes."))
    moves = [move for move in view.legal_moves() if move.card == cards[0]]
    if len(cards) > 1 or not moves:
        moves = [Move(cards[0], Cards(cards[1:]))]
        view.check_move(moves[0])
    if len(moves) > 1:
        message = _("The {card} can capture in more than one way. Say which, as in {one} or {other}.")
        raise UnreadableNotation(message.format(card=cards[0].name, one=moves[0], other=moves[1]))
    return moves[0]


def _phrases(words: list[Word]) -> Iterator[list[Word]]:
    kinds, start = "".join(word.kind for word in words), 0
    while start < len(words):
        is_article = words[start].text == "a" and _AFTER_ARTICLE.match(kinds, start + 1)
        if is_article or words[start].kind in (WordKind.BREAK, WordKind.AND):
            start += 1
            continue
        found = _PHRASE.match(kinds, start)
        if not found or _splits_a_card(words, start, found.end()):
            raise _incomplete(words[start])
        yield words[start : found.end()]
        start = found.end()


def _splits_a_card(words: list[Word], start: int, end: int) -> bool:
    """Whether the phrase ends inside another card: in "7 d3" the d belongs to the 3."""
    following = [word for word in words[end : end + 1] if word.kind in (WordKind.RANK, WordKind.SUIT)]
    return any(words[start].run != words[end - 1].run == word.run for word in following)


def _cards_in(phrase: list[Word]) -> Iterator[Card]:
    ranks = [word for word in phrase if word.kind is WordKind.RANK]
    suits = [word for word in phrase if word.kind in (WordKind.SUIT, WordKind.BELLO)]
    for rank in ranks:
        for suit in suits:
            if not ACE <= int(rank.meaning) <= RE:
                message = _("{words} is not a card: values go from 1 to 10.")
            elif rank.text in ("donna", "donne") and suit.text not in FRENCH_SUITS:
                # The Queen of a French deck, but also what Naples and Sicily call their Fante.
                message = _(
                    '{words} is the 8 in some regions and the 9 in others. Write "fante" or "cavallo".'
                )
            else:
                card = Card(int(rank.meaning), Suit(suit.meaning))
                if suit.kind is WordKind.SUIT or card in (SETTEBELLO, RE_BELLO):
                    yield card
                    continue
                message = by_deck(
                    _('{words} is not a card: only the 7 and the Re of coins are "bello".'),
                    _('{words} is not a card: only the 7 and the King of diamonds are "bello".'),
                )
            raise UnreadableNotation(message.format(words=_spelling(phrase)))


def _refuse_doubtful_c(words: list[Word]) -> None:
    """Refuse a c beside letters such as h or K, whose writer may mean clubs by it and not cups."""
    letters = {word.text for word in words}
    if "c" in letters and ("h" in letters or (letters & {"j", "q", "k"} and "b" not in letters)):
        raise UnreadableNotation(
            _('Beside J, Q, K or H, "c" could be cups or clubs. Write the suit in full.')
        )


def _incomplete(word: Word) -> UnreadableNotation:
    if word.kind is WordKind.RANK:
        message = by_deck(
            _('{word} needs a suit: coins (d), cups (c), swords (s) or clubs (b), as in "7d".'),
            _('{word} needs a suit: diamonds (d), hearts (h), spades (s) or clubs (b), as in "7d".'),
        )
    else:
        message = _('{word} needs a value before it, as in "7 of coins".')
    return UnreadableNotation(message.format(word=quoted(word.text)))


def _spelling(phrase: Sequence[Word]) -> str:
    gap = "" if phrase[0].run == phrase[-1].run else " "
    return quoted(gap.join(word.text for word in phrase))
