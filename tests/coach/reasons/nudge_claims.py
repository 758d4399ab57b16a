"""What each nudge claims: that the best move beats a really worse one on the thing that it points at."""

from scopa_learn import Suit
from scopa_learn.coach.reasons.nudges import Focus, Nudge
from scopa_learn.coach.reasons.topics import Topic
from tests.coach.played import Played
from tests.coach.reasons.measures import RACE_OF, SETTEBELLO, beats

_SURE = [Topic.SURE_PRIMIERA, Topic.SURE_COINS, Topic.SURE_CARDS]
_LAID = [Topic.LAID_PRIZE, Topic.LAID_SEVEN, Topic.LAID_COIN]
_HAUL = [Topic.SEVENS, Topic.COINS, Topic.CARDS, Topic.PRIMIERA]
_NAPOLA = [Topic.NAPOLA, Topic.NAPOLA_CARD, Topic.NAPOLA_BLOCK]
POINTS_AT = {
    Focus.SCOPA: [Topic.SCOPA],
    Focus.SETTEBELLO: [Topic.SETTEBELLO, Topic.OPEN_SETTEBELLO],
    Focus.POINT: [Topic.SETTEBELLO, Topic.RE_BELLO, Topic.BONUS, *_SURE],
    Focus.NAPOLA: _NAPOLA,
    Focus.SEVENS: [Topic.SEVENS, Topic.OPEN_SEVEN],
    Focus.PRIMIERA: [Topic.PRIMIERA, Topic.LAID_PRIMIERA],
    Focus.COINS: [Topic.COINS, Topic.OPEN_COIN],
    Focus.CARDS: [Topic.CARDS],
    Focus.WHAT_IS_LEFT: [Topic.SWEEP],
    Focus.WHAT_IS_OUT: [Topic.SWEEP],
    Focus.HIDDEN_SETTEBELLO: [Topic.HIDDEN_SETTEBELLO],
    Focus.REPLY: [Topic.OPEN_CAPTURES, Topic.OPEN_SUM, Topic.OPEN_DISCARD],
    Focus.DISCARD: _LAID,
    Focus.DOUBLES: [Topic.DOUBLE],
    Focus.NEXT_TURN: [Topic.SET_UP, Topic.CAN_WAIT, Topic.TRAP, Topic.MULINELLO],
    Focus.LAST_CAPTURE: [Topic.SAVED_CAPTURE],
    Focus.PAIRING: [Topic.PARIGLIO, Topic.SPARIGLIO],
    Focus.PARTNER: [Topic.PARTNER_HOLDS, Topic.PARTNER_LEAD, Topic.PARTNER_DOUBLE],
    Focus.TAKE_LITTLE: [Topic.SCOPA, Topic.SETTEBELLO, Topic.RE_BELLO, Topic.BONUS, *_HAUL, *_SURE, *_NAPOLA],
    Focus.GIVE_AWAY: [*_LAID, Topic.LAID_PRIMIERA, Topic.SWEEP, Topic.OPEN_CAPTURES],
}


def check_nudge(nudge: Nudge, everything: list[Played]) -> None:
    best, *others = everything
    worse, table = [other for other in others if not other.close], best.before.table
    assert not nudge.cards.without(table)
    assert "settebello" not in str(nudge) or SETTEBELLO not in best.view.hand
    assert (nudge.focus is Focus.ONLY_MOVE) == (not others)
    assert (nudge.focus is Focus.ALL_EQUAL) == (bool(others) and not worse)
    match nudge.focus:
        case Focus.SETTEBELLO:
            assert nudge.cards == (SETTEBELLO,)
        case Focus.COINS:
            assert nudge.cards == table.of_suit(Suit.COINS)
        case Focus.LAST_HAND:
            assert best.perfect_lines
        case Focus.MATCH:
            assert any(other.option.margin >= best.option.margin for other in worse)
    if nudge.focus in POINTS_AT:
        assert best.rules.a_perdere == (nudge.focus in (Focus.TAKE_LITTLE, Focus.GIVE_AWAY))
        assert any(_decides(topic, best, other) for topic in POINTS_AT[nudge.focus] for other in worse)


def _decides(topic: Topic, best: Played, other: Played) -> bool:
    if (topic in _NAPOLA and not best.rules.napola) or (
        topic in RACE_OF and not best.is_open(RACE_OF[topic])
    ):
        return False
    try:
        return beats(topic, best, other)
    except (AssertionError, IndexError):  # the topic does not apply to this game or position
        return False
