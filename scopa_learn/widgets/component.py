"""A part of the page: Python state, drawn by a template."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import ClassVar

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from scopa_learn.i18n import _, as_written, decimal, language, ngettext, reworded
from scopa_learn.paths import TEMPLATE_CACHE_VARIABLE
from scopa_learn.widgets.assets import PACKAGE
from scopa_learn.widgets.faces import Look, face, named_as, named_look
from scopa_learn.widgets.reading import read_cards, read_table

Fields = dict[str, str]
Actions = dict[str, Callable[[Fields], None]]

_offered: ContextVar[Actions] = ContextVar("offered")


class Component:
    """Its template sees it as `it`, and draws a component inside it with `{{ it.child }}`."""

    template: ClassVar[str]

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
        with named_as(self.look_shown):
            return templates.get_template(self.template).render(it=self)


@dataclass(frozen=True, slots=True)
class Message:
    """What the status line says. `tone` is its colour: plain, hint, quick-hint, warning, error, success."""

    text: str = ""
    tone: str = "plain"
    aside: str = ""  # what to do next, in smaller type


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


templates = Environment(
    loader=FileSystemLoader(PACKAGE),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(_=_, ngettext=ngettext, decimal=decimal, language=language, reworded=reworded)
templates.globals.update(as_written=as_written, face=face, on_click=_on_click, on_form=_on_form)
templates.globals.update(read_cards=read_cards, read_table=read_table)


def compile_templates() -> None:
    """Do now what Jinja would otherwise do the first time that each page is drawn."""
    if folder := os.environ.get(TEMPLATE_CACHE_VARIABLE):
        templates.bytecode_cache = FileSystemBytecodeCache(folder)
    for path in PACKAGE.glob("*/templates/**/*.html.j2"):
        templates.get_template(path.relative_to(PACKAGE).as_posix())
