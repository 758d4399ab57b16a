"""What each of Scopa's relatives says in place of Scopa's words. `Rules.own_words` looks a text up here."""

from scopa_learn.i18n import N_

ESCOBA_WORDS = {
    "Coins": N_("Oros"),
    "the point for most coins": N_("the point for most oros"),
    "Who scores the point for coins?": N_("Who scores the point for oros?"),
    "Most coins: {best} against {next}.": N_("Most oros: {best} against {next}."),
    "Settebello": N_("Siete de oros"),
    "the settebello": N_("the siete de oros"),
    "Who scores the settebello?": N_("Who scores the siete de oros?"),
    "One point for the 7 of coins.": N_("One point for the 7 de oros."),
    "Primiera": N_("Setenta"),
    "the primiera": N_("the setenta"),
    "Who scores the primiera?": N_("Who scores the setenta?"),
    "a scopa": N_("an escoba"),
    "Scope": N_("Escobas"),
    "scopa points": N_("escoba points"),
    "Scopa a 15": N_("Make 15"),
    "The Re of coins scores 1.": N_("The Rey de oros scores 1."),
    "Whoever takes all ten coins wins the match with that round.": N_(
        "Whoever takes all ten oros wins the match with that round."
    ),
    "Ace, 2 and 3 of coins score 3, plus 1 for each next coin in the run.": N_(
        "As, 2 and 3 de oros score 3, plus 1 for each next card in the run."
    ),
    "Fante, Cavallo and Re take only their own rank.": N_("Sota, Caballo and Rey take only their own rank."),
    "A sweep with the last card of the round is a scopa.": N_(
        "It changes nothing in play, since the last cards never make 15."
    ),
    "Primiera by sevens": N_("Setenta by sevens"),
    "Most sevens wins the primiera; if level, most sixes.": N_(
        "Most sevens wins the setenta; if level, most sixes."
    ),
}

DIAMOND_WORDS = {
    "Coins": N_("Diamonds"),
    "the point for most coins": N_("the point for most diamonds"),
    "Who scores the point for coins?": N_("Who scores the point for diamonds?"),
    "Most coins: {best} against {next}.": N_("Most diamonds: {best} against {next}."),
    "coins in a run": N_("diamonds in a run"),
    "One point for each coin in the unbroken run from the Ace.": N_(
        "One point for each diamond in the unbroken run from the Ace."
    ),
}

CHKOBBA_WORDS = DIAMOND_WORDS | {
    "Settebello": N_("El haya"),
    "the settebello": N_("el haya"),
    "Who scores the settebello?": N_("Who scores el haya?"),
    "Primiera": N_("Bermila"),
    "the primiera": N_("the bermila"),
    "Who scores the primiera?": N_("Who scores the bermila?"),
    "a scopa": N_("a chkobba"),
    "Scope": N_("Chkobbas"),
    "scopa points": N_("chkobba points"),
    "A sweep with the last card of the round is a scopa.": N_(
        "A sweep with the last card of the round is a chkobba."
    ),
    "Primiera by sevens": N_("Bermila by sevens"),
    "Most sevens wins the primiera; if level, most sixes.": N_(
        "Most sevens wins the bermila; if level, most sixes."
    ),
}
