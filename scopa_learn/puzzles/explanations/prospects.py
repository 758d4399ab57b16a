"""What the solver can count on at their next turn, whatever is played before it."""

from scopa_learn.game import SETTEBELLO, Move
from scopa_learn.i18n import _
from scopa_learn.puzzles.goals import DEFENSIVE, Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.search import Search

MOST_POSITIONS = 600  # with more ways to reach the next turn, nothing is said of it


def prospect(search: Search, after: KnownState) -> str:
    """The most definite thing that holds after the solver's right move. Empty if there is none."""
    turns = _next_turns(search, after)
    if not turns:
        return ""
    answers = [set(search.answers(turn)) for turn in turns]
    if search.goal.aim in DEFENSIVE:
        return _safe_card(search, turns, answers)
    for move in sorted(set.intersection(*answers)):
        if not move.taken:
            continue
        if coming := move.taken.without(after.public.table):
            message = _("Before your next turn the {cards} must come down, and your {card} is waiting.")
        else:
            message = _("Nobody can take the {cards} before your next turn, so your {card} can wait.")
        return message.format(card=move.card.name, cards=(coming or move.taken).names)
    if search.goal.aim is Aim.SWEEP:  # that a scopa will follow says more than the rest
        return ""
    takers = [{move.card for move in each if move.taken} for each in answers]
    if common := set.intersection(*takers):
        message = _("Whatever is played before your next turn, your {card} will have a capture.")
        return message.format(card=min(common).name)
    if all(takers):
        return _("Whatever is played before your next turn, one of your cards will have a capture.")
    return ""


def _safe_card(search: Search, turns: set[KnownState], answers: list[set[Move]]) -> str:
    sure = set.intersection(*({move.card for move in each} for each in answers))
    if not sure:
        message = _("Whatever is played before your next turn, one of your cards will be safe to play.")
        return message if all(answers) else ""
    if search.goal.aim is Aim.SAVE_SETTEBELLO and all(SETTEBELLO in turn.public.table for turn in turns):
        message = _(
            "Nobody can take the settebello before your next turn, and your {card} is safe to play then."
        )
    else:
        message = _("Whatever is played before your next turn, your {card} will be safe to play.")
    return message.format(card=min(sure).name)


def _next_turns(search: Search, after: KnownState) -> set[KnownState]:
    """Every position that the solver may meet next. Empty if the puzzle ends first, or they are too many."""
    game, turns = search.game, {after}
    if not after.turns_left or search.result(after) is not None:
        return set()
    while any(state.turn != game.solver for state in turns):
        turns = {game.after(state, move) for state in turns for move in game.moves(state)}
        if len(turns) > MOST_POSITIONS:
            return set()
    return turns
