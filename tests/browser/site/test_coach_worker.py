"""The coach's worker in a real browser, on a line that fails."""

import shutil

from playwright.sync_api import expect

from tests.classroom.questions.test_questions import code


def test_a_coach_that_failed_to_download_is_fetched_again_and_answers(site, visit, tmp_path):
    whole = site.folder
    site.folder = shutil.copytree(whole, tmp_path / "site", ignore=shutil.ignore_patterns("coach_worker.js"))
    page = visit(f"analysis/{code()}")
    notice = page.get_by_text("The coach could not be loaded.")
    expect(notice).to_be_visible()
    site.folder = whole
    expect(notice).to_be_hidden()
    expect(page.locator(".sl-hinted")).to_have_count(3)  # the 7, and the 3 and 4 that it sweeps
