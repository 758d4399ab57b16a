"""A sample is never edited: text that any release wrote is read for ever."""

import textwrap
from datetime import UTC, datetime
from pathlib import Path

import pytest

from scopa_learn import Round, Rules
from scopa_learn.game import Cards, ScopaError, UnreadableNotation, write_round
from scopa_learn.game.records import LIVE, MAX_CHARACTERS, MAX_MATCHES, Record, read_records, write_record
from scopa_learn.game.rules import MAX_TARGET, ON_OFF_SWITCHES, PRESETS
from tests.matches import moves_of, played
from tests.variants import TABLES

SAMPLE = (Path(__file__).with_name("samples") / "match-1.txt").read_text("utf-8")
LIVE_SAMPLE = (Path(__file__).with_name("samples") / "match-2.txt").read_text("utf-8")
FIRST_ROUND, SECOND_ROUND = (line.partition(": ")[2] for line in SAMPLE.splitlines()[-2:])


def test_format_1_is_read_whole():
    (record,) = read_records(SAMPLE)
    match = record.match
    assert (record.opponent, record.practice) == ("master", True)
    assert record.started == datetime(2026, 3, 14, 18, 30, 5, tzinfo=UTC)
    assert match.rules == Rules.preset("scopa", napola=True, target=6)
    assert (match.first_dealer, len(match.rounds), match.totals, match.winner) == (0, 2, (7, 2), 0)
    assert write_record(record) == SAMPLE


@pytest.mark.parametrize("width", [30, 72, 1000])
def test_format_2_is_read_whole(width):
    (record,) = read_records("\n".join(textwrap.fill(line, width) for line in LIVE_SAMPLE.splitlines()))
    assert (record.opponent, record.rounds_to_play, len(record.match.rounds)) == (LIVE, 4, 2)
    assert {number: len(cards) for number, cards in record.by_computer.items()} == {2: 3}
    assert write_record(record) == LIVE_SAMPLE


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("play: 4", "play: 1", "Line 6: .* at least 2"),
        ("play: 4", "play: four", "Line 6: .* must be a number"),
        ("| computer", "| computer 11z", "Line 9: '11z' is not a card"),
        ("| computer", "| computer | computer", "Line 9: 'computer' is not part"),
        ("| computer", f"| computer {played(rounds=2).round.opening.table[0]}", "Line 9: .* do not show"),
    ],
)
def test_a_fault_in_what_format_2_adds_is_refused(old, new, complaint):
    with pytest.raises(UnreadableNotation, match=complaint):
        read_records(LIVE_SAMPLE.replace(old, new))


def test_a_live_match_in_format_1_had_all_its_rounds():
    (record,) = read_records(write_record(Record(played(), LIVE)).replace("format 2", "format 1"))
    assert record.rounds_to_play == 1


def test_there_is_room_to_import_the_longest_match():
    """Every round gives at least the point for the settebello, and three sides share the points."""
    match = played(Rules(players=3))
    all_cards = Cards(play.move.card for play in match.round.history)
    *details, line = write_record(Record(match, LIVE, by_computer={1: all_cards})).splitlines(keepends=True)
    many = " ".join(f"{switch}=false" for switch in ON_OFF_SWITCHES[:11])
    longest = f"{line} {max(PRESETS, key=len)} target={MAX_TARGET} primiera=sevens {many}"
    assert len("".join(details)) + 3 * MAX_TARGET * len(longest) <= MAX_CHARACTERS


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_match_comes_back_from_every_seat(rules):
    for dealer in range(rules.players):
        match = played(rules, rounds=2, first_dealer=dealer)
        (record,) = read_records(write_record(Record(match)))
        assert moves_of(record.match) == moves_of(match)


def test_a_round_in_play_is_never_written():
    assert write_record(Record(played(extra_moves=5))) == write_record(Record(played()))
    with pytest.raises(ScopaError, match="first round is over"):
        write_record(Record(played(rounds=0, extra_moves=35)))


@pytest.mark.parametrize("match", [played(), played(rounds=0, extra_moves=7)], ids=["over", "in play"])
def test_a_bare_round_is_a_match_that_the_reader_leads(match):
    (record,) = read_records(write_round(match.round))
    assert (moves_of(record.match), record.opponent, record.started) == (moves_of(match), "", None)


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode("utf-16"),
        SAMPLE.encode("utf-16-be"),
        f"# Però\n\n{SAMPLE.upper()}\x1a".encode("cp1252"),
        SAMPLE.replace(" ", "\N{NO-BREAK SPACE}").replace("7-2", "7 \N{EN DASH} 2"),
        SAMPLE.replace(" ", "\t").replace("\n", " \N{ZERO WIDTH SPACE}\n\n"),
        textwrap.indent(SAMPLE, "> "),
        f"```\n{SAMPLE}```",
        SAMPLE.replace("round", "\x1b[1;32mround\x1b[0m"),
        SAMPLE.replace("18:30:05 UTC", "19:30:05+01:00"),
        *("\n".join(textwrap.fill(line, width) for line in SAMPLE.splitlines()) for width in (30, 50, 72)),
    ],
    ids=lambda saved: "",
)
def test_text_reads_the_same_however_it_was_saved(saved):
    assert list(map(write_record, read_records(saved))) == [SAMPLE]


def test_several_matches_are_read_from_one_text():
    other = write_record(Record(played()))
    assert list(map(write_record, read_records(SAMPLE + other))) == [SAMPLE, other]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format 1", "format 3", "Line 1: .* format 3. Update"),
        ("2026-03-14", "14/03/26", "Line 2: .* not a date"),
        ("2026", "0001", "Line 2: .* not a date"),
        ("master", "<b>me</b>", "Line 3: The opponent"),
        ("practice: yes", "practice: maybe", "Line 4: .* yes or no"),
        ("practice: yes", "opponent: greedy", "Line 4: 'opponent' is given twice"),
        ("practice: yes", "Dear Nonna,", "Line 4: 'dear nonna,' is not part"),
        ("seat: 1", "seat: 2", "Line 5: Your seat must be a number from 0 to 1"),
        ("seat: 1", "seat: left", "Line 5: Your seat must be a number"),
        ("7-2", "9-2", "Line 6: .* rounds make 7-2"),
        (" 9b 3d\n", "", "Line 6: .* part of the text missing"),
        ("6b:6s 5s", "6b 5s", "Line 7, at the move 6b: .*must"),
        ("hands 6s", "hands 7s", "Line 7: The 7 of swords .* twice"),
        (" 3c 5b:5c", "", "Line 7: This round stops before its last card"),
        ("round 2", "round 3", "Line 8: Round 2 should come next"),
        ("2: scopa target=6", "2: scopa target=7", "Line 8: .* same rules"),
        (SECOND_ROUND, f"{SECOND_ROUND}\n{FIRST_ROUND}", "Line 9: The match was already over"),
        (SECOND_ROUND, f"{SECOND_ROUND}\nScopa Learn match, format 1", "Line 9: This match has no rounds"),
        (FIRST_ROUND, "scopa | hands 1d / 2d | table 3d", "Line 7: .* all 40 cards"),
        (FIRST_ROUND, f"{write_round(Round.deal(Rules(), 1))} | scope 99999999 / 0", "Line 7: .* fresh deal"),
        (SAMPLE, " \n# nothing\n", "the text is empty"),
        (SAMPLE, "#" * (MAX_CHARACTERS + 1), "at most 2,200,000 characters"),
        (SAMPLE, SAMPLE * (MAX_MATCHES + 1), "at most 1,000 matches"),
        (SECOND_ROUND, SECOND_ROUND + "\n|" * 3000, "Line 8: .* at most 4000 characters"),
        ("score:", "rounds to play: 2\nscore:", "Line 3: .* must be 'live'"),
    ],
    ids=lambda part: part[:20],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, complaint):
    assert old in SAMPLE
    with pytest.raises(UnreadableNotation, match=complaint):
        read_records(SAMPLE.replace(old, new))
