"""The words that Italian players use."""

from scopa_learn.course.reference.entry import Term
from scopa_learn.i18n import N_

GLOSSARY = (
    Term("Asso", N_("The Ace, worth 1."), "the-cards", cards="1d"),
    Term("Bastoni", N_("Clubs, drawn as knotted cudgels."), "the-cards", cards="3b"),
    Term("Bussare", N_("To knock: in Cirulla, to declare a hand that scores."), "cirulla"),
    Term("Calare", N_("To discard: to lay a card on the table without capturing."), "capturing"),
    Term(
        "Cappotto", N_("An overcoat: taking all ten coins, which at some tables wins the match."), "cirulla"
    ),
    Term(
        "Carte",
        N_("The cards, and the point for capturing most of them. Also called allungo."),
        "cards-and-coins",
    ),
    Term("Cavallo", N_("The figure on a horse, worth 9."), "the-cards", cards="9c"),
    Term("Compagno", N_("Your partner, who sits opposite you."), "partnerships"),
    Term("Coppe", N_("Cups."), "the-cards", cards="3c"),
    Term(
        "Denari",
        N_("Coins, and the point for capturing most of them. Also called ori."),
        "cards-and-coins",
        cards="3d",
    ),
    Term("Fante", N_("The standing figure with no crown, worth 8."), "the-cards", cards="8s"),
    Term(
        "Grande", N_("In Cirulla, the three figures of coins, worth 5 points."), "cirulla", cards="8d 9d 10d"
    ),
    Term("Mano", N_("The cards that you hold."), "the-deal"),
    Term("Matta", N_("The wild card: in Cirulla, the 7 of cups or hearts."), "cirulla", cards="7c"),
    Term("Mazziere", N_("The dealer, who plays last."), "the-deal"),
    Term("Mazzo", N_("The deck, and the stock that is still to be dealt."), "the-deal"),
    Term(
        "Mulinello",
        N_("The whirlpool: one side keeps capturing while the other has to keep discarding."),
        "mulinello",
    ),
    Term(
        "Pariglio", N_("Pairing ranks again, so that an even number of each has been captured."), "spariglio"
    ),
    Term("Partita", N_("A match: rounds played to a target."), "matches"),
    Term(
        "Piccola",
        N_("In Cirulla, the run of coins from the Ace, worth 3 to 6 points."),
        "cirulla",
        cards="1d 2d 3d",
    ),
    Term("Presa", N_("A capture."), "capturing"),
    Term("Primiera", N_("The point for the best set of one card from each suit."), "primiera"),
    Term("Re", N_("The king, who wears a crown, worth 10."), "the-cards", cards="10b"),
    Term(
        "Regola del 48",
        N_("The rule of 48: remember only the unpaired ranks. Their values always add up to an even number."),
        "spariglio",
    ),
    Term("Scopa", N_("A broom: the capture that sweeps the table clean."), "the-scopa"),
    Term(
        "Scopa d'assi",
        N_("The game in which an Ace takes the whole table, but scores no scopa for it."),
        "asso-piglia-tutto",
    ),
    Term("Seme", N_("A suit."), "the-cards"),
    Term(
        "Settebello",
        N_("The beautiful seven: the 7 of coins, a point by itself."),
        "the-settebello",
        cards="7d",
        also="sette bello",
    ),
    Term("Smazzata", N_("A round: one pass through all forty cards."), "end-of-the-round"),
    Term("Spade", N_("Swords."), "the-cards", cards="3s"),
    Term("Spariglio", N_("Capturing a sum, which can leave ranks unpaired."), "spariglio"),
)
