"""What the reasons that belong to Scopa's relatives claim, and the words that each game must not use."""

import re

from scopa_learn import DECK, Card, Cards, Suit, score
from scopa_learn.coach import Reason
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, Topic
from scopa_learn.game.matta import MATTA
from tests.coach.played import Played

COINS = DECK.of_suit(Suit.COINS)
FOREIGN = dict.fromkeys(("escoba", "chkobba"), r"\bscop[ae]\b|settebello|primiera")


def check_words(said: object, best: Played) -> None:
    words = str(said)
    assert not re.search(
        FOREIGN.get(best.rules.name, "escoba|chkobba") + r"|any [ ,.]|the [ ,.]|\b1 cards", words
    )
    assert "face-up" not in words or best.face_up
    if best.opponent_is_next and best.face_up and getattr(said, "topic", Topic.WATCH) is not Topic.WATCH:
        assert not re.search("still out|probably has none|the danger is", words)


def _ace_guard(reason: Reason, best: Played, rival: Played) -> None:
    assert reason.card in best.after.table
    assert best.values([reason.card]) == {1}
    assert all(move.taken != best.after.table for move in best.replies[1])
    assert [move.taken for move in rival.replies[1]] == [rival.after.table]
    assert 1 in best.values(best.playable)


def _ace_kept(reason: Reason, best: Played, rival: Played) -> None:
    table = Cards.of("9s 10s 10b")
    assert (reason.card, reason.card in best.kept) == (rival.move.card, True)
    assert best.view.captures(reason.card, table) == [table]


def _ace_home(reason: Reason, best: Played, rival: Played) -> None:
    assert (best.won, best.after.table, rival.won) == ((reason.card,), (), ())


def _matta(reason: Reason, best: Played, _rival: Played) -> None:
    like = Cards([Card(reason.count, Suit.SWORDS)])
    assert (reason.card, reason.count) == (MATTA, best.before.matta_value)
    assert best.view.total_of([MATTA]) == like.total != 7


def _combination(reason: Reason, best: Played, rival: Played) -> None:
    def points(pile: Cards) -> int:
        return score(best.rules, [pile, *[""] * (best.rules.sides - 1)])[reason.point].points[0]

    if reason.stance is GAINS:
        assert reason.count == points(best.piles[best.side]) > points(rival.piles[best.side])
        return
    at_best = [pile.plus(best.loose) for pile in best.before.piles]
    assert any(points(pile) > points(pile.without([reason.card])) for pile in at_best)
    assert bool(points(DECK.without([reason.card]))) == (reason.stance is MISSES)
    assert reason.stance is MISSES or reason.count == min(
        filter(None, (points(Cards(COINS[:n])) for n in range(11)))
    )
    assert reason.stance is not SUFFERS or reason.card in best.won


def _cappotto(reason: Reason, best: Played, rival: Played) -> None:
    held = [
        len(pile.of_suit(Suit.COINS))
        for pile in (best.piles if reason.stance is GAINS else best.before.piles)
    ]
    assert best.rules.cappotto
    assert sum(map(bool, held)) <= 1
    if reason.stance is SUFFERS:
        assert rival.option.margin > best.option.margin - 0.05
        assert not rival.close
    else:
        assert reason.count == sum(held)
        assert (not held[best.side]) == (reason.stance is NOTES)


CHECKS = {
    Topic.ACE_GUARD: _ace_guard,
    Topic.ACE_KEPT: _ace_kept,
    Topic.ACE_HOME: _ace_home,
    Topic.MATTA: _matta,
    Topic.COMBINATION: _combination,
    Topic.CAPPOTTO: _cappotto,
}
