import json
from random import Random

import comm
import ipywidgets
import pytest
from ipywidgets.embed import dependency_state

from scopa_learn.course import Question
from scopa_learn.game import DECK
from scopa_learn.widgets import CardView, Hand

ENVELOPE = 700  # a message's headers and signature


@pytest.fixture
def sent(monkeypatch):
    """The messages that a new kernel's widgets send, as JSON."""
    messages = []

    class Recorded(comm.base_comm.BaseComm):
        def publish_msg(self, _kind, data=None, **_more):
            messages.append(json.dumps(data))

    ipywidgets.Widget.close_all()
    monkeypatch.setattr(comm, "create_comm", Recorded)
    yield messages
    ipywidgets.Widget.close_all()


def bytes_to_show(widget, sent):
    before = len(sent)
    sent.append(json.dumps(widget._repr_mimebundle_()))
    return sum(len(message) + ENVELOPE for message in sent[before:])


@pytest.mark.parametrize("look", ["corners", "plain", "french"])
def test_a_second_hand_is_under_30_kb_with_its_still_picture(sent, look):
    assert bytes_to_show(Hand("2c"), sent) > 100_000
    random = Random(1)
    hands = ["7d 3c 1b", "8d 9c 10s", "1d 1c 1s 1b 8d 8c 9s 9b 10d 10c"]
    hands += [random.sample(DECK, size) for size in range(21)]
    assert max(bytes_to_show(Hand(cards, look=look), sent) for cards in hands) < 30_000


def test_a_step_adds_only_its_own_styles_and_only_once(sent):
    bytes_to_show(CardView("7d"), sent)
    for _step in range(2):
        bytes_to_show(Question(ask="Is it?", answer="yes", wrong={"no": "It is."}), sent)
    for once in ("<symbol", ".sl-alone {", ".sl-step-sheet {"):
        assert sum(once in message for message in sent) == 1


def test_the_assets_outlast_a_widget_and_come_again_after_close_all(sent):
    first = Hand("2c")
    bytes_to_show(first, sent)
    first.close()
    assert bytes_to_show(Hand("2c"), sent) < 30_000
    ipywidgets.Widget.close_all()
    assert bytes_to_show(Hand("2c"), sent) > 100_000


def test_the_assets_come_again_if_the_page_closes_them(sent):
    Hand("2c").widget._assets[0].comm.handle_close({})
    assert bytes_to_show(Hand("2c"), sent) > 100_000


def test_the_page_cannot_write_to_the_assets():
    [assets] = Hand("2c").widget._assets
    assets.set_state({"script": "alert(1)"})
    assert "alert(1)" not in assets.script


def test_an_embedded_widget_takes_its_assets_along():
    states = [model["state"] for model in dependency_state(Hand("2c").widget).values()]
    assert sum("sprite" in state for state in states) == 1
