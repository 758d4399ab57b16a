"""The last four meetings of the course."""

from scopa_learn.classroom.guide.meeting import Activity, Demonstration, Meeting, lessons
from scopa_learn.classroom.guide.plans.one_hour import FIRST_QUESTION
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.i18n import _

BREAK = Activity(10, _("Break"), _("Pause every screen, and let everyone move."))


def question(say: str, example: Demonstration) -> Activity:
    """Ten minutes in which one position is put to the class."""
    return Activity(10, FIRST_QUESTION.title, FIRST_QUESTION.text, say, example=example)


_SAFETY = Meeting(
    _("Give nothing away"),
    _("Pupils look at what each move leaves on the table."),
    ("puzzles",),
    (
        question(
            _("You can take nothing. Which card do you lay down?"),
            Demonstration(
                "1b 2s 9c",
                "3c 4s",
                "9c",
                _("The Cavallo makes 16, which no card can sweep. The others leave 8 or 9."),
            ),
        ),
        Activity(
            25,
            _("Safe tables"),
            _("In Progress, open the commonest mistake and show the class what it allows."),
            _("Add up what you leave. Eleven or more cannot be swept."),
            (*lessons("safe-tables"), Task.drill("safe-discards", 10), Task.puzzles("deny-sweep", 4)),
            "grid",
        ),
        BREAK,
        Activity(
            15,
            _("Puzzles on paper"),
            _("Give each two pupils three easy puzzles. They must agree on the move and write why."),
        ),
        Activity(
            30,
            _("Play a classmate"),
            _("Deal Scopa for two, four rounds long, with hints off."),
            _("Your goal today is to give away no scopa, whoever wins."),
            section="tables",
        ),
    ),
    (
        (
            _("They take whatever they can, and leave one card on the table."),
            _("Have them cover the cards that they would take, and add up the rest."),
        ),
        (
            _("They suspect the computer of seeing their cards."),
            _("It never sees them. When a round ends, press Show the deal and look at it together."),
        ),
    ),
)

_SEVENS = Meeting(
    _("Sevens and counting"),
    _("Pupils fight for the sevens, and remember which have gone."),
    (),
    (
        question(
            _("The settebello is in your hand. Do you play it now, or keep it?"),
            Demonstration(
                "7d 10c 2b",
                "3s 4b 10s 9c",
                "7d:3s+4b",
                _("Now. It takes 3 + 4 and is safe in your pile. That chance may not come again."),
            ),
        ),
        Activity(
            25,
            _("The battle for the sevens"),
            _("List on the board the pairs that make seven: 1 + 6, 2 + 5 and 3 + 4."),
            _("The settebello counts three times: by itself, as a coin and in the primiera."),
            (*lessons("sevens the-settebello"), Task.puzzles("win-settebello", 4)),
            "grid",
        ),
        BREAK,
        Activity(
            20,
            _("Remember a little"),
            _("Turn over half a real deck, card by card, and ask how many sevens are left. Then the tasks."),
            _("Do not try to remember forty cards. Start with four."),
            (*lessons("counting-cards"), Task.drill("memory", 5)),
            "grid",
        ),
        Activity(
            25,
            _("Play a classmate"),
            _("Deal Scopa for two, with hints off. Pause once, and ask each table which sevens are gone."),
            section="tables",
        ),
    ),
    (
        (
            _("They hold the settebello until they have to lay it down."),
            _("It scores only in the pile. Ask at every turn whether it can capture now."),
        ),
        (
            _("They try to count everything, and lose track."),
            _("Count only sevens for one round. Add the coins when that is easy."),
        ),
    ),
)

_SCOPONE = Meeting(
    _("Scopone with a partner"),
    _("Pupils play in pairs, and help each other without a word."),
    (),
    (
        Activity(
            25,
            _("Four players, forty cards"),
            _("Deal one real round face up, to show the seats and the shared pile. Then the lessons."),
            _("What your partner takes is yours. Your cards are the only way to talk."),
            lessons("meet-scopone partnerships the-opening"),
            "grid",
        ),
        question(
            _("The table is empty, and you play first. Which card is the safest?"),
            Demonstration(
                "4d 4c 4s 1b 2c 3s 6b 7c 9d 10s",
                "",
                "4c",
                _("A 4. Only one other 4 is left, so the next player sweeps one time in three."),
                "scopone-ten",
            ),
        ),
        BREAK,
        Activity(
            10,
            _("Two of a kind"),
            _("Those who finish early can go on to Spariglio, under Learn."),
            _("Lay down a card that you hold twice. You or your partner may win it back."),
            lessons("doubles"),
            "grid",
        ),
        Activity(
            35,
            _("Play in pairs"),
            _("Deal Scopone, two rounds long. Seat a confident pupil opposite a hesitant one."),
            _("No words and no faces until the round is over."),
            section="tables",
        ),
    ),
    (
        (
            _("They forget who plays next."),
            _("It is always an opponent, who gets the first chance at a card meant for their partner."),
        ),
        (
            _("They take a discard as proof of what a player lacks."),
            _("Nobody has to choose a card that captures, so it is only a clue."),
        ),
    ),
)

_TOURNAMENT = Meeting(
    _("The class tournament"),
    _("Everyone plays three games, and nobody is knocked out."),
    ("scores",),
    (
        Activity(
            15,
            _("Warm up"),
            _("Meanwhile create a Swiss tournament of three rounds, with two deals a game."),
            _("Whoever captures last takes what is left. Plan your last three cards."),
            (*lessons("the-last-capture"), Task.puzzles("", 3)),
            "tournament",
        ),
        Activity(
            35,
            _("Rounds 1 and 2"),
            _("With the same deals at every table, pupils can compare what they did with the same cards."),
            _("Shake hands before and after each game."),
            section="tournament",
        ),
        BREAK,
        Activity(
            20,
            _("Round 3"),
            _("Those who finish early review their game, under Games."),
            section="tournament",
        ),
        Activity(
            10,
            _("Round off"),
            _("Praise a good move as well as the winners. Download the results from Progress."),
            _("What do you look at now that you did not see on the first day?"),
            section="grid",
        ),
    ),
    (
        (
            _("They hurry because another table has finished."),
            _("There is no clock, and speed earns nothing."),
        ),
        (
            _("They blame the cards, or their partner."),
            _("The review tells luck from skill. Ask each to find one move of their own to improve."),
        ),
    ),
)

STRATEGY = (_SAFETY, _SEVENS, _SCOPONE, _TOURNAMENT)
