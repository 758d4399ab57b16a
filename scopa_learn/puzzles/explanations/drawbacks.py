"""What goes wrong after a wrong move, as the second half of "If you play it instead, ..."."""

from typing import NamedTuple

from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move, Suit
from scopa_learn.i18n import _, ngettext
from scopa_learn.puzzles.goals import Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.layouts import punishing_layout
from scopa_learn.puzzles.prover.lines import best_line
from scopa_learn.puzzles.prover.search import Search

_AT_STAKE = {
    Aim.SETTEBELLO: Cards([SETTEBELLO]),
    Aim.SAVE_SETTEBELLO: Cards([SETTEBELLO]),
    Aim.COINS: DECK.of_suit(Suit.COINS),
    Aim.PRIMIERA: DECK.of_value(7).plus(DECK.of_value(6)),
}


class _Turn(NamedTuple):
    before: KnownState
    move: Move
    after: KnownState


def drawback(search: Search, wrong: KnownState, right: KnownState) -> str:
    """`wrong` and `right` are the positions after the two moves. Empty if there is nothing short to say."""
    if search.counts_points and search.start.is_open:
        loss = search.worth(right) - search.worth(wrong)
        return ngettext(
            "best play ends {count} point worse for you", "best play ends {count} points worse for you", loss
        ).format(count=loss)
    return _at_once(search, wrong) or _later(search, wrong)


def threats(search: Search, state: KnownState) -> list[Card] | None:
    """The cards with which the next player might score a scopa. None if no opponent plays next."""
    game = search.game
    if state.public.is_over or game.is_ours(state):
        return None
    scope = state.scope
    return [move.card for move in game.moves(state) if game.after(state, move).scope != scope]


def _at_once(search: Search, wrong: KnownState) -> str:
    if search.goal.aim is Aim.NO_SWEEP and (sweepers := threats(search, wrong)):
        message = _("the next player could sweep the table with the {card}")
        return message.format(card=sweepers[0].name)
    game = search.game
    if search.goal.aim in (Aim.SETTEBELLO, Aim.SAVE_SETTEBELLO) and not game.is_ours(wrong):
        for move in game.moves(wrong):
            if SETTEBELLO in move.taken:
                message = _("the next player could take the settebello with the {card}")
                return message.format(card=move.card.name)
    return ""


def _later(search: Search, wrong: KnownState) -> str:
    """The telling moment of the line that refutes the move on the board."""
    line, game, aim = _refutation(search, wrong), search.game, search.goal.aim
    if not line:
        return ""
    end = line[-1].after
    theirs = [turn for turn in line if turn.move.taken and not game.is_ours(turn.before)]
    if aim is Aim.NO_SWEEP:
        return _cornered(search, line)
    if aim is Aim.MARGIN:
        short = search.target - (search.result(end) or 0)
        return ngettext(
            "the round could end {count} point short of the goal",
            "the round could end {count} points short of the goal",
            short,
        ).format(count=short)
    # Against the clock, a race is lost by what the solver fails to take, and not by what others take.
    prize = () if aim in (Aim.COINS, Aim.PRIMIERA) and search.goal.turns else _AT_STAKE.get(aim, ())
    if prizes := [turn for turn in theirs if any(card in prize for card in turn.move.won)]:
        return _named(_("an opponent could go on to take the {cards} with the {card}"), prizes[0].move)
    if end.public.is_over and end.public.last_capture != game.side and aim is not Aim.SWEEP:
        if theirs:
            message = _("an opponent could capture last, taking the {cards} with the {card}")
            return _named(message, theirs[-1].move)
        return _("your side might never capture again, and the leftovers would not be yours")
    if spoilers := [turn for turn in theirs if _spoils(search, turn)]:
        message = _("an opponent could spoil your capture, taking the {cards} with the {card}")
        return _named(message, spoilers[0].move)
    return ""


def _refutation(search: Search, wrong: KnownState) -> list[_Turn]:
    face_up, state = punishing_layout(search, wrong) or (search, wrong)
    line = []
    for move in best_line(face_up, state):
        line.append(_Turn(state, move, face_up.game.after(state, move)))
        state = line[-1].after
    return line


def _cornered(search: Search, line: list[_Turn]) -> str:
    faced = [turn.before.public.table for turn in line if turn.before.turn == search.game.solver]
    if not faced:
        return _named(_("an opponent could go on to sweep the {cards} with the {card}"), line[-1].move)
    if not faced[-1]:
        return _("you could face an empty table later, and be unable to stop a scopa")
    message = _("you could face the {cards} later, and be unable to stop a scopa")
    return message.format(cards=faced[-1].names)


def _spoils(search: Search, turn: _Turn) -> bool:
    """Whether a card in the solver's hand had a capture before this move, and has none after it."""
    game = search.game

    def takers(state: KnownState) -> set[Card]:
        own_turn = state._replace(bare=state.bare._replace(turn=game.solver))
        return {move.card for move in game.moves(own_turn) if move.taken}

    return bool(turn.before.turns_left and takers(turn.before) - takers(turn.after))


def _named(message: str, move: Move) -> str:
    return message.format(card=move.card.name, cards=move.taken.names)
