"""A component that is an ipywidget as well."""

import logging
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar, Self

import traitlets

from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.screen import Screen
from scopa_learn.widgets.traits import Checked

_LIBRARIES = "scopa_learn.", "traitlets.", "ipywidgets.", "contextlib"

log = logging.getLogger(__name__)


class ComponentWidget(Component, Screen):
    """A component that is its own `Screen`, from when it is first displayed or put in a box.

    Until then it has its traits, but no comm, layout or frame. So it costs a page nothing to draw one
    inside itself, and it is freed with that page. Setting a `Checked` trait redraws.
    """

    styled_by: ClassVar[Sequence[str]] = ()  # the folders whose style sheets it needs in a notebook
    element_classes: ClassVar[Sequence[str]] = ()  # which it has there, and not within a page
    _is_opened = False
    _traceback = ""

    def __init__(self, **traits: Any) -> None:
        if unknown := [name for name in traits if not self.has_trait(name)]:
            raise TypeError(f"{type(self).__name__} has no argument called {unknown[0]}.")
        traitlets.HasTraits.__init__(self, **traits)

    def open(self) -> None:
        if self._is_opened:
            super().open()
            return
        self._is_opened = True
        for name in ("sl-widget", *self.element_classes):
            self.add_class(name)
        Screen.__init__(self, self)  # which, as any widget does, calls `open`

    @property
    def widget(self) -> Self:
        """The widget itself, ready to be shown."""
        if not self._is_opened:
            self.open()
        return self

    @property
    def model_id(self) -> str:
        return str(self.widget.comm.comm_id)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        return Screen.get_state(self.widget, key, drop_defaults)

    def get_view_spec(self) -> Any:
        return Screen.get_view_spec(self.widget)

    def style_folders(self) -> Sequence[str]:
        return self.styled_by

    def _repr_mimebundle_(self, **options: Any) -> Any:
        with named_as(self.look_shown):
            return super()._repr_mimebundle_(**options)

    def notify_change(self, change: traitlets.Bunch) -> None:
        # Before the observers, which may be slow or raise.
        if self._is_opened and isinstance(getattr(type(self), change["name"], None), Checked):
            self.redraw()
        super().notify_change(change)

    def redraw(self) -> None:
        if self._is_opened and self.comm is not None:
            super().redraw()

    def _handle(self, message: dict[Any, Any]) -> None:
        self._traceback = ""
        super()._handle(message)

    def _frame_extras(self) -> dict[str, Any]:
        return {"trouble": self._traceback} if self._traceback else {}

    def _report_fault(self) -> None:
        """Show the traceback under the widget until the next tap. JupyterLab would hide a printed one."""
        log.exception("A widget's callback failed")
        self._traceback = self._format_fault(sys.exception())
        with suppress(Exception):  # the fault may be in the drawing
            self.redraw()
        self.frame = {**self.frame, **self._frame_extras()}

    def _format_fault(self, error: BaseException | None) -> str:
        """Its traceback, from where the user's own code begins, if that was reached."""
        own = whole = error.__traceback__ if error else None
        while own and own.tb_frame.f_globals.get("__name__", "").startswith(_LIBRARIES):
            own = own.tb_next
        return "".join(traceback.format_exception(None, error, own or whole))
