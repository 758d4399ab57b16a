"""Who played a round that is reviewed: what each seat is called, and which moves a stand-in made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scopa_learn.game import Cards, Match, PlayedMove
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.records import LIVE
from scopa_learn.i18n import _, joined
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.play.match.player_names import short_names
from scopa_learn.store import SavedGame
from scopa_learn.widgets.narration import tell_play
from scopa_learn.widgets.seating import Seating


@dataclass(frozen=True, slots=True)
class Players:
    """The seats of one round, as the learner saw them."""

    seating: Seating
    stand_in: Cards = NO_CARDS  # the cards that the computer played for someone who was away

    def is_own(self, play: PlayedMove) -> bool:
        """Whether the learner made this move themselves."""
        return self.seating.is_you(play.seat) and play.move.card not in self.stand_in

    def seating_at(self, play: PlayedMove | None) -> Seating:
        """For a stand-in's move, its seat is called the computer."""
        seating = self.seating
        if not play or play.move.card not in self.stand_in:
            return seating
        seats = range(seating.rules.players)
        names = tuple(_("Computer") if seat == play.seat else seating.name(seat) for seat in seats)
        return replace(seating, names=names, watching=seating.is_you(play.seat))

    def tell(self, play: PlayedMove) -> str:
        told = tell_play(play, self.seating_at(play))
        if play.move.card not in self.stand_in:
            return told
        why = _("It stood in for you.") if self.seating.is_you(play.seat) else _("It stood in for {name}.")
        return joined(" ", [told, why.format(name=self.seating.name(play.seat))])


def players_of(game: SavedGame, number: int, labels: Mapping[int, str]) -> Players:
    """The players of round `number`, named by the class's present `labels`: no name is saved with a game."""
    then = Match(game.match.rounds[:number], game.match.first_dealer)
    seating, plays = Seating(then.rules, then.seat_of(0)), then.round.history
    if game.opponent in OPPONENTS:
        return Players(replace(seating, names=OPPONENTS[game.opponent].names(then.rules, seating.own_seat)))
    if game.opponent != LIVE:
        return Players(seating)
    by_computer = game.by_computer.get(number, NO_CARDS)
    people = {seating.own_seat, *(play.seat for play in plays if play.move.card not in by_computer)}
    names: tuple[str, ...] = ()  # with no table, several others go by their places
    if game.table:
        count = then.rules.players  # the table's first player leads, and the lead passes on
        learners = {seat: game.table.people[(number - 1 + seat) % count] for seat in range(count)}
        names = _names(learners, people, labels)
        people |= {seat for seat, learner in learners.items() if learner}
    elif len(people) == then.rules.players == 2:
        names = (_("Opponent"),) * 2
    cards = Cards(play.move.card for play in plays if play.seat in people and play.move.card in by_computer)
    return Players(replace(seating, names=names), cards)


def _names(
    learners: Mapping[int, int | None], people: set[int], labels: Mapping[int, str]
) -> tuple[str, ...]:
    """A name for each seat. Where one of `people` played and no learner sits, a pupil has been removed."""
    known = {seat: learners[seat] for seat in learners if learners[seat] or seat not in people}
    names = dict(zip(known, short_names(list(known.values()), labels), strict=True))
    return tuple(names.get(seat, _("Former pupil")) for seat in learners)
