"""Positions with a real choice, from Scopa for an even seed and Scopone for an odd one."""

import random

from scopa_learn import Round, Rules, choose


def position(seed: int) -> Round:
    """A turn of one round, drawn from those on which the moves differ in more than their suits."""
    round_, choices = Round.deal(Rules.preset("scopone" if seed % 2 else "scopa"), seed), []
    while not round_.is_over:
        view = round_.view(round_.turn)
        if len({(move.card.value, move.taken) for move in view.legal_moves()}) > 1:
            choices.append(round_)
        round_ = round_.play(choose(view, "classic", seed=seed))
    return random.Random(seed).choice(choices)
