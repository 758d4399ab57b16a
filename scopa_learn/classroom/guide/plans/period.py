"""One school period of 45 minutes, for young beginners."""

from scopa_learn.classroom.guide.meeting import Activity, Meeting, lessons
from scopa_learn.classroom.guide.plans import one_hour as hour
from scopa_learn.i18n import _

PERIOD = Meeting(
    _("Scopa in 45 minutes"),
    _("Children match and add up cards, and play a round with a classmate. The app does the scoring."),
    ("sums/2/1", "rules"),
    (
        hour.JOINING,
        Activity(
            5,
            _("Match, add up, sweep"),
            _("Everyone makes three captures, and then meets the forty cards."),
            _("A card takes the same number, or cards that add up to it."),
            lessons("first-capture the-cards"),
            "grid",
        ),
        Activity(
            10,
            _("Captures as sums"),
            _("Pupils work at their own pace. Give a sheet of sums to whoever finishes early."),
            _("Look for the same number first. Only if it is not there, add up."),
            lessons("capturing the-scopa"),
            "grid",
        ),
        hour.FIRST_QUESTION,
        Activity(
            15,
            _("Play a classmate"),
            _("Deal Scopa for two, one round long, with hints on."),
            _("Before you play, say the sum aloud: three and four make seven."),
            section="tables",
        ),
        Activity(
            5,
            _("Round off"),
            _("Pause every screen. Ask who made a scopa, and with which sum. Hand out the rules sheet."),
            _("Take the sheet home and teach someone tonight."),
        ),
    ),
    (hour.FIGURES, hour.SUM_FOR_SINGLE, hour.MUST_CAPTURE),
)
