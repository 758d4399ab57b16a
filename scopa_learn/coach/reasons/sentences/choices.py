"""The wording of the reasons for choosing a move. Those about the next player's reply are in `risks`."""

from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, MISSES, NOTES, SUFFERS, Sentences, Topic
from scopa_learn.i18n import N_, ngettext

PLAIN: Sentences = {
    (Topic.SCOPA, GAINS): N_("You clear the table: that is a scopa, worth one point."),
    (Topic.SCOPA, MISSES): N_("You pass up a scopa, which is worth a point."),
    (Topic.SCOPA, SUFFERS): N_("You make a scopa, and in this game that point counts against you."),
    (Topic.SCOPA, AVOIDS): N_("You avoid making a scopa, which would count against you."),
    (Topic.NAPOLA, MISSES): N_("Another move scores more for the Napola, your run of coins."),
    (Topic.NAPOLA, SUFFERS): N_("You score for the Napola, and in this game that counts against you."),
    (Topic.NAPOLA, AVOIDS): N_("Another move would cost you more for the Napola, your run of coins."),
    (Topic.SETTEBELLO, GAINS): N_("You win the settebello, the 7 of coins: a point by itself."),
    (Topic.SETTEBELLO, MISSES): N_("You pass up the chance to win the settebello now."),
    (Topic.SETTEBELLO, SUFFERS): N_("You take the settebello, and in this game that counts against you."),
    (Topic.SETTEBELLO, AVOIDS): N_("You avoid taking the settebello, which would count against you."),
    (Topic.SETTEBELLO, NOTES): N_(
        "Your {cards} may win the settebello next turn: the next player's chance to stop that is {chance}."
    ),
    (Topic.RE_BELLO, GAINS): N_("You win the Re Bello, the Re of coins: a point by itself."),
    (Topic.RE_BELLO, MISSES): N_("You pass up the chance to win the Re Bello now."),
    (Topic.RE_BELLO, SUFFERS): N_("You take the Re Bello, and in this game that counts against you."),
    (Topic.RE_BELLO, AVOIDS): N_("You avoid taking the Re Bello, which would count against you."),
    (Topic.BONUS, GAINS): N_("You score for {point}."),
    (Topic.BONUS, MISSES): N_("Another move scores more, thanks to {point}."),
    (Topic.BONUS, SUFFERS): N_("You score for {point}, and in this game that counts against you."),
    (Topic.SURE_PRIMIERA, GAINS): N_("You make sure of the point for the primiera: nobody can catch you."),
    (Topic.SURE_PRIMIERA, MISSES): N_("Another move makes sure of the point for the primiera."),
    (Topic.SURE_PRIMIERA, SUFFERS): N_("You are then stuck with the point for the primiera."),
    (Topic.SURE_COINS, MISSES): N_("Another move makes sure of the point for most coins."),
    (Topic.SURE_COINS, SUFFERS): N_("You are then stuck with the point for most coins."),
    (Topic.SURE_CARDS, MISSES): N_("Another move makes sure of the point for most cards."),
    (Topic.SURE_CARDS, SUFFERS): N_("You are then stuck with the point for most cards."),
    (Topic.LAST_CAPTURE, GAINS): N_(
        "No opponent can capture after this, so what is left on the table is yours too."
    ),
    (Topic.LAST_CAPTURE, SUFFERS): N_(
        "No opponent can capture after this, so you are stuck with what is left on the table."
    ),
    (Topic.NAPOLA_BLOCK, GAINS): N_("You win the {cards}, which cuts off an opponent's Napola."),
    (Topic.NAPOLA_BLOCK, MISSES): N_("Another move wins a coin that cuts off an opponent's Napola."),
    (Topic.NAPOLA_CARD, GAINS): N_("You win the {cards} towards a Napola: the Ace, 2 and 3 of coins."),
    (Topic.NAPOLA_CARD, MISSES): N_("Another move wins more of the low coins that make a Napola."),
    (Topic.NAPOLA_CARD, SUFFERS): N_("You take the {cards}, a step towards a Napola that you do not want."),
    (Topic.SEVENS, SUFFERS): N_("You take more 7s than you need to, and the primiera counts against you."),
    (Topic.SEVENS, AVOIDS): N_("You take fewer 7s than you could, and here the primiera counts against you."),
    (Topic.COINS, SUFFERS): N_("You take more coins than you need to, and they count against you."),
    (Topic.COINS, AVOIDS): N_("You take fewer coins than you could, and here they count against you."),
    (Topic.PRIMIERA, GAINS): N_("You improve your primiera with the {cards}."),
    (Topic.CARDS, SUFFERS): N_("You take more cards than you need to, and they count against you."),
    (Topic.CARDS, AVOIDS): N_("You take fewer cards than you could, and here they count against you."),
    (Topic.LAID_PRIZE, AVOIDS): N_("You keep your {cards} off the table, since it is a point by itself."),
    (Topic.LAID_PRIZE, SUFFERS): N_(
        "You put your {cards} on the table, and it is a point for whoever wins it."
    ),
    (Topic.LAID_PRIZE, GAINS): N_("You get rid of your {cards}, a point against whoever ends up with it."),
    (Topic.LAID_PRIZE, MISSES): N_("Another move gets rid of a card that is a whole point against you."),
    (Topic.LAID_PRIZE, NOTES): N_(
        "You leave {table} for your own settebello, which cannot be laid down while it has a capture."
    ),
    (Topic.LAID_SEVEN, MISSES): N_("Another move gets rid of a 7, and the primiera counts against you."),
    (Topic.LAID_SEVEN, AVOIDS): N_("You keep your {cards}: 7s count most for the primiera."),
    (Topic.LAID_SEVEN, SUFFERS): N_(
        "You put a 7 on the table, and 7s count most towards the primiera point."
    ),
    (Topic.LAID_SEVEN, GAINS): N_("You get rid of a 7, and the primiera counts against whoever wins it."),
    (Topic.LAID_COIN, AVOIDS): N_("You keep your {cards}, which counts towards the point for most coins."),
    (Topic.LAID_COIN, SUFFERS): N_("You put a coin on the table, and coins count towards a point."),
    (Topic.LAID_COIN, GAINS): N_("You get rid of a coin, and coins count against whoever takes them."),
    (Topic.LAID_COIN, MISSES): N_("Another move gets rid of a coin, and coins count against you."),
    (Topic.LAID_PRIMIERA, AVOIDS): N_("You keep your {cards}, which would improve an opponent's primiera."),
    (Topic.LAID_PRIMIERA, SUFFERS): N_("You put down a card that would improve an opponent's primiera."),
    (Topic.DOUBLE, GAINS): N_("You hold another {rank}, so opponents are less likely to have one."),
    (Topic.DOUBLE, MISSES): N_(
        "Another move lays down a rank that you hold more of, so it is harder to match."
    ),
    (Topic.SAVED_CAPTURE, GAINS): N_("Your {cards} may then capture last and win the leftover cards."),
    (Topic.SAVED_CAPTURE, MISSES): N_(
        "Another move keeps a capture for your last card, and the last capture wins the leftovers."
    ),
    (Topic.SET_UP, GAINS): N_("Your {cards} can take it back next turn, if the table stays as it is."),
    (Topic.SET_UP, MISSES): N_("Another move lays down a card that you could take back next turn."),
    (Topic.TRAP, GAINS): N_("You set a trap: if your opponent takes {table}, your {cards} makes a scopa."),
    (Topic.TRAP, MISSES): N_("Another move sets a better trap: a capture in reply could leave you a scopa."),
    (Topic.CAN_WAIT, GAINS): N_("Your {cards} can wait: the next player cannot take {table} from you."),
    (Topic.CAN_WAIT, MISSES): N_(
        "Another move keeps a capture for later, on a card that the next player cannot take."
    ),
    (Topic.MULINELLO, GAINS): N_(
        "Try a mulinello: your {cards} can capture again, while the next player's chance is {chance}."
    ),
    (Topic.MULINELLO, MISSES): N_(
        "Another move may start a mulinello: you keep capturing while opponents lay cards down."
    ),
    (Topic.PARIGLIO, GAINS): N_(
        "You pair up the {ranks} again (pariglio). Paired ranks help your side, which dealt, to capture last."
    ),
    (Topic.PARIGLIO, MISSES): N_(
        "Another move pairs up more ranks (pariglio), which helps your side, the dealer's, to capture last."
    ),
    (Topic.PARIGLIO, SUFFERS): N_(
        "You pair up the {ranks} again (pariglio), which helps the dealer's side to capture last."
    ),
    (Topic.SPARIGLIO, GAINS): N_(
        "You unpair the {ranks} (spariglio), so the dealer's side is less sure to capture last."
    ),
    (Topic.SPARIGLIO, MISSES): N_(
        "Another move unpairs more ranks (spariglio), so the dealer's side is less sure to capture last."
    ),
    (Topic.SPARIGLIO, SUFFERS): N_(
        "You unpair the {ranks} (spariglio). Your side dealt, so paired ranks help it to capture last."
    ),
    (Topic.SPARIGLIO, AVOIDS): N_(
        "You unpair no rank. Your side dealt, so paired ranks help it to capture last."
    ),
    (Topic.PARTNER_HOLDS, GAINS): N_(
        "You leave {table}, and your partner probably holds its match: the chance is {chance}."
    ),
    (Topic.PARTNER_HOLDS, MISSES): N_("Another move leaves a card that your partner can probably match."),
    (Topic.PARTNER_LEAD, GAINS): N_(
        "You lead the {rank} again: an opponent took your partner's, and your partner may hold another."
    ),
    (Topic.PARTNER_LEAD, MISSES): N_(
        "Another move follows your partner's lead, with a rank that they may still hold."
    ),
    (Topic.PARTNER_DOUBLE, GAINS): N_(
        "You leave {table} for your partner, who laid it down and may hold another."
    ),
    (Topic.PARTNER_DOUBLE, MISSES): N_(
        "You take the card that your partner laid down, and they may be holding its match."
    ),
    (Topic.ONLY_MOVE, NOTES): N_("It is your only move."),
    (Topic.TAKES_NOTHING, NOTES): N_("Points count against you in this game, and this card takes nothing."),
    (Topic.NOTHING_TO_TAKE, NOTES): N_("None of your cards can capture, so one must go on the table."),
    (Topic.PASSED_CAPTURE, NOTES): N_(
        "You take nothing, though you could capture, and every card counts towards a point."
    ),
    (Topic.PASSED_POINT, NOTES): N_("You pass up a sure point, which another move wins right now."),
    (Topic.ALL_SAFE, NOTES): N_("Whichever card you play, the next player cannot make a scopa."),
    (Topic.RISKY_CAPTURE, NOTES): N_("Capturing with your {cards} would risk a scopa in reply."),
    (Topic.RISKY_CAPTURE, AVOIDS): N_("You leave an Ace on the table, so no other Ace can take it all."),
    (Topic.RISKY_CAPTURE, SUFFERS): N_(
        "With no Ace on the table, another takes it all. The chance that the next player has one is {chance}."
    ),
    (Topic.TEMPTING_CAPTURE, GAINS): N_("You keep your {cards}, which may take a richer table later."),
    (Topic.TEMPTING_CAPTURE, NOTES): N_("Capturing with your {cards} did worse in the coach's trial games."),
    (Topic.SETTLED, NOTES): N_("There is no need to chase {point}: that race is already over."),
    (Topic.SOLVED, GAINS): N_(
        "Counting shows your opponent's cards, so this is solved exactly: no move scores better."
    ),
    (Topic.ENDING, GAINS): N_("With perfect play to the end, it does better than your {cards} on {point}."),
    (Topic.ENDING, MISSES): N_("With perfect play to the end, it does worse than the best move on {point}."),
    (Topic.ENDING, NOTES): N_("Your opponent answers by laying down the {cards}."),
    (Topic.FOR_THE_MATCH, GAINS): N_(
        "Another move may score more in this round, but the coach is playing to win the match."
    ),
    (Topic.FOR_THE_MATCH, MISSES): N_(
        "It scores no worse in this round on average, but it is less likely to win the match."
    ),
    (Topic.CLOSE_CALL, NOTES): N_("It is a close call: your {cards} is about as good."),
    (Topic.CLOSE_CALL, GAINS): N_("The suit matters little: your {cards} is about as good."),
    (Topic.ABOUT_EQUAL, GAINS): N_("It is a close call: another move is about as good."),
    (Topic.ABOUT_EQUAL, NOTES): N_("It is about as good as the best move."),
    (Topic.NO_SIMPLE_REASON, GAINS): N_(
        "It did best in the coach's trial games, though no one fact explains why."
    ),
    (Topic.NO_SIMPLE_REASON, MISSES): N_("It did worse in the coach's trial games, for no simple reason."),
    (Topic.MORE_TO_IT, NOTES): N_("That is only part of it: the rest showed up in the coach's trial games."),
    (Topic.RULE_OF_THUMB, GAINS): N_("By the usual rules of thumb, no other move is better."),
    (Topic.RULE_OF_THUMB, MISSES): N_("By the usual rules of thumb, another move is at least as good."),
}

# In place of the usual sentence, where the cards have French faces.
FRENCH: Sentences = {
    (Topic.SETTEBELLO, GAINS): N_("You win the settebello, the 7 of diamonds: a point by itself."),
    (Topic.RE_BELLO, GAINS): N_("You win the Re Bello, the King of diamonds: a point by itself."),
    (Topic.NAPOLA_CARD, GAINS): N_("You win the {cards} towards a Napola: the Ace, 2 and 3 of diamonds."),
}

# In place of the usual sentence, where two moves are tied.
LEVEL: Sentences = {
    (Topic.CLOSE_CALL, NOTES): N_("Your {cards} does just as well."),
    (Topic.ABOUT_EQUAL, GAINS): N_("Another move does just as well."),
    (Topic.ABOUT_EQUAL, NOTES): N_("It does just as well as the best move."),
}

# In place of the usual sentence, where the card in hand is the settebello.
FOR_SETTEBELLO: Sentences = {
    (Topic.SETTEBELLO, NOTES): N_(
        "Your settebello may still capture next turn: the next player's chance to stop that is {chance}."
    ),
    (Topic.SET_UP, GAINS): N_("You build a capture for your settebello, if the table stays as it is."),
    (Topic.SET_UP, MISSES): N_("Another move builds a capture for your settebello."),
}


def counted(count: int) -> Sentences:
    """The sentences that have a singular and a plural."""
    return {
        (Topic.NAPOLA, GAINS): ngettext(
            "You add {count} point for the Napola, your run of coins from the Ace up.",
            "You add {count} points for the Napola, your run of coins from the Ace up.",
            count,
        ),
        (Topic.SURE_COINS, GAINS): ngettext(
            "You reach {count} coin card, which makes sure of the point for most coins.",
            "You reach {count} coin cards, which makes sure of the point for most coins.",
            count,
        ),
        (Topic.SURE_CARDS, GAINS): ngettext(
            "You reach {count} card, which makes sure of the point for most cards.",
            "You reach {count} cards, which makes sure of the point for most cards.",
            count,
        ),
        (Topic.SEVENS, GAINS): ngettext(
            "You win a 7, the best card for the primiera point.",
            "You win {count} sevens, the best cards for the primiera point.",
            count,
        ),
        (Topic.SWEEP, SUFFERS): ngettext(
            "You leave just {table}, a scopa for any {rank}. One is still out: "
            "{chance} that the next player has it.",
            "You leave just {table}, a scopa for any {rank}, with {count} still out: "
            "{chance} that the next player has one.",
            count,
        ),
        (Topic.COINS, GAINS): ngettext(
            "You win a coin card, towards the point for most coins.",
            "You win {count} coin cards, towards the point for most coins.",
            count,
        ),
        (Topic.CARDS, GAINS): ngettext(
            "You win {count} card, towards the point for most cards.",
            "You win {count} cards, towards the point for most cards.",
            count,
        ),
        (Topic.SEVENS, MISSES): ngettext(
            "Another move wins a 7, the best card for the primiera, and this one does not.",
            "Another move wins more 7s, the best cards for the primiera: {count} in all.",
            count,
        ),
        (Topic.PRIMIERA, MISSES): ngettext(
            "Another move wins a 6 or an Ace that improves your primiera.",
            "Another move wins {count} cards that improve your primiera, where 6s and Aces count high.",
            count,
        ),
        (Topic.COINS, MISSES): ngettext(
            "Another move wins a coin card, and this one does not.",
            "Another move wins more coin cards: {count} in all.",
            count,
        ),
        (Topic.CARDS, MISSES): ngettext(
            "Another move wins more cards: {count} card in all.",
            "Another move wins more cards: {count} in all.",
            count,
        ),
        (Topic.SOLVED, MISSES): ngettext(
            "The last hand is solved exactly: it ends {count} point worse than the best move.",
            "The last hand is solved exactly: it ends {count} points worse than the best move.",
            count,
        ),
    }
