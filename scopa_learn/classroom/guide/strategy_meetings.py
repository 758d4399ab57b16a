"""The last four meetings of the course."""

from scopa_learn.classroom.guide.meeting import Activity, Demonstration, Meeting, lessons
from scopa_learn.classroom.guide.one_hour import FIRST_QUESTION
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.i18n import N_

BREAK = Activity(10, N_("Break"), N_("Pause every screen, and let everyone move."))


def question(say: str, example: Demonstration) -> Activity:
    return Activity(10, FIRST_QUESTION.title, FIRST_QUESTION.text, say, example=example)


_SAFETY = Meeting(
    N_("Give nothing away"),
    N_("Pupils look at what each move leaves on the table."),
    ("puzzles",),
    (
        question(
            N_("You can take nothing. Which card do you lay down?"),
            Demonstration(
                "1b 2s 9c",
                "3c 4s",
                "9c",
                N_("The Cavallo makes 16, which no card can sweep. The others leave 8 or 9."),
            ),
        ),
        Activity(
            25,
            N_("Safe tables"),
            N_("In Progress, open the commonest mistake and show the class what it allows."),
            N_("Add up what you leave. Eleven or more cannot be swept."),
            (*lessons("safe-tables"), Task.drill("safe-discards", 10), Task.puzzles("deny-sweep", 4)),
            "grid",
        ),
        BREAK,
        Activity(
            15,
            N_("Puzzles on paper"),
            N_("Give each two pupils three easy puzzles. They must agree on the move and write why."),
        ),
        Activity(
            30,
            N_("Play a classmate"),
            N_("Deal Scopa for two, four rounds long, with hints off."),
            N_("Your goal today is to give away no scopa, whoever wins."),
            section="tables",
        ),
    ),
    (
        (
            N_("They take whatever they can, and leave one card on the table."),
            N_("Have them cover the cards that they would take, and add up the rest."),
        ),
        (
            N_("They suspect the computer of seeing their cards."),
            N_("It never sees them. When a round ends, press Show the deal and look at it together."),
        ),
    ),
)

_SEVENS = Meeting(
    N_("Sevens and counting"),
    N_("Pupils fight for the sevens, and remember which have gone."),
    (),
    (
        question(
            N_("The settebello is in your hand. Do you play it now, or keep it?"),
            Demonstration(
                "7d 10c 2b",
                "3s 4b 10s 9c",
                "7d:3s+4b",
                N_("Now. It takes 3 + 4 and is safe in your pile. That chance may not come again."),
            ),
        ),
        Activity(
            25,
            N_("The battle for the sevens"),
            N_("List on the board the pairs that make seven: 1 + 6, 2 + 5 and 3 + 4."),
            N_("The settebello counts three times: by itself, as a coin and in the primiera."),
            (*lessons("sevens the-settebello"), Task.puzzles("win-settebello", 4)),
            "grid",
        ),
        BREAK,
        Activity(
            20,
            N_("Remember a little"),
            N_("Turn over half a real deck, card by card, and ask how many sevens are left. Then the tasks."),
            N_("Do not try to remember forty cards. Start with four."),
            (*lessons("counting-cards"), Task.drill("memory", 5)),
            "grid",
        ),
        Activity(
            25,
            N_("Play a classmate"),
            N_("Deal Scopa for two, with hints off. Pause once, and ask each table which sevens are gone."),
            section="tables",
        ),
    ),
    (
        (
            N_("They hold the settebello until they have to lay it down."),
            N_("It scores only in the pile. Ask at every turn whether it can capture now."),
        ),
        (
            N_("They try to count everything, and lose track."),
            N_("Count only sevens for one round. Add the coins when that is easy."),
        ),
    ),
)

_SCOPONE = Meeting(
    N_("Scopone with a partner"),
    N_("Pupils play in pairs, and help each other without a word."),
    (),
    (
        Activity(
            25,
            N_("Four players, forty cards"),
            N_("Deal one real round face up, to show the seats and the shared pile. Then the lessons."),
            N_("What your partner takes is yours. Your cards are the only way to talk."),
            lessons("meet-scopone partnerships the-opening"),
            "grid",
        ),
        question(
            N_("The table is empty, and you play first. Which card is the safest?"),
            Demonstration(
                "4d 4c 4s 1b 2c 3s 6b 7c 9d 10s",
                "",
                "4c",
                N_("A 4. Only one other 4 is left, so the next player sweeps one time in three."),
                "scopone-ten",
            ),
        ),
        BREAK,
        Activity(
            10,
            N_("Two of a kind"),
            N_("Those who finish early can go on to Spariglio, under Learn."),
            N_("Lay down a card that you hold twice. You or your partner may win it back."),
            lessons("doubles"),
            "grid",
        ),
        Activity(
            35,
            N_("Play in pairs"),
            N_("Deal Scopone, two rounds long. Seat a confident pupil opposite a hesitant one."),
            N_("No words and no faces until the round is over."),
            section="tables",
        ),
    ),
    (
        (
            N_("They forget who plays next."),
            N_("It is always an opponent, who gets the first chance at a card meant for their partner."),
        ),
        (
            N_("They take a discard as proof of what a player lacks."),
            N_("Nobody has to choose a card that captures, so it is only a clue."),
        ),
    ),
)

_TOURNAMENT = Meeting(
    N_("The class tournament"),
    N_("Everyone plays three games, and nobody is knocked out."),
    ("scores",),
    (
        Activity(
            15,
            N_("Warm up"),
            N_("Meanwhile create a Swiss tournament of three rounds, with two deals a game."),
            N_("Whoever captures last takes what is left. Plan your last three cards."),
            (*lessons("the-last-capture"), Task.puzzles("", 3)),
            "tournament",
        ),
        Activity(
            35,
            N_("Rounds 1 and 2"),
            N_("With the same deals at every table, pupils can compare what they did with the same cards."),
            N_("Shake hands before and after each game."),
            section="tournament",
        ),
        BREAK,
        Activity(
            20,
            N_("Round 3"),
            N_("Those who finish early review their game, under Games."),
            section="tournament",
        ),
        Activity(
            10,
            N_("Round off"),
            N_("Praise a good move as well as the winners. Download the results from Progress."),
            N_("What do you look at now that you did not see on the first day?"),
            section="grid",
        ),
    ),
    (
        (
            N_("They hurry because another table has finished."),
            N_("There is no clock, and speed earns nothing."),
        ),
        (
            N_("They blame the cards, or their partner."),
            N_("The review tells luck from skill. Ask each to find one move of their own to improve."),
        ),
    ),
)

STRATEGY = (_SAFETY, _SEVENS, _SCOPONE, _TOURNAMENT)
