"""The switches as players know them: each is a departure from the standard game."""

from dataclasses import dataclass

from scopa_learn.game import Rules
from scopa_learn.game.french import by_deck
from scopa_learn.i18n import N_


@dataclass(frozen=True, slots=True)
class HouseRule:
    switch: str
    value: bool | str
    title: str
    usual_meaning: str
    french_meaning: str = ""  # if it names cards that French faces show otherwise

    @property
    def meaning(self) -> str:
        return by_deck(self.usual_meaning, self.french_meaning or self.usual_meaning)

    def is_on(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.switch) == self.value)


HOUSE_RULES = (
    HouseRule(
        "napola",
        True,
        N_("Napola"),
        N_("Ace, 2 and 3 of coins score 3, plus 1 for each next coin in the run."),
        N_("Ace, 2 and 3 of diamonds score 3, plus 1 for each next diamond in the run."),
    ),
    HouseRule(
        "re_bello",
        True,
        N_("Re Bello"),
        N_("The Re of coins scores 1."),
        N_("The King of diamonds scores 1."),
    ),
    HouseRule(
        "ace_takes_all",
        True,
        N_("Asso piglia tutto"),
        N_("An Ace takes the whole table, unless another Ace lies there. That is no scopa."),
    ),
    HouseRule("fifteen", True, N_("Scopa a 15"), N_("Your card and the cards it takes must total 15.")),
    HouseRule("a_perdere", True, N_("A perdere"), N_("Points count against you: the lowest total wins.")),
    HouseRule(
        "single_first",
        False,
        N_("Free choice of capture"),
        N_("You may take a sum even when a single card matches."),
    ),
    HouseRule(
        "fewest_cards", True, N_("Fewest cards"), N_("You must make the capture with the fewest cards.")
    ),
    HouseRule(
        "faces_take_sums",
        False,
        N_("Figures take no sums"),
        N_("Fante, Cavallo and Re take only their own rank."),
        N_("Jack, Queen and King take only their own rank."),
    ),
    HouseRule(
        "last_play_scopa",
        True,
        N_("Last card can score"),
        N_("A sweep with the last card of the round is a scopa."),
    ),
    HouseRule(
        "primiera",
        "sevens",
        N_("Primiera by sevens"),
        N_("Most sevens wins the primiera; if level, most sixes."),
    ),
    HouseRule(
        "redeal_kings",
        False,
        N_("Kings stand"),
        N_("No new deal when three or four kings open on the table."),
    ),
    HouseRule("clockwise", True, N_("Clockwise"), N_("The dealer's left leads, and play runs clockwise.")),
)


def in_force(rules: Rules) -> list[HouseRule]:
    return [rule for rule in HOUSE_RULES if rule.is_on(rules)]
