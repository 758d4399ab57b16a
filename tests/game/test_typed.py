import random

import pytest

from scopa_learn import DECK, Cards, IllegalMove, ImpossiblePosition, Rules, ScopaError, View
from scopa_learn.game.decks import card_names
from scopa_learn.game.typed import MAX_LENGTH, read_cards, read_filed_cards, read_loosely, read_move
from scopa_learn.game.vocabulary import RANKS, SUITS
from scopa_learn.i18n import set_language

VALUES = ["asso", "due", "tre", "quattro", "cinque", "sei", "sette", "fante", "cavallo", "re"]
NAMES = {"d": "denari", "c": "coppe", "s": "spade", "b": "bastoni"}
SPELLINGS = [
    str,
    lambda card: card.name,
    lambda card: f"{card.suit}{card.value}".upper(),
    lambda card: f"{card.value} {NAMES[card.suit]}",
    lambda card: f"il {VALUES[card.value - 1]} di {NAMES[card.suit]}",
    lambda card: f"{NAMES[card.suit]} {VALUES[card.value - 1]}".title(),
    lambda card: f"\N{LEFT DOUBLE QUOTATION MARK}a {card.name}\N{RIGHT DOUBLE QUOTATION MARK}",
]
SEPARATORS = [
    " ",
    ",",
    ", ",
    " ; ",
    "/",
    " | ",
    "\r\n",
    "\t",
    "\xa0",
    " and ",
    " e ",
    "\n• ",
    " - ",
    "+",
    ". ",
]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("7D", "7d"),
        ("Settebello, rebello", "7d 10d"),
        ("sette bello re bello", "7d 10d"),
        ("7 ori fante spade knight of clubs", "7d 8s 9b"),
        ("asso d'oro, l\N{RIGHT SINGLE QUOTATION MARK}asso di coppe", "1d 1c"),
        ("7 d ori 3", "7d 3d"),
        ("K♦ Q♥\ufe0f J♠ A♣", "10d 9c 8s 1b"),
        ("jack of diamonds, queen of hearts, two of spades", "8d 9c 2s"),
        ("donna di cuori, re di picche, 3 fiori, sei quadri", "9c 10s 3b 6d"),
        ("AS KD 7h", "1s 10d 7c"),
        ("Kc Kb", "10c 10b"),
        ("7d3c10b", "7d 3c 10b"),
        ("king-of-cups rè_di_spade assodibastoni", "10c 10s 1b"),
        ("3, 4 and 5 of swords", "3s 4s 5s"),
        ("sevens of coins and cups", "7d 7c"),
        ("7 of coins and cups 3", "7d 3c"),
        ("cups A 7 of coins", "1c 7d"),
        ("\ufeff\uff17\uff24\uff0c\uff11\uff10\uff42\u200b", "7d 10b"),
        ("1. 7d\n2) 3c", "7d 3c"),
        ("['7d', '3c']", "7d 3c"),
        (" ", ""),
        ("-", ""),
        ("Empty", ""),
    ],
)
def test_cards_are_read_as_typed(text, cards):
    assert str(read_cards(text)) == cards


def test_any_spellings_mix_with_any_separators():
    chooser = random.Random(1)
    for _trial in range(300):
        cards = chooser.sample(DECK, chooser.choice([1, 2, 3, 10, 40]))
        text = "".join(chooser.choice(SPELLINGS)(card) + chooser.choice(SEPARATORS) for card in cards)
        assert list(read_cards(text)) == cards, text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("re di denri", '"denri" .* Did you mean "denari"'),
        ("setebello", 'Did you mean "settebello"'),
        ("7x", '"x" is not a value or a suit'),
        ("red", '"red" is not'),
        ("A 2 and 3 of coins", '"a" needs a suit'),
        ("7d?", r'"\?" is not'),
        ("7d or 3c", '"or" is not'),
        ("7d \x1b", r'"\\x1b" is not'),
        ("11d", '"11d" is not a card'),
        ("0 of cups", '"0 of cups" is not a card'),
        ("tre bello", '"tre bello" is not a card'),
        ("donna", '"donna" needs a suit'),
        ("donna di coppe", '"donna di coppe" is the 8 in some regions'),
        ("7h 3c", "cups or clubs"),
        ("KC", "cups or clubs"),
        ("7, 3c", '"7" needs a suit'),
        ("7 and 3c", '"7" needs a suit'),
        ("7 d3 c", '"7" needs a suit'),
        ("two kings of cups", '"two" needs a suit'),
        ("7d coppe", '"coppe" needs a value'),
        ("7d " * MAX_LENGTH, "at most 2000 characters"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_nothing_is_guessed(text, words):
    with pytest.raises(ScopaError, match=words):
        read_cards(text)


@pytest.mark.parametrize(
    ("game", "text", "cards"),
    [
        ("scopa", "sota de copas, as de oros y el caballo de espadas", "8c 1d 9s"),
        ("scopa", "D♥ Cs asso bello V♣ R♦ C de oros", "9c 9s 1d 8b 10d 9d"),
        ("scopa", "as de cœur, dame de pique et valet de trèfle", "1c 9s 8b"),
        ("scopa", "as oros 7 copas 12 bastos", "1d 7c 10b"),
        ("scopa", "AS coppe 3 denari 4", "1s 3c 4d"),
        ("scopa", "AS D♥ d7", "1s 9c 7d"),
        ("scopa", "3e4 di spade, 10 oro", "3s 4s 10d"),
        ("scopa", "7 7 7c 7", "7d 7s 7c 7b"),
        ("escoba", "el siete de velo, 10 de copas, 11 de espadas, doce de bastos", "7d 8c 9s 10b"),
        ("escoba", "7o 3e So Ce Rb", "7d 3s 8d 9s 10b"),
        ("escoba", "10 de oros, 9 de oros", "10d 9d"),
        ("escoba", "10d 10c", "10d 10c"),
        ("chkobba", "Q♥ J♥ D♠ V♠ dame de carreau, fante di quadri", "8c 9c 8s 9s 8d 9d"),
        ("chkobba", "el haya, as ♥, 8b, Cs", "7d 1c 8b 9s"),
        ("cirulla", "7c 5b", "7c 5b"),
        ("escoba", "7c 5c", "7c 5c"),
        ("chkobba", "sabaa el 7aya", "7d"),
        ("cirulla", "la matta, donna di denari, gobbo di picche, AS", "7c 9d 8s 1s"),
    ],
)
def test_a_name_means_what_it_does_to_the_games_players(game, text, cards):
    assert str(read_cards(text, Rules.preset(game))) == cards


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", ["scopa", "escoba", "chkobba", "cirulla"])
def test_every_card_is_read_as_the_app_names_and_writes_it(game, language):
    rules = Rules.preset(game)
    set_language(language)
    with card_names(rules.deck):
        for card in DECK:
            assert read_cards(card.name, rules) == read_filed_cards(str(card), rules) == (card,)


@pytest.mark.parametrize(
    ("game", "text", "words"),
    [
        ("escoba", "10 de oros", "could be the Sota"),
        ("escoba", "10c 7o", "could be the Sota"),
        ("escoba", "10d 11d 8c", "could be the Sota"),
        ("escoba", "11♥", "is not a card"),
        ("escoba", "as", '"as" needs a suit'),
        ("scopa", "as 7 3", '"as" needs a suit'),
        ("scopa", "10 de oros", "could be the Sota"),
        ("scopa", "Dd", "8 in some regions"),
        ("scopa", "matta", "no matta"),
        ("scopa", "7 7 7 7 7", "only four"),
        ("chkobba", "fante di coppe", "here the Jack is 9"),
        *(("chkobba", text, "a figure or a suit") for text in ("D V 7", "7 D R", "R D")),
        ("scopa", "7 C 3", "a figure or a suit"),
        ("escoba", "S 7 3", "a figure or a suit"),
        ("chkobba", "7c", "hearts or clubs"),
        ("cirulla", "7c 5c", "hearts or clubs"),
        ("cirulla", "7c 5h 3b", "hearts or clubs"),
    ],
)
def test_a_name_that_could_mean_two_cards_is_refused(game, text, words):
    with pytest.raises(ScopaError, match=words):
        read_cards(text, Rules.preset(game))


def test_a_suit_may_be_left_out_when_the_other_three_are_placed():
    assert str(read_cards("7, 3c", placed=Cards.of("7d 7c 7b"))) == "7s 3c"
    with pytest.raises(ScopaError, match='"7" needs a suit'):
        read_cards("7, 3c", placed=Cards.of("7d 7c"))


def test_a_move_needs_only_the_suits_that_tell_it_from_another():
    view = View.from_cards(Rules(), hand="7d 3c 3b", table="3s 4b 2c 5c")
    assert str(read_move("7 takes 4 + 3", view)) == "7d:3s+4b"
    with pytest.raises(ScopaError, match='"3" needs a suit'):
        read_move("3", view)
    with pytest.raises(IllegalMove, match="makes 6"):
        read_move("7 2 4", view)


def test_a_doubled_card_is_named_with_both_spellings():
    with pytest.raises(ImpossiblePosition, match=r'7 of coins \(7d\) .* "7d" and as "settebello"'):
        read_cards("7D 3c settebello")


def test_any_text_gives_cards_or_one_clear_line():
    chooser = random.Random(2)
    pieces = [*RANKS, *SUITS, *SEPARATORS * 5, *"0123456789'{}%\0\ud800²½\u0667İß🂡", "of", "bello"]
    for _trial in range(3000):
        try:
            cards = read_cards("".join(chooser.choices(pieces, k=chooser.randrange(8))))
        except ScopaError as error:
            assert str(error).isprintable()  # noqa: PT017
        else:
            assert cards == Cards.in_order(str(cards))


VIEW = View.from_cards(Rules(), hand="7d 3c 10b", table="3s 4b 2c 5c")


@pytest.mark.parametrize(
    ("text", "move"),
    [("7d:3s+4b", "7d:3s+4b"), ("settebello takes 5 and 2 of cups", "7d:2c+5c"), ("tre di coppe", "3c:3s")],
)
def test_moves_are_read_as_typed(text, move):
    assert str(read_move(text, VIEW)) == move


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("7d", ScopaError, r"7d:2c\+5c or 7d:3s\+4b"),
        ("", ScopaError, "Name the card"),
        ("1d", IllegalMove, "not in your hand"),
        ("7d 2c 4b", IllegalMove, "makes 6"),
    ],
)
def test_a_move_that_is_unclear_or_illegal_is_refused(text, error, words):
    with pytest.raises(error, match=words):
        read_move(text, VIEW)


def test_on_french_faces_only_a_move_in_notation_may_have_a_c():
    view = View.from_cards(Rules.preset("chkobba"), hand="7c 7b 2d", table="3s 4d")
    assert str(read_move("7c:3s+4d", view)) == "7c:3s+4d"
    with pytest.raises(ScopaError, match="hearts or clubs"):
        read_move("7c", view)


@pytest.mark.parametrize(
    ("game", "text", "values"),
    [("chkobba", "D, V, 7", [8, 9, 7]), ("cirulla", "D", [9]), ("escoba", "S, C, 3", [8, 9, 3])],
)
def test_a_figures_initial_needs_no_suit(game, text, values):
    assert [card.value for card in read_loosely(text, Rules.preset(game))] == values
