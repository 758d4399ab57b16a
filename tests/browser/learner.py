"""What a learner does in the page, by the names that a screen reader would give things."""

from contextlib import closing

from playwright.sync_api import expect

from scopa_learn import Match
from scopa_learn.game import write_round
from scopa_learn.store import Store
from tests.matches import save


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def table(page):
    return page.get_by_role("group", name="Table").get_by_role("button")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def names(cards):
    return cards.evaluate_all("cards => cards.map(card => card.getAttribute('aria-label'))")


def play(page, move):
    button(page, move.card.name).click()
    for card in move.taken or [move.card]:
        button(page, card.name).click()


def follow_a_hint(page):
    for _step in ("nudge", "card"):
        button(page, "Hint").click()
    expect(page.locator(".sl-hand .sl-hinted")).to_have_count(1)
    (card,), taken = names(page.locator(".sl-hand .sl-hinted")), names(page.locator(".sl-spread .sl-hinted"))
    expect(page.get_by_role("status")).to_contain_text(card)
    for name in [card, *(taken or [card])]:
        button(page, name).click()
    expect(hand(page).and_(button(page, card))).to_have_count(0)


def near_the_end(rules, turns):
    """A match for two in which the learner is to move, and has that many turns left in the first round."""
    match = Match.start(rules, seed=3)
    for _move in range(2 * (18 - turns)):
        match = match.play(match.round.legal_moves()[0])
    return match


def as_text(match, opponent):
    """A match in its first round, as Games imports it. An export would leave that round out."""
    return f"opponent: {opponent}\nround 1: {write_round(match.round)}"


def save_game(server, match):
    with closing(Store.open(server.data_dir)) as store:
        store.save_setting("pace", "fast")
        save(store, match)


def saved_match(server):
    with closing(Store.open(server.data_dir)) as store:
        return store.games.latest().match
