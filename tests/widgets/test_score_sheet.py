import pytest
from bs4 import BeautifulSoup

from scopa_learn import Round, Rules
from scopa_learn.widgets.component import draw
from scopa_learn.widgets.score_sheet import ScoreSheet


def sheet(piles, seat=0, **switches):
    rules = Rules.preset("scopa", players=len(piles), **switches)
    end = Round.from_cards(rules, hands=[""] * len(piles), piles=piles)
    return ScoreSheet(end.score(), end.view(seat, totals=[5, 1, 0][: len(piles)]))


@pytest.mark.parametrize(
    ("piles", "switches", "point", "why"),
    [
        (["1c 2c", "3c"], {}, "cards", "Most cards: 2 against 1."),
        (["1d", "2d", ""], {}, "coins", "Level at 1, so nobody scores."),
        (
            ["7d 7c 7s 10b", "6d 6c 6s 7b"],
            {},
            "primiera",
            "Add up the best card of each suit: 75 against 73.",
        ),
        (["7d 7c 7s", "8d 8c 8s 8b"], {}, "primiera", "It goes only to a side with all four suits."),
        (["7d", "7c"], {}, "primiera", "Every side lacks a suit, so nobody scores."),
        (["7d 7c", "7s"], {"primiera": "sevens"}, "primiera", "Most sevens: 2 against 1."),
        (
            ["7d 6d", "7s", "6c 6s"],
            {"primiera": "sevens"},
            "primiera",
            "Level on sevens, so the sixes decide: 1 against 0.",
        ),
        (
            ["7d 6d", "7s 6s"],
            {"primiera": "sevens"},
            "primiera",
            "Level on sevens and on sixes, so nobody scores.",
        ),
        (["1d 2d", "3d"], {"napola": True}, "napola", "Nobody has the Ace, 2 and 3 of coins."),
    ],
)
def test_the_sheet_says_why(piles, switches, point, why):
    drawn = sheet(piles, **switches)
    assert drawn.score[point].why == why
    assert why in draw(drawn)[0]


def test_the_learners_column_comes_first_with_the_primiera_cards_side_by_side():
    page = BeautifulSoup(draw(sheet(["7d 7c 7s", "2d 6d 1c 5s 9b"], seat=1))[0], "html.parser")
    yours, theirs = page.select(".sl-primiera")
    assert [card["aria-label"] for card in yours.select("[role=img]")] == [
        "6 of coins",
        "Ace of cups",
        "5 of swords",
        "Cavallo of clubs",
    ]
    assert yours.get_text().split() == ["18", "16", "15", "10"]
    assert "no clubs" in theirs.get_text()
    assert [cell.text for cell in page.select("tfoot td")] == ["3", "1", "4", "6"]
