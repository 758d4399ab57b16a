"""Ideas that any player would name in certain positions, whatever the weights make of the other facts."""

from scopa_learn.coach.reasons.comparing import ComparedMove, Comparison
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, NOTES, SUFFERS, Topic
from scopa_learn.game import SETTEBELLO, Card, Cards, captures
from scopa_learn.game.captures import legal_moves
from scopa_learn.game.cards import ACE
from scopa_learn.game.moves import table_after

RISKY_WAIT = 0.5  # a capture that is more likely than this to be spoiled cannot be said to wait


def waiting_settebello(moves: Comparison) -> Reason | None:
    """Why the best move can afford to leave a settebello that another move wins."""
    at, best = moves.at, moves.best
    passed_up = SETTEBELLO not in best.move.won and any(SETTEBELLO in o.move.won for o in moves.others)
    if not passed_up or not at.opponent or at.is_crowded:
        return None
    kept = at.kept(best.move)
    if not (winners := _winners(at, kept, best.left)):
        return None
    replies = legal_moves(at.rules, {card.value: card for card in at.unseen}.values(), best.left)
    spoilers = {
        reply.card.value for reply in replies if not _winners(at, kept, table_after(best.left, reply))
    }
    chance = at.opponent.holds_any(spoilers)
    return (
        Reason(Topic.SETTEBELLO, NOTES, Cards(winners[:1]), chance=chance) if chance <= RISKY_WAIT else None
    )


def trapped_settebello(moves: Comparison, choice: ComparedMove) -> Reason | None:
    """In a perdere: `choice` leaves a capture that the settebello in hand could not refuse."""
    at, best = moves.at, moves.best

    def traps(each: ComparedMove) -> list[Cards]:
        return list(captures(at.rules, SETTEBELLO, each.left)) if SETTEBELLO in at.kept(each.move) else []

    if not at.rules.a_perdere or at.is_crowded or SETTEBELLO in best.move.won or traps(best):
        return None
    return next((Reason(Topic.LAID_PRIZE, NOTES, table=taken) for taken in traps(choice)), None)


def lost_guard(moves: Comparison, choice: ComparedMove) -> Reason | None:
    """Where an Ace takes all: `choice` takes the Ace that protects the table, and the best move does not."""
    at = moves.at
    if not at.aces_take_all or at.rules.a_perdere or not at.opponent or not at.unseen.of_value(ACE):
        return None
    if len(choice.left) < 2 or choice.left.of_value(ACE) or not moves.best.left.of_value(ACE):
        return None
    return Reason(Topic.RISKY_CAPTURE, SUFFERS, chance=at.opponent.holds_any([ACE]))


def waiting_ace(moves: Comparison, rival: ComparedMove) -> Reason | None:
    """Where an Ace takes all: why the best move does not make the capture of `rival`."""
    if lost_guard(moves, rival):
        return Reason(Topic.RISKY_CAPTURE, AVOIDS)
    card = rival.move.card
    is_saved = card.value == ACE and rival.move.taken and moves.best.move.card.value != ACE
    if moves.at.aces_take_all and is_saved:
        return Reason(Topic.TEMPTING_CAPTURE, GAINS, Cards([card]))
    return None


def _winners(at: Situation, hand: Cards, table: Cards) -> list[Card]:
    """The cards of `hand` that could win the settebello on `table`."""
    return [move.card for move in legal_moves(at.rules, hand, table) if SETTEBELLO in move.won]
