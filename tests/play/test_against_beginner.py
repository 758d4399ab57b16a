"""Against a player who moves at random, every part of the coach goes by counting alone."""

import pytest

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.review import PlayedRound
from scopa_learn.coach.service import jobs, wire
from scopa_learn.coach.service.client import Coach
from scopa_learn.pages.opponents import OPPONENTS
from tests.matches import played, ranked_advice, save


class SpyCoach(Coach):
    """Notes what would be searched, and answers with known figures."""

    def __init__(self):
        super().__init__({})
        self.searched = []

    def _ask(self, job, view, *, can_wait=False):
        self.searched.append(view)
        beliefs = Beliefs.by_counting(view)
        if job == "advice":
            return wire.write_advice(ranked_advice(view).options, beliefs)
        return wire.write_beliefs(beliefs)


@pytest.fixture
def coach():
    return SpyCoach()


def test_the_real_search_draws_nothing_from_random_moves(monkeypatch):
    monkeypatch.setattr(Coach, "_ask", lambda _self, job, view: jobs.answer(job, wire.write_view(view)))
    views = [view for view in PlayedRound.of(played(), 1, 0).questions if len(view.hand) == 2][:5]
    for opponent, counts_only in ("random", True), ("greedy", False):
        advice = [Coach().against(opponent).advice(view) for view in views]
        assert all(each.searched for each in advice)
        assert ([each.beliefs for each in advice] == list(map(Beliefs.by_counting, views))) == counts_only


@pytest.mark.parametrize("opponent", ["random", "greedy"])
def test_hint_review_board_grading_and_retry_all_know_the_opponent(open_app, store, coach, opponent):
    def check(you, *, is_named=True):
        assert coach.searched
        assert any(view.history for view in coach.searched) == (opponent != "random")
        assert not is_named or OPPONENTS[opponent].characters[0] in you.page.select_one(".sl-felt").text
        assert "Computer" not in you.text
        coach.searched.clear()

    save(store, match := played(extra_moves=4, first_dealer=0), opponent)
    you = open_app("play")
    you.click("Counting", "Hint")
    check(you)
    view = PlayedRound.of(match, 1, 0).questions[3]
    you.go(f"review/1/1/{len(view.history) + 1}")
    check(you)
    check(open_app(you.page.select_one("[data-key=board]")["href"][1:]))
    you.go("progress")
    check(you, is_named=False)
    you.go("drills/review")
    check(you)
