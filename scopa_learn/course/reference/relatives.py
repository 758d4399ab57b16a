"""Escoba, Chkobba and Cirulla: how each differs from Scopa, its words, and where its own tables differ."""

from scopa_learn.course.reference.entry import Entry, Example, LocalRule
from scopa_learn.i18n import N_

ESCOBA = (
    Entry(
        N_("Escoba in brief"),
        N_(
            "The game of Spain and Latin America, for two, three, or four in pairs. It is dealt and scored "
            "like Scopa, but kings on the opening table stand. A match goes to 21."
        ),
        "escoba",
    ),
    Entry(
        N_("Every capture makes 15"),
        N_("Your card and the cards that it takes must total 15. Equal values do not capture."),
        example=Example("4d", "4c 5s 6b", "escoba"),
    ),
    Entry(
        N_("An opening 15 or 30"),
        N_("If the first four cards total 15, the dealer takes them for one escoba. If 30, for two."),
        cards="1d 2c 5s 7b",
    ),
    Entry(
        N_("What is left at the end"),
        N_(
            "It goes to the side that captured last, and always totals 10, 25, 40 or the like. So the last "
            "card is allowed to sweep, but never can."
        ),
    ),
    Entry(
        N_("Escoba's words"),
        N_(
            "The suits are oros, copas, espadas and bastos. The figures are the Sota (8), the Caballo (9) "
            "and the Rey (10), though a Spanish deck prints 10, 11 and 12 on them. A sweep is an escoba, "
            "the primiera is the setenta, and the siete de oros is also called velo or guindis."
        ),
        cards="8c 9s 10b 7d",
    ),
    LocalRule(N_("Another target"), N_("Many play to 15, and some to 30."), switch="target"),
    LocalRule(
        N_("Sevens for the setenta"),
        N_("The point often goes simply to whoever has most sevens."),
        switch="primiera",
    ),
    LocalRule(N_("Desescoba"), N_("The game upside down: the fewest points win."), switch="a_perdere"),
    LocalRule(N_("The other way round"), N_("Some tables play clockwise."), switch="clockwise"),
    LocalRule(
        N_("More ways to score"),
        N_("Some reward all four sevens. Uruguay's chorizo pays for a hand that is a run, or of one suit."),
    ),
)

CHKOBBA = (
    Entry(
        N_("Chkobba in brief"),
        N_(
            "Tunisia's game, for two, or four in pairs. It is dealt and played like Scopa, with French "
            "suits: diamonds are the coins. A match goes to 21."
        ),
        "chkobba",
    ),
    Entry(
        N_("The Queen is 8 and the Jack 9"),
        N_("The King is 10, as ever."),
        example=Example("8c", "3s 5d 9b", "chkobba"),
    ),
    Entry(
        N_("The bermila"),
        N_(
            "It takes the place of the primiera, and goes to whoever has most sevens. If those are level, "
            "most sixes wins, and if those are level too, nobody does."
        ),
        cards="7c 7s 6d 6b",
    ),
    Entry(
        N_("Chkobba's words"),
        N_(
            "A sweep is a chkobba. The point for cards is karta, that for diamonds dinari, and a tied point "
            "is beji. The 7 of diamonds is el haya, “the living one”. The figures are the mujira (Queen), "
            "the kawwal (Jack) and the rayy (King)."
        ),
        cards="8c 9s 10b 7d",
    ),
    LocalRule(N_("A shorter match"), N_("A quick match goes to 11."), switch="target"),
    LocalRule(N_("Play to the left"), N_("Some tables play clockwise."), switch="clockwise"),
    LocalRule(
        N_("The cutter's card"),
        N_("Whoever cuts may look at the first card, and either keep it or lay it on the table."),
    ),
    LocalRule(N_("Each for themselves"), N_("Now and then three or four play with no partners.")),
)

CIRULLA = (
    Entry(
        N_("Cirulla in brief"),
        N_(
            "Genoa's game, for two, three, or four in pairs, played clockwise to 51. The suits are French: "
            "diamonds are the coins, the Jack is 8 and the Queen 9."
        ),
        "cirulla",
    ),
    Entry(
        N_("Three ways to capture"),
        N_(
            "A card takes one card of its value, or cards that add up to it, or cards that make 15 with it. "
            "The choice is yours."
        ),
        example=Example("6s", "2d 4b 6c 9c", "cirulla"),
    ),
    Entry(
        N_("The Ace sweeps"),
        N_(
            "An Ace takes the whole table, and that is a scopa. If an Ace lies there, it takes that Ace or "
            "makes 15 instead. On an empty table it stays."
        ),
        example=Example("1s", "4d 9c 10b", "cirulla"),
    ),
    Entry(
        N_("The opening table"),
        N_(
            "With two or more Aces, deal again; kings stand. If it totals 15 the dealer takes it for one "
            "scopa, and if 30 for two."
        ),
    ),
    Entry(
        N_("Declaring a hand"),
        N_(
            "At your first turn with a new hand, a total of 9 or less scores 3, and three of a rank score "
            "10 instead. You then play that hand face up."
        ),
        cards="2s 3c 4b",
    ),
    Entry(
        N_("The matta"),
        N_(
            "The 7 of hearts may stand for any value to make such a hand, or the opening 15 or 30. It takes "
            "the value that scores most, the lowest if several do, and keeps it until it is captured."
        ),
        cards="5s 5b 7c",
    ),
    Entry(
        N_("Piccola, grande and cappotto"),
        N_(
            "Besides Scopa's points, the Ace, 2 and 3 of diamonds score 3, plus 1 each for the 4, 5 and 6 in "
            "the run: the piccola. The three figures of diamonds score 5: the grande. All ten diamonds are "
            "a cappotto, and win the match."
        ),
        cards="1d 2d 3d 8d 9d 10d",
    ),
    Entry(
        N_("Cirulla's words"),
        N_("To declare is bussare, “to knock”. In Genoese the game is also ciammachinze, “call fifteen”."),
    ),
    LocalRule(
        N_("A single card before a sum"),
        N_("At many tables a card that has a match may still make 15, but may not take a sum of its value."),
        switch="single_first",
    ),
    LocalRule(N_("A longer match"), N_("Some play to 100 or 150."), switch="target"),
    LocalRule(
        N_("Other prices"),
        N_(
            "Some pay only 1 to 3 points for a declared hand, end the piccola at the 5, or let the 7 and 6 "
            "of diamonds add to the grande."
        ),
    ),
    LocalRule(N_("No guard against an Ace"), N_("Some let an Ace sweep even when another lies there.")),
)
