"""What happened at the table, in words."""

from collections.abc import Sequence

from scopa_learn.game import SETTEBELLO, Cards, Move, PlayedMove
from scopa_learn.game.cards import rank_name
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.seating import Seating


def tell_play(play: PlayedMove, seating: Seating) -> str:
    move, own = play.move, seating.is_you(play.seat)
    if move.taken:
        text = (
            _("You took the {taken} with the {card}.")
            if own
            else _("{name} took the {taken} with the {card}.")
        )
    else:
        text = _("You laid down the {card}.") if own else _("{name} laid down the {card}.")
    told = text.format(name=seating.name(play.seat), card=move.card.name, taken=move.taken.names)
    return told + " " + _("Scopa!") if play.scopa else told


def tell_others(plays: Sequence[PlayedMove], seating: Seating) -> str:
    """What the other seats did since the learner's last move, by value alone, to fit the status line."""
    sentences: list[str] = []
    for play in reversed(plays):
        if play.seat == seating.own_seat:
            break
        sentences.insert(0, _in_brief(play, seating.name(play.seat)))
    return joined(" ", sentences)


def _in_brief(play: PlayedMove, name: str) -> str:
    card, taken = play.move.card, play.move.taken
    if not taken:
        text = _("{name} laid down the settebello.") if card == SETTEBELLO else _("{name} laid down {cards}.")
    elif SETTEBELLO in (card, *taken):
        text = _("{name} took {cards} and won the settebello.")
    else:
        text = _("{name} took {cards}.")
    # A bare "took 2" would read as two cards.
    alone = _("the {rank}").format(rank=rank_name((taken[0] if taken else card).value))
    told = text.format(name=name, cards=taken.addition if len(taken) > 1 else alone)
    return told + " " + _("Scopa!") if play.scopa else told


def tell_leftovers(cards: Cards, side: int, seating: Seating) -> str:
    if seating.is_yours(side) and seating.rules.players == 4:
        text = _("Your team captured last, so it picks up what is left: the {cards}.")
    elif seating.is_yours(side):
        text = _("The last capture was yours, so you pick up what is left: the {cards}.")
    else:
        text = _("{name} captured last and so picked up what was left: the {cards}.")
    return text.format(name=seating.side_name(side), cards=cards.names)


def tell_advice(move: Move) -> str:
    text = _("Play the {card} and take the {taken}.") if move.taken else _("Lay down the {card}.")
    return text.format(card=move.card.name, taken=move.taken.names)
