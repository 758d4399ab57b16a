"""Stands in for the page: reads a widget's frames and sends the messages that a browser would."""

import asyncio
import re
from functools import lru_cache
from html import unescape
from itertools import count

from bs4 import BeautifulSoup

from scopa_learn import Card
from scopa_learn.art import symbols_of
from scopa_learn.game.decks import Deck, card_names
from scopa_learn.widgets.faces import Look, named_as


@lru_cache(maxsize=8)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


def _button_actions(html):
    """Each button's action, or None, by its name. Parsing a whole frame just to click on it is slow."""
    actions = {}
    for tag, content in re.findall(r"(?s)<button\b([^>]*)>(.*?)</button>", html):
        attributes = {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}
        name = attributes.get("aria-label") or unescape(re.sub(r"<[^>]*>", "", content)).strip()
        actions[name] = attributes.get("data-click")
    return actions


def _names(card):
    for deck in Deck:
        with card_names(deck):
            name = card.name
        yield name


def given_away(view, *frames):
    """The cards that `view` has not seen, but that the HTML draws, names or holds in notation."""
    html = re.sub(r'(?s)<section data-key="rules">.*?</section>', "", " ".join(frames))  # which name cards
    look = Look.CORNERS.in_game(view.rules)
    words = set(re.findall(r"[a-z0-9]+", re.sub(r'href="#sl-[\w-]+"', "", html)))
    with named_as(look):
        return [
            card
            for card in view.unseen
            if str(card) in words or card.name in html or f'"#sl-{symbols_of(str(card), look)[0]}"' in html
        ]


class Visitor:
    def __init__(self, screen):
        self.screen = screen
        self.frames = [screen.frame["html"]]
        self._counts = count(1)
        screen.observe(lambda change: self.frames.append(change.new["html"]), "frame")

    def message(self, **content):
        return {
            "sender": "test",
            "count": next(self._counts),
            "moment": self.screen.frame["moment"],
            **content,
        }

    def deliver(self, *messages):
        """Send the messages with no pause between them, then wait for all that they set going."""

        def send():
            for message in messages:
                self.screen.receive(message() if callable(message) else message)

        self._settle(send)

    def tick(self):
        """Let the page of a class notice what others have done."""
        self._settle(lambda: self.screen.poll(self.screen.shell.tick))

    def _settle(self, begin):
        async def run():
            begin()
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(others)
            for timer in asyncio.get_running_loop()._scheduled:  # or one may start work as the loop closes
                timer.cancel()

        asyncio.run(run())
        assert "trouble" not in self.screen.frame

    @property
    def page(self):
        """The frame, parsed. Every reader of that frame shares it, so change only a copy."""
        return _parsed(self.screen.frame["html"])

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    @property
    def status(self):
        return self.page.select_one("[role=status]").get_text().strip()

    @property
    def tone(self):
        return self.page.select_one("[role=status]")["data-tone"]

    def cards(self, selector):
        return " ".join(element["data-card"] for element in self.page.select(f"{selector}[data-card]"))

    @property
    def buttons(self):
        return {
            button.get("aria-label") or button.get_text().strip(): button for button in self.page("button")
        }

    def click_on(self, name):
        action = _button_actions(self.screen.frame["html"])[name]
        assert action, f"{name} cannot be clicked"
        return self.message(action=action)

    def click(self, *names):
        for name in names:
            self.deliver(self.click_on(name))

    def tap(self, cards):
        for card in map(Card.of, cards.split()):
            actions = _button_actions(self.screen.frame["html"])
            tapping = [name for name, action in actions.items() if action and action.endswith(f":{card}")]
            names = [name for name in tapping if name.partition(" (")[0] in _names(card)]
            self.click(names[0] if names else card.name)

    def play(self, move):
        self.tap(f"{move.card} {move.taken or move.card}")

    def go(self, route):
        self.deliver(self.message(route=route))

    def fill(self, event, **changes):
        """Change the form's fields, where None unticks a box, and send its "change" or "submit"."""
        form = self.page.form
        fields = {box["name"]: box["value"] for box in form.select("input[checked], input[type=number]")}
        fields = {name: value for name, value in (fields | changes).items() if value is not None}
        self.deliver(self.message(action=form[f"data-{event}"], fields=fields))
