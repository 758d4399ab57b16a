import pytest

from scopa_learn import Rules, View
from scopa_learn.coach.counting import count
from scopa_learn.game import Point
from tests.variants import VARIANTS, random_play


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
def test_the_count_agrees_with_the_hidden_cards_and_the_final_score(rules):
    positions = list(random_play(rules, seed=VARIANTS.index(rules)))
    final = {line.point: line for line in positions[-1].score().lines if line.rule}
    for round_ in positions[::-4]:
        counted = count(round_.view(1))
        others = (hand for seat, hand in enumerate(round_.hands) if seat != 1 and not round_.face_up[seat])
        hidden = [card for hand in others for card in hand]
        assert list(counted.unseen) == sorted([*hidden, *round_.stock])
        for point, line in final.items():
            sure = counted.races.sure(point)
            assert sure is None or line.points[sure]
            if round_.is_over:
                assert (counted.score[point], sure is not None) == (line, any(line.points))


def test_a_lead_is_sure_only_when_no_rival_can_draw_level():
    def sure(players, *piles):
        view = View.from_cards(Rules(players=players), hand="1c", piles=piles)
        return count(view).races.sure(Point.COINS)

    assert sure(2, "", "1d 2d 3d 4d 5d") is None
    assert sure(2, "", "1d 2d 3d 4d 5d 6d") == 1
    assert sure(3, "6d", "", "1d 2d 3d 4d 5d") is None
    assert sure(3, "6d", "7d", "1d 2d 3d 4d 5d") == 2


@pytest.mark.parametrize(("game", "unpaired"), [("scopa", (3, 5, 8)), ("escoba", None), ("cirulla", None)])
def test_unpaired_ranks_are_counted_unless_cards_make_fifteen(game, unpaired):
    view = View.from_cards(Rules.preset(game), hand="7b 1c", table="2c", piles=["8d 3c 5s", "7c 7s"])
    assert count(view).unpaired == unpaired
