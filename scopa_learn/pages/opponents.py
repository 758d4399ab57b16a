"""The computer players on offer: a level each, and the figures from the deck who play at it."""

from contextlib import suppress
from dataclasses import dataclass

from scopa_learn.game import Rules
from scopa_learn.i18n import _, joined
from scopa_learn.pages.learner import Learner
from scopa_learn.store import StoreError
from scopa_learn.widgets.character import Character


@dataclass(frozen=True, slots=True)
class Opponent:
    title: str
    manner: str
    figures: dict[str, str]  # a name for each card. The second joins a table of three or four

    @property
    def characters(self) -> list[Character]:
        return [Character(name, card, self.title) for card, name in self.figures.items()]

    def billing(self, players: int = 2) -> str:
        """Whom the learner faces at a table of so many, and their level."""
        one, other = self.figures.values()
        names = one if players == 2 else _("{one} and {other}").format(one=one, other=other)
        return joined("", [names, " (", self.title, ")"])

    def against(self, players: int = 2) -> str:
        return _("Against {opponent}").format(opponent=self.billing(players))

    def names(self, rules: Rules, own_seat: int) -> tuple[str, ...]:
        """A name for each seat. Each keeps its place beside the learner as the deal goes round."""
        one, other = self.characters
        in_turn = [_("You"), one, *([_PARTNER] if rules.players == 4 else []), other]
        return tuple(in_turn[(seat - own_seat) % rules.players] for seat in range(rules.players))


# By the coach's name for the player, which is also what a saved game holds. The names are nicknames that
# suit either sex, since a Cavallo is a Queen in the French look.
OPPONENTS = {
    "random": Opponent(_("Beginner"), _("Plays any card at random."), {"8c": "Trottola", "8b": "Birillo"}),
    "greedy": Opponent(_("Casual"), _("Takes the best cards in sight."), {"8d": "Soldino", "8s": "Spillo"}),
    "instinct": Opponent(
        _("Club player"), _("Counts the cards and plays from experience."), {"9s": "Saetta", "9b": "Bussola"}
    ),
    "master": Opponent(
        _("Master"),
        _("Reads your hand from your moves, and thinks ahead."),
        {"10s": "Re Gufo", "10d": "Re Volpe"},
    ),
}
DEFAULT_OPPONENT = "greedy"
PARTNER = "partner"  # choosing easy opponents should not bring a poor partner
_PARTNER = Character("Fortuna", "9c", _("Partner"))


def usual_opponent(learner: Learner) -> str:
    """The one last played, or else the one that suits the learner's answer as a newcomer."""
    with suppress(StoreError):  # the game is damaged
        if (last := learner.store.games.latest()) and last.opponent in OPPONENTS:
            return last.opponent
    return learner.start.opponent if learner.start else DEFAULT_OPPONENT
