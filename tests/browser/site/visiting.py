"""Waiting for the site, and moving about in it."""

import re

from playwright.sync_api import expect

COMPLAINTS = ".sl-trouble:not(:empty), .sl-problem, .sl-leaf > [role=alert]"


def wait_until_running(page):
    page.wait_for_selector("html:not([data-state=loading])[data-state]")
    assert page.get_attribute("html", "data-state") == "running"


def arrive_by_link(site, visit, route, title):
    """A link opens its page on a device that has never seen the site."""
    page = visit(route)
    wait_until_running(page)
    expect(page).to_have_title(re.compile(f"^{re.escape(title)}"))
    assert (page.url, page.locator(COMPLAINTS).count()) == (f"{site.url}#{route}", 0)
    return page


def wait_until_kept(page):
    """Until the whole site is on the device."""
    page.wait_for_selector("html[data-offline=ready]")


def go(page, route):
    """Change the address within a tab that is running, and wait for that page."""
    left = page.locator("main").get_attribute("data-key")
    page.evaluate("route => { location.hash = route }", route)
    expect(page.locator("main")).not_to_have_attribute("data-key", left)
