"""Who is lent a kernel, and who may speak to it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tornado.web import HTTPError, RequestHandler

from scopa_learn.hosts.voila.kernels.pool import Kernel, KernelPool
from scopa_learn.hosts.voila.sign_in import SignIn, Visitor
from scopa_learn.hosts.voila.throttle import Throttle

# A page that has been out of touch for this many seconds makes way for its owner's next one.
_SILENCE = 5.0


@dataclass(frozen=True, slots=True)
class Limits:
    """How many pages may be open, each of which has a kernel."""

    expected: int  # so many are got ready ahead
    pupils: int  # in all; the teacher's are not counted, so a full class cannot shut the teacher out
    each_pupil: int = 3
    teacher: int = 6
    spares: int = 2  # kept ready, however many are open


class Shortage(Enum):
    CLASS_FULL = auto()
    TOO_MANY_TABS = auto()
    TOO_FAST = auto()


class Admission:
    """Lends kernels within `limits`. `introduce` tells a kernel, by its id, its visitor's session token."""

    def __init__(
        self, sign_in: SignIn, pool: KernelPool, limits: Limits | None, introduce: Callable[[str, str], None]
    ) -> None:
        self.sign_in, self._pool, self._limits, self._introduce = sign_in, pool, limits, introduce
        self._loads = Throttle(burst=20, seconds=5)  # each costs the start of a kernel

    def visitor(self, handler: RequestHandler) -> Visitor | None:
        token = self.sign_in.token(handler)
        return self.sign_in.visitor(token) if token else None

    async def lend(self, visitor: Visitor) -> Kernel | Shortage:
        await self._pool.drop_dead_spares()
        # Nothing is awaited from here on, so pages that arrive together cannot share the last place.
        if self._limits:
            if not self._loads.allows(visitor.person):
                return Shortage.TOO_FAST
            if self._shortage(visitor, self._limits):
                self._make_room(visitor)
            if shortage := self._shortage(visitor, self._limits):
                return shortage
            self._loads.count(visitor.person)
        kernel = self._pool.lend(visitor)
        self._introduce(kernel.id, visitor.token)
        return kernel

    def require_owner(self, handler: RequestHandler, kernel_id: str) -> None:
        """Answer 404 unless the kernel is this visitor's, as for one that does not exist."""
        if not self._is_owner(handler, kernel_id) or self.visitor(handler) is None:
            raise HTTPError(404)

    def take_back(self, handler: RequestHandler, kernel_id: str) -> None:
        """Free the kernel if its owner asks, even one who has just signed out."""
        if self._is_owner(handler, kernel_id):
            self._pool.release(kernel_id)

    def release(self, kernel: Kernel) -> None:
        self._pool.release(kernel.id)

    def _is_owner(self, handler: RequestHandler, kernel_id: str) -> bool:
        owner = self._pool.owner(kernel_id)
        return owner is not None and owner.token == self.sign_in.token(handler)

    def _shortage(self, visitor: Visitor, limits: Limits) -> Shortage | None:
        alike = [owner for _kernel, owner in self._pool.in_use() if owner.is_teacher == visitor.is_teacher]
        if visitor.is_teacher:
            return Shortage.TOO_MANY_TABS if len(alike) >= limits.teacher else None
        if sum(owner.person == visitor.person for owner in alike) >= limits.each_pupil:
            return Shortage.TOO_MANY_TABS
        return Shortage.CLASS_FULL if len(alike) >= limits.pupils else None

    def _make_room(self, visitor: Visitor) -> None:
        for kernel, owner in self._pool.in_use():
            left_behind = owner.person == visitor.person and kernel.silence > _SILENCE
            if left_behind or self.sign_in.visitor(owner.token) is None:
                self._pool.release(kernel.id)
