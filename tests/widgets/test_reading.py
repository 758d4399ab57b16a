import json

from scopa_learn import DECK, Round, Rules
from scopa_learn.i18n import set_language
from scopa_learn.widgets import Table
from tests.matches import played
from tests.visitor import Visitor


def reading(visitor):
    return json.loads(visitor.buttons["Read out the cards"]["data-reading"])


def test_the_table_the_hand_the_score_and_the_last_moves_are_read():
    round_ = Round.from_cards(Rules(), hands=["7d 9c 1b", "2s 10c 5b"], table="4b 3s")
    table = Table(round_.play("7d:3s+4b").play("2s").view(0), print)
    said = reading(Visitor(table.widget))
    assert said["r"] == (
        "Table: 2 of swords. Your hand: Ace of clubs, Cavallo of cups. "
        "Match score: You 0, Computer 0. You: 3 cards won, 1 scopa. Last hand. Your turn."
    )
    assert said["r"].startswith(" ".join(said[key] for key in "ths"))
    assert said["l"].endswith("with the 7 of coins. Scopa! Computer laid down the 2 of swords.")
    set_language("it")
    assert "3 carte prese, 1 scopa" in table.reader.read_all()["s"]


def test_what_lights_up_is_read_only_where_it_lights_up():
    view = Round.from_cards(Rules(), hands=["5d", "9s"], table="1c 2c 3c 4c 8b").view(0)
    for guided in True, False:
        you = Visitor(Table(view, print, guided=guided).widget)
        you.tap("5d")
        ways = "and 4 of cups. The 5 of coins can take the 2 of cups and 3 of cups."
        assert reading(you)["t"].endswith(ways) == guided
        assert len(you.page.select('[aria-description="Can be taken"]')) == 4 * guided


def test_no_hidden_card_is_read():
    round_ = played(Rules.preset("scopone"), rounds=0, extra_moves=6).round
    for seat in range(4):
        words = " ".join(Table(round_.view(seat)).reader.read_all().values())
        named = {card for card in DECK if card.name in words}
        assert named >= {*round_.table, *round_.hands[seat]}
        assert not any(named & set(hand) for hand in round_.hands if hand != round_.hands[seat])


def test_a_card_that_is_to_be_named_is_only_described(open_app):
    you = open_app("drills/cards")
    words = reading(you)["r"]
    assert you.page.select_one(".sl-spread .sl-card")["aria-label"] in words
    assert not any(card.name in words for card in DECK)
