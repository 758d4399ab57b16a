"""Computer players and hints. They are given a `View`, so they cannot see a hidden card."""

from scopa_learn.coach.advice import advise
from scopa_learn.coach.players import choose
from scopa_learn.coach.reasons.options import Advice, Option
from scopa_learn.coach.reasons.reason import Reason

__all__ = ["Advice", "Option", "Reason", "advise", "choose"]
