"""The analysis board in the page's address. It begins as a `position_link` does, and goes on:

    analysis/POSITION/2S5C9b.4d1c8s6b3d10c/7d.2s.5c-1d-4b_1.9b/0.2.h.end

The parts are: the other hands and the stock, with guesses in small letters; the lines; and the seat of
"you", the moves made and the switches. A move names what it takes only if there is a choice. Each line after
the first begins with how many moves it shares with the one before. The ending shows that none is cut off.
While cards are still being dealt, the address is analysis/POSITION/HANDS/deal. The values of any cards in
the hand that have no suit yet follow it, as in deal-7-3.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, chain

from scopa_learn.game import Card, Cards, IllegalMove, ImpossiblePosition, Move, Round, UnreadableNotation
from scopa_learn.game.analysis import Analysis, Moves, shared_moves
from scopa_learn.game.cards import require_distinct
from scopa_learn.game.match import match_winner
from scopa_learn.game.scoring import MOST_SCOPE
from scopa_learn.game.setup import FULLEST_TABLE, Setup, rotated
from scopa_learn.i18n import _
from scopa_learn.pages.position_link import read_setup, write_setup

MAX_CODE = 980  # characters
_CARD = "(?:10|[1-9])[dcsbDCSB]"
_POSITION, _GROUPS = "((?:[^/]*/){4}[^/]*)", rf"((?:{_CARD}|\.)*)"
_DEALT = re.compile(rf"{_POSITION}/{_GROUPS}/deal((?:-10|-[1-9]){{0,10}})")
_BOARD = re.compile(rf"{_POSITION}/{_GROUPS}/([0-9dcsb._-]*)/([0-3])\.([0-9]{{1,2}})\.([a-z]*)\.end")
_DAMAGED = _("That link does not hold a position. Part of it may be missing.")


def board_link(analysis: Analysis, company: str = "") -> str:
    """The `href` that opens the board. It holds every card, so offer it only once they are no secret."""
    return f"#analysis/{write_board(analysis, 'c' + company)}"


def write_board(analysis: Analysis, switches: str = "c") -> str:
    """The part of the address after "analysis/". If it would be too long, the oldest lines are left out."""
    start, lines = analysis.start, []
    hidden = _write_groups([*rotated(start.hands, start.turn)[1:], start.stock], analysis.guessed)
    head, tail = f"{write_setup(analysis.setup)}/{hidden}", f"{analysis.seat}.{analysis.ply}.{switches}.end"
    for before, line in zip(((), *analysis.lines), analysis.lines, strict=False):
        shared = shared_moves(before, line)
        lines.append(".".join(([str(shared)] if before else []) + _write_moves(start, line)[shared:]))
    while len(code := f"{head}/{'_'.join(lines)}/{tail}") > MAX_CODE:
        lines.pop()
    return code


def lines_in(code: str) -> int:
    """How many lines `write_board` had room for."""
    return code.split("/")[-2].count("_") + 1


def read_board(code: str) -> tuple[Analysis, str]:
    """What `write_board` wrote, with its switches. Any other text raises a `ScopaError`."""
    if len(code) > MAX_CODE:
        raise UnreadableNotation(_("That link is too long to hold a position."))
    if not (found := _BOARD.fullmatch(code)):
        raise UnreadableNotation(_DAMAGED)
    position, hidden, lines, seat, ply, switches = found.groups()
    setup, (*others, stock) = _playable(read_setup(position)), _read_groups(hidden)
    view = setup.view()
    if list(map(len, [*others, stock])) != [*rotated(view.hand_sizes, view.seat)[1:], view.stock_size]:
        raise UnreadableNotation(_DAMAGED)
    start = replace(setup, others=tuple(map(Cards.of, others)), stock=stock).round()
    if start.face_up != view.face_up:
        raise UnreadableNotation(_DAMAGED)
    guessed = Cards.of(card for card in re.findall(_CARD, hidden) if card.islower())
    read = _read_lines(start, lines)
    if int(seat) >= setup.rules.players or int(ply) > len(read[0]):
        raise UnreadableNotation(_DAMAGED)
    return Analysis(
        setup=setup, start=start, seat=int(seat), guessed=guessed, lines=read, ply=int(ply)
    ), switches


def write_dealt(setup: Setup) -> str:
    """The part of the address after "analysis/" for a position that is still being dealt."""
    unsuited = "".join(f"-{value}" for value in setup.unsuited)
    return f"{write_setup(setup)}/{_write_groups(setup.others, Cards())}/deal{unsuited}"


def read_dealt(code: str) -> Setup:
    """What `write_dealt` or `write_setup` wrote. Any other text raises a `ScopaError`."""
    if not (found := _DEALT.fullmatch(code)):
        return read_setup(code)
    setup, others = read_setup(found[1]), tuple(map(Cards.of, _read_groups(found[2])))
    setup = replace(setup, unsuited=tuple(map(int, found[3].split("-")[1:])))
    if not any(others):
        return setup
    if len(others) != setup.rules.players - 1:
        raise UnreadableNotation(_DAMAGED)
    require_distinct(*setup.places, *others)
    return replace(setup, others=others)


def _playable(setup: Setup) -> Setup:
    """The position, or as a sketch if it is a lesson's picture that no game could come to."""
    try:
        setup.view()
    except ImpossiblePosition:
        fits = len(setup.hand) <= setup.rules.hand_size and len(setup.table) <= FULLEST_TABLE
        if not fits or max(setup.scope) > MOST_SCOPE or match_winner(setup.rules, setup.totals) is not None:
            raise
        return replace(setup, is_sketch=True)
    return setup


def _write_groups(groups: Iterable[Cards], guessed: Cards) -> str:
    return ".".join("".join(str(c) if c in guessed else str(c).upper() for c in cards) for cards in groups)


def _read_groups(text: str) -> list[Cards]:
    return [Cards.in_order(re.findall(_CARD, group.lower())) for group in text.split(".")]


def _choices(round_: Round, card: Card) -> list[Move]:
    return [move for move in round_.legal_moves() if move.card == card]


def _write_moves(start: Round, line: Moves) -> list[str]:
    def write(round_: Round, move: Move) -> str:
        taken = move.taken if move.taken and len(_choices(round_, move.card)) > 1 else ()
        return "-".join(map(str, chain([move.card], taken)))

    return list(map(write, accumulate(line, Round.play, initial=start), line))


def _read_lines(start: Round, text: str) -> tuple[Moves, ...]:
    lines: list[Moves] = []
    rounds = [start]
    for part in text.split("_"):
        words = part.split(".") if part else []
        if lines:
            if len(words) < 2 or not words[0].isdecimal():
                raise UnreadableNotation(_DAMAGED)
            del rounds[int(words.pop(0)) + 1 :]
        for word in words:
            card, *taken = map(Card.of, word.split("-"))
            choices = _choices(rounds[-1], card)
            move = choices[0] if len(choices) == 1 and not taken else Move(card, Cards(taken))
            try:
                rounds.append(rounds[-1].play(move))
            except IllegalMove:
                cause = _("That link is damaged: move {number} of its line cannot be played.")
                raise UnreadableNotation(cause.format(number=len(rounds))) from None
        line = tuple(play.move for play in rounds[-1].history)
        if any(shared_moves(line, other) in (len(line), len(other)) for other in lines):
            raise UnreadableNotation(_DAMAGED)
        lines.append(line)
    return tuple(lines)
