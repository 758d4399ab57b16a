"""A part of the page: Python state, drawn by a template."""

from base64 import b64decode
from collections.abc import Callable, Hashable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from markupsafe import Markup

from scopa_learn.game import Card
from scopa_learn.i18n import _, decimal, language, ngettext
from scopa_learn.widgets.faces import Look, face, italian_name, name_of, named_as, named_look
from scopa_learn.widgets.game_words import departures, scopa_cry, scopa_word
from scopa_learn.widgets.reading import read_cards
from scopa_learn.widgets.templates import templates, templates_of

T = TypeVar("T")
Fields = dict[str, str]
Actions = dict[str, Callable[[Fields], None]]

_offered: ContextVar[Actions] = ContextVar("offered")


class Component:
    """Drawn by the template named after its class: `HomePage` by home_page.html.j2, beside its module.

    The template sees it as `it`, and draws a component inside it with `{{ it.child }}`.
    """

    @property
    def moment(self) -> Hashable:
        """Changes whenever a click made on the earlier picture would no longer mean the same."""
        return None

    @property
    def look_shown(self) -> Look | None:
        """Its `look`, or its table's. What it draws, and what its actions say, names the cards to match."""
        look: Look | None = getattr(getattr(self, "table", None), "look", getattr(self, "look", None))
        return look

    def __html__(self) -> str:
        kind: type = type(self)
        with named_as(self.look_shown):
            return templates.get_template(templates_of(kind)[0]).render(it=self)


@dataclass(frozen=True, slots=True)
class Message:
    """What the status line says. `tone` is its colour: plain, hint, quick-hint, warning, error, success."""

    text: str = ""
    tone: str = "plain"
    aside: str = ""  # what to do next, in smaller type
    about: tuple[Card, ...] = ()  # the cards that it speaks of, which get a small sign


def read_choice(fields: Fields, name: str, offered: Iterable[T], default: T) -> T:
    """The value that was chosen in a field, or `default` if it is not on offer."""
    return next((value for value in offered if str(value) == fields.get(name)), default)


def read_upload(fields: Fields) -> bytes | None:
    """The bytes of the file that was chosen with a `file_button`, or None if it could not be read."""
    try:
        [content] = fields.values()
        return b64decode(content, validate=True)
    except ValueError:
        return None


def read_uploads(fields: Fields) -> list[tuple[str, bytes | None]]:
    """The name and bytes of each file from a `multiple` input. None if it was too much to send."""
    names = {key.removeprefix("name-"): name for key, name in fields.items() if key.startswith("name-")}
    return [(name, read_upload({"": fields.get(f"vast-{place}", "?")})) for place, name in names.items()]


def draw(component: Component) -> tuple[str, Actions]:
    """The component's HTML and the actions that it offers. The page can ask for nothing else."""
    actions: Actions = {}
    token = _offered.set(actions)
    try:
        with named_as(Look.CORNERS):
            return component.__html__(), actions
    finally:
        _offered.reset(token)


def _offer(event: str, parts: tuple[object, ...], action: Callable[[Fields], None]) -> Markup:
    key, look = ":".join(map(str, parts)), named_look()

    def act(fields: Fields) -> None:
        with named_as(look):
            action(fields)

    _offered.get()[key] = act
    return Markup('data-{}="{}"').format(event, key)


def _on_click(handler: Callable[..., None], *arguments: object) -> Markup:
    """The attribute that makes a click call `handler(*arguments)`. The arguments show in the page."""
    return _offer("click", (handler.__name__, *arguments), lambda _fields: handler(*arguments))


def _on_form(event: str, handler: Callable[[Fields], None]) -> Markup:
    """The attribute that makes a form's "input", "change" or "submit" call `handler` with its fields."""
    return _offer(event, (handler.__name__,), handler)


templates.globals.update(_=_, ngettext=ngettext, decimal=decimal, language=language)
templates.globals.update(face=face, on_click=_on_click, on_form=_on_form)
templates.globals.update(read_cards=read_cards, italian_name=italian_name, name_of=name_of)
templates.globals.update(departures=departures, scopa_cry=scopa_cry, scopa_word=scopa_word)
