"""The wording of what Scopa's relatives turn on, and of the usual reasons where their rules differ."""

from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.i18n import N_

GAMES: Sentences = {
    (Topic.LOW_TOTAL, GAINS): N_(
        "This way the table adds up to only {count}: no card makes that 15, so nothing can be taken."
    ),
    (Topic.ACE_GUARD, GAINS): N_(
        "The {card} guards the table: while it lies there, no Ace can take everything."
    ),
    (Topic.ACE_KEPT, GAINS): N_(
        "Keep the {card} for later: it takes the whole table whenever no Ace lies there."
    ),
    (Topic.ACE_HOME, GAINS): N_(
        "On an empty table the {card} goes straight to your pile, and leaves nothing to take."
    ),
    (Topic.ACE_HOME, MISSES): N_("{rival} offers a card, when another move wins one and leaves nothing."),
    (Topic.SWEEP_AGAIN, NOTES): N_(
        "Your opponent must then lay a card on the empty table, and your {card} can sweep again."
    ),
    (Topic.MATTA, NOTES): N_("The {card} is the matta: it counts as {count} until it is captured."),
    (Topic.COMBINATION, GAINS): N_("This way you have {point}, worth {count} points."),
    (Topic.COMBINATION, SUFFERS): N_(
        "With the {card} in your pile, nobody else can make {point} and its {count} points."
    ),
    (Topic.COMBINATION, NOTES): N_("The {card} is one of the three cards of {point}, worth {count} points."),
    (Topic.COMBINATION, MISSES): N_("The {card} can lengthen {point}, where each card is a point."),
    (Topic.CAPPOTTO, GAINS): N_(
        "You have all {count} {coins} taken so far: all ten are a cappotto, which wins the match."
    ),
    (Topic.CAPPOTTO, NOTES): N_(
        "They have all {count} {coins} taken so far. Winning just one stops a cappotto, "
        "which would cost you the match."
    ),
    (Topic.CAPPOTTO, SUFFERS): N_(
        "{rival} scores as well on average, but wins the match less often: all ten {coins} win it outright."
    ),
}

# Each table below is said in place of the usual sentences.

# The next player's hand lies face up, so nothing is left to chance. {held} is one of its cards.
FACE_UP: Sentences = {
    (Topic.SWEEP, SUFFERS): N_(
        "{rival} would give away {a_scopa}: the next player's {held}, which lies face up, sweeps {table}."
    ),
    (Topic.SWEEP, NOTES): N_("The price is {a_scopa} for the next player's {held}, and it is worth paying."),
    (Topic.LAID, SUFFERS): N_("{rival} would offer that card to the next player's face-up {held}."),
    (Topic.OPEN_CARD, SUFFERS): N_("{rival} would let the next player's face-up {held} take the {card}."),
    (Topic.OPEN_SUM, SUFFERS): N_("{rival} would leave {table} for the next player's face-up {held}."),
    (Topic.OPEN_CAPTURES, GAINS): N_("The next player's face-up hand can take nothing that this leaves."),
    (Topic.OPEN_CAPTURES, SUFFERS): N_("{rival} would give more of the face-up cards a capture."),
    (Topic.OUT_OF_REACH, GAINS): N_("Nothing in the next player's face-up hand can take the {card}."),
    (Topic.SAFE_BY_COUNTING, GAINS): N_("This way nothing in the next player's face-up hand can sweep."),
}
FACE_UP_CERTAIN: Sentences = {
    (Topic.CAN_WAIT, GAINS): N_("Your {card} can wait: nothing in the face-up hand can take {table} now."),
}

# Every capture makes 15.
FIFTEEN: Sentences = {
    (Topic.SWEEP, SUFFERS): N_(
        "{rival} would leave just {table}, and any {rank} makes that 15 for {a_scopa} ({count} still out)."
    ),
    (Topic.HIGH_TOTAL, GAINS): N_(
        "This way the table adds up to {count}: any card takes that past 15, so no {scopa} can follow."
    ),
}

# A 7 takes other totals than 7.
OTHER_SUMS: Sentences = {
    (Topic.NO_SEVEN, GAINS): N_(
        "It leaves nothing that adds up to {sums}, so the next player cannot capture with a 7."
    ),
}

# The card is an ace that takes the whole table.
BY_ACE: Sentences = {
    (Topic.SCOPA, GAINS): N_("No Ace lies on the table, so your {card} takes it all: that is {a_scopa}."),
    **dict.fromkeys(
        [(Topic.SET_UP, GAINS), (Topic.SET_UP, NOTES), (Topic.NEXT_CAPTURE, GAINS)],
        N_("Your {card} is waiting: next turn it takes the whole table, unless an Ace lies there."),
    ),
}

# Only such aces can do it.
BY_THEIR_ACE: Sentences = {
    (Topic.SWEEP, SUFFERS): N_(
        "{rival} would leave no Ace on the table, so any Ace sweeps it ({count} still out)."
    ),
}

# Where the best move can be swept too, by its `cards`.
EITHER_WAY: Sentences = {
    (Topic.SWEEP, SUFFERS): N_(
        "{rival} would leave {a_scopa} for any {rank}. This way the risk is smaller: any {danger}."
    ),
}

# An ace's sweep scores, so a high total is safe only behind an ace.
ACES_SCORE: Sentences = {
    (Topic.HIGH_TOTAL, GAINS): N_(
        "This way no {scopa} can follow: an Ace guards the table against Aces, and {count} is too high."
    ),
}

# The first of the takers is one of several cards that score together.
FOR_COMBINATION: Sentences = {
    (Topic.OPEN_SUM, SUFFERS): N_("{rival} would leave {table} for the {held}, which counts for {point}."),
}

# Only 7s and 6s count for the primiera.
BY_SEVENS: Sentences = {
    (Topic.SEVENS, MISSES): N_("The 7s are split two each, so the 6s decide {primiera}."),
}
