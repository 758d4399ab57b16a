"""Saving a position as a puzzle. The prover finds the answer, or says why there is none."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial

from scopa_learn.game import Cards, Rules, ScopaError
from scopa_learn.game.scoring import score_rules
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles import Aim, Goal, Puzzle
from scopa_learn.puzzles.feedback import instruction
from scopa_learn.puzzles.goals import POINTS
from scopa_learn.puzzles.packs import Pack, PackEntry, write_pack
from scopa_learn.puzzles.packs.contents import edit_pack, pack_title
from scopa_learn.puzzles.packs.editions import free_title
from scopa_learn.puzzles.packs.fields import LONGEST_TEXT, LONGEST_TITLE, read_text, read_title
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields, read_choice
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.table import Table

GOALS: dict[str, str] = {
    "": _("Let the prover choose"),
    Aim.BEST: _("Score the most points"),
    Aim.SWEEP: _("Score {a_scopa}"),
    Aim.NO_SWEEP: _("Give away no {scopa}"),
    Aim.SAVE_SETTEBELLO: _("Keep {point} from them"),
    **{aim: _("Win {point}") for aim in POINTS},
    Aim.LAST_CAPTURE: _("Make the last capture"),
}
NEW_PACK = "new"
DRAFT_KIND = "puzzle-maker"  # one draft for each position, so that tabs do not disturb each other


@dataclass(frozen=True)
class MakerForm:
    """What has been typed and chosen. It is kept in the store until the puzzle is saved."""

    goal: str = ""
    face_up: bool = False
    title: str = ""
    explanation: str = ""
    pack: str = ""  # a pack's id, or `NEW_PACK`
    pack_name: str = ""


def open_maker(learner: Learner, read_position: Callable[[], Setup]) -> Page:
    """The maker, or a notice of why the position cannot be had."""
    try:
        return MakerPage(learner, read_position())
    except ScopaError as error:
        return Notice(_("This position cannot be made into a puzzle"), str(error))


def _goals_of(rules: Rules) -> dict[str, str]:
    """The goals that this game scores, in its own words."""
    aims = (
        Aim(aim) for aim in GOALS if aim and (aim not in POINTS or POINTS[Aim(aim)] in score_rules(rules))
    )
    return {"": GOALS[""]} | {aim: Goal(aim).fill(GOALS[aim], rules) for aim in aims}


class MakerPage(Page):
    """If `setup` knows the other hands, the author may lay them face up."""

    filed_under = "puzzles"
    longest_title, longest_text = LONGEST_TITLE, LONGEST_TEXT

    def __init__(self, learner: Learner, setup: Setup) -> None:
        self.title, self.others = _("Save as a puzzle"), setup.others
        self.entry, self.goals = PackEntry(setup), _goals_of(setup.rules)
        # Declared hands are face up whatever the author chooses.
        self._declared = Setup.of(setup.view()).others
        self.has_hidden_hands = any(self.others) and self.others != self._declared
        self.table = Table(setup.view(), look=learner.look, locked=True)
        self.position = write_setup(setup)
        self.packs = learner.store.packs.titles()
        self.puzzle: Puzzle | None = None
        self.saved: tuple[int, int] | None = None  # the pack, and the puzzle's number in it
        self.trouble = ""
        self._store = learner.store
        # The form as it was left at this position. A changed position carries on with the latest.
        load = partial(self._store.drafts.load, DRAFT_KIND, lambda fields: MakerForm(**fields))
        self.form = self._completed(load(self.position) or load(None) or MakerForm())
        self._start()

    def choose(self, fields: Fields) -> None:
        self.form = replace(self.form, goal=fields.get("goal", ""), face_up="open" in fields)
        self._start()
        self._keep()

    def write(self, fields: Fields) -> None:
        self.form = replace(
            self.form,
            title=fields.get("long-title", "")[:LONGEST_TITLE],
            explanation=fields.get("long-text", "")[:LONGEST_TEXT],
            pack=fields.get("pack", NEW_PACK),
            pack_name=fields.get("long-name", "")[:LONGEST_TITLE],
        )
        self._keep()

    def save(self, fields: Fields) -> None:
        if self.puzzle is None:
            return
        self.write(fields)
        try:
            title, text = read_title(fields.get("long-title", "")), read_text(fields.get("long-text", ""))
            entry = replace(self.entry, goal=self.puzzle.goal, title=title, explanation=text)
            self.saved, self.trouble = self._add(entry, fields), ""
            self.packs = self._store.packs.titles()
        except (ScopaError, StoreError) as error:
            self.trouble = _("The puzzle was not saved. {cause}").format(cause=error)
        else:
            self.table.say(_("The puzzle has been saved."), "success")
            # The next puzzle begins with no words, in the same pack.
            self.form = self._completed(MakerForm(self.form.goal, self.form.face_up, pack=str(self.saved[0])))
            self._keep()

    def leave(self) -> None:
        super().leave()
        self._keep()  # so that a changed position carries on with this tab's words, and not another's

    def _completed(self, form: MakerForm) -> MakerForm:
        """The form with a pack chosen that exists, and a name ready for a new one."""
        choices = [*map(str, self.packs), NEW_PACK]
        name = form.pack_name or free_title(_("My puzzles"), self.packs.values())
        return replace(form, pack=form.pack if form.pack in choices else choices[0], pack_name=name)

    def _keep(self) -> None:
        form = MakerForm(pack=self.form.pack) if self.saved else self.form
        with suppress(StoreError):  # saving the puzzle meets the same fault, and reports it
            self._store.drafts.keep(DRAFT_KIND, asdict(form), self.position)

    def _add(self, entry: PackEntry, fields: Fields) -> tuple[int, int]:
        chosen = read_choice(fields, "pack", self.packs, None)
        if chosen is None:
            pack = Pack(pack_title(fields.get("long-name", "")), (entry,))
            return self._store.packs.add(pack.title, write_pack(pack)), 1
        pack = edit_pack(self._store, chosen, lambda pack: pack.plus(entry))
        return chosen, len(pack.entries)

    def _start(self) -> None:
        goal = Goal(Aim(self.form.goal)) if self.form.goal and self.form.goal in self.goals else None
        setup = replace(self.entry.setup, others=self.others if self.form.face_up else self._declared)
        self.entry = replace(self.entry, goal=goal, setup=setup)
        self.puzzle, self.saved, self.trouble = None, None, ""
        self.table.open_hands = dict(zip(self.table.seating.seats[1:], setup.others, strict=False))
        self.table.say(_("Looking for the answer…"))
        with named_as(self.table.look):
            self.job.start(self._prove())

    async def _prove(self) -> None:
        try:
            self.puzzle = await run_slow(self.entry.prove)
        except ScopaError as error:
            self.table.say(_("This is no puzzle. {cause}").format(cause=error), "warning")
        else:
            move, shown = self.puzzle.solution[0], self.puzzle.shown
            self.table.open_hands = {
                seat: Cards(card for card in hand if card in shown)
                for seat, hand in enumerate(self.puzzle.round.hands)
            }
            text = _("This is a puzzle, and here is its answer. {move}").format(move=instruction(move))
            self.table.say(text, "hint", [move.card, *move.taken])
