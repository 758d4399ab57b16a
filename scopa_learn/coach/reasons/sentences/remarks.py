"""The wording of what goes with a cause: why the best move is safer, what is at stake, and the price."""

from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.i18n import N_, ngettext

REMARKS: Sentences = {
    (Topic.HIGH_TOTAL, GAINS): N_("This way the table adds up to {count}, too high for {a_scopa}."),
    (Topic.SAFE_TOTAL, GAINS): N_("This way the table adds up to {count}, which no card can sweep."),
    (Topic.SAFE_BY_COUNTING, GAINS): N_("This way no {scopa} can follow: you have seen every {rank}."),
    (Topic.SAFER, NOTES): N_(
        "This way the danger is any {rank}, and their play so far makes that less likely."
    ),
    (Topic.OUT_OF_REACH, GAINS): N_("The {card} is safe there for now: no card still out can take it."),
    (Topic.DOUBLE, NOTES): N_("No other card of its rank is out, and you hold the {cards} to take it back."),
    (Topic.SPARE, GAINS): N_("Keep the {card} to capture with: it helps towards {point}."),
    (Topic.SPARE, NOTES): N_("Keep the {card}: the higher card has more sums to capture later."),
    (Topic.SPARE, MISSES): N_("Holding back the {card} would hardly change your chance of {point} ({high})."),
    (Topic.SETTLED, GAINS): N_("You can spare the {card}: {point} is as good as decided."),
    (Topic.KNOWN_HAND, NOTES): N_("Count the cards: your opponent must hold the {cards}."),
    (Topic.SWEEP_AGAIN, GAINS): N_(
        "Your opponent must then lay a card on the empty table, and any {rank} gives you another {scopa}."
    ),
    (Topic.TAKE_NOW, GAINS): N_(
        "This capture will not keep: if you wait, the chance that the next player takes the {card} is {low}."
    ),
    (Topic.PAIRED, GAINS): N_(
        "Taking like with like unpairs no rank, and paired ranks help your side, the dealer's, capture last."
    ),
    # What is at stake
    (Topic.SETTEBELLO, GAINS): N_("Make sure of {settebello}: if you wait, your chance of it is {low}."),
    (Topic.CHANCE, NOTES): N_("Your chance of {point} is {high} this way, and {low} if you play the {card}."),
    (Topic.CHANCE, GAINS): N_("Capturing now lifts your chance of {point} from {low} to {high}."),
    (Topic.CHANCE, SUFFERS): N_("{rival} would lower your chance of {point} from {high} to {low}."),
    (Topic.SEVENS, MISSES): N_("The 7s are split two each, so the 6s and Aces decide {primiera}."),
    (Topic.PRIMIERA, GAINS): N_("For {primiera}, the {card} would be your best card of its suit."),
    (Topic.SURE_PRIMIERA, GAINS): N_("This way you make sure of {primiera}."),
    (Topic.SURE_COINS, GAINS): N_("This way you make sure of the point for {coins}."),
    (Topic.SURE_CARDS, GAINS): N_("This way you make sure of the point for cards."),
    (Topic.SOLVED, GAINS): N_("With best play to the end, that decides {point}."),
    # The price
    (Topic.CAN_WAIT, NOTES): N_("The {cards} can wait: your side will probably capture there next turn."),
    (Topic.SCOPA, NOTES): N_("That is worth even more than the {scopa} that you pass up."),
    (Topic.PASSED_CAPTURE, NOTES): N_("You pass up the {cards} for now, but that is the smaller loss."),
    (Topic.PASSED_CAPTURE, GAINS): N_(
        "You pass up the {cards} for now, but your chance of winning it later is still {high}."
    ),
    (Topic.NO_SAFE_MOVE, NOTES): N_(
        "Every move here risks {a_scopa}: with this one, the danger is any {rank} ({risk})."
    ),
    (Topic.SETTLED, NOTES): N_("There is no need to chase {point}: that race is already over."),
    # The choice as a whole
    (Topic.ONLY_MOVE, NOTES): N_("It is your only move."),
    (Topic.ABOUT_EQUAL, NOTES): N_("The choice matters little here."),
    (Topic.ABOUT_EQUAL, MISSES): N_("It is about as good as the best move."),
    (Topic.CLOSE_CALL, NOTES): N_("{rival} is about as good."),
    (Topic.NARROW, NOTES): N_("It is a close call."),
    (Topic.SETTEBELLO, SUFFERS): N_("Take {settebello} now: it is a sure point, and waiting gains nothing."),
    (Topic.SET_UP, NOTES): N_("Look ahead: next turn your {card} can take {table}, if the table lasts."),
    (Topic.SEVENS, GAINS): N_(
        "What matters next is the 7s, for {primiera}: {count} for you, {theirs} for them."
    ),
    (Topic.COIN_RACE, GAINS): N_(
        "What matters next is the race to 6 {coins}: {count} for you, {theirs} for them."
    ),
    (Topic.CARD_RACE, GAINS): N_(
        "What matters next is the race to 21 cards: {count} for you, {theirs} for them."
    ),
    (Topic.WATCH, GAINS): N_(
        "What matters next is your {bare_settebello}: look for a capture to play it into."
    ),
    (Topic.WATCH, SUFFERS): N_("What matters next is {settebello}, still out: watch what you leave for a 7."),
    (Topic.WATCH, MISSES): N_("What matters next is {settebello} on the table: any {rank} can take it."),
    (Topic.WATCH, NOTES): N_(
        "{Settebello} is still out, and this leaves it nothing to take: keep it that way."
    ),
}

# In place of the usual sentence, where two moves are tied.
LEVEL: Sentences = {
    (Topic.CLOSE_CALL, NOTES): N_("{rival} does just as well."),
    (Topic.ABOUT_EQUAL, NOTES): N_("With best play, the round ends the same whichever you play."),
    (Topic.ABOUT_EQUAL, MISSES): N_("It does just as well as the best move."),
}

# In place of the usual sentence, where there is no card to name.
WITHOUT_CARDS: Sentences = {
    (Topic.LAST_CAPTURE, GAINS): N_(
        "The last capture wins what is left on the table, and your chance of it goes from {low} to {high}."
    ),
}


def counted_remarks(count: int) -> Sentences:
    """The remarks that have a singular and a plural."""
    return {
        (Topic.SAFER, GAINS): ngettext(
            "This way only the last {rank} can sweep.",
            "This way the danger is any {rank}, and only {count} are out.",
            count,
        ),
        (Topic.HARDER_TO_TAKE, GAINS): ngettext(
            "Counting sums, only one card still out can take the {card}, against {theirs} for the {cards}.",
            "Counting sums, {count} cards still out can take the {card}, against {theirs} for the {cards}.",
            count,
        ),
        (Topic.DOUBLE, GAINS): ngettext(
            "Discard from a double: only one {rank} is out to match it, and your {cards} may take it back.",
            "Discard from a double: only {count} are out to match it, and your {cards} may take it back.",
            count,
        ),
        (Topic.MATCH_TO_COME, GAINS): ngettext(
            "The last {rank} has still to be played, and may have to be laid down for yours to take.",
            "There are {count} more of that rank to come, and one may be laid down for yours to take.",
            count,
        ),
        (Topic.NO_SEVEN, GAINS): ngettext(
            "It leaves no 7 and no sum of 7, so the next player cannot bring the last 7 home.",
            "It leaves no 7 and no sum of 7, so the next player cannot bring a 7 home ({count} are out).",
            count,
        ),
        (Topic.CAN_WAIT, SUFFERS): ngettext(
            "Your {card} can probably wait a turn: only one card still out can take {table}.",
            "Your {card} can probably wait a turn: only {count} cards still out can take {table}.",
            count,
        ),
        (Topic.EARLIER_PASS, NOTES): ngettext(
            "The danger this way is any {rank}, but the next player probably has none: "
            "last turn they laid down the {card} rather than take {table}.",
            "The danger this way is any {rank}, but the next player probably has none: "
            "{count} turns ago they laid down the {card} rather than take {table}.",
            count,
        ),
        (Topic.SWEEP, NOTES): ngettext(
            "It does leave {a_scopa} for the last {rank}, but that risk ({risk}) is worth taking.",
            "It does leave {a_scopa} for any {rank}, with {count} out, "
            "but that risk ({risk}) is worth taking.",
            count,
        ),
    }
