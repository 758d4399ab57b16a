"""The wording of the reasons about what the next player may do."""

from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.i18n import N_

RISKS: Sentences = {
    (Topic.SWEEP, GAINS): N_(
        "If the next player plays any {rank}, it clears the table, and that scopa counts against them."
    ),
    (Topic.SWEEP, MISSES): N_("Another move is more likely to push the next player into a scopa."),
    (Topic.SWEEP, AVOIDS): N_(
        "You keep the risk of a scopa down: the chance that the next player can make one is {chance}."
    ),
    (Topic.SWEEP, NOTES): N_("You risk a scopa by any {rank}: the chance is {chance}."),
    (Topic.HIGH_TOTAL, GAINS): N_("You leave a total of {count} on the table, too high for a scopa."),
    (Topic.SAFE_TOTAL, GAINS): N_(
        "You leave a total of {count} on the table, which no card can take for a scopa."
    ),
    (Topic.SAFE_BY_COUNTING, GAINS): N_(
        "You have seen every {rank}, so the next player cannot make a scopa."
    ),
    (Topic.SAFER, NOTES): N_("After the best move, the chance that they can make a scopa is {chance}."),
    (Topic.EARLIER_PASS, NOTES): N_(
        "The next player laid a card down when any {rank} could have captured, so they may have none."
    ),
    (Topic.OPEN_SETTEBELLO, AVOIDS): N_(
        "You keep the chance that the next player can take the settebello down to {chance}."
    ),
    (Topic.OPEN_SETTEBELLO, SUFFERS): N_(
        "The chance that the next player can then take the settebello is {chance}."
    ),
    (Topic.HIDDEN_SETTEBELLO, AVOIDS): N_(
        "The settebello is still out, and you leave it nothing to capture."
    ),
    (Topic.HIDDEN_SETTEBELLO, SUFFERS): N_(
        "You leave {table} for the settebello to take. The chance that the next player has it is {chance}."
    ),
    (Topic.OPEN_SEVEN, AVOIDS): N_("You keep the chance that the next player can win a 7 down to {chance}."),
    (Topic.OPEN_SEVEN, SUFFERS): N_(
        "The chance that the next player can then win a 7 for the primiera is {chance}."
    ),
    (Topic.OPEN_COIN, AVOIDS): N_(
        "You keep the chance that the next player can take a coin from the table down to {chance}."
    ),
    (Topic.OPEN_COIN, SUFFERS): N_(
        "The chance that the next player can then take a coin from the table is {chance}."
    ),
    (Topic.OPEN_SUM, AVOIDS): N_(
        "You keep the chance that the next player can take several cards at once down to {chance}."
    ),
    (Topic.OPEN_SUM, SUFFERS): N_(
        "You leave cards that add up: the chance that the next player can take several is {chance}."
    ),
    (Topic.OPEN_DISCARD, AVOIDS): N_(
        "It is a safer card to lay down: the chance that the next player can take it is {chance}."
    ),
    (Topic.OPEN_DISCARD, SUFFERS): N_(
        "The chance that the next player can take the card you lay down is {chance}."
    ),
    (Topic.OPEN_CAPTURES, AVOIDS): N_(
        "You keep the chance that the next player can capture down to {chance}."
    ),
    (Topic.OPEN_CAPTURES, SUFFERS): N_("The chance that the next player can then capture is {chance}."),
    (Topic.OPEN_CAPTURES, GAINS): N_("You make it harder for the next player to avoid a capture."),
    (Topic.OPEN_CAPTURES, MISSES): N_("You make it easier for the next player to avoid a capture."),
    (Topic.NO_REPLY, GAINS): N_("The next player cannot capture anything that you leave."),
}

# In place of the usual sentence, where counting settles the chance.
CERTAIN: Sentences = {
    (Topic.SETTEBELLO, NOTES): N_(
        "Your {cards} may win the settebello next turn: the next player cannot stop that."
    ),
    (Topic.SWEEP, SUFFERS): N_(
        "You leave just {table}, a scopa for any {rank}, and counting shows that the next player has one."
    ),
    (Topic.SWEEP, NOTES): N_("It has a price: counting shows that the next player can then make a scopa."),
    (Topic.SAFER, NOTES): N_("After the best move, they cannot make a scopa."),
    (Topic.OPEN_SETTEBELLO, AVOIDS): N_(
        "The next player cannot take the settebello from the table you leave."
    ),
    (Topic.OPEN_SETTEBELLO, SUFFERS): N_("Counting shows that the next player can then take the settebello."),
    (Topic.HIDDEN_SETTEBELLO, SUFFERS): N_(
        "You leave {table} for the settebello to take, and counting shows that the next player has it."
    ),
    (Topic.OPEN_SEVEN, AVOIDS): N_("You leave the next player no way to win a 7."),
    (Topic.OPEN_SEVEN, SUFFERS): N_("Counting shows that the next player can then win a 7."),
    (Topic.OPEN_COIN, AVOIDS): N_("You leave no coin that the next player can take."),
    (Topic.OPEN_COIN, SUFFERS): N_("Counting shows that the next player can then take a coin."),
    (Topic.OPEN_SUM, AVOIDS): N_(
        "You leave no sum that the next player can take: they get one table card at most."
    ),
    (Topic.OPEN_SUM, SUFFERS): N_("Counting shows that the next player can then take several cards at once."),
    (Topic.OPEN_DISCARD, AVOIDS): N_("It is a safe card to lay down: the next player cannot take it."),
    (Topic.OPEN_DISCARD, SUFFERS): N_("Counting shows that the next player can take the card you lay down."),
    (Topic.OPEN_CAPTURES, SUFFERS): N_("Counting shows that the next player can then capture."),
    (Topic.MULINELLO, GAINS): N_(
        "It is a mulinello: the next player must lay a card down, and your {cards} can capture again."
    ),
}

# In place of the usual sentence, where it is about one set of table cards.
WITH_TABLE: Sentences = {
    (Topic.HIGH_TOTAL, GAINS): N_(
        "You leave {table}, too high for a scopa, and whoever takes one leaves the other alone (mulinello)."
    ),
    (Topic.ENDING, NOTES): N_("Your opponent answers by taking {table} with the {cards}."),
    (Topic.OPEN_SEVEN, SUFFERS): N_(
        "You leave {table} for any 7 to take. The chance that the next player has one is {chance}."
    ),
}
