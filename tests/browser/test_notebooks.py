"""The widgets and a lesson in JupyterLab, under plain Voilà, and saved where no kernel runs."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect
from traitlets.config import Config

from scopa_learn import Move
from scopa_learn.paths import notebooks_dir
from tests.browser.learner import button, play
from tests.browser.stock import BE_PATIENT, JUPYTERLAB, VOILA, Lab, new_notebook, serve

TALL = {"width": 1280, "height": 2400}  # JupyterLab draws only the cells in sight
IMPORTS = """import ipywidgets as w
from scopa_learn import Round, Rules
from scopa_learn.widgets import CardView, Hand, Table"""
TWO_VIEWS = "hand = Hand('7d 3c 1b')\ndisplay(hand, hand)"
LINKED = """card, look = CardView('10s'), w.Dropdown(options=['corners', 'french'])
w.link((look, 'value'), (card, 'look'))
w.HBox([card, Hand('2c 5s'), look])"""
FAULTY = """def answer(move):
    return 1 / 0

Table(Round.from_cards(Rules(), ['4d', '5c'], table='4s 9b').view(0), answer)"""
WIDGETS = IMPORTS, TWO_VIEWS, LINKED, FAULTY
MATCH = """from scopa_learn import Match
from scopa_learn.widgets import Play, Replay

deal = Round.from_cards(Rules(), ['4d 1b', '5c 2s'], table='4s 9b')
replay = Replay(deal.play('4d:4s').play('2s'))
display(Play(match=Match((deal,), 1), opponent=lambda view: '5c'), replay, replay)"""
LOW = """view = Round.deal(Rules(), seed=1).view(0)
Table(view, layout={'height': '320px'})"""
ANOTHER = "Hand('6b 9c')"
CLOSE_FIRST, CLOSE_ALL = "hand.close()", "w.Widget.close_all()"


def write_notebooks(folder):
    lesson = nbformat.read(notebooks_dir() / "1-first-steps/03-capturing.ipynb", as_version=4)
    number = "from scopa_learn.course import Number\nNumber(ask='What do 3 and 4 make?', answer=7)"
    lesson.cells.append(nbformat.v4.new_code_cell(number))
    nbformat.write(lesson, folder / "lesson.ipynb")
    nbformat.write(new_notebook(IMPORTS, LOW), folder / "low.ipynb")
    nbformat.write(new_notebook(*WIDGETS), folder / "widgets.ipynb")
    nbformat.write(new_notebook(IMPORTS, TWO_VIEWS, ANOTHER, CLOSE_FIRST, CLOSE_ALL), folder / "life.ipynb")
    nbformat.write(new_notebook(IMPORTS, MATCH), folder / "match.ipynb")
    return folder


@pytest.fixture(scope="module")
def lab_url(tmp_path_factory):
    with serve(write_notebooks(tmp_path_factory.mktemp("lab")), *JUPYTERLAB) as url:
        yield url


@pytest.fixture(scope="module")
def voila_url(tmp_path_factory):
    with serve(write_notebooks(tmp_path_factory.mktemp("voila")), *VOILA) as url:
        yield f"{url}/voila/render"


@pytest.fixture
def stock_page(browser):
    """Not `page`: stock Voilà and nbconvert ask for files from elsewhere, which this browser cannot reach."""
    with browser.new_page() as page:
        page.add_init_script(BE_PATIENT)
        page.set_default_timeout(90_000)
        yield page


def check_drawn(card):
    """The card has its art and its style."""
    expect(card).to_have_css("cursor", "pointer")
    assert card.locator("use").first.bounding_box()["height"] > 50


def check_two_steps(page):
    first, second = page.locator(".sl-step").nth(0), page.locator(".sl-step").nth(1)
    play(first, Move.of("4d:4s"))
    expect(first.get_by_role("status")).to_contain_text("Your 4 took the 4")
    expect(first.locator(".sl-pile-own b")).to_have_text("2")
    six = button(second, "6 of coins")
    six.click()
    expect(six).to_have_attribute("aria-pressed", "true")
    six.press("Enter")  # which focuses it anew: JupyterLab takes the focus as a click enters a cell
    expect(second.get_by_role("status")).to_contain_text("2 + 4 = 6")
    check_drawn(button(second, "Re of swords"))


def check_widgets(page):
    sevens = button(page, "7 of coins")
    expect(sevens).to_have_count(2)
    check_drawn(sevens.last)
    sevens.first.click()
    expect(sevens.last).to_have_attribute("aria-pressed", "true")

    card, row, look = (page.locator(".widget-hbox > *").nth(place) for place in range(3))
    look.locator("select").select_option("french")
    expect(card.locator("use").first).to_have_attribute("href", "#sl-10s-french")
    boxes = [each.bounding_box() for each in (card, row, look)]
    assert boxes[0]["x"] < boxes[1]["x"] < boxes[2]["x"] < boxes[0]["x"] + 400

    play(page, Move.of("4d:4s"))
    expect(page.locator(".sl-trouble").last).to_contain_text("return 1 / 0")
    expect(page.get_by_text("ZeroDivisionError").first).to_be_visible()
    for once in ("#sl-sprite", "#sl-styles-widgets"):
        expect(page.locator(once)).to_have_count(1)


def test_a_lesson_under_plain_voila(voila_url, stock_page):
    stock_page.goto(f"{voila_url}/lesson.ipynb")
    check_two_steps(stock_page)
    last = stock_page.locator(".sl-step").last
    last.get_by_role("textbox").press_sequentially("7\n")
    expect(last.get_by_role("status")).to_have_attribute("data-tone", "success")


def test_widgets_under_plain_voila_light_and_dark(voila_url, stock_page):
    for theme in "light", "dark":
        stock_page.goto(f"{voila_url}/widgets.ipynb?theme={theme}")
        expect(stock_page.locator("body")).to_contain_class(f"theme-{theme}")
        check_widgets(stock_page)


def test_a_match_and_a_replay_under_plain_voila(voila_url, stock_page):
    stock_page.goto(f"{voila_url}/match.ipynb")
    match, replays = stock_page.locator(".sl-guest"), stock_page.locator(".sl-replay")
    replays.last.wait_for()
    stock_page.keyboard.press("ArrowRight")  # which neither view may take: it has no focus
    replays.first.locator(".sl-rules").click()
    stock_page.keyboard.press("ArrowRight")
    play(match, Move.of("4d:4s"))
    expect(match.get_by_role("status")).to_contain_text("Computer laid down the 5 of cups", timeout=60_000)
    expect(replays.last.get_by_role("status")).to_contain_text("Seat 0 took the 4 of swords")


def test_a_table_that_its_layout_makes_low_still_shows_its_cards(voila_url, stock_page):
    stock_page.goto(f"{voila_url}/low.ipynb")
    card = stock_page.get_by_role("group", name="Table").get_by_role("button").first
    check_drawn(card)
    assert stock_page.locator(".sl-alone").bounding_box()["height"] <= 320


def test_widgets_and_then_a_lesson_in_one_jupyterlab_light_and_dark(lab_url, new_page):
    page = new_page(viewport=TALL)
    lab = Lab(page, lab_url, "widgets.ipynb")
    lab.command("notebook:run-all-cells")
    check_widgets(page)
    expect(lab.cell(3)).to_contain_text("ZeroDivisionError")

    lab.open("lesson.ipynb")
    lab.command("notebook:run-all-cells")
    check_two_steps(page)
    expect(page.locator("#sl-sprite")).to_have_count(1)
    for theme in "JupyterLab Dark", "JupyterLab Light":
        lab.set_theme(theme)
        expect(page.locator(".sl-ask").first).to_have_css("color", "rgb(255, 230, 166)")

    lab.open("widgets.ipynb")
    lab.on_cell(1, "notebook:clear-cell-output")
    check_drawn(button(page, "2 of cups"))
    page.close()


def test_cards_outlast_a_reload_the_first_widget_and_the_kernel(lab_url, new_page):
    """A reload empties the page, so what is drawn after one has come from the kernel."""
    page = new_page(viewport=TALL)
    lab, six = Lab(page, lab_url, "life.ipynb"), button(page, "6 of clubs")
    lab.run(0, 1, 2, 3)
    expect(button(page, "7 of coins")).to_have_count(0)
    lab.on_cell(1, "notebook:clear-cell-output")
    six.click()
    expect(six).to_have_attribute("aria-pressed", "true")
    lab.reload()
    check_drawn(six)
    six.click()
    expect(six).to_have_attribute("aria-pressed", "false")

    lab.run(4)
    expect(six).to_have_count(0)
    lab.run(2)
    check_drawn(six)

    lab.restart_kernel()
    lab.run(0, 1)
    check_drawn(button(page, "7 of coins").first)
    page.close()


def test_a_saved_notebook_shows_its_cards_offline(tmp_path, stock_page):
    notebook = new_notebook(IMPORTS, "CardView('7d')", ANOTHER, FAULTY)
    NotebookClient(notebook, store_widget_state=True).execute()
    # With the widgets' state, nbconvert would sooner fetch their scripts.
    pictures_first = {"NbConvertBase": {"display_data_priority": ["image/svg+xml", "text/plain"]}}
    with_state, _files = HTMLExporter(config=Config(pictures_first)).from_notebook_node(notebook)
    del notebook.metadata["widgets"]
    without_state, _files = HTMLExporter().from_notebook_node(notebook)
    for html in with_state, without_state:
        (tmp_path / "saved.html").write_text(html, "utf-8")
        stock_page.goto((tmp_path / "saved.html").as_uri())
        pictures = stock_page.locator(".jp-RenderedSVG img")
        heights = pictures.evaluate_all("all => all.map((picture) => picture.naturalHeight)")
        assert [height > 100 for height in heights] == [True] * 3
