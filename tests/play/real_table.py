"""What the tests of the analysis page and the scorekeeper share."""

import json

from scopa_learn import Cards


def fill(you, action, **changes):
    """Send the form that calls `action`, as it stands but for `changes`. None unticks a box."""
    form = you.page.select_one(f"form[data-change={action}], form[data-submit={action}]")
    boxes = form.select("input[checked], input[type=number], input[type=text]")
    fields = {box["name"]: box.get("value", "") for box in boxes}
    fields |= {name.replace("_", "-") if name[-1].isdigit() else name: text for name, text in changes.items()}
    you.deliver(you.message(action=action, fields={k: v for k, v in fields.items() if v is not None}))


def type_cards(you, text):
    fill(you, "add_typed", **{"long-cards": text})


def type_only(you, text):
    """Type, and press neither Enter nor Add."""
    emptied = you.page.select_one("[name=emptied]")["value"]
    you.deliver(you.message(action="note_typing", fields={"long-cards": text, "emptied": emptied}))


def placed(you, place):
    """The cards that lie in `place`, on the felt or as the scorekeeper's deck marks them."""
    marked = you.page.select(f".sl-deck [data-place='{place}']")
    laid = you.cards(f".sl-dealing [data-place='{place}'] ")
    return str(Cards.of(laid or [button["data-click"].partition(":")[2] for button in marked]))


def deal(you, cards):
    """Pick each card by its value and then its picture."""
    for card in cards.split():
        you.click(card[:-1])
        you.tap(card)


def alerts(you):
    return " ".join(alert.get_text() for alert in you.page.select("[role=alert]")).strip()


def read_out(you):
    """What each reading key says."""
    return json.loads(you.buttons["Read out the cards"]["data-reading"])
