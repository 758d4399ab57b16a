"""The wording of what decides between two moves. {rival} names the worse one, and opens its sentence."""

from scopa_learn.coach.reasons.topics import GAINS, INVERTS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.i18n import N_, ngettext

CAUSES: Sentences = {
    (Topic.SCOPA, GAINS): N_("You clear the table: that is {a_scopa}, worth one point."),
    (Topic.SCOPA, MISSES): N_("{rival} passes up {a_scopa}, which is worth a point."),
    (Topic.TRAP, GAINS): N_("It sets a trap: if your opponent takes {table}, your {card} sweeps the rest."),
    (Topic.TRAP, MISSES): N_("Another move sets a trap: a capture in reply could leave your side {a_scopa}."),
    (Topic.LURE, GAINS): N_(
        "It keeps {a_scopa} in reach: if your opponent has to lay down any {rank}, your {card} sweeps."
    ),
    (Topic.LURE, MISSES): N_("Another move leaves a table that your side is more likely to sweep next."),
    (Topic.LATER_SWEEP, SUFFERS): N_("{rival} would give away more {scope} in the turns that follow."),
    (Topic.LATER_SWEEP, NOTES): N_(
        "{rival} would thin the table to {table}, and give away more {scope} in the turns that follow."
    ),
    (Topic.LATER_SWEEP, MISSES): N_("{rival} would bring your side fewer {scope} in the turns that follow."),
    (Topic.TAKE_NOW, SUFFERS): N_("{rival} would leave the {card} for the next player to take."),
    (Topic.BANK, GAINS): N_(
        "The card that captures goes into your pile too, so use the {card} while it has something to take."
    ),
    (Topic.BANK, MISSES): N_(
        "Another move brings home a valuable card from your hand, by capturing with it."
    ),
    (Topic.HAUL, GAINS): N_("Go by what a capture wins: this one brings home the {cards}."),
    (Topic.HAUL, MISSES): N_("{rival} passes up the {cards}, which you could win now."),
    (Topic.CARD_COUNT, SUFFERS): N_("{rival} would win {theirs} cards now, where you can win {count}."),
    (Topic.CARD_COUNT, GAINS): N_(
        "Take the {count} cards: a discard wins nothing, and adds to the table for the next player."
    ),
    (Topic.CARD_COUNT, MISSES): N_("{rival} takes nothing, where you can win {count} cards."),
    (Topic.LAID, SUFFERS): N_("{rival} would offer that card to any {rank}."),
    (Topic.OPEN_CAPTURES, SUFFERS): N_(
        "{rival} would give {theirs} of the cards still out a capture. This way it is only {count}."
    ),
    (Topic.OPEN_CAPTURES, GAINS): N_(
        "No card still out can capture anything that this leaves, so the next player must discard."
    ),
    (Topic.GUARD, GAINS): N_(
        "It guards the {card}: whoever takes it leaves just {table}, and risks {a_scopa}."
    ),
    (Topic.OPEN_CARD, SUFFERS): N_("{rival} would let any {rank} take the {card}."),
    (Topic.OPEN_SUM, SUFFERS): N_("{rival} would leave {table} for any {rank} to take."),
    (Topic.SET_UP, GAINS): N_(
        "It prepares your next turn: your {card} can take {table}, if the table lasts."
    ),
    (Topic.SET_UP, MISSES): N_("Another move prepares a capture for your next turn."),
    (Topic.CAN_WAIT, GAINS): N_("Keep your {card}: it has a good chance to take {table} next turn."),
    (Topic.CAN_WAIT, MISSES): N_("Another move keeps a good capture for your next turn."),
    (Topic.PARTNER_TAKES, GAINS): N_(
        "It leaves the {card} for your partner, who is more likely to take it than the next player."
    ),
    (Topic.PARTNER_TAKES, MISSES): N_("Another move leaves your partner a good capture."),
    (Topic.LAST_CAPTURE, GAINS): N_(
        "Save the {cards} for the last capture, which wins what is left on the table: "
        "your chance of that goes from {low} to {high}."
    ),
    (Topic.LAST_CAPTURE, MISSES): N_(
        "{rival} makes your side less likely to capture last and win what is left on the table."
    ),
    (Topic.KEEP, GAINS): N_(
        "Keep the {card} to capture with: laid down now, it is likelier to end up as theirs."
    ),
    (Topic.KEEP, MISSES): N_("{rival} puts the {card} up for grabs, when you could keep it to capture with."),
    (Topic.NEXT_CAPTURE, GAINS): N_(
        "Keep the {card}: it gives you a better chance of a capture next turn, such as {table}."
    ),
    (Topic.NEXT_CAPTURE, NOTES): N_("{rival} now would probably leave you nothing to take next turn."),
    (Topic.KEEP, NOTES): N_(
        "Keep the {card} for a later capture, such as {table}: laid down now, it is likelier to be theirs."
    ),
    (Topic.BANK, NOTES): N_(
        "Use the {card} first: your chance of winning it later is {low}, against {high} for the {cards}."
    ),
    (Topic.FATE, SUFFERS): N_(
        "{rival} could force you to lay down the {card} later: your chance of winning it drops "
        "from {high} to {low}."
    ),
    (Topic.FATE, NOTES): N_("{rival} would lower your chance of winning the {card} from {high} to {low}."),
    (Topic.LATER, MISSES): N_("{rival} leaves you worse placed for {point}."),
    (Topic.LATER, NOTES): N_("{rival} gives up a little on several points at once."),
    (Topic.PASSED_POINT, MISSES): N_("{rival} puts a whole point at risk."),
    (Topic.PASSED_POINT, SUFFERS): N_("{rival} puts {point} at risk, and that is a whole point."),
    (Topic.FOR_THE_MATCH, SUFFERS): N_(
        "{rival} scores as well on average, but wins the match less often: you need {count}, "
        "they need {theirs}."
    ),
    (Topic.RULE_OF_THUMB, SUFFERS): N_("{rival} is no better, by the usual rules of thumb."),
    (Topic.RULE_OF_THUMB, NOTES): N_(
        "{rival} looks as good for now, but scores less by the end of the round."
    ),
    # The game's own ideas
    (Topic.SPARIGLIO, GAINS): N_(
        "Taking {left} is a spariglio: it leaves an unpaired {ranks}, so the dealer's side can "
        "no longer match every card."
    ),
    (Topic.SPARIGLIO, SUFFERS): N_(
        "{rival} would leave an unpaired {ranks} (spariglio). Your side dealt, and paired "
        "ranks help it capture last."
    ),
    (Topic.PARIGLIO, GAINS): N_(
        "Taking {left} is a pariglio: it pairs off the odd {ranks}, and paired ranks help your "
        "side, the dealer's, capture last."
    ),
    (Topic.PARIGLIO, SUFFERS): N_(
        "{rival} would pair off the odd {ranks} (pariglio), which helps the dealer's side capture last."
    ),
    (Topic.MULINELLO, GAINS): N_(
        "Leaving {table} can start a mulinello: taking one risks {a_scopa} on the other, so the "
        "next player will probably just discard."
    ),
    (Topic.PARTNER_DOUBLE, GAINS): N_(
        "Your partner laid down the {card} and probably holds another: leave partner's double alone."
    ),
    (Topic.PARTNER_LEAD, GAINS): N_(
        "Your partner laid down the {card} and probably holds another, so you play to partner's double."
    ),
    # A perdere
    (Topic.SCOPA, INVERTS): N_("{rival} would make {a_scopa}, and here that point counts against you."),
    (Topic.SWEEP, INVERTS): N_(
        "Leaving just {table} may push the next player into {a_scopa} with any {rank}."
    ),
    (Topic.HAUL, INVERTS): N_("{rival} would land you with the {cards}, and {point} counts against you."),
    (Topic.LAID, INVERTS): N_("Get rid of the {card} while you can: {point} counts against you."),
    (Topic.SET_UP, INVERTS): N_(
        "{rival} would leave {table} for your own {card}, which cannot be laid down while it has a capture."
    ),
}

# In place of the usual sentence, where counting settles the chance.
CERTAIN: Sentences = {
    (Topic.LAST_CAPTURE, GAINS): N_("This way you capture last, and win what is left on the table."),
    (Topic.CAN_WAIT, GAINS): N_("Your {card} can wait: no card still out can take {table} now."),
    (Topic.SWEEP, SUFFERS): N_(
        "{rival} would leave just {table}, {a_scopa} for any {rank}, and the next player must have one."
    ),
    (Topic.SWEEP, NOTES): N_("The price is {a_scopa} for the next player's {rank}, and it is worth paying."),
}

# In place of the usual sentence, where it is the settebello that is at stake.
FOR_SETTEBELLO: Sentences = {
    (Topic.OPEN_SUM, SUFFERS): N_("{rival} would leave {table} for {settebello}, which is still out."),
    (Topic.NO_SEVEN, GAINS): N_("It leaves no 7 and no sum of 7 for {settebello}, which is still out."),
    (Topic.DOUBLE, GAINS): N_(
        "{Settebello} could take it, but this is your double: if it lasts, your {cards} takes it back."
    ),
}

# In place of the usual sentence, where it is the viewer's partner who plays the card.
BY_PARTNER: Sentences = {
    (Topic.TRAP, GAINS): N_(
        "It sets a trap: if the next player takes {table}, your partner sweeps the rest with any {rank}."
    ),
    (Topic.LURE, GAINS): N_(
        "It keeps {a_scopa} in reach: if the next player has to lay down any {rank}, your partner may sweep."
    ),
    (Topic.SWEEP_AGAIN, GAINS): N_(
        "The next player must then lay a card on the empty table, and your partner may sweep again."
    ),
}


def counted(count: int) -> Sentences:
    """The sentences that have a singular and a plural."""
    return {
        (Topic.SWEEP, SUFFERS): ngettext(
            "{rival} would leave just {table}, {a_scopa} for any {rank}, and one is still out.",
            "{rival} would leave just {table}, {a_scopa} for any {rank}, and {count} are still out.",
            count,
        ),
    }
