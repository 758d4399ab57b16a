"""Dates as the learner reads them."""

from datetime import date, datetime

from scopa_learn.i18n import _


def day_of(time: date) -> str:
    """The day in this computer's time zone, such as "3 Mar 2026"."""
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    local = time.astimezone() if isinstance(time, datetime) else time
    return f"{local.day} {months[local.month - 1]} {local.year}"
