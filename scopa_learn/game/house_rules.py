"""Every house rule, described once. The forms, links, score sheets, refusals and the reference follow.

To add one, see "Adding a house rule" in docs/architecture.md.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from scopa_learn.game.cards import DECK, FANTE, RE_BELLO, Card, Cards, Suit
from scopa_learn.game.decks import Wordings, for_deck
from scopa_learn.game.errors import InvalidRules
from scopa_learn.game.points import Bonus, Run, ScoreRule, Sevens
from scopa_learn.game.rules import PRESETS, Rules
from scopa_learn.i18n import N_

SHORTEST_NAPOLA, LONGEST_PICCOLA, GRANDE_POINTS = 3, 6, 5
_COINS = DECK.of_suit(Suit.COINS)
_FIGURES_OF_COINS = Cards(card for card in _COINS if card.value >= FANTE)


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRule:
    """A departure from the standard game. Its words are English, and are translated when shown."""

    switch: str  # its field of `Rules`
    value: bool | str = True  # the setting that turns it on
    bit: int  # its place in the link to a position. People keep links, so this never changes.
    title: str
    meanings: Wordings
    lesson: str = "house-rules"  # the one that the reference points to
    needs: str = ""  # the switch without which it does nothing
    together: str = ""  # the meaning of both, where it overrules part of what that one says
    is_local: bool = False  # True if it belongs to one game, and the forms offer it for no other
    affects_play: bool = True  # False if no move or point depends on it once the cards are dealt
    line: ScoreRule | None = None  # added to the score sheet, or put in place of the line of that name
    forbids: Callable[[Card, Cards, Cards], bool] | None = None  # given the card, what it takes and the table
    refusal: str = ""  # of a move that breaks it, with any of the blanks that `IllegalMove` fills

    @property
    def meaning(self) -> str:
        return for_deck(self.meanings)

    def in_words_of(self, rules: Rules) -> "HouseRule":
        """The rule as the players of that game would put it."""
        return replace(self, title=rules.own_words(self.title), meanings=rules.own_words(self.meaning))

    def is_on(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.switch) == self.value)


def _run_worth(run: Cards) -> int:
    return len(run) if len(run) >= SHORTEST_NAPOLA else 0


# In the order of the forms.
HOUSE_RULES = (
    HouseRule(
        switch="napola",
        bit=7,
        title=N_("Napola"),
        meanings=(
            N_("Ace, 2 and 3 of coins score 3, plus 1 for each next coin in the run."),
            N_("Ace, 2 and 3 of diamonds score 3, plus 1 for each next diamond in the run."),
        ),
        lesson="napola-and-re-bello",
        line=Run(
            name="napola",
            label=N_("Napola"),
            phrase=N_("the Napola"),
            question=N_("Who scores the napola?"),
            note=N_("coins in a run"),
            cards=_COINS,
            worth=_run_worth,
            scored=N_("One point for each coin in the unbroken run from the Ace."),
            unscored=(
                N_("Nobody has the Ace, 2 and 3 of coins."),
                N_("Nobody has the Ace, 2 and 3 of diamonds."),
            ),
        ),
    ),
    HouseRule(
        switch="re_bello",
        bit=8,
        title=N_("Re Bello"),
        meanings=(N_("The Re of coins scores 1."), N_("The King of diamonds scores 1.")),
        lesson="napola-and-re-bello",
        line=Bonus(
            name="re_bello",
            label=N_("Re Bello"),
            phrase=N_("the Re Bello"),
            question=N_("Who scores the Re Bello?"),
            cards=Cards([RE_BELLO]),
            scored=(N_("One point for the Re of coins."), N_("One point for the King of diamonds.")),
        ),
    ),
    HouseRule(
        switch="ace_takes_all",
        bit=10,
        title=N_("Asso piglia tutto"),
        meanings=N_(
            "An Ace takes the whole table, unless another Ace lies there. By itself, that is no scopa."
        ),
        lesson="asso-piglia-tutto",
        refusal=N_("In this game your Ace takes the whole table, not part of it."),
    ),
    HouseRule(
        switch="ace_sweep_scores",
        bit=13,
        title=N_("Ace sweeps score"),
        meanings=N_("With Asso piglia tutto, taking the table with an Ace does score a scopa."),
        together=N_("An Ace takes the whole table, unless another Ace lies there. That scores as a sweep."),
        lesson="asso-piglia-tutto",
        needs="ace_takes_all",
    ),
    HouseRule(
        switch="ace_takes_itself",
        bit=14,
        title=N_("An Ace takes itself"),
        meanings=N_("With Asso piglia tutto, an Ace laid on an empty table goes to your pile, for no scopa."),
        lesson="asso-piglia-tutto",
        needs="ace_takes_all",
    ),
    HouseRule(
        switch="fifteen",
        bit=11,
        title=N_("Scopa a 15"),
        meanings=N_("Your card and the cards it takes must total 15."),
        lesson="scopa-a-15",
        refusal=N_(
            "In this game your card and those it takes must total 15: {value} + {taken} makes {both}."
        ),
    ),
    HouseRule(
        switch="dealer_takes_fifteen",
        bit=12,
        title=N_("The dealer takes 15"),
        meanings=N_("The dealer takes an opening table that totals 15 for one point, or 30 for two."),
        lesson="escoba",
        affects_play=False,
    ),
    HouseRule(
        switch="cappotto",
        bit=15,
        title=N_("Cappotto"),
        meanings=(
            N_("Whoever takes all ten coins wins the match with that round."),
            N_("Whoever takes all ten diamonds wins the match with that round."),
        ),
        lesson="cirulla",
    ),
    HouseRule(
        switch="a_perdere",
        bit=9,
        title=N_("A perdere"),
        meanings=N_("Points count against you: the lowest total wins."),
        lesson="a-perdere",
    ),
    HouseRule(
        switch="single_first",
        value=False,
        bit=2,
        title=N_("Free choice of capture"),
        meanings=N_("You may take a sum even when a single card matches."),
    ),
    HouseRule(
        switch="fewest_cards",
        bit=4,
        title=N_("Fewest cards"),
        meanings=N_("You must make the capture with the fewest cards."),
        refusal=N_("In this game you take as few cards as you can: the {example}, not {taken}."),
    ),
    HouseRule(
        switch="faces_take_sums",
        value=False,
        bit=3,
        title=N_("Figures take no sums"),
        meanings=(
            N_("Fante, Cavallo and Re take only their own rank."),
            N_("Jack, Queen and King take only their own rank."),
        ),
        forbids=lambda card, taken, table: card.value >= FANTE and not taken.of_value(card.value),
        refusal=N_("In this game figures take no sums: your {rank} can only take another {rank}."),
    ),
    HouseRule(
        switch="last_play_scopa",
        bit=5,
        title=N_("Last card can score"),
        meanings=N_("A sweep with the last card of the round is a scopa."),
    ),
    HouseRule(
        switch="primiera",
        value="sevens",
        bit=6,
        title=N_("Primiera by sevens"),
        meanings=N_("Most sevens wins the primiera; if level, most sixes."),
        lesson="primiera-by-sevens",
        line=Sevens(
            name="primiera",
            label=N_("Primiera"),
            phrase=N_("the primiera"),
            question=N_("Who scores the primiera?"),
            note=N_("most sevens"),
            cards=DECK.of_value(6).plus(DECK.of_value(7)),
            won=N_("Most sevens: {best} against {next}."),
        ),
    ),
    HouseRule(
        switch="redeal_kings",
        value=False,
        bit=1,
        title=N_("Kings stand"),
        meanings=N_("No new deal when three or four kings open on the table."),
        affects_play=False,
    ),
    HouseRule(
        switch="clockwise",
        bit=0,
        title=N_("Clockwise"),
        meanings=N_("The dealer's left leads, and play runs clockwise."),
        affects_play=False,
    ),
    HouseRule(
        switch="also_fifteen",
        bit=16,
        title=N_("Fifteen captures too"),
        meanings=N_("A card may also take cards that make 15 with it."),
        is_local=True,
        refusal=N_(
            "Your {rank} takes cards that total {value}, or that make 15 with it: "
            "{value} + {taken} makes {both}."
        ),
    ),
    HouseRule(
        switch="declarations",
        bit=18,
        title=N_("Declared hands"),
        meanings=N_("A new hand of 9 or less scores 3, and three of a rank 10. It is then played face up."),
        is_local=True,
    ),
    HouseRule(
        switch="matta",
        bit=19,
        title=N_("Matta"),
        meanings=(
            N_("The 7 of cups may stand for any value to make a declared hand, or the opening 15 or 30."),
            N_("The 7 of hearts may stand for any value to make a declared hand, or the opening 15 or 30."),
        ),
        needs="declarations",
        is_local=True,
    ),
    HouseRule(
        switch="piccola",
        bit=20,
        title=N_("Piccola"),
        meanings=(
            N_("Ace, 2 and 3 of coins score 3, plus 1 each for the 4, 5 and 6 in the run."),
            N_("Ace, 2 and 3 of diamonds score 3, plus 1 each for the 4, 5 and 6 in the run."),
        ),
        is_local=True,
        line=Run(
            name="piccola",
            label=N_("Piccola"),
            phrase=N_("the piccola"),
            question=N_("Who scores the piccola?"),
            note=N_("a run from the Ace"),
            cards=Cards(_COINS[:LONGEST_PICCOLA]),
            worth=_run_worth,
            scored=N_("One point for each card of the unbroken run from the Ace, up to the 6."),
            unscored=(
                N_("Nobody has the Ace, 2 and 3 of coins."),
                N_("Nobody has the Ace, 2 and 3 of diamonds."),
            ),
        ),
    ),
    HouseRule(
        switch="grande",
        bit=21,
        title=N_("Grande"),
        meanings=(
            N_("The three figures of coins score 5."),
            N_("The Jack, Queen and King of diamonds score 5."),
        ),
        is_local=True,
        line=Bonus(
            name="grande",
            label=N_("Grande"),
            phrase=N_("the grande"),
            question=N_("Who scores the grande?"),
            note=N_("all three figures"),
            cards=_FIGURES_OF_COINS,
            worth=lambda figures: GRANDE_POINTS * (len(figures) == len(_FIGURES_OF_COINS)),
            scored=(
                N_("The three figures of coins score 5."),
                N_("The Jack, Queen and King of diamonds score 5."),
            ),
            unscored=(
                N_("Nobody has all three figures of coins."),
                N_("Nobody has the Jack, Queen and King of diamonds."),
            ),
        ),
    ),
    HouseRule(
        switch="redeal_aces",
        bit=17,
        title=N_("Aces are dealt again"),
        meanings=N_("A new deal when two or more Aces open on the table."),
        is_local=True,
        affects_play=False,
    ),
)


@lru_cache(maxsize=256)
def in_force(rules: Rules) -> tuple[HouseRule, ...]:
    """The house rules that `rules` turn on."""
    return tuple(rule for rule in HOUSE_RULES if rule.is_on(rules))


def as_told(rules: Rules) -> tuple[HouseRule, ...]:
    """Those in force, as a player is told them: where one overrules another, the two are told as one."""
    both = {rule.needs: rule.together for rule in in_force(rules) if rule.together}
    # The deck totals 220, so the last cards never make 15, unless a matta has changed its value.
    idle = ["last_play_scopa"] if rules.fifteen and not rules.matta else []
    told = (rule for rule in in_force(rules) if not rule.together and rule.switch not in idle)
    return tuple(
        replace(rule, meanings=both.get(rule.switch, rule.meanings)).in_words_of(rules) for rule in told
    )


def added_to(rules: Rules) -> tuple[HouseRule, ...]:
    """The house rules that `rules` have and their preset has not."""
    return tuple(rule for rule in in_force(rules) if rule not in in_force(Rules.preset(rules.name)))


def fixed(name: str) -> tuple[HouseRule, ...]:
    """The house rules without which the game called `name` would be another, so that no form offers them."""
    return tuple(rule for rule in HOUSE_RULES if rule.switch in PRESETS[name].essentials)


def offered(name: str) -> tuple[HouseRule, ...]:
    """The house rules that a form offers for the game called `name`: those that fit its `fixed` ones."""
    usual = Rules.preset(name)

    def fits(rule: HouseRule) -> bool:
        needed = [other for other in HOUSE_RULES if other.switch == rule.needs]
        try:
            rules_with([*fixed(name), *needed, rule], name, usual.players, usual.target)
        except InvalidRules:
            return False
        is_barred = rule in fixed(name) or rule.switch in PRESETS[name].unsuited
        return not is_barred and (rule.is_on(usual) or not rule.is_local)

    return tuple(filter(fits, HOUSE_RULES))


def rules_with(house_rules: Iterable[HouseRule], name: str, players: int, target: int) -> Rules:
    """The game called `name` with just these house rules, whichever its preset has."""
    switches: dict[str, Any] = {rule.switch: rule.value for rule in house_rules}
    return Rules(name=name, players=players, target=target, **switches)
