"""The wording of the reasons that a proof or a lesson's goal gives, in which nothing is left to chance."""

from scopa_learn.coach.reasons.topics import ALLOWS, FAILS, SECURES, Sentences, Topic
from scopa_learn.i18n import N_, ngettext

VERDICTS: Sentences = {
    (Topic.SETTEBELLO, SECURES): N_("That wins {settebello}."),
    (Topic.SETTEBELLO, ALLOWS): N_("That wins {settebello}."),
    (Topic.SURE_PRIMIERA, SECURES): N_("That gives you {primiera}."),
    (Topic.SURE_PRIMIERA, ALLOWS): N_("That gives them {primiera}."),
    (Topic.SURE_COINS, SECURES): N_("That gives you the point for {coins}."),
    (Topic.SURE_COINS, ALLOWS): N_("That gives them the point for {coins}."),
    (Topic.SURE_CARDS, SECURES): N_("That gives you the point for cards."),
    (Topic.SURE_CARDS, ALLOWS): N_("That gives them the point for cards."),
    (Topic.SCOPA, SECURES): N_("Whatever the opponents play, {a_scopa} will follow."),
    (Topic.SAFE_TOTAL, SECURES): N_("The table now adds up to {total}, so no card scores {a_scopa} on it."),
    (Topic.SAFE_BY_COUNTING, SECURES): N_(
        "For {a_scopa} the next player would now need a card worth {value}, and cannot have one."
    ),
    (Topic.CAN_WAIT, SECURES): N_(
        "Nobody can take the {cards} before your next turn, so your {card} can wait."
    ),
    (Topic.SET_UP, SECURES): N_(
        "Before your next turn the {cards} must come down, and your {card} is waiting."
    ),
    (Topic.SAVED_CAPTURE, SECURES): N_(
        "Whatever is played before your next turn, your {card} will have a capture."
    ),
    (Topic.SAFE_CARD, SECURES): N_(
        "Whatever is played before your next turn, your {card} will be safe to play."
    ),
    (Topic.OPEN_SETTEBELLO, SECURES): N_(
        "Nobody can take {settebello} before your next turn, and your {card} is safe to play then."
    ),
    (Topic.ONLY_MOVE, SECURES): N_("No other move makes sure of the goal."),
    (Topic.CLOSE_CALL, SECURES): N_("The {card} reaches the goal too."),
    # These follow the price of a wrong move, where every card is known.
    (Topic.LOST_POINT, ALLOWS): N_("That can cost you {point}."),
    (Topic.LOST_ENDING, ALLOWS): N_("That can cost you the last capture and {point}."),
    # These complete a sentence of `INSTEAD`.
    (Topic.SWEEP, ALLOWS): N_("the next player could sweep the table with the {card}"),
    (Topic.LATER_SWEEP, ALLOWS): N_("an opponent could go on to sweep the {cards} with the {card}"),
    (Topic.SAFE_CARD, ALLOWS): N_("you could face the {cards} later, and be unable to stop {a_scopa}"),
    (Topic.OPEN_SETTEBELLO, ALLOWS): N_("the next player could take {settebello} with the {card}"),
    (Topic.OPEN_CAPTURES, ALLOWS): N_("an opponent could go on to take the {cards} with the {card}"),
    (Topic.LAST_CAPTURE, ALLOWS): N_("an opponent could capture last, taking the {cards} with the {card}"),
    (Topic.SAVED_CAPTURE, ALLOWS): N_(
        "an opponent could spoil your capture, taking the {cards} with the {card}"
    ),
    # A lesson's goals.
    (Topic.NOTHING_TO_TAKE, FAILS): N_("The {card} can take nothing here, so it stays on the table."),
    (Topic.PASSED_CAPTURE, FAILS): N_("That is a legal capture, but it leaves the {cards}."),
    (Topic.TAKES_NOTHING, FAILS): N_("The {card} can capture, so it has to: it takes the {taken}."),
    (Topic.SCOPA, FAILS): N_("A capture, but no sweep: it leaves the {cards}."),
    (Topic.SWEEP, FAILS): N_("That leaves {left} on the table, and an opponent with the {card} sweeps it."),
}

# In place of the usual sentence, where there is no card to name.
UNNAMED: Sentences = {
    (Topic.SAVED_CAPTURE, SECURES): N_(
        "Whatever is played before your next turn, one of your cards will have a capture."
    ),
    (Topic.SAFE_CARD, SECURES): N_(
        "Whatever is played before your next turn, one of your cards will be safe to play."
    ),
    (Topic.SAFE_CARD, ALLOWS): N_("you could face an empty table later, and be unable to stop {a_scopa}"),
    (Topic.LAST_CAPTURE, ALLOWS): N_(
        "your side might never capture again, and the leftovers would not be yours"
    ),
}

# For a discard, and for a capture.
INSTEAD = (
    N_("If you lay down the {card} instead, {drawback}."),
    N_("If you take the {cards} with the {card} instead, {drawback}."),
)


def counted_verdicts(count: int) -> Sentences:
    """The verdicts that have a singular and a plural."""
    return {
        (Topic.ABOUT_EQUAL, SECURES): ngettext(
            "{count} other move reaches the goal too.", "{count} other moves reach the goal too.", count
        ),
        (Topic.SOLVED, ALLOWS): ngettext(
            "best play ends {count} point worse for you", "best play ends {count} points worse for you", count
        ),
        (Topic.ENDING, ALLOWS): ngettext(
            "the round could end {count} point short of the goal",
            "the round could end {count} points short of the goal",
            count,
        ),
    }
