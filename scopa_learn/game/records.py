"""Matches as text, to keep or to send to someone. docs/storage.md describes the format."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from scopa_learn.game.arguments import read_number
from scopa_learn.game.cards import NO_CARDS, Cards
from scopa_learn.game.errors import ScopaError, UnreadableNotation
from scopa_learn.game.legality import IllegalMove
from scopa_learn.game.match import Match, match_winner
from scopa_learn.game.notation import MAX_LENGTH, read_round, write_round
from scopa_learn.game.round import Round
from scopa_learn.game.scoring import cappotto
from scopa_learn.i18n import _
from scopa_learn.text_files import decode_text, without_colours

LIVE = "live"  # the opponent of a match that was played at a live table
# The second format adds what only such a match needs. Others keep to the first, which every version reads.
FIRST_FORMAT, LIVE_FORMAT = 1, 2
# Room for three players to reach the highest target by one point a round. In a file, it counts bytes.
MAX_CHARACTERS = 2_200_000
MAX_MATCHES = 1000

_TITLE = re.compile(r"scopa learn match\W+format (\d{1,9})")
_DETAIL = re.compile(r"(date|opponent|practice|your seat|rounds to play|score) ?: ?(.*)")
_ROUND = re.compile(r"round (\d{1,9}) ?: ?(.*)")
_WRAPPED = re.compile(r"[|/+]|\d+[dcsb]\b|\w+=|(hands|table|stock|computer|moves)\b")  # a round, carried over
_BY_COMPUTER = re.compile(r"\| ?computer\b([^|]*)")


@dataclass(frozen=True, slots=True)
class Record:
    """A match as player 0 played it, with the details that its text gives."""

    match: Match
    opponent: str = ""
    practice: bool = False
    started: datetime | None = None
    # At a live table: the number of rounds after which the match stops, short of the target,
    rounds_to_play: int | None = None
    # and by round number, the cards that the computer played, for itself or for someone who was away.
    by_computer: Mapping[int, Cards] = field(default_factory=dict)


def write_record(record: Record) -> str:
    """The match as text. A round in play is left out, since its line would give the hidden cards away."""
    match = record.match
    rounds = [
        _write_whole_round(round_, record.by_computer.get(number, NO_CARDS))
        for number, round_ in enumerate(match.rounds, 1)
        if round_.is_over
    ]
    if not rounds:
        raise ScopaError(_("A match can be exported once its first round is over."))
    details = {
        "date": f"{record.started.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC" if record.started else "",
        "opponent": record.opponent,
        "practice": "yes" if record.practice else "no",
        "your seat": str(Match(match.rounds[:1], match.first_dealer).seat_of(0)),
        "rounds to play": str(record.rounds_to_play or ""),
        "score": _score(match),
    }
    lines = [
        f"Scopa Learn match, format {LIVE_FORMAT if record.opponent == LIVE else FIRST_FORMAT}",
        *(f"{name}: {value}" for name, value in details.items() if value),
        *(f"round {number}: {text}" for number, text in enumerate(rounds, 1)),
    ]
    return "\n".join([*lines, ""])


def read_records(source: str | bytes) -> list[Record]:
    """Every match in a text or a file, with every move checked. The first fault raises, naming its line."""
    matches: list[_MatchText] = []
    for number, line in _lines(source):
        with _on_line(number):
            if title := _TITLE.fullmatch(line):
                if int(title[1]) not in (FIRST_FORMAT, LIVE_FORMAT):
                    cause = _("This match is in format {number}. Update Scopa Learn to read it.")
                    raise UnreadableNotation(cause.format(number=int(title[1])))
                matches.append(_MatchText(number, int(title[1])))
            else:
                matches = matches or [_MatchText(number)]
                matches[-1].add(number, line)
        if len(matches) > MAX_MATCHES:
            cause = _("That is too many: at most {most:,} matches can be imported at once.")
            raise UnreadableNotation(cause.format(most=MAX_MATCHES))
    if not matches:
        raise UnreadableNotation(_("There is nothing to import: the text is empty."))
    return [text.record() for text in matches]


@dataclass(slots=True)
class _MatchText:
    """The lines of one match, each with its number."""

    first_line: int
    format: int = FIRST_FORMAT
    details: dict[str, tuple[int, str]] = field(default_factory=dict)
    rounds: list[tuple[int, str]] = field(default_factory=list)

    def add(self, number: int, line: str) -> None:
        if detail := _DETAIL.fullmatch(line):
            if detail[1] in self.details:
                raise UnreadableNotation(_("{name} is given twice.").format(name=repr(detail[1])))
            self.details[detail[1]] = number, detail[2]
        elif round_ := _ROUND.fullmatch(line):
            if int(round_[1]) != len(self.rounds) + 1:
                cause = _("Round {expected} should come next, not round {found}.")
                raise UnreadableNotation(cause.format(expected=len(self.rounds) + 1, found=int(round_[1])))
            self.rounds.append((number, round_[2]))
        elif self.rounds and _WRAPPED.match(line):
            start, text = self.rounds[-1]
            self.rounds[-1] = start, f"{text} {line}"[: MAX_LENGTH + 1]  # enough to be refused as too long
        elif "|" in line:
            self.rounds.append((number, line))
        else:
            raise UnreadableNotation(
                _("{text} is not part of a match's record.").format(text=repr(line[:40]))
            )

    def record(self) -> Record:
        match, by_computer = self._match()
        with self._detail("score") as score:
            if score and re.findall(r"\d+", score) != _score(match).split("-"):
                cause = _("The score says {said}, but the rounds make {made}. Is part of the text missing?")
                raise UnreadableNotation(cause.format(said=repr(score[:40]), made=_score(match)))
        with self._detail("opponent") as opponent:
            if not re.fullmatch(r"[a-z0-9_-]{0,30}", opponent):
                raise UnreadableNotation(_("The opponent must be one short word, such as master."))
        with self._detail("practice") as practice:
            if practice not in ("yes", "no", ""):
                raise UnreadableNotation(_("After practice, write yes or no."))
        with self._detail("date") as date:
            started = _read_date(date) if date else None
        if opponent != LIVE and (by_computer or "rounds to play" in self.details):
            with self._detail("opponent"):
                cause = _("This match was played at a live table, so its opponent must be {live}.")
                raise UnreadableNotation(cause.format(live=repr(LIVE)))
        length = self._rounds_to_play(match) if opponent == LIVE else None
        return Record(match, opponent, practice == "yes", started, length, by_computer)

    def _rounds_to_play(self, match: Match) -> int | None:
        if self.format == FIRST_FORMAT and "rounds to play" not in self.details:
            return None if match.is_over else len(match.rounds)  # it held only matches that had ended
        with self._detail("rounds to play") as text:
            if text and not (re.fullmatch("[0-9]{1,9}", text) and int(text) >= len(match.rounds)):
                cause = _("The rounds to play must be a number, and at least {least}.")
                raise UnreadableNotation(cause.format(least=len(match.rounds)))
        return int(text) if text else None

    def _match(self) -> tuple[Match, dict[int, Cards]]:
        """The match, and the cards that the computer played in it."""
        if not self.rounds:
            with _on_line(self.first_line):
                raise UnreadableNotation(_("This match has no rounds."))
        rounds: list[Round] = []
        by_computer: dict[int, Cards] = {}
        for number, text in self.rounds:
            with _on_line(number):
                round_, cards = _read_whole_round(text)
                rounds.append(round_)
                if cards:
                    by_computer[len(rounds)] = cards
                if rounds[-1].rules != rounds[0].rules:
                    raise UnreadableNotation(_("Every round of a match is played by the same rules."))
                if not rounds[-1].is_over and len(rounds) < len(self.rounds):
                    raise UnreadableNotation(_("This round stops before its last card, yet another follows."))
        rules = rounds[0].rules
        with self._detail("your seat") as text:
            if not re.fullmatch("[0-9]{0,9}", text):
                raise UnreadableNotation(_("Your seat must be a number, and seat 0 plays first."))
            seat = read_number(int(text or 0), rules.players, _("Your seat"))
        match = Match(tuple(rounds), (-1 - seat) % rules.players)
        totals = [0] * rules.sides
        for round_, points, (number, _text) in zip(rounds, match.scores, self.rounds[1:], strict=False):
            totals = [total + more for total, more in zip(totals, points, strict=True)]
            if match_winner(rules, totals, cappotto(rules, round_.piles)) is not None:
                with _on_line(number):
                    raise UnreadableNotation(_("The match was already over before this round."))
        return match, by_computer

    @contextmanager
    def _detail(self, name: str) -> Iterator[str]:
        number, value = self.details.get(name, (self.first_line, ""))
        with _on_line(number):
            yield value


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        text = _("Line {number}, at the move {move}: {cause}")
        raise UnreadableNotation(text.format(number=number, move=error.move, cause=error)) from error
    except ScopaError as error:
        raise UnreadableNotation(_("Line {number}: {cause}").format(number=number, cause=error)) from error


def _lines(source: str | bytes) -> Iterator[tuple[int, str]]:
    """The lines that say something, rid of what editors, mail and chat programs add."""
    if len(source) > MAX_CHARACTERS:
        cause = _("That is too long: at most {most:,} characters can be imported at once.")
        if isinstance(source, bytes):
            cause = _("That file is too long: at most {most:,} bytes can be imported at once.")
        raise UnreadableNotation(cause.format(most=MAX_CHARACTERS))
    text = without_colours(decode_text(source) if isinstance(source, bytes) else source)
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        spaced = " ".join(unicodedata.normalize("NFKC", raw).lower().split())
        line = "".join(filter(str.isprintable, spaced)).lstrip("> ").strip("` ")
        if line and not line.startswith("#"):
            yield number, line


def _write_whole_round(round_: Round, by_computer: Cards) -> str:
    """A round's line. The moves come last, so that the score shows if the line has been cut short."""
    text = write_round(round_)
    return text.replace("| moves", f"| computer {by_computer} | moves") if by_computer else text


def _read_whole_round(text: str) -> tuple[Round, Cards]:
    """The round, and the cards that the computer played in it."""
    by_computer = NO_CARDS
    if len(text) <= MAX_LENGTH and (found := _BY_COMPUTER.search(text)):
        text, by_computer = text.replace(found[0], "", 1), Cards.of(found[1])
    round_ = read_round(text)
    if unplayed := by_computer.without(play.move.card for play in round_.history):
        cause = _("The computer is said to have played {cards}, but the moves do not show that.")
        raise UnreadableNotation(cause.format(cards=str(unplayed)))
    rules = round_.rules
    if not round_.opening.is_fresh_deal:
        cause = _(
            "A round must begin with a fresh deal of all 40 cards: "
            "{hand} in each hand, {table} on the table and any others in the stock."
        )
        raise UnreadableNotation(cause.format(hand=rules.hand_size, table=rules.table_size))
    return round_, by_computer


def _read_date(text: str) -> datetime:
    with suppress(ValueError):
        date = datetime.fromisoformat(text.removesuffix("utc").strip().upper())
        if 1970 < date.year < 3000:  # what every system can turn into local time
            return date.replace(tzinfo=date.tzinfo or UTC).astimezone(UTC)
    raise UnreadableNotation(
        _("{text} is not a date. Write it as in 2026-03-14 18:30 UTC.").format(text=repr(text[:40]))
    )


def _score(match: Match) -> str:
    return "-".join(map(str, match.totals))
