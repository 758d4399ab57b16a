"""Hints for a reader to judge, each with all that the learner knows. `python -m benchmarks.hint_reading`.

Each seed gives one position with a real choice, in Scopa or Scopone by turns. `classic` plays up to it, so
the positions do not depend on the coach. The text is what the Hint button shows when it names the card.
"""

import argparse
import asyncio

from scopa_learn import Suit, View
from scopa_learn.coach import Advice
from scopa_learn.coach.service import jobs
from scopa_learn.i18n import set_language
from scopa_learn.play.hints.advice_request import AdviceRequest
from scopa_learn.play.hints.hints import Hints
from scopa_learn.widgets import Table
from tests.coach.reasons.examples import position

MATTERS = 0.15  # points that some move must lose


async def hint_text(view: View, advice: Advice) -> str:
    """What the status line says after Hint is pressed twice."""
    table, request = Table(view), AdviceRequest(lambda _view: advice)
    await request.begin(view)
    hints = Hints(table, request)
    hints.press()
    hints.press()
    return str(table.message.text)


def describe(view: View) -> str:
    names = ["you", "opponent"] if view.rules.players == 2 else ["you", "next", "partner", "previous"]

    def who(seat: int) -> str:
        return names[(seat - view.seat) % len(names)]

    def tally(side: int) -> str:
        pile = view.piles[side]
        prime = " ".join(str(card) for card in pile if card.value in (7, 6, 1)) or "none"
        coins = len(pile.of_suit(Suit.COINS))
        return f"{len(pile)} cards, {coins} coins, {view.scope[side]} scope; 7s, 6s and Aces: {prime}"

    moves = "; ".join(f"{who(play.seat)} {play.move}{' scopa' * play.scopa}" for play in view.history)
    held = ", ".join(f"{who(seat)} {size}" for seat, size in enumerate(view.hand_sizes))
    return (
        f"{view.rules.name}. Dealer: {who(len(names) - 1)}. Cards held: {held}. Stock: {view.stock_size}.\n"
        f"Moves so far: {moves or 'none'}\n"
        f"Your side's pile: {tally(view.side)}\nTheir pile: {tally(1 - view.side)}\n"
        f"Not seen yet: {view.unseen}\nTable: {view.table or 'empty'}\nYour hand: {view.hand}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--language", choices=["en", "it"], default="en")
    options = parser.parse_args()
    set_language(options.language)
    print("Suits: d coins, c cups, s swords, b clubs. 1 is the Ace, 8 the Fante, 9 the Cavallo, 10 the Re.")
    print("7d:3s+4b means that the 7 of coins took the 3 of swords and the 4 of clubs.")
    for seed in range(options.seed, options.seed + options.count):
        round_ = position(seed)
        view = round_.view(round_.turn)
        advice = jobs.advice(view)
        matters = max(option.loss for option in advice.options) >= MATTERS
        print(f"\n## {seed}\n{describe(view)}\nHINT: {asyncio.run(hint_text(view, advice))}")
        print(f"The choice matters: {'yes' if matters else 'no'}")


if __name__ == "__main__":
    main()
