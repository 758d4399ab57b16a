"""What a pupil sees while the teacher has paused the class."""

from scopa_learn.widgets.component import Component


class PauseCover(Component):
    """Says that the class is paused, and offers nothing."""
