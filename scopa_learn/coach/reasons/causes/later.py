"""What becomes of the cards in hand, for a choice whose gap opens only after the next turn."""

from math import fsum

from scopa_learn.coach.masks import move_of
from scopa_learn.coach.reasons.causes.aces import ace_kept
from scopa_learn.coach.reasons.causes.merits import LIKELY
from scopa_learn.coach.reasons.causes.scope import offered_sweep
from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, NOTES, Topic
from scopa_learn.game import Cards
from scopa_learn.game.matta import MATTA

WIDE = 3 * CLEAR  # a gap between two chances of winning a card


def in_hand(duel: Duel) -> Reason | None:
    """Why to play the best move's card before the rival's."""
    if duel.at.rules.a_perdere or duel.at.is_open_handed:
        return None
    if (kept := ace_kept(duel)) or not (duel.best.forecast and duel.rival.forecast):
        return kept
    if duel.rival.move.card not in duel.best.kept:
        return None
    if not duel.rival.won:
        return _kept_for(duel)
    return _used_first(duel) if duel.best.won else too_soon(duel)


def _kept_for(duel: Duel) -> Reason | None:
    """The rival's discard is won more often from the hand. A typical line shows how."""
    card, playout = duel.rival.move.card, duel.rival.estimate.playout
    if duel.swing(card) < WIDE:
        return None
    line = map(move_of, playout.best_line if playout else ())
    taken = next((move.taken for move in line if move.card == card), Cards())
    if duel.at.rules.matta and MATTA in taken:  # which may count for something else by then
        taken = Cards()
    return Reason(Topic.KEEP, NOTES if taken else GAINS, table=taken, card=card)


def _used_first(duel: Duel) -> Reason | None:
    """Of two cards that can capture, one is much the less likely to get another chance."""
    best, rival = duel.best, duel.rival
    card, other = best.move.card, rival.move.card
    odds = best.gets(other), rival.gets(card)
    if odds[0] < max(LIKELY, odds[1] + WIDE):
        return None
    return Reason(Topic.BANK, NOTES, Cards([other]), card=card, odds=odds)


def too_soon(duel: Duel) -> Reason | None:
    """What is wrong with making the rival's capture now, where the best move is a discard."""
    best, rival = duel.best, duel.rival
    if best.won or not rival.won or duel.at.rules.a_perdere or duel.is_exact:
        return None
    if rival.risk > best.risk + CLEAR / 5 and len(rival.sweepers) > len(best.sweepers):
        return offered_sweep(rival, None)
    ours, theirs = (fsum(each.chance for each in move.follow_ups) for move in (best, rival))
    is_spent = duel.at.rules.players == 2 and rival.kept and ours >= LIKELY and theirs <= ours / 2
    return Reason(Topic.NEXT_CAPTURE, NOTES) if is_spent else None
