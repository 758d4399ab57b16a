"""What the score sheet in force makes of single cards, for the players and the reasons that weigh them."""

from functools import lru_cache

from scopa_learn.game import Cards, Point, Rules
from scopa_learn.game.points import Primiera
from scopa_learn.game.scoring import bonuses, score_rules


@lru_cache(maxsize=64)
def combinations(rules: Rules) -> dict[Point, Cards]:
    """The bonuses that take several cards, such as the Napola, each with the cards that it needs."""
    return {point: line.needs for point, line in bonuses(rules).items() if len(line.needs) > 1}


def is_primiera_by_suit(rules: Rules) -> bool:
    """Whether the primiera adds up the best card of each suit. Otherwise only 7s and 6s matter."""
    return isinstance(score_rules(rules)[Point.PRIMIERA], Primiera)
