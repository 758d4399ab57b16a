"""A course of seven meetings of 90 minutes: the rules here, and good play in strategy.py."""

from scopa_learn.classroom.guide.meeting import Activity, Demonstration, Meeting, lessons
from scopa_learn.classroom.guide.plans import one_hour as hour
from scopa_learn.classroom.guide.plans.strategy import BREAK, STRATEGY, question
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.i18n import _

_CAPTURING = Meeting(
    _("Cards and captures"),
    _("Pupils read the Italian deck and play a whole round."),
    ("deck", "rules"),
    (
        hour.JOINING,
        Activity(
            15,
            _("Meet the deck"),
            _("Give each four a real deck, or one to cut out. They lay out every suit from 1 to 10."),
            _("Denari, coppe, spade, bastoni. Which card is the most beautiful?"),
        ),
        hour.FIRST_RULES,
        hour.FIRST_QUESTION,
        BREAK,
        Activity(
            15,
            _("Practise, then play the computer"),
            _("Let those who find sums hard look for pairs first."),
            tasks=(Task.drill("cards", 8), Task.drill("captures", 8), *lessons("first-round")),
            section="grid",
        ),
        Activity(
            25,
            _("Play with real cards"),
            _("In twos. Today count only who has more cards, and add a point for each scopa."),
            _("Show your card and say the sum before you pick anything up."),
        ),
    ),
    (
        hour.FIGURES,
        (
            _("They count ornaments as suit signs."),
            _("Have them touch each coin, cup, sword or club as they count it."),
        ),
        hour.SUM_FOR_SINGLE,
        hour.MUST_CAPTURE,
    ),
)

_POINTS = Meeting(
    _("Cards, coins and the settebello"),
    _("Pupils choose between captures, and count every point but the primiera."),
    ("scores",),
    (
        Activity(
            10,
            _("Warm up"),
            _("A drill on last time's captures, while latecomers join."),
            tasks=(Task.drill("captures", 10, 2),),
            section="grid",
        ),
        Activity(
            15,
            _("What scores"),
            _("After the lesson, split a real deck in two piles and count them together."),
            _("There are 40 cards and 10 coins. How many of each make you sure of the point?"),
            lessons("cards-and-coins"),
            "grid",
        ),
        question(
            _("Two sevens are on the table. Does it matter which you take?"),
            Demonstration(
                "7c 10s 2b",
                "7d 7s 9c",
                "7c:7d",
                _("Take the 7 of coins. It is a point by itself, and it is a coin too."),
            ),
        ),
        BREAK,
        Activity(
            20,
            _("Play a classmate"),
            _("Deal Scopa for two, two rounds long, with hints on."),
            _("When the round ends, read the count. Where did each point come from?"),
            section="tables",
        ),
        Activity(
            25,
            _("Play with real cards"),
            _("In twos, with a score sheet. Leave the line for the primiera empty."),
            _("Count your own pile, then check your opponent's. Together they make 40."),
        ),
    ),
    (
        (
            _("They score a scopa with the last card of the round."),
            _("That card never scores one, and neither do the cards left over at the end."),
        ),
        (
            _("They give both players the point at 20 cards each, or 5 coins each."),
            _("A tie gives the point to nobody."),
        ),
    ),
)

_PRIMIERA = Meeting(
    _("The primiera and a whole match"),
    _("Pupils score a round without help, and play to 11."),
    ("rules", "scores"),
    (
        Activity(
            15,
            _("A new order for the cards"),
            _("With the rules sheet, groups lay out one suit from the best primiera card to the worst."),
            _("Here the 7 is the best card, then the 6, then the Ace. The figures come last."),
        ),
        Activity(
            25,
            _("Count it yourself"),
            _("Let pupils keep the sheet beside them. Nobody needs the values by heart."),
            _("Sort by suit, pick the best of each, and only then add up."),
            (*lessons("primiera scoring-a-round matches"), Task.drill("primiera", 8)),
            "grid",
        ),
        question(
            _("You can take a Re or a 7. Which is the better prize?"),
            Demonstration(
                "7s 10c 2b",
                "7b 10s 9c",
                "7s:7b",
                _("Take the 7. In the primiera a 7 is worth 21, and a Re only 10."),
            ),
        ),
        BREAK,
        Activity(
            30,
            _("A match with real cards"),
            _("In twos, to 11 or until time is up. Settle any dispute with the app's scorekeeper."),
            _("Lay your four primiera cards in a row, so that your opponent can check them."),
        ),
    ),
    (
        (
            _("They think that the most sevens always win the primiera."),
            _("Three sevens and a Re make 73. Three sixes and a seven make 75."),
        ),
        (
            _("They overlook a missing suit."),
            _("Ask to see four cards of four suits before anyone adds up."),
        ),
    ),
)

COURSE = (_CAPTURING, _POINTS, _PRIMIERA, *STRATEGY)
