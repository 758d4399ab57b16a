"""The stock sentences of explanations and hints."""

from scopa_learn.game import Point, Rules
from scopa_learn.i18n import N_, _
from scopa_learn.puzzles.goals import Aim

# For each player, a discard and then a capture.
YOU = (N_("You lay down the {card}."), N_("You take the {cards} with the {card}."))
OPPONENT = (
    N_("Your opponent lays down the {card}."),
    N_("Your opponent takes the {cards} with the {card}."),
)
PARTNER = (N_("Your partner lays down the {card}."), N_("Your partner takes the {cards} with the {card}."))
NEXT = (
    N_("The player after you lays down the {card}."),
    N_("The player after you takes the {cards} with the {card}."),
)
PREVIOUS = (
    N_("The player before you lays down the {card}."),
    N_("The player before you takes the {cards} with the {card}."),
)
INSTEAD = (
    N_("If you lay down the {card} instead, {drawback}."),
    N_("If you take the {cards} with the {card} instead, {drawback}."),
)
LEFTOVERS = {
    True: N_("The last capture was yours, so you also get the {cards}."),
    False: N_("The last capture was not yours, so you do not get the {cards}."),
}
SETTLED = {  # by the solver's side, and by another
    Point.SETTEBELLO: (N_("That wins the settebello."), N_("That wins the settebello.")),
    Point.PRIMIERA: (N_("That gives you the primiera."), N_("That gives them the primiera.")),
    Point.COINS: (N_("That gives you the point for coins."), N_("That gives them the point for coins.")),
    Point.CARDS: (N_("That gives you the point for cards."), N_("That gives them the point for cards.")),
}
ENDINGS = {  # reached, and missed
    Aim.SWEEP: (N_("You have your scopa."), N_("You score no scopa in time.")),
    Aim.NO_SWEEP: (N_("You have held out without giving a scopa."), N_("An opponent scores a scopa.")),
    Aim.SETTEBELLO: (N_("The settebello is yours."), N_("You do not get the settebello.")),
    Aim.SAVE_SETTEBELLO: (
        N_("You have kept the settebello from them for long enough."),
        N_("An opponent gets the settebello."),
    ),
    Aim.PRIMIERA: (N_("The primiera is yours."), N_("You do not win the primiera.")),
    Aim.COINS: (N_("The point for coins is yours."), N_("You do not win the point for coins.")),
    Aim.CARDS: (N_("The point for cards is yours."), N_("You do not win the point for cards.")),
    Aim.LAST_CAPTURE: (N_("The last capture is yours."), N_("The last capture is not yours.")),
}
NO_REPLY = {
    Aim.NO_SWEEP: N_("No reply can score a scopa against you."),
    Aim.SAVE_SETTEBELLO: N_("No reply can win them the settebello."),
}
ADVICE = {
    Aim.SWEEP: N_("Add up the table, as it is and as it could become."),
    Aim.NO_SWEEP: N_("Add up what each move leaves, and ask which cards could still take it all."),
    Aim.SETTEBELLO: N_("Ask which cards can take the settebello, alone or in a sum."),
    Aim.SAVE_SETTEBELLO: N_("Ask which cards can take the settebello, alone or in a sum."),
    Aim.PRIMIERA: N_("Compare the sevens and sixes in the piles."),
    Aim.COINS: N_("Count the coins in each pile."),
    Aim.CARDS: N_("Count the cards in each pile."),
    Aim.LAST_CAPTURE: N_("Ask which of your cards can still capture at the very end."),
    Aim.MARGIN: N_("Count the piles to see which points are still open."),
}
# With partners, these may be the doing of either.
_FOR_A_TEAM = {
    LEFTOVERS[True]: N_("Your team captured last, so it also gets the {cards}."),
    LEFTOVERS[False]: N_("Your team did not capture last, so it does not get the {cards}."),
    ENDINGS[Aim.SWEEP][0]: N_("Your team has its scopa."),
    ENDINGS[Aim.SWEEP][1]: N_("Your team scores no scopa in time."),
    ENDINGS[Aim.SETTEBELLO][0]: N_("Your team has the settebello."),
    ENDINGS[Aim.LAST_CAPTURE][0]: N_("Your team makes the last capture."),
    ENDINGS[Aim.LAST_CAPTURE][1]: N_("Your team does not make the last capture."),
}


def of_your_side(phrase: str, rules: Rules) -> str:
    """The phrase in the reader's language, said of the team in a game with partners."""
    return _(_FOR_A_TEAM.get(phrase, phrase) if rules.players > rules.sides else phrase)
