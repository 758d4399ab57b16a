"""What widgets are made from. A browser's own Python has no Jupyter, so there they have only their traits."""

import sys

if sys.platform == "emscripten":
    from traitlets import HasTraits as BaseWidget
    from traitlets import HasTraits as ValueWidget
else:
    from ipywidgets import ValueWidget

    from scopa_learn.widgets.sharing import SharingWidget as BaseWidget

__all__ = ["BaseWidget", "ValueWidget"]
