"""What can go wrong with cards, rules and positions. Illegal moves are in `legality`."""


class ScopaError(ValueError):
    """Bad input. The message names the cause and is fit to show to a learner."""


class UnreadableNotation(ScopaError):
    """Text that is not a card, a move or a record."""


class InvalidRules(ScopaError):
    """An unknown preset or switch, or switches that contradict each other.

    `reason` is in a player's words; the message adds the names of any `switches` at odds.
    """

    def __init__(self, reason: str, *switches: str) -> None:
        super().__init__(reason + f" ({', '.join(switches)})" if switches else reason)
        self.reason = reason


class ImpossiblePosition(ScopaError):
    """Cards that cannot lie this way, such as one card in two places."""
