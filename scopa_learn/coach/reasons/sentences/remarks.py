"""The wording of what goes with a cause: why the best move is safer, what is at stake, and the price."""

from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.game import Point
from scopa_learn.i18n import N_, ngettext

REMARKS: Sentences = {
    (Topic.HIGH_TOTAL, GAINS): N_("This way the table adds up to {count}, too high for a scopa."),
    (Topic.SAFE_TOTAL, GAINS): N_("This way the table adds up to {count}, which no card can sweep."),
    (Topic.SAFE_BY_COUNTING, GAINS): N_("This way no scopa can follow: you have seen every {rank}."),
    (Topic.SAFER, NOTES): N_(
        "This way the danger is any {rank}, which the next player is less likely to hold."
    ),
    (Topic.OUT_OF_REACH, GAINS): N_("This way no card that is still out can take the {card}."),
    (Topic.DOUBLE, GAINS): N_(
        "The {card} is safer, as a double: you hold another, so fewer are out to match it."
    ),
    (Topic.KNOWN_HAND, NOTES): N_("Count the cards: your opponent must hold the {cards}."),
    (Topic.SWEEP_AGAIN, GAINS): N_(
        "Your opponent must then lay a card on the empty table, and any {rank} gives you another scopa."
    ),
    # What is at stake
    (Topic.SETTEBELLO, GAINS): N_(
        "The settebello counts three times: its own point, the coins and the primiera."
    ),
    (Topic.SETTEBELLO, NOTES): N_("The settebello is a point by itself."),
    (Topic.SEVENS, NOTES): N_("The 7s count most for the primiera, and you have {count} to their {theirs}."),
    (Topic.SEVENS, MISSES): N_("The 7s are split two each, so the 6s and Aces decide the primiera."),
    (Topic.PRIMIERA, GAINS): N_("For the primiera, the {card} would be your best card of its suit."),
    (Topic.PRIMIERA, NOTES): N_("For the primiera, 6s and Aces count most after the 7s."),
    (Topic.COIN_RACE, NOTES): N_("In coins you have {count} to their {theirs}, and 6 win the point."),
    (Topic.CARD_RACE, NOTES): N_("In cards you have {count} to their {theirs}, and 21 win the point."),
    (Topic.STAKE, NOTES): N_("That counts towards {point}."),
    (Topic.SURE_PRIMIERA, GAINS): N_("This way you make sure of the primiera."),
    (Topic.SURE_COINS, GAINS): N_("This way you make sure of the point for coins."),
    (Topic.SURE_CARDS, GAINS): N_("This way you make sure of the point for cards."),
    (Topic.SOLVED, GAINS): N_("With best play to the end, that decides {point}."),
    # The price
    (Topic.CAN_WAIT, NOTES): N_("The {cards} can wait: your side will probably capture there next turn."),
    (Topic.SCOPA, NOTES): N_("That is worth even more than the scopa that you pass up."),
    (Topic.PASSED_CAPTURE, NOTES): N_("You pass up the {cards} for now, but that is the smaller loss."),
    (Topic.SETTLED, NOTES): N_("There is no need to chase {point}: that race is already over."),
    (Topic.PRICE, NOTES): N_("You risk the {card} for it, but that is the smaller loss."),
    # The choice as a whole
    (Topic.ONLY_MOVE, NOTES): N_("It is your only move."),
    (Topic.ABOUT_EQUAL, NOTES): N_("The choice matters little here."),
    (Topic.ABOUT_EQUAL, MISSES): N_("It is about as good as the best move."),
    (Topic.CLOSE_CALL, NOTES): N_("{rival} is about as good."),
    (Topic.NARROW, NOTES): N_("It is a close call."),
    (Topic.ABOUT_EQUAL, GAINS): N_("The choice matters little: no scopa can follow, whichever you play."),
    (Topic.SETTEBELLO, SUFFERS): N_(
        "Take the settebello now: it is a sure point, and waiting gains nothing."
    ),
    (Topic.SET_UP, NOTES): N_("Look ahead: next turn your {card} can take {table}, if the table lasts."),
    (Topic.SEVENS, GAINS): N_(
        "What matters next is the 7s, for the primiera: {count} for you, {theirs} for them."
    ),
    (Topic.COIN_RACE, GAINS): N_(
        "What matters next is the race to 6 coins: {count} for you, {theirs} for them."
    ),
    (Topic.CARD_RACE, GAINS): N_(
        "What matters next is the race to 21 cards: {count} for you, {theirs} for them."
    ),
    (Topic.WATCH, GAINS): N_("What matters next is your settebello: look for a capture to play it into."),
    (Topic.WATCH, SUFFERS): N_(
        "What matters next is the settebello, still out: watch what you leave for a 7."
    ),
    (Topic.WATCH, MISSES): N_("What matters next is the settebello on the table: any {rank} can take it."),
    (Topic.WATCH, NOTES): N_(
        "The settebello is still out, and this leaves it nothing to take: keep it that way."
    ),
}

# In place of the usual sentence on what is at stake, for a race whose standing says little.
STAKES = {
    Point.PRIMIERA: N_("Whoever wins most 7s usually wins the primiera."),
    Point.COINS: N_("Every coin counts: the most coins win a point."),
    Point.CARDS: N_("Every card counts: the most cards win a point."),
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
        "This way your side is likelier to capture last, and so to win what is left on the table."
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
            "The {card} is harder to take: one card still out can do it, against {theirs}.",
            "The {card} is harder to take: {count} cards still out can do it, against {theirs}.",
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
            "The price is the risk of a scopa by the last {rank}.",
            "The price is the risk of a scopa by any {rank}, with {count} still out.",
            count,
        ),
        (Topic.CARD_COUNT, NOTES): ngettext(
            "You win one card fewer for now, but that is the smaller loss.",
            "You pass up {count} cards for now, but that is the smaller loss.",
            count,
        ),
    }
