"""One meeting of 60 minutes, and the parts that the course shares with it."""

from scopa_learn.classroom.guide.meeting import Activity, Demonstration, Meeting, lessons
from scopa_learn.i18n import _

JOINING = Activity(
    5,
    _("Get everyone in"),
    _("Show the code. While pupils join, hold up a Fante, a Cavallo and a Re."),
    _("Scopa means broom. Today you will learn to sweep the table."),
    section="projector",
)
FIRST_RULES = Activity(
    15,
    _("The cards, and how to take them"),
    _("Pupils work at their own pace. Watch Progress, and go to whoever is stuck."),
    _("Look for the same number first. Only if it is not there, add up."),
    lessons("the-cards the-deal capturing the-scopa end-of-the-round"),
    "grid",
)
FIRST_QUESTION = Activity(
    5,
    _("One position for everyone"),
    _("Let everyone answer, then ask two pupils for their reasons before you reveal it."),
    _("Add up the whole table. Do you hold that number?"),
    example=Demonstration(
        "7c 4d 10s",
        "1s 2b 4c",
        "7c:1s+2b+4c",
        _("The 7 takes 1 + 2 + 4 and clears the table: a scopa. The 4 would take only the 4."),
    ),
)
FIGURES = (
    _("They mix up the figures, or read a hat as a crown."),
    _("On foot is 8, on horseback is 9, with a crown is 10. Have them mime the three."),
)
SUM_FOR_SINGLE = (
    _("They take 2 + 3 with a 5 while another 5 is on the table."),
    _("The single card comes first. And a card makes one capture, never two at once."),
)
MUST_CAPTURE = (
    _("They think that they must play a card that captures."),
    _("Any card may be played. Only the card that they choose has to capture if it can."),
)

HOUR = Meeting(
    _("Scopa in an hour"),
    _("Beginners learn to capture, play a classmate and count their points."),
    ("rules",),
    (
        JOINING,
        FIRST_RULES,
        FIRST_QUESTION,
        Activity(
            10,
            _("What scores"),
            _("Hand out the rules sheet. Young children can skip the primiera: the app counts it."),
            _("Collect many cards, many coins, the sevens, and above all the 7 of coins."),
            lessons("cards-and-coins primiera"),
            "grid",
        ),
        Activity(
            20,
            _("Play a classmate"),
            _("Deal Scopa for two, two rounds long, with hints on."),
            _("Before you play, say the sum aloud: three and four make seven."),
            section="tables",
        ),
        Activity(
            5,
            _("Round off"),
            _("Pause every screen. Ask for the five ways to score, and for the best scopa of the day."),
            _("Take the sheet home and teach someone tonight."),
        ),
    ),
    (FIGURES, SUM_FOR_SINGLE, MUST_CAPTURE),
)
