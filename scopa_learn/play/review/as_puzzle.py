"""A moment of a reviewed round, as the position of a new puzzle."""

import re
from dataclasses import replace

from scopa_learn.game import UnreadableNotation
from scopa_learn.game.setup import Setup, rotated
from scopa_learn.i18n import _
from scopa_learn.play.games.page import replay_of
from scopa_learn.store import Store

_MOMENT = re.compile("([0-9]{1,9})/([0-9]{1,9})/([0-9]{1,9})")  # the game, the round and the move


def position_before(store: Store, address: list[str]) -> Setup:
    """Where one of the learner's moves was made. The round is over, so its other hands are no secret."""
    if moment := _MOMENT.fullmatch("/".join(address)):
        game_id, number, step = map(int, moment.groups())
        replay = replay_of(store.games.load(game_id), number)
        if 0 < step < len(replay.views) and (view := replay.views[step - 1]).turn == view.seat:
            return replace(Setup.of(view), others=rotated(replay.positions[step - 1].hands, view.seat)[1:])
    raise UnreadableNotation(_("The link may be mistyped. Choose a round under Games."))
