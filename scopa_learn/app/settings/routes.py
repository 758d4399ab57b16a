"""The address of the settings."""

from scopa_learn.app.settings.page import SettingsPage
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit

SECTION = "settings"


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["settings"]:
            return SettingsPage(visit.learner)
    return None
