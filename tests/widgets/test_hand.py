import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Card, Cards, Round, Rules
from scopa_learn.widgets import CardView, Hand
from tests.visitor import Visitor


def test_taps_select_a_card_and_put_it_back():
    hand, card = Hand("7d 3c 1b"), CardView()
    ipywidgets.dlink((hand, "selected"), (card, "card"))
    you = Visitor(hand.widget)
    assert you.cards("button") == "7d 3c 1b"
    you.tap("3c")
    assert (card.card, you.cards("[aria-pressed=true]")) == (Card.of("3c"), "3c")
    you.tap("3c")
    assert (card.card, you.cards("[aria-pressed=true]")) == (None, "")


def test_a_card_that_leaves_is_no_longer_selected():
    hand = Hand("7d 3c", selected="7d", marked="7d")
    hand.cards = "1b 7d"
    assert hand.selected == Card.of("7d")
    hand.cards = "1b"
    assert (hand.selected, hand.marked) == (None, Cards.of("7d"))


def test_a_selection_can_be_linked_to_another_hands_marks():
    hand, deck = Hand("7d 3c"), Hand("1b 7d")
    ipywidgets.dlink((hand, "selected"), (deck, "marked"))
    hand.selected = "7d"
    assert deck.marked == Cards.of("7d")
    hand.selected = None
    assert deck.marked == Cards.of("")


@pytest.mark.parametrize("other", [None, 7, Round.deal(Rules(), 1).view(0)])
def test_what_is_not_cards_is_named_by_its_kind(other):
    with pytest.raises(TraitError, match=f"Hand.cards: Expected cards.*not {type(other).__name__}"):
        Hand(other)


def test_held_changes_are_checked_together_and_undone_together():
    hand = Hand("7d")
    with hand.hold_trait_notifications():
        hand.selected, hand.cards = "1b", "1b 2b"
    with pytest.raises(TraitError, match="not in the hand"), hand.hold_trait_notifications():
        hand.selected, hand.cards = "3b", "4b"
    assert (str(hand.cards), str(hand.selected)) == ("1b 2b", "1b")


def test_interact_is_given_the_selected_card():
    hand = Hand("7d 3c")
    box = ipywidgets.interactive(lambda card: card and card.value, card=hand)
    Visitor(hand).tap("7d")
    assert box.result == 7
