"""Dates as the learner reads them."""

from datetime import datetime

from scopa_learn.i18n import _


def day_of(time: datetime) -> str:
    """The day in this computer's time zone, such as "3 Mar 2026"."""
    months, local = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split(), time.astimezone()
    return f"{local.day} {months[local.month - 1]} {local.year}"
