"""Sends the art, the scripts and the styles once for all the widgets of a kernel.

Each is the state of a widget with no view, so Jupyter restores it after a reload and saves it with the rest.
"""

from collections.abc import Sequence
from typing import Any

import anywidget
import ipywidgets
import traitlets

from scopa_learn import art
from scopa_learn.widgets.assets import PACKAGE, script, styles

_SCRIPT = script(PACKAGE / "widgets/static/screen.js")


class FolderAssets(ipywidgets.Widget):  # type: ignore[misc]
    """The style sheets of one folder. Those of `widgets` come with the script and the deck."""

    folder = traitlets.Unicode().tag(sync=True)
    css = traitlets.Unicode().tag(sync=True)
    script = traitlets.Unicode().tag(sync=True)
    sprite = traitlets.Unicode().tag(sync=True)

    def __init__(self, folder: str) -> None:
        common = {"script": _SCRIPT, "sprite": art.sprite()} if folder == "widgets" else {}
        super().__init__(folder=folder, css=styles(folder), **common)
        self.comm.on_close(lambda _message: self.close())

    def set_state(self, sync_data: object) -> None:
        """Do nothing: the page may not write to the widget's state."""


_sent: dict[str, FolderAssets] = {}


def _assets_of(folder: str) -> FolderAssets:
    if folder not in _sent or _sent[folder].comm is None:  # as after `Widget.close_all()`
        _sent[folder] = FolderAssets(folder)
    return _sent[folder]


class SharingWidget(anywidget.AnyWidget):
    """A widget that names its assets and does not carry them. Its output has a still picture too."""

    _esm = script(PACKAGE / "widgets/static/loader.js")
    _assets = traitlets.List(traitlets.Instance(FolderAssets)).tag(
        sync=True, **ipywidgets.widget_serialization
    )

    def style_folders(self) -> Sequence[str]:
        """The folders besides `widgets` whose style sheets it needs. The later may override the earlier."""
        return ()

    def still(self) -> str | None:
        """An SVG picture, for a saved notebook to show where no kernel runs."""
        return None

    def receive(self, message: object) -> None:
        """Act on a message from the page."""
        raise NotImplementedError

    def open(self) -> None:
        if self.comm is None:
            self.on_msg(lambda _widget, message, _buffers: self.receive(message))
            self._assets = [_assets_of(folder) for folder in ("widgets", *self.style_folders())]
        super().open()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle and (picture := self.still()):
            data, _metadata = bundle
            data["image/svg+xml"] = picture
        return bundle
