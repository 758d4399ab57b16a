"""The ideas of Scopone that have names, each only where the search shows it at work."""

from math import fsum

from scopa_learn.coach.counting import unpaired
from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, SUFFERS, Topic
from scopa_learn.game import Cards, Move, Point
from scopa_learn.game.captures import ranks_pair_up

SELDOM, MOSTLY = 0.3, 0.5


def pairing(duel: Duel) -> Reason | None:
    """A sum that pairs or unpairs ranks, where that moves the last capture or the sevens."""
    at = duel.at
    if at.rules.has_stock or not ranks_pair_up(at.rules) or len(at.view.hand) == 1 or not at.knows_piles:
        return None
    (paired, split), (their_paired, their_split) = (_flips(duel, e.move) for e in (duel.best, duel.rival))
    ours, theirs = len(split) - len(paired), len(their_split) - len(their_paired)
    wanted, unwanted = (paired, their_split) if at.is_dealers_side else (split, their_paired)
    sevens = Point.PRIMIERA in duel.gains
    if ours == theirs or (ours < theirs) != at.is_dealers_side:
        return None
    helps, hurts = Topic.PARIGLIO, Topic.SPARIGLIO
    if not at.is_dealers_side:
        helps, hurts = hurts, helps
    if wanted and (ours < 0) == at.is_dealers_side and ours:
        if duel.last_capture >= CLEAR or (sevens and wanted.of_value(7) and duel.last_capture >= 0):
            return Reason(helps, GAINS, wanted, table=duel.best.move.taken, card=duel.best.move.card)
    elif unwanted and duel.last_capture >= CLEAR:
        return Reason(hurts, SUFFERS, unwanted)
    return None


def _flips(duel: Duel, move: Move) -> tuple[Cards, Cards]:
    """A card of each rank that `move` pairs up, and of each that it unpairs."""
    odd = {card.value: card for card in move.won if len(move.won.of_value(card.value)) % 2}
    paired = Cards(card for value, card in odd.items() if value in unpaired(duel.at.view))
    return paired, Cards(odd.values()).without(paired)


def mulinello(duel: Duel) -> Reason | None:
    """A capture that leaves two cards, so that the next player mostly discards and partner captures again."""
    at, best = duel.at, duel.best

    def turns(move: Prospect) -> bool:
        again = fsum(each.chance for each in move.follow_ups if not each.reply.taken)
        return bool(move.won) and fsum(move.replies.values()) <= SELDOM and again >= MOSTLY

    if not at.partner or len(best.left) != 2 or best.sweepers or not turns(best) or turns(duel.rival):
        return None
    is_guarded = all(at.view.sweepers(at.partner.cards, Cards([card])) for card in best.left)
    return Reason(Topic.MULINELLO, GAINS, table=best.left) if is_guarded else None


def partners_card(duel: Duel) -> Reason | None:
    """A card of the rank that partner last laid down, which the best move leaves and partner then takes."""
    at, best = duel.at, duel.best
    if not at.partner or not at.has_doubles or not (discards := at.discards_by(at.partner.seat)):
        return None
    lead = discards[0][1].move.card
    card = lead if lead in at.view.table else best.move.card
    if card.value != lead.value or card not in best.left or at.partner.holds_any([lead.value]) < MOSTLY:
        return None
    if best.regains(card) < max(SELDOM, duel.rival.regains(card) + 2 * CLEAR):
        return None
    return Reason(
        Topic.PARTNER_DOUBLE if card == lead else Topic.PARTNER_LEAD, GAINS, Cards([card]), card=lead
    )
