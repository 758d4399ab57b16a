"""Saving a position as a puzzle. The prover finds the answer, or says why there is none."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from scopa_learn.game import Cards, ScopaError, UnreadableNotation
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import N_, _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.pages.position_link import read_setup, write_setup
from scopa_learn.play.games.page import replay_of
from scopa_learn.play.review.step import ReviewTable
from scopa_learn.puzzles import Aim, Goal, Puzzle
from scopa_learn.puzzles.explanations.moves import instruction
from scopa_learn.puzzles.packs import Pack, PackEntry, write_pack
from scopa_learn.puzzles.packs.contents import edit_pack, pack_title
from scopa_learn.puzzles.packs.editions import free_title
from scopa_learn.puzzles.packs.fields import LONGEST_TEXT, LONGEST_TITLE, read_text, read_title
from scopa_learn.puzzles.packs.unsaved import Form, keep_form, load_form
from scopa_learn.store import StoreError
from scopa_learn.widgets.component import Fields
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.screen import spawn

GOALS = {
    "": N_("Let the prover choose"),
    Aim.BEST: N_("Score the most points"),
    Aim.SWEEP: N_("Score a scopa"),
    Aim.NO_SWEEP: N_("Give away no scopa"),
    Aim.SETTEBELLO: N_("Win the settebello"),
    Aim.SAVE_SETTEBELLO: N_("Keep the settebello from them"),
    Aim.PRIMIERA: N_("Win the primiera"),
    Aim.COINS: N_("Win the point for coins"),
    Aim.CARDS: N_("Win the point for cards"),
    Aim.LAST_CAPTURE: N_("Make the last capture"),
}
NEW_PACK = "new"
_MOMENT = re.compile("review/([0-9]{1,9})/([0-9]{1,9})/([0-9]{1,9})")


def open_maker(learner: Learner, address: Sequence[str]) -> Page:
    """`address` is a position's code, or the route of one of the learner's moves in a review."""
    code = "/".join(address)
    try:
        if moment := _MOMENT.fullmatch(code):
            return _from_game(learner, *map(int, moment.groups()))
        return MakerPage(learner, read_setup(code))
    except ScopaError as error:
        return Notice(_("This position cannot be made into a puzzle"), str(error))


def _from_game(learner: Learner, game_id: int, number: int, step: int) -> MakerPage:
    """Only a finished round can be replayed, so its other hands are no secret."""
    replay = replay_of(learner.store.games.load(game_id), number)
    if not 0 < step < len(replay.views) or replay.views[step - 1].turn != replay.views[0].seat:
        raise UnreadableNotation(_("The link may be mistyped. Choose a round under Games."))
    view, hands = replay.views[step - 1], replay.positions[step - 1].hands
    return MakerPage(learner, Setup.of(view), hands[view.seat + 1 :] + hands[: view.seat])


class MakerPage(Page):
    """`others` are the other hands, if they are known and so could be laid face up."""

    goals, longest_title, longest_text = GOALS, LONGEST_TITLE, LONGEST_TEXT

    def __init__(self, learner: Learner, setup: Setup, others: tuple[Cards, ...] = ()) -> None:
        self.title, self.others = _("Save as a puzzle"), others
        self.entry = PackEntry(setup)
        self.table = ReviewTable(setup.view(), learner.look)
        self.position = write_setup(setup)
        self.packs = learner.store.packs.titles()
        self.puzzle: Puzzle | None = None
        self.saved: tuple[int, int] | None = None  # the pack, and the puzzle's number in it
        self.trouble = ""
        self._store = learner.store
        self._task: asyncio.Task[None] | None = None
        self.form = self._completed(load_form(self._store, self.position))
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
            self.form = self._completed(Form(self.form.goal, self.form.face_up, pack=str(self.saved[0])))
            self._keep()

    def leave(self) -> None:
        self._stop()
        self._keep()  # so that a changed position carries on with this tab's words, and not another's

    def _completed(self, form: Form) -> Form:
        """With a pack that exists chosen, and a name ready for a new one."""
        choices = [*map(str, self.packs), NEW_PACK]
        name = form.pack_name or free_title(_("My puzzles"), self.packs.values())
        return replace(form, pack=form.pack if form.pack in choices else choices[0], pack_name=name)

    def _keep(self) -> None:
        with suppress(StoreError):  # saving the puzzle meets the same fault, and reports it
            keep_form(self._store, self.position, Form(pack=self.form.pack) if self.saved else self.form)

    def _add(self, entry: PackEntry, fields: Fields) -> tuple[int, int]:
        chosen = next((key for key in self.packs if str(key) == fields.get("pack")), None)
        if chosen is None:
            pack = Pack(pack_title(fields.get("long-name", "")), (entry,))
            return self._store.packs.add(pack.title, write_pack(pack)), 1
        pack = edit_pack(self._store, chosen, lambda pack: pack.plus(entry))
        return chosen, len(pack.entries)

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _start(self) -> None:
        self._stop()
        goal = Goal(Aim(self.form.goal)) if self.form.goal and self.form.goal in GOALS else None
        setup = replace(self.entry.setup, others=self.others if self.form.face_up else ())
        self.entry = replace(self.entry, goal=goal, setup=setup)
        self.puzzle, self.saved, self.trouble = None, None, ""
        self.table.open_hands = dict(zip(self.table.seating.seats[1:], setup.others, strict=False))
        self.table.say(_("Looking for the answer…"))
        with named_as(self.table.look):
            self._task = spawn(self._prove())

    async def _prove(self) -> None:
        try:
            self.puzzle = await asyncio.to_thread(self.entry.prove)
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
