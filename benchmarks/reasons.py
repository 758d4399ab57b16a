"""Are hints true, and do they show a cause on the cards? `python -m benchmarks.reasons`.

Plays rounds, asks for advice at every turn and checks every reason and nudge by brute force. Each stated
risk of a scopa is then set beside the cards that were really held. docs/benchmarks.md has the results.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field

from scopa_learn import Match, Move, Round, Rules, View, advise, choose
from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.contrast import compare
from scopa_learn.coach.reasons.explain import explain
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game.rules import ON_OFF_SWITCHES, PRESETS
from tests.coach.reasons.claims import Checked

ANY = "any"
BINS = 5
_POINT_ONLY = {Topic.LATER, Topic.LATER_SWEEP}


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    topics: Counter[str] = field(default_factory=Counter)
    risks: list[tuple[float, bool]] = field(default_factory=list)  # as stated, and whether a sweeper was held
    seconds: list[float] = field(default_factory=list)

    def add(self, round_: Round, view: View, advice: Advice) -> None:
        checked, risks = Checked(round_, view, advice), {}
        for own in checked.moves:
            for reason in checked.reasons(own):
                if reason.topic is Topic.SWEEP and reason.chance:  # one forecast, however often it is stated
                    held = own.after.hands[own.after.turn]
                    risks[reason.takers] = reason.chance, any(card in held for card in reason.takers)
        self.risks += risks.values()
        topics = {reason.topic for reason in advice.options[0].reasons}
        matters = not all(other.close for other in checked.moves[1:])
        self.counts.update(positions=1, matters=matters, point_only=bool(topics & _POINT_ONLY))
        self.topics.update([*topics, f"nudge {checked.nudge().focus.name}"])
        start = time.process_time()
        explain(compare(view, advice))
        self.seconds.append(time.process_time() - start)


def any_rules(chooser: random.Random) -> Rules:
    name = chooser.choice(list(PRESETS))
    switches = {switch: chooser.random() < 0.25 for switch in ON_OFF_SWITCHES}
    switches = {switch: on != getattr(Rules(), switch) for switch, on in switches.items()}
    if switches["fifteen"]:
        switches |= {"ace_takes_all": False, "faces_take_sums": True}
    return Rules.preset(name, players=chooser.choice(PRESETS[name].player_counts), **switches)


def play_round(match: Match, tally: Tally, options: argparse.Namespace, chooser: random.Random) -> Match:
    while not match.round.is_over:
        view, seed = match.view(match.turn), chooser.getrandbits(32)
        advice = advise(view, iterations=options.iterations, seed=seed)
        tally.add(match.round, view, advice)
        player = options.players[match.turn % len(options.players)]
        move: Move = advice.best
        if player != "hint":
            move = choose(view, player, iterations=options.iterations, seed=seed)
        match = match.play(move)
    return match


def measure(game: str, options: argparse.Namespace) -> Tally:
    """Whole matches, so that some rounds are played near the target."""
    tally, chooser, match = Tally(), random.Random(options.seed), None
    for _ in range(options.rounds):
        seed = chooser.getrandbits(32)
        if match is None or match.is_over or game == ANY:
            match = Match.start(any_rules(chooser) if game == ANY else Rules.preset(game), seed)
        match = play_round(match.next_round(seed), tally, options, chooser)
    return tally


def report(game: str, tally: Tally, *, kinds: bool) -> None:
    counts = tally.counts
    print(
        f"\n## {game}\n\n{counts['positions']} positions checked, and no untrue claim.\n"
        f"The choice matters in {counts['matters']}. "
        f"In {counts['point_only']} of them the hint names the point but no move that wins or loses it.\n"
        f"Explaining: {1000 * statistics.fmean(tally.seconds):.1f} ms on average, "
        f"{1000 * max(tally.seconds):.0f} ms at most.\n\n"
        "| Stated risk of a scopa | Times | Mean stated | Came true |\n|---|---|---|---|"
    )
    for place in range(BINS):
        if risks := [risk for risk in tally.risks if min(int(BINS * risk[0]), BINS - 1) == place]:
            stated, came_true = (statistics.fmean(column) for column in zip(*risks, strict=True))
            label = f"{100 * place // BINS}-{100 * (place + 1) // BINS}%"
            print(f"| {label} | {len(risks)} | {stated:.1%} | {came_true:.1%} |")
    if kinds:
        print("\n" + ", ".join(f"{topic} {number}" for topic, number in sorted(tally.topics.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    games = [*PRESETS, ANY]
    parser.add_argument("--games", nargs="+", choices=games, default=["scopa", "scopone", ANY])
    parser.add_argument("--rounds", type=int, default=100, help="of each game")
    parser.add_argument("--iterations", type=int, default=4_000)
    parser.add_argument("--players", nargs="+", default=["hint"], help="seated in turn; hint follows advice")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", action="store_true", help="count each kind of reason and nudge")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    for game in options.games:
        report(game, measure(game, options), kinds=options.kinds)


if __name__ == "__main__":
    main()
