"""The records that compiled code works on, and how they are filled from the readable engine.

Rules are data here, not types, so one compile serves every game.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa_learn.coach import card_worth
from scopa_learn.coach.masks import DECK_SIZE, code_of, mask_of
from scopa_learn.game import DECK, Point, Rules, View
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import ACE
from scopa_learn.game.house_rules import HOUSE_RULES, in_force
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.rules import ON_OFF_SWITCHES, REDEAL_SIZE
from scopa_learn.game.scoring import sheet_of

Record: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

MOST_SEATS, MOST_SIDES, NOBODY = 4, 3, -1
CAPPOTTO = MOST_SIDES  # the place after the sides' points: 0, or one more than the side that won the match so
SOLVED_FROM = 8  # cards left. Solving lets everyone see every hand, so from earlier on it plays no better.
MATCH_WORTH = 40.0  # in points of margin, which then only part moves that win the match about as often

# The styles that a side may play in, which `inference` describes, and the networks that stand for them.
SKILLED, COUNTING, BOOKISH, SIMPLE = range(STYLES := 4)
PLAYER, MIMIC = 0, 1

# Where each figure of a playout is written, as the searching side sees it. Choosing a move needs only the
# first two. LEADS, WINS and LOSES begin a place for each line of the sheet, and OWNED one for each card.
LINES = len(Point)
MARGIN, PAYOFF, LAST_CAPTURE, SCOPE_FOR, SCOPE_AGAINST, LEADS = range(6)
WINS, LOSES, OWNED = LEADS + LINES, LEADS + 2 * LINES, LEADS + 3 * LINES
FIGURES = OWNED + DECK_SIZE

# The house rules that the trained networks are told of, so a change here means training again.
# `fifteen`, `also_fifteen` and `a_perdere` change so much that they have networks of their own.
_TRAINED = """single_first faces_take_sums fewest_cards last_play_scopa napola re_bello ace_takes_all primiera
    ace_sweep_scores ace_takes_itself piccola grande"""
TRAINED_RULES = [rule for switch in _TRAINED.split() for rule in HOUSE_RULES if rule.switch == switch]


def _fields(**kinds: Any) -> np.dtype[Any]:
    """A record's layout. Each kind is a numpy type, or a type and the shape of an array of them."""
    return np.dtype(list(kinds.items()), align=True)


# Every on/off switch of `Rules` is a field here by itself.
RULES = _fields(
    players="i8",
    sides="i8",
    target="i8",
    aim="i8",  # 1, or -1 when points count against you
    pace="f8",  # see `card_worth.pace`
    scopa_worth="i8",
    sweeper_cost="i8",
    worth=("i8", DECK_SIZE),
    house_rules="i8",  # a bit for each of TRAINED_RULES that is on
    lines="i8",  # how many of `Point`'s lines it takes to reach the last of this game's
    forbids_more="?",  # whether a house rule forbids captures, besides that on figures
    sweeps_by_sum="?",  # whether the table's total alone gives the one value that sweeps it
    makes_fifteen="?",
    primiera_by_sevens="?",
    **dict.fromkeys(ON_OFF_SWITCHES, "?"),
)

# A round with every card known. Two sides leave the third pile empty, and an empty pile wins nothing.
WORLD = _fields(
    hands=("i8", MOST_SEATS),
    table="i8",
    piles=("i8", MOST_SIDES),
    scope=("i8", MOST_SIDES),  # made since the search began
    points=("i8", CAPPOTTO + 1),
    shown="i8",  # the cards that lie face up in the hands
    matta="i8",  # the value that the 7 of cups stands for, or 0 while it is itself
    declared=("i2", MOST_SIDES),  # points since the search began
    clues=("i8", MOST_SEATS),  # what each seat's play suggests: see `clues`
    turn="i8",
    last_capture="i8",
    cards_left="i8",
    stock_size="i8",
    stock=("u1", DECK_SIZE),  # dealt from the end
    luck="u8",  # the state of the random numbers
)

# What one seat knows.
VIEW = _fields(
    seat="i8",
    turn="i8",
    hands=("i8", MOST_SEATS),  # its own, and what lies face up of the others
    shown="i8",
    matta="i8",
    undeclared="i8",  # a bit for each seat whose hidden hand was not good enough to declare
    played=("i8", MOST_SEATS),  # from those hands
    table="i8",
    piles=("i8", MOST_SIDES),
    last_capture="i8",
    hand_sizes=("i8", MOST_SEATS),
    held="i8",  # how many of the unseen cards are in hands
    stock_size="i8",
    unseen_size="i8",
    unseen=("u1", DECK_SIZE),
)

# A node of the search tree. Node 0 is the root, so 0 also means "none" as a child or a sibling.
NODE = _fields(
    move="i8",
    tried="i8",  # the cards all of whose moves have a child here
    reward="f8",  # summed over the visits, for the side that made `move`
    visits="i4",
    chances="i4",  # how often `move` could have been chosen
    parent="i4",
    child="i4",
    sibling="i4",
    side="i4",
)

# How far a tree search has got.
SEARCH = _fields(
    seed="u8",
    iterations="i8",  # done so far
    wanted="i8",
    nodes="i8",  # in use
)


def _most_moves() -> int:
    """More moves than any position has: every card in hand, facing every sum that a whole deck can make."""
    sums = [1] + [0] * FIFTEEN
    values = [card.value for card in DECK] + [ACE]  # the matta is in most sums as a fifth ace
    for value in values:
        for total in range(FIFTEEN, value - 1, -1):
            sums[total] += sums[total - value]
    return sum(sums[value] + sums[FIFTEEN - value] for value in values)


MOST_MOVES = _most_moves()

# Where the network works, and remembers how well each hand explained the moves seen.
SCRATCH = _fields(
    facts=("i8", 128),
    known_hands=("i8", 1 << 14),
    known_fits=("f8", 1 << 14),
    moves=("i8", MOST_MOVES),
    ratings=("f8", MOST_MOVES),
    played=("i8", DECK_SIZE),  # the moves of a playout, last first
)

# A move that was seen, the position before it, and the cards that its player has played from then on.
SEEN = _fields(world=WORLD, move="i8", played_since="i8")

# One step down a line of an ending. `first`, `next` and `last` are places in the list of all steps' moves.
# `path` is the best line found from here, last move first.
STEP = _fields(
    world=WORLD, first="i8", next="i8", last="i8", best="f8", assured=("f8", 2), path=("i8", SOLVED_FROM)
)

# The master's settings for one search, and the state of its chain of guesses.
PLAN = _fields(
    guess=WORLD,
    seed="u8",
    evidence="i8",  # how many of the moves seen are read
    earlier="i8",  # how many of those belong to earlier deals
    chances=("f8", (MOST_SIDES, STYLES)),  # that a side plays in a style, before this deal's moves
    styles=("i8", MOST_SIDES),  # how each side plays in this guess
    swaps="i8",  # proposed between one guess and the next
    settling="i8",  # guesses that are thrown away before the first
    solved_from="i8",  # cards left
    crowded="i8",  # an ending is not solved with more table cards than this
    totals=("i8", MOST_SIDES),  # the match score, with the scope made so far
    begun="?",
    for_match="?",
    by_network="?",
)


def record(layout: np.dtype[Any], **fields: object) -> Record:
    """A record of zeros but for `fields`. A list may be shorter than its field."""
    made = np.zeros(1, layout)[0]
    for name, value in fields.items():
        if isinstance(value, list):
            made[name][: len(value)] = value
        else:
            made[name] = value
    return made


def pack_matta(value: int) -> int:
    return 0 if value == PLAIN else value


def pack_rules(rules: Rules) -> Record:
    forbidding = {rule.switch for rule in in_force(rules) if rule.forbids}
    return record(
        RULES,
        players=rules.players,
        sides=rules.sides,
        target=rules.target,
        aim=rules.aim,
        pace=card_worth.pace(rules),
        scopa_worth=card_worth.POINT,
        sweeper_cost=card_worth.sweeper_cost(rules),
        worth=list(card_worth.worths(rules)),
        house_rules=sum(rule.is_on(rules) << bit for bit, rule in enumerate(TRAINED_RULES)),
        lines=list(Point).index(sheet_of(rules)[-1]) + 1,
        forbids_more=bool(forbidding - {"faces_take_sums"}),
        sweeps_by_sum=not (forbidding or rules.also_fifteen or rules.ace_takes_all),
        makes_fifteen=rules.fifteen or rules.also_fifteen,
        primiera_by_sevens=rules.primiera == "sevens",
        **{switch: getattr(rules, switch) for switch in ON_OFF_SWITCHES},
    )


def pack_view(view: View) -> Record:
    unseen, undeclared = [card.index for card in view.unseen], view.undeclared
    return record(
        VIEW,
        seat=view.seat,
        turn=view.turn,
        hands=[mask_of(hand) for hand in view.known_hands],
        shown=sum(map(mask_of, view.face_up)),
        matta=pack_matta(view.matta_value),
        undeclared=sum(1 << seat for seat in undeclared),
        played=[mask_of(undeclared.get(seat, ())) for seat in range(view.rules.players)],
        table=mask_of(view.table),
        piles=[mask_of(pile) for pile in view.piles],
        last_capture=NOBODY if view.last_capture is None else view.last_capture,
        hand_sizes=list(view.hand_sizes),
        held=sum(view.hidden_sizes),
        stock_size=view.stock_size,
        unseen_size=len(unseen),
        unseen=unseen,
    )


def pack_past(view: View) -> Array:
    """The moves seen, oldest first, found by undoing them.

    A view can be built field by field, so undoing stops at a move that does not fit the position.
    """
    rules, table, piles = view.rules, mask_of(view.table), [mask_of(pile) for pile in view.piles]
    sizes, played, found = list(view.hand_sizes), [0] * rules.players, []
    stock_size, shown = view.stock_size, [mask_of(cards) for cards in view.face_up]
    first_captor = rules.side_of(rules.players - 1) if view.opening_take else NOBODY
    for number, play in reversed(list(enumerate(view.history))):
        seat, move = play.seat, play.move
        shown = [cards * (size < REDEAL_SIZE) for cards, size in zip(shown, sizes, strict=True)]  # not yet
        if rules.has_stock and set(sizes) == {rules.hand_size}:
            stock_size += sum(sizes)
            sizes, played = [0] * rules.players, [0] * rules.players
        if seat not in range(rules.players) or sizes[seat] >= rules.hand_size:
            break
        card, won, side = 1 << move.card.index, mask_of(play.won), rules.side_of(seat)
        if (card | won) & ~(piles[side] if won else table) or move.card in move.taken:
            break
        piles[side] &= ~won
        table ^= won ^ card
        sizes[seat] += 1
        played[seat] |= card
        shown[seat] |= card * play.face_up
        captors = (rules.side_of(each.seat) for each in reversed(view.history[:number]) if each.won)
        world = record(
            WORLD,
            hands=shown,
            shown=sum(shown),
            matta=pack_matta(play.matta_value),
            table=table,
            piles=piles,
            turn=seat,
            last_capture=next(captors, first_captor),
            cards_left=sum(sizes) + stock_size,
            stock_size=stock_size,
        )
        found.append((world, code_of(move), played[seat]))
    return np.array(found[::-1], SEEN)
