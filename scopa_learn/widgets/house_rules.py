from scopa_learn.game.house_rules import HOUSE_RULES, HouseRule, in_force

__all__ = ["HOUSE_RULES", "HouseRule", "in_force"]
