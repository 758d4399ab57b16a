"""Steps in which a card's name is the answer, so a screen reader is told what the picture shows instead."""

from scopa_learn.course.steps.card_step import CardStep
from scopa_learn.course.steps.quiz import Number, Pick, Question
from scopa_learn.game import Card, Suit
from scopa_learn.game.cards import CAVALLO, FANTE, RE
from scopa_learn.i18n import N_, _

_SYMBOLS = {
    Suit.COINS: N_("gold disc"),
    Suit.CUPS: N_("red goblet"),
    Suit.SWORDS: N_("blue blade"),
    Suit.CLUBS: N_("green cudgel"),
}
_FIGURES = {
    FANTE: N_("A figure on foot, with no crown. Symbol: {symbol}"),
    CAVALLO: N_("A figure on a horse. Symbol: {symbol}"),
    RE: N_("A figure with a crown. Symbol: {symbol}"),
}


def describe(card: Card) -> str:
    """A card's picture in words. Its symbols are said one by one, to be counted by ear."""
    symbol = _(_SYMBOLS[card.suit])
    if card.value in _FIGURES:
        return _(_FIGURES[card.value]).format(symbol=symbol)
    return ", ".join([symbol] * card.value)


class Unnamed(CardStep):
    """A step that describes its cards until it is done, and then names them."""

    def label(self, card: Card) -> str:
        return card.name if self.done else describe(card)


class UnnamedQuestion(Unnamed, Question):
    pass


class UnnamedNumber(Unnamed, Number):
    pass


class UnnamedPick(Unnamed, Pick):
    pass
