"""What happened at the table, in words."""

from collections.abc import Container, Sequence

from scopa_learn.game import SETTEBELLO, Cards, Move, PlayedMove, Point, Rules, View
from scopa_learn.game.captures import FIFTEEN, sums_wanted
from scopa_learn.game.cards import Card, rank_name
from scopa_learn.game.declarations import THREE_OF_A_RANK, Declaration
from scopa_learn.game.matta import MATTA, PLAIN, total_of, value_of
from scopa_learn.game.opening import dealer_take
from scopa_learn.i18n import _, joined
from scopa_learn.widgets.game_words import scopa_cry
from scopa_learn.widgets.seating import Seating


def addition(cards: Sequence[Card], matta_value: int) -> str:
    """What the cards count for, as a sum: "3 + 4"."""
    return " + ".join(str(value_of(card, matta_value)) for card in cards)


def equation(cards: Sequence[Card], matta_value: int) -> str:
    return f"{addition(cards, matta_value)} = {total_of(cards, matta_value)}"


def capture_sum(rules: Rules, move: Move, matta_value: int) -> str:
    """The sum behind a capture, as ": 7 + 5 + 3 = 15". Empty where a card can only take its own value."""
    value, total = value_of(move.card, matta_value), total_of(move.taken, matta_value)
    wanted = sums_wanted(rules, value)
    if total in wanted and value + total == FIFTEEN:
        return f": {equation([move.card, *move.taken], matta_value)}"
    is_one_way_of_two = total in wanted and len(wanted) > 1 and len(move.taken) > 1
    return f": {equation(move.taken, matta_value)}" if is_one_way_of_two else ""


def tell_matta(cards: Sequence[Card], matta_value: int) -> list[str]:
    """A sentence on the matta, if it is among `cards` and stands for another value."""
    note = _("The {card} is the matta, and counts as {value}.").format(card=MATTA.name, value=matta_value)
    return [note] if MATTA in cards and matta_value != PLAIN else []


def tell_play(play: PlayedMove, seating: Seating) -> str:
    move, own, rules = play.move, seating.is_you(play.seat), seating.rules
    if move.taken:
        text = (
            _("You took the {taken} with the {card}{sum}.")
            if own
            else _("{name} took the {taken} with the {card}{sum}.")
        )
    elif play.took_itself:
        text = (
            _("You played the {card}, and it took itself.")
            if own
            else _("{name} played the {card}, and it took itself.")
        )
    else:
        text = _("You laid down the {card}.") if own else _("{name} laid down the {card}.")
    told = text.format(
        name=seating.name(play.seat),
        card=move.card.name,
        taken=move.taken.names,
        sum=capture_sum(rules, move, play.matta_value),
    )
    matta = tell_matta([move.card, *move.taken], play.matta_value)
    return joined(" ", [told, *matta, *[scopa_cry(rules)] * play.scopa])


def tell_events(view: View, seating: Seating, plies: Container[int]) -> list[str]:
    """What happened by itself after any of these numbers of moves: the dealer's take, and declarations."""
    told = [tell_opening(view, seating)] if view.opening_take and 0 in plies else []
    return told + [_tell_declaration(each, view, seating) for each in view.declarations if each.ply in plies]


def tell_opening(view: View, seating: Seating) -> str:
    rules, dealer = view.rules, view.rules.players - 1
    scope, matta_value = dealer_take(rules, view.opening_take)
    text = (
        _("You dealt {sum}, so you took the table.")
        if seating.is_you(dealer)
        else _("{name} dealt {sum}, and so took the table.")
    )
    told = text.format(name=seating.name(dealer), sum=equation(view.opening_take, matta_value))
    return joined(" ", [told, *tell_matta(view.opening_take, matta_value), *[scopa_cry(rules)] * scope])


def _tell_declaration(declared: Declaration, view: View, seating: Seating) -> str:
    text = (
        _("You declared {hand} for {points} points, so your cards lie face up.")
        if seating.is_you(declared.seat)
        else _("{name} declared {hand} for {points} points.")
    )
    is_alike = declared.points == THREE_OF_A_RANK
    hand = _("three of a rank") if is_alike else equation(declared.cards, declared.matta_value)
    told = text.format(name=seating.name(declared.seat), hand=hand, points=declared.points)
    held = [card for card in declared.cards if card in view.face_up[declared.seat]]  # a move tells its own
    return joined(" ", [told, *tell_matta(held, declared.matta_value)])


def tell_others(plays: Sequence[PlayedMove], seating: Seating) -> str:
    """What the other seats did since the learner's last move, by value alone, to fit the status line."""
    sentences: list[str] = []
    for play in reversed(plays):
        if play.seat == seating.own_seat:
            break
        sentences.insert(0, _in_brief(play, seating.name(play.seat), seating.rules))
    return joined(" ", sentences)


def _in_brief(play: PlayedMove, name: str, rules: Rules) -> str:
    card, taken = play.move.card, play.move.taken
    if not play.won:
        text = _("{name} laid down {prize}.") if card == SETTEBELLO else _("{name} laid down {cards}.")
    elif SETTEBELLO in play.won:
        text = _("{name} took {cards} and won {prize}.")
    else:
        text = _("{name} took {cards}.")
    # A bare "took 2" would read as two cards.
    alone = _("the {rank}").format(rank=rank_name(value_of(taken[0] if taken else card, play.matta_value)))
    cards = addition(taken, play.matta_value) if len(taken) > 1 else alone
    told = text.format(name=name, cards=cards, prize=Point.SETTEBELLO.phrase_in(rules))
    return joined(" ", [told, *[scopa_cry(rules)] * play.scopa])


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
