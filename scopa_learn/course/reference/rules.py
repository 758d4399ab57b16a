"""The rules, one to an entry."""

from scopa_learn.course.reference.entry import Entry, Example
from scopa_learn.i18n import N_

RULES = (
    Entry(
        N_("The cards"),
        N_(
            "Forty cards in four suits: coins, cups, swords and clubs. Each suit runs from Ace (1) to 7, "
            "then Fante (8), Cavallo (9) and Re (10)."
        ),
        "the-cards",
        cards="1d 7c 8s 9b 10d",
        also=N_("value worth king knight page"),
    ),
    Entry(
        N_("The deal"),
        N_(
            "Each player gets three cards, and four go face up on the table. If three or four of those "
            "are kings, the same dealer deals again."
        ),
        "the-deal",
        also=N_("shuffle redeal setup"),
    ),
    Entry(
        N_("Whose turn"),
        N_(
            "The player on the dealer's right leads, and play runs counter-clockwise. On your turn you "
            "play exactly one card."
        ),
        "the-deal",
        also=N_("start begin goes first direction"),
    ),
    Entry(
        N_("Capturing by matching"),
        N_("Your card takes one table card of the same value, in any suit. Both go to your pile."),
        "capturing",
        example=Example("4d", "4s 6c 9b"),
    ),
    Entry(
        N_("Capturing a sum"),
        N_(
            "If no single card matches, your card takes one set of cards that add up to its value. When "
            "there are several such sets, you choose one."
        ),
        "capturing",
        example=Example("7c", "2c 3s 4b 5s"),
    ),
    Entry(
        N_("The single card comes first"),
        N_("If a single card matches yours, you must take it, and not a sum."),
        "capturing",
        example=Example("5d", "2c 3b 5s"),
    ),
    Entry(
        N_("Discarding"),
        N_("A card that can take nothing stays on the table. A card that can capture must capture."),
        "capturing",
        example=Example("2c", "6s 9d"),
    ),
    Entry(
        N_("The scopa"),
        N_(
            "A capture that empties the table is a scopa, worth one point. Leave one card face up in your"
            " pile to mark it."
        ),
        "the-scopa",
        example=Example("7c", "2s 5b"),
    ),
    Entry(
        N_("New hands"),
        N_("When every hand is empty, each player gets three more cards. None go to the table."),
        "end-of-the-round",
    ),
    Entry(
        N_("The end of a round"),
        N_(
            "After the last card, whatever is left on the table goes to the side that captured last. That"
            " is never a scopa."
        ),
        "end-of-the-round",
        also=N_("leftovers remaining"),
    ),
    Entry(
        N_("Scoring"),
        N_(
            "There is one point each for most cards, most coins, the settebello and the primiera, and one"
            " for every scopa."
        ),
        "scoring-a-round",
        also=N_("count points"),
    ),
    Entry(
        N_("Counting the primiera"),
        N_(
            "Add up your best card in each suit: a 7 counts 21, a 6 counts 18, an Ace 16, a 5 counts 15, "
            "a 4 counts 14, a 3 counts 13, a 2 counts 12 and a figure 10. The higher total wins the "
            "point."
        ),
        "primiera",
        cards="7d 6c 1s 5b",
    ),
    Entry(
        N_("Winning the match"),
        N_(
            "Agree on a target, usually 11, 16 or 21. When a round ends with someone at or over it, the "
            "highest total wins. If the leaders are level, play another round."
        ),
        "matches",
        also=N_("game end points tie draw"),
    ),
    Entry(
        N_("Three or four players"),
        N_("Three play each for themselves. Four play in pairs: partners sit opposite and share one pile."),
        "three-and-four",
    ),
    Entry(
        N_("Scopone"),
        N_(
            "Four players in pairs get all the cards at once: nine each with four on the table, or ten "
            "each with none. Captures and scoring are as in Scopa."
        ),
        "meet-scopone",
    ),
)
