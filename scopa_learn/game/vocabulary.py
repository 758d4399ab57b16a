"""What people call the cards: in English, Italian, Genoese, Spanish, French and Tunisian. No accents."""


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


# The figures of French cards, whose values depend on the deck.
JACKS = _meanings({"8": "fante fanti jack jacks knave knaves page j f gobbo valet valets v jota"})
QUEENS = _meanings({"9": "queen queens regina regine donna donne q dame dames dama reina reine"})
PLURALS = _meanings(
    {
        "1": "aces ones assi ases",
        "2": "twos deuces doses",
        "3": "threes treses",
        "4": "fours cuatros",
        "5": "fives cincos",
        "6": "sixes seises",
        "7": "sevens sietes",
        "8": "eights fanti jacks knaves sotas valets",
        "9": "nines cavalli knights horses queens regine donne caballos dames",
        "10": "tens kings reyes rois",
    }
)
NUMBERS = _meanings(
    {
        "1": "one uno",
        "2": "two deuce due dos deux",
        "3": "three tre tres trois",
        "4": "four quattro cuatro quatre",
        "5": "five cinque cinco cinq",
        "6": "six sei seis",
        "7": "seven sette siete sept sabaa sebaa",
        "8": "eight otto ocho huit",
        "9": "nine nove nueve neuf",
        "10": "ten dieci diez dix",
        "11": "once",
        "12": "doce",
    }
)
RANKS = NUMBERS | PLURALS | JACKS | QUEENS
RANKS |= _meanings(
    {
        "1": "ace asso a as",
        "8": "sota mujira moujira",
        "9": "cavallo cavaliere knight horse caballo cavalier kawal kawwal",
        "10": "re king k r kappa cappa rey roi ray",
    }
)
INITIALS = {"c": "9", "d": "9", "s": "8"}  # cavallo, donna and sota, where the letter cannot be a suit

FRENCH_SUITS = _meanings(
    {
        "d": "diamonds diamond quadri carreau carreaux diamantes dinari dineri ♦ ♢",
        "c": "hearts heart cuori cuore cheu coeur coeurs cœur cœurs corazones ♥ ♡ ❤ h",
        "s": "spades picche pique piques picas ♠ ♤",
        "b": "fiori trefle trefles treboles ♣ ♧",
    }
)
SPANISH_SUITS = _meanings({"d": "oros", "c": "copas copa", "s": "espadas espada", "b": "bastos basto"})
SUITS = FRENCH_SUITS | SPANISH_SUITS
SUITS |= _meanings(
    {
        "d": "coins coin gold golds denari denaro danari dinæ dinae deniers ori oro d o",
        "c": "cups cup coppe coppa coupes c",
        "s": "swords sword spade spada epees s",
        "b": "clubs club batons baton sticks bastoni bastone mazze b",
    }
)
NICKNAMES = _meanings({"7d": "velo belo guindis haya hayya elhaya الحية", "7c": "matta"})

OF = ("of", "di", "de")
AND = ("and", "e", "ed", "y", "et", "&", "plus", "piu", "mas")
TAKES = ("takes", "take", "prende", "prend", "toma")
ARTICLES = frozenset(["the", "an", "il", "lo", "la", "l", "i", "gli", "le", "un", "una"])
ARTICLES |= {"el", "los", "las", "les", "une", "al"}
NOTHING = frozenset(["none", "nothing", "empty", "niente", "nessuna", "vuoto", "vuota"])
NOTHING |= {"nada", "ninguna", "vacia", "vacía", "rien", "aucune", "vide"}
