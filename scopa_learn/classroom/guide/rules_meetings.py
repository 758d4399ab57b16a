"""A course of seven meetings of 90 minutes: the rules here, and good play in strategy_meetings.py."""

from scopa_learn.classroom.guide import one_hour as hour
from scopa_learn.classroom.guide.meeting import Activity, Demonstration, Meeting, lessons
from scopa_learn.classroom.guide.strategy_meetings import BREAK, STRATEGY, question
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.i18n import N_

_CAPTURING = Meeting(
    N_("Cards and captures"),
    N_("Pupils read the Italian deck and play a whole round."),
    ("deck", "rules"),
    (
        hour.JOINING,
        Activity(
            15,
            N_("Meet the deck"),
            N_("Give each four a real deck, or one to cut out. They lay out every suit from 1 to 10."),
            N_("Denari, coppe, spade, bastoni. Which card is the most beautiful?"),
        ),
        hour.FIRST_RULES,
        hour.FIRST_QUESTION,
        BREAK,
        Activity(
            15,
            N_("Practise, then play the computer"),
            N_("Let those who find sums hard look for pairs first."),
            tasks=(Task.drill("cards", 8), Task.drill("captures", 8), *lessons("first-round")),
            section="grid",
        ),
        Activity(
            25,
            N_("Play with real cards"),
            N_("In twos. Today count only who has more cards, and add a point for each scopa."),
            N_("Show your card and say the sum before you pick anything up."),
        ),
    ),
    (
        hour.FIGURES,
        (
            N_("They count ornaments as suit signs."),
            N_("Have them touch each coin, cup, sword or club as they count it."),
        ),
        hour.SUM_FOR_SINGLE,
        hour.MUST_CAPTURE,
    ),
)

_POINTS = Meeting(
    N_("Cards, coins and the settebello"),
    N_("Pupils choose between captures, and count every point but the primiera."),
    ("scores",),
    (
        Activity(
            10,
            N_("Warm up"),
            N_("A drill on last time's captures, while latecomers join."),
            tasks=(Task.drill("captures", 10, 2),),
            section="grid",
        ),
        Activity(
            15,
            N_("What scores"),
            N_("After the lesson, split a real deck in two piles and count them together."),
            N_("There are 40 cards and 10 coins. How many of each make you sure of the point?"),
            lessons("cards-and-coins"),
            "grid",
        ),
        question(
            N_("Two sevens are on the table. Does it matter which you take?"),
            Demonstration(
                "7c 10s 2b",
                "7d 7s 9c",
                "7c:7d",
                N_("Take the 7 of coins. It is a point by itself, and it is a coin too."),
            ),
        ),
        BREAK,
        Activity(
            20,
            N_("Play a classmate"),
            N_("Deal Scopa for two, two rounds long, with hints on."),
            N_("When the round ends, read the count. Where did each point come from?"),
            section="tables",
        ),
        Activity(
            25,
            N_("Play with real cards"),
            N_("In twos, with a score sheet. Leave the line for the primiera empty."),
            N_("Count your own pile, then check your opponent's. Together they make 40."),
        ),
    ),
    (
        (
            N_("They score a scopa with the last card of the round."),
            N_("That card never scores one, and neither do the cards left over at the end."),
        ),
        (
            N_("They give both players the point at 20 cards each, or 5 coins each."),
            N_("A tie gives the point to nobody."),
        ),
    ),
)

_PRIMIERA = Meeting(
    N_("The primiera and a whole match"),
    N_("Pupils score a round without help, and play to 11."),
    ("rules", "scores"),
    (
        Activity(
            15,
            N_("A new order for the cards"),
            N_("With the rules sheet, groups lay out one suit from the best primiera card to the worst."),
            N_("Here the 7 is the best card, then the 6, then the Ace. The figures come last."),
        ),
        Activity(
            25,
            N_("Count it yourself"),
            N_("Let pupils keep the sheet beside them. Nobody needs the values by heart."),
            N_("Sort by suit, pick the best of each, and only then add up."),
            (*lessons("primiera scoring-a-round matches"), Task.drill("primiera", 8)),
            "grid",
        ),
        question(
            N_("You can take a Re or a 7. Which is the better prize?"),
            Demonstration(
                "7s 10c 2b",
                "7b 10s 9c",
                "7s:7b",
                N_("Take the 7. In the primiera a 7 is worth 21, and a Re only 10."),
            ),
        ),
        BREAK,
        Activity(
            30,
            N_("A match with real cards"),
            N_("In twos, to 11 or until time is up. Settle any dispute with the app's scorekeeper."),
            N_("Lay your four primiera cards in a row, so that your opponent can check them."),
        ),
    ),
    (
        (
            N_("They think that the most sevens always win the primiera."),
            N_("Three sevens and a Re make 73. Three sixes and a seven make 75."),
        ),
        (
            N_("They overlook a missing suit."),
            N_("Ask to see four cards of four suits before anyone adds up."),
        ),
    ),
)

COURSE = (_CAPTURING, _POINTS, _PRIMIERA, *STRATEGY)
