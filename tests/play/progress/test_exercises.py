"""The learner's own mistakes in the review, and where the progress page leads."""

import pytest

from scopa_learn import Move, Rules
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.coach.review import PlayedRound
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.own_mistake import OwnMistake
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.game import write_round
from scopa_learn.play.progress.remedies import remedy
from scopa_learn.puzzles import THEMES
from scopa_learn.store.memory import OWN_MISTAKE, Item
from tests.matches import played, ranked_advice, save

GAMES = [
    Rules(),
    Rules(players=3, fifteen=True),
    Rules(ace_takes_all=True, a_perdere=True),
    Rules.preset("scopa-casual"),
    Rules.preset("scopone-ten", ace_takes_all=True),
    Rules.preset("escoba"),
    Rules.preset("chkobba", players=4),
    Rules.preset("cirulla", ace_takes_itself=True),
]


@pytest.mark.parametrize("rules", GAMES)
def test_an_exercise_shows_just_what_the_learner_saw(rules):
    replay = PlayedRound.of(played(rules, rounds=2), 2, 0)
    for view in replay.questions:
        position, totals = write_round(replay.positions[len(view.history)]), " ".join(map(str, view.totals))
        step = OwnMistake(Item(OWN_MISTAKE, position, f"{view.legal_moves()[0]} {totals}"))
        assert step.table.view == step.judge.seen == view
        assert not view.history or step.record.plays == view.history


def test_a_mistake_is_explained_and_any_good_move_is_accepted(store, open_app):
    save(store, played())
    assert "Retry 3 mistakes" in open_app("progress").text
    item, *_others = ReviewSchedule(store).due()
    review = open_app("drills/review")
    review.play(Move.of(item.detail.split()[0]))
    assert review.status.startswith("That is what you chose in the game. ")
    review = open_app("drills/review")  # a reload forgives nothing
    review.click("Try again")
    review.play(OwnMistake(item).judge.seen.legal_moves()[-2])
    assert review.status.startswith("Yes, that is about as good as the best move.")
    assert "0 of 1 right first time" in review.text
    review.click("Continue", "Hint")
    review.play(review.screen.shell.page.exercise.step.judge.seen.legal_moves()[-1])
    assert (review.tone, len(ReviewSchedule(store).due())) == ("success", 1)
    assert "1 of 2 right first time" in review.text


def test_an_example_leads_to_its_move_in_the_review(store, open_app):
    game = save(store, played())
    page = open_app("progress")
    assert "Better" not in page.page.select_one(".sl-own-examples").text  # it is due, so no answer is shown
    for item in ReviewSchedule(store).due():
        ReviewSchedule(store).note(item, slipped=False)
    page.go("progress")
    assert "Better" in page.page.select_one(".sl-own-examples").text
    page.go(page.page.select_one(".sl-own-examples a")["href"][1:])
    decision = page.screen.shell.page.step.decision
    assert (decision.ply, str(decision.move)) in {(s.ply, s.move) for s in store.grades.slips_in([game.id])}


def test_every_remedy_exists():
    lessons = {lesson.id for lesson in course()}
    for found in (remedy(idea, rules) for idea in Idea for rules in GAMES):
        assert found.lesson in lessons
        assert found.drill in {*DRILLS, None}
        assert found.theme in THEMES


@pytest.mark.parametrize("name", ["escoba", "cirulla"])
def test_a_game_with_other_captures_is_not_treated_with_scopas(name):
    for idea in (Idea.CAPTURES, Idea.SAFE_TABLES, Idea.PAIRING):
        found, usual = remedy(idea, Rules.preset(name)), remedy(idea, Rules())
        assert (found.lesson != usual.lesson, found.drill, found.theme != usual.theme) == (True, None, True)


def test_a_mistake_of_cirulla_is_retried_with_its_hands_face_up(store, open_app, monkeypatch):
    monkeypatch.setattr("scopa_learn.play.progress.page.EXAMPLES", 12)
    game = save(store, played(Rules.preset("cirulla"), seed=69))
    assert "Face up" in open_app("progress").text
    steps = [OwnMistake(slip.item) for slip in store.grades.slips_in([game.id])]
    assert any(any(step.table.view.face_up) for step in steps)
    assert all(step.table.view == step.judge.seen for step in steps)
    review = open_app("drills/review")
    for _item in ReviewSchedule(store).due():
        step = review.screen.shell.page.exercise.step
        review.play(step.judge.seen.legal_moves()[-1])
        assert review.tone == "success"
        review.click("Continue")


def test_a_review_names_the_cards_as_its_game_does(store, open_app):
    game = save(store, played(Rules.preset("chkobba"), seed=2))
    assert open_app(f"review/{game.id}/1/3").status.startswith("You laid down the Queen of hearts.")
    assert " of cups" not in open_app(f"review/{game.id}/1/mistakes").text


def test_a_tap_on_a_card_after_a_slip_is_another_try(store, open_app):
    save(store, played())
    open_app("progress")
    item, *_others = ReviewSchedule(store).due()
    you, best = open_app("drills/review"), OwnMistake(item).judge.seen.legal_moves()[-1]
    you.play(Move.of(item.detail.split()[0]))
    assert "Try again" in you.buttons
    you.play(best)
    assert you.tone == "success"
    assert "0 of 1 right first time" in open_app("drills/review").text


def test_a_figure_that_is_not_the_reviews_is_explained_beside_it(store, open_app):
    save(store, match := played())
    assert not open_app("progress").page.select("[data-key=chart] .sl-note")
    store.games.delete(1)
    replay = PlayedRound.of(match, 1, 0)
    review = replay.review({view: ranked_advice(view) for view in replay.questions})
    store.grades.note_help(next(each.view for each in review.decisions if not each.is_slip))
    save(store, match)
    note, count = open_app("progress").page.select_one("[data-key=chart] .sl-note"), len(review.decisions)
    assert f"{count - 1} of {count} choices without help, and they cost {review.cost} a round" in note.text
