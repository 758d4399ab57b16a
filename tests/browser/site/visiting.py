"""Waiting for the site, and moving about in it."""

from playwright.sync_api import expect


def wait_until_running(page):
    expect(page.locator("html")).to_have_attribute("data-state", "running")


def wait_until_kept(page):
    """Until the whole site is on the device."""
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def go(page, route):
    """Change the address within a tab that is running, and wait for that page."""
    left = page.locator("main").get_attribute("data-key")
    page.evaluate("route => { location.hash = route }", route)
    expect(page.locator("main")).not_to_have_attribute("data-key", left)
