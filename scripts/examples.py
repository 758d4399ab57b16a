"""Rounds of `ismcts` and `classic`, with what each thinks of every position: what a mimic learns from."""

from typing import Any

import numpy as np

from scopa_learn import Round, Rules, View
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.compiled import inference, ismcts, layout
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.compiled.imitation import EXAMPLE, MOST_SHOWN
from scopa_learn.coach.masks import code_of, move_of
from scopa_learn.coach.players import classic

ITERATIONS = 1_000
VAGUENESS = 0.15  # the gap in `classic`'s scores that makes a move e times as likely


def opinions(view: View, seed: int) -> tuple[dict[int, Any], dict[int, Any]]:
    """By the code of each move: the search's visits and reward, and the score of the principles."""
    nodes = ismcts.grow(view, Budget(ITERATIONS), seed)[1:]
    searched = {int(each["move"]): (each["visits"], each["reward"]) for each in nodes[nodes["parent"] == 0]}
    return searched, {code_of(move): score for move, score in classic.scores(view).items()}


def watch(rules: Rules, seed: int) -> layout.Array:
    """The examples of one round. The bits of `seed` say which of the two plays each side."""
    round_, found = Round.deal(rules, seed), []
    while (view := round_.view(round_.turn)).cards_left > 1:
        example, moves = np.zeros((), EXAMPLE), sorted(map(code_of, view.legal_moves()))
        move = moves[0]
        if len(moves) > 1:
            searched, scores = both = opinions(view, seed)
            move = max(moves, key=both[seed >> view.side & 1].__getitem__)
            if len(moves) <= MOST_SHOWN:
                odds = np.array(
                    [(searched[code][0] ** 2.0, np.exp(scores[code] / VAGUENESS)) for code in moves]
                )
                example["moves"][: len(moves)] = moves
                example["chances"][:, : len(moves)] = (odds / odds.sum(axis=0)).T
        found.append(example)
        round_ = round_.play(move_of(move))
    past, examples = layout.pack_past(view), np.array(found, EXAMPLE)
    restore = compiled(inference.restore_clues, layout.RULES, (layout.SEEN, 1), layout.WORLD)
    restore(layout.pack_rules(rules), past, layout.record(layout.WORLD))
    examples["world"], turns = past["world"], past["world"]["turn"]
    hands = (
        past["played_since"] | (turns == view.seat) * (past["world"]["stock_size"] == 0) << view.hand[0].index
    )
    examples["world"]["hands"][np.arange(len(past)), turns] = hands
    return examples[examples["chances"].any(axis=(1, 2))]
