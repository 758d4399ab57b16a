"""The analysis board on the projector."""

from tests.classroom.progress.test_grid import follow
from tests.classroom.projector.test_slides import FIGURE, press
from tests.classroom.questions.test_questions import BLUNDER, code


def test_the_coach_speaks_only_when_asked_and_the_line_outlives_a_reload(open_app):
    you = open_app(f"analysis/{code()}")
    assert you.cards(".sl-hinted")
    seen = len(you.frames)
    follow(you, "[data-fullscreen]")
    assert not any("sl-hinted" in frame for frame in you.frames[seen:])
    you.click("Show the best")
    assert you.page.h1.text == "Play the 7 of coins and take the 3 of swords and 4 of clubs."
    assert not FIGURE.search(you.text)
    you.click("Show me", "Next")
    assert you.cards(".sl-guessed")
    you.click("Back", "Back")
    you.play(BLUNDER)
    assert "This hand is a guess." in you.status
    assert not you.cards(".sl-hinted")
    again = open_app(you.screen.frame["route"])
    assert again.text == you.text
    assert press(again, "back")
    assert set(again.cards("").split()) == {"7d", "3c", "1b", "3s", "4b"}
    follow(again, "[data-clicker=leave]")
    assert again.page.h1.text == "Analysis board"
    assert again.screen.shell.page.board.analysis.line == (BLUNDER,)


def test_a_clicker_plays_to_the_score(open_app):
    you = open_app(f"projector/{code(hand='7d', stock_size=0)}")
    while press(you):
        pass
    assert you.page.h1.text == "The round is over."
    assert len(you.page.select(".sl-slide-choices li")) == 2


def test_a_damaged_link_is_explained(open_app):
    assert open_app("projector/nonsense").tone == "error"
