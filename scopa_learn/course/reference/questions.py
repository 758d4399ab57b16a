"""What people ask, and argue about."""

from scopa_learn.course.reference.entry import Entry, Example
from scopa_learn.i18n import N_

QUESTIONS = (
    Entry(
        N_("Must I capture if I can?"),
        N_("Only with the card that you play. You are always free to play another card that takes nothing."),
        "capturing",
    ),
    Entry(
        N_("Can I pass, or draw a card?"),
        N_("No. You play one card on every turn, and get new ones only when every hand is empty."),
        "the-deal",
        also=N_("skip"),
    ),
    Entry(
        N_("Can I take two sets with one card?"),
        N_("No. One card makes one capture, even when two cards or two sums match it."),
        "capturing",
        example=Example("6d", "6c 6s 9b"),
    ),
    Entry(
        N_("Can a figure take a sum?"),
        N_(
            "Yes: a Fante takes 5 + 3. Some guides say that figures take only figures, and you can play "
            "that way as a house rule."
        ),
        "house-rules",
        example=Example("8s", "3c 5b 6d"),
    ),
    Entry(
        N_("Must I take the fewest cards?"),
        N_(
            "Not in the standard game: any sum will do. Some tables insist on the fewest, so agree before"
            " you start."
        ),
        "house-rules",
        example=Example("6d", "1c 2c 3c 4c"),
    ),
    Entry(
        N_("Does a sweep with the last card count?"),
        N_("Not with the very last card of the round. The last card of an earlier hand scores as usual."),
        "end-of-the-round",
    ),
    Entry(
        N_("What if a point is tied?"),
        N_("Nobody gets it. That goes for 20 cards each, 5 coins each and an equal primiera."),
        "cards-and-coins",
        also=N_("draw level"),
    ),
    Entry(
        N_("Do three sevens always win the primiera?"),
        N_("No. Three 7s and a figure make 73, while three 6s and a 7 make 75."),
        "primiera",
        cards="7d 7c 7s 10b",
    ),
    Entry(
        N_("What if my pile is missing a suit?"),
        N_("Then you cannot win the primiera, however good your other cards are."),
        "primiera",
    ),
    Entry(
        N_("Can I play with a French deck?"),
        N_(
            "Yes. Take out the 8s, 9s, 10s and jokers. The jack is 8, the queen 9 and the king 10, and "
            "diamonds are coins. Some regions swap the jack and the queen, as Chkobba does."
        ),
        "french-deck",
    ),
    Entry(
        N_("Which Scopone is the scientific one?"),
        N_(
            "It depends on where you are: many regions swap the names. Here 9 + 4 is Scopone Scientifico "
            "and 10 + 0 is traditional Scopone. Say the deal, and nobody is confused."
        ),
        "partnerships",
    ),
    Entry(
        N_("May partners talk?"),
        N_("Not about their cards. What they lead, discard and capture is all that they have."),
        "table-talk",
    ),
    Entry(
        N_("Does the computer see my cards?"),
        N_(
            "No. It is told only what its own seat has seen. After each round, Show the deal reveals "
            "every hand."
        ),
    ),
)
