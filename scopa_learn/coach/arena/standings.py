"""A round robin's result, as rows and as a table for a terminal or a notebook."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass
from functools import cached_property
from html import escape
from statistics import fmean
from typing import Any

from scopa_learn.coach.arena.intervals import Interval, count_wins, is_surely_above
from scopa_learn.coach.arena.matchup import SideOutcome
from scopa_learn.coach.arena.result import FEWEST_FOR_A_VERDICT, Result
from scopa_learn.coach.arena.wording import aligned, game_name, points_text, terms
from scopa_learn.game import Rules, ScopaError
from scopa_learn.i18n import _, decimal

_FIGURES = ("margin", "margin_low", "margin_high", "won", "tied", "lost", "seconds")
_COLUMNS = ("place", "bot", "best_place", "worst_place", "opponents", *_FIGURES, "forfeit")


@dataclass(frozen=True, repr=False, kw_only=True)
class Standings:
    """How the players of a round robin did. It prints as a table."""

    players: tuple[str, ...]
    rules: Rules
    matches: bool
    deals: int  # of each duel
    interrupted: bool
    duels: dict[tuple[str, str], Result]  # each pair of names both ways round, but for those who forfeit
    forfeits: dict[str, str]  # the cause, by name
    passed_over: tuple[str, ...]  # what else was in the folder

    def duel(self, first: str, second: str) -> Result:
        """How `first` did against `second`."""
        for name in (first, second):
            if name not in self.players:
                message = _("There is no player called {name}. The players are: {known}.")
                raise ScopaError(message.format(name=repr(name)[:40], known=", ".join(self.players)))
        if (first, second) not in self.duels:
            message = _("No duel of {first} against {second} counts.").format(first=first, second=second)
            causes = [self.forfeits[name] for name in (first, second) if name in self.forfeits]
            raise ScopaError("\n".join([message, *causes]))
        return self.duels[first, second]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """A plain dict for each player, best first. One with no duel that counts has None for each figure."""
        ranked = [name for name in self.players if self._duels_of(name)]
        scores = {name: list(map(self._score, self._outcomes_of(name))) for name in ranked}
        means = {name: round(fmean(each), 9) for name, each in scores.items()}
        rows = []
        for name in sorted(ranked, key=lambda name: -means[name]):
            place = 1 + sum(mean > means[name] for mean in means.values())
            best, worst = self._possible_places(name, scores)
            rows.append({"place": place, "bot": name, "best_place": best, "worst_place": worst})
            rows[-1] |= self._figures(name)
        unranked = sorted(
            (name for name in self.players if name not in ranked), key=self.forfeits.__contains__
        )
        rows += [{"bot": name, "opponents": 0, "forfeit": self.forfeits.get(name)} for name in unranked]
        return [dict.fromkeys(_COLUMNS) | row for row in rows]

    def __repr__(self) -> str:
        causes = [f"{title}\n{textwrap.indent(cause, '    ')}" for title, cause in self._causes()]
        parts = ["\n".join(lines) for lines in (self._heading(), aligned(self._table()), self._notes())]
        return "\n\n".join([*parts, *causes])

    def _repr_html_(self) -> str:
        def row(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

        def paragraph(lines: list[str]) -> str:
            return "<p>" + "<br>".join(escape(str(line)) for line in lines) + "</p>"

        titles, *body = self._table()
        table = (
            f"<thead>{row('th', titles)}</thead><tbody>{''.join(row('td', each) for each in body)}</tbody>"
        )
        parts = [paragraph(self._heading()), f"<table>{table}</table>", paragraph(self._notes())]
        parts += [
            f"<p><b>{escape(title)}</b></p><pre>{escape(cause)}</pre>" for title, cause in self._causes()
        ]
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _duels_of(self, name: str) -> list[Result]:
        return [self.duels[name, other] for other in self.players if (name, other) in self.duels]

    def _outcomes_of(self, name: str) -> list[list[SideOutcome]]:
        """For each deal, its outcomes against every opponent: they share their luck."""
        deals = zip(*(duel.outcomes for duel in self._duels_of(name)), strict=True)
        return [[outcome for duel in deal for outcome in duel] for deal in deals]

    def _score(self, deal: list[SideOutcome]) -> float:
        """What the players are ranked by. A match is played to be won, by whatever margin."""
        return fmean(outcome.lead > 0 if self.matches else outcome.margin for outcome in deal)

    def _possible_places(self, name: str, scores: dict[str, list[float]]) -> tuple[int, int]:
        """The best and the worst place that the player might have had with other luck."""
        mine, rivals = scores[name], [each for other, each in scores.items() if other != name]
        if self.deals < FEWEST_FOR_A_VERDICT or self.interrupted:
            return 1, len(scores)
        above = sum(is_surely_above(theirs, mine, len(rivals)) for theirs in rivals)
        below = sum(is_surely_above(mine, theirs, len(rivals)) for theirs in rivals)
        return 1 + above, len(scores) - below

    def _figures(self, name: str) -> dict[str, float]:
        duels, count = self._duels_of(name), count_wins(self._outcomes_of(name))
        margin = count.margin.value, count.margin.low, count.margin.high
        shares = count.won.value, count.tied.value, count.lost.value
        seconds = fmean(duel.seconds[0] for duel in duels)
        return {"opponents": len(duels), **dict(zip(_FIGURES, (*margin, *shares, seconds), strict=True))}

    def _heading(self) -> list[str]:
        lines = [_("Round robin at {game}").format(game=game_name(self.rules))]
        lines += terms(self.rules, self.deals, matches=self.matches)
        if self.rules.sides > 2:
            lines.append(_("Each player is scored alone against two copies of each other player."))
        if self.interrupted:
            lines.append(_("Stopped early: the players have not all met, so these places prove nothing."))
        return lines

    def _table(self) -> list[list[str]]:
        points = _("Points a match") if self.matches else _("Points a round")
        table = [[_("Place"), _("Player"), points, _("Won"), _("Could be"), _("Time a move")]]
        for row in self.rows:
            if row["place"] is None:
                table.append(
                    ["-", row["bot"], _("forfeits") if row["forfeit"] else _("no games"), "", "", ""]
                )
                continue
            margin = points_text(Interval(row["margin"], row["margin_low"], row["margin_high"]))
            places = "-".join(map(str, sorted({row["best_place"], row["worst_place"]})))
            time = decimal(1000 * row["seconds"], ".2f") + " ms"
            table.append([str(row["place"]), row["bot"], margin, decimal(row["won"], ".1%"), places, time])
        return table

    def _notes(self) -> list[str]:
        notes = [
            _("Points are the lead over the opponent, with 95% confidence intervals."),
            _('"Could be" gives the places that luck leaves open. More deals narrow them.'),
        ]
        if self.matches:
            notes.insert(0, _("Places go by matches won."))
        if self.deals < FEWEST_FOR_A_VERDICT:
            notes.append(_("That is too few deals to tell who is stronger."))
        if self.passed_over:
            notes.append(_("Not taken for bots: {names}").format(names=", ".join(self.passed_over)))
        return notes

    def _causes(self) -> list[tuple[str, str]]:
        title = _("{bot} forfeits, and none of its games count:")
        return [(title.format(bot=name), cause) for name, cause in self.forfeits.items()]
