"""A learner's packs of puzzles: the list, and the routes below it."""

import re
from collections.abc import Callable, Hashable, Sequence

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.puzzles.packs import PackError, parse_pack
from scopa_learn.puzzles.packs.contents import PackPage, tally
from scopa_learn.puzzles.packs.editions import puzzle_keys
from scopa_learn.puzzles.packs.importing import PackImport
from scopa_learn.puzzles.packs.solving import PackSolvingPage
from scopa_learn.store.attempts import pack_topic

_ADDRESS = re.compile("([0-9]{1,9})(?:/([0-9]{1,9}))?")


def open_packs(
    learner: Learner, address: Sequence[str], go: Callable[[str], None], on_route: Callable[[str], None]
) -> Page:
    """`address` is a pack's id and a puzzle's number, as far as they are given."""
    if not address:
        return PacksPage(learner)
    missing = Notice(_("There is no such puzzle"), _("The link may be mistyped, or from another version."))
    if not (parts := _ADDRESS.fullmatch("/".join(address))):
        return missing
    pack_id = int(parts[1])
    if parts[2] is None:
        return PackPage(learner, pack_id, go)
    try:
        pack = parse_pack(learner.store.packs.load(pack_id).text)
    except PackError:
        return PackPage(learner, pack_id, go)  # which says what is wrong
    number = int(parts[2])
    return (
        PackSolvingPage(learner, pack_id, pack, number, on_route)
        if 0 < number <= len(pack.entries)
        else missing
    )


class PacksPage(Page):
    tally = staticmethod(tally)

    def __init__(self, learner: Learner) -> None:
        self.title = _("Your puzzles")
        self._packs, self._attempts = learner.store.packs, learner.store.attempts
        self.importer = PackImport(self._packs, self._read)
        self._read()

    @property
    def moment(self) -> Hashable:
        return self.importer.moment

    def leave(self) -> None:
        self.importer.stop()

    def _read(self) -> None:
        saved = self._packs.all()
        marks = {pack.id: self._attempts.marks(pack_topic(pack.id)) for pack in saved}
        self.titles = {pack.id: pack.title for pack in saved}
        tried = (pack for pack in saved if marks[pack.id])
        self.marks = {pack.id: [marks[pack.id].get(key) for key in puzzle_keys(pack)] for pack in tried}
