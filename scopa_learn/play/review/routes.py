"""The addresses of a review, and of a puzzle made from one of its moments."""

import re
from dataclasses import replace

from scopa_learn.game import ScopaError, UnreadableNotation
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.games.page import SecretDeal, replay_of
from scopa_learn.play.review.page import ReviewPage, ReviewToCome
from scopa_learn.puzzles.packs.maker import open_maker
from scopa_learn.store import Store, StoreError

SECTION = "games"
_MOMENT = re.compile("([0-9]{1,9})(?:/([0-9]{1,9}))?(?:/([0-9]{1,9}))?")  # the game, the round and the step
_MISTYPED = _("The link may be mistyped. Choose a round under Games.")


def open_page(visit: Visit, address: list[str]) -> Page | None:
    match address:
        case ["review", game, number, "mistakes"]:
            if isinstance(page := _open_review(visit, [game, number]), ReviewPage):
                page.learn()
            return page
        case ["review", *moment]:
            return _open_review(visit, moment)
        case ["make", "review", *moment]:
            return open_maker(visit.learner, lambda: _position_before(visit.learner.store, moment))
    return None


def _open_review(visit: Visit, moment: list[str]) -> Page:
    """The review, by default at the first round's deal."""
    learner, title = visit.learner, _("There is nothing to review here")
    if not (parts := _MOMENT.fullmatch("/".join(moment))):
        return Notice(title, _MISTYPED)
    game_id, number, step = int(parts[1]), int(parts[2] or 1), int(parts[3] or 0)
    try:
        game = learner.store.games.load(game_id)
        page = ReviewPage(learner, game, number, visit.go, visit.follow)
    except SecretDeal as error:
        return ReviewToCome(learner, game, number, str(error), lambda: visit.go(f"review/{parts[0]}"))
    except (StoreError, ScopaError) as error:
        return Notice(title, str(error))
    page.go_to(step)
    return page


def _position_before(store: Store, moment: list[str]) -> Setup:
    """Where one of the learner's moves was made. The round is over, so its other hands are no secret."""
    if (parts := _MOMENT.fullmatch("/".join(moment))) and parts[3]:
        game_id, number, step = map(int, parts.groups())
        replay = replay_of(store.games.load(game_id), number)
        if 0 < step < len(replay.views) and (view := replay.views[step - 1]).turn == view.seat:
            return replace(Setup.of(view), others=rotated(replay.positions[step - 1].hands, view.seat)[1:])
    raise UnreadableNotation(_MISTYPED)
