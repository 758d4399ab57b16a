"""Who sits where and what they are called, seen from the learner's chair at the bottom."""

from dataclasses import dataclass

from scopa_learn.game import Rules
from scopa_learn.i18n import N_, _

# Counter-clockwise, seen from above, the next player is on your right.
_PLACES = {2: ("bottom", "top"), 3: ("bottom", "right", "left"), 4: ("bottom", "right", "top", "left")}
_NAMES = {"bottom": N_("You"), "left": N_("Left opponent"), "right": N_("Right opponent")}


@dataclass(frozen=True, slots=True)
class Seating:
    rules: Rules
    own_seat: int
    names: tuple[str, ...] = ()  # by seat, if the players have names
    watching: bool = False  # from behind `own_seat`, so nobody is "you"

    @property
    def seats(self) -> list[int]:
        """Every seat in playing order, the learner's first."""
        return [(self.own_seat + step) % self.rules.players for step in range(self.rules.players)]

    @property
    def sides(self) -> list[int]:
        """Every side, the learner's first."""
        return [self.rules.side_of(seat) for seat in self.seats[: self.rules.sides]]

    def is_you(self, seat: int) -> bool:
        return seat == self.own_seat and not self.watching

    def is_yours(self, side: int) -> bool:
        return side == self.sides[0] and not self.watching

    def place(self, seat: int) -> str:
        steps = self.own_seat - seat if self.rules.clockwise else seat - self.own_seat
        return _PLACES[self.rules.players][steps % self.rules.players]

    def name(self, seat: int) -> str:
        if self.names and not self.is_you(seat):
            return self.names[seat]
        if self.place(seat) == "top":
            return _("Partner") if self.rules.players == 4 else _("Computer")
        return _(_NAMES[self.place(seat)])

    def side_name(self, side: int) -> str:
        if self.rules.players < 4:
            return self.name(side)
        if self.is_yours(side):
            return _("Your team")
        if not self.names:
            return _("Opponents")
        one, other = (self.names[seat] for seat in self.seats if self.rules.side_of(seat) == side)
        return one if one == other else _("{one} and {other}").format(one=one, other=other)
