"""Are hints true, and are their chances right? `python -m benchmarks.reasons`.

Plays rounds, asks for advice at every turn and checks every reason, contrast and nudge by brute force.
Each stated chance is then set beside the cards that were really held. docs/benchmarks.md has the results.
"""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from scopa_learn import Match, Move, Round, Rules, View, advise, choose
from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.facts.last_hand import endings
from scopa_learn.coach.reasons.topics import AVOIDS, GAINS, Topic
from scopa_learn.game.rules import ON_OFF_SWITCHES, PRESETS
from tests.coach.reasons.claims import Checked

ANY = "any"
BINS = 10
_EXPLAINS_NOTHING = {
    Topic.CLOSE_CALL,
    Topic.ABOUT_EQUAL,
    Topic.NO_SIMPLE_REASON,
    Topic.MORE_TO_IT,
    Topic.NOTHING_TO_TAKE,
    Topic.TEMPTING_CAPTURE,
    Topic.ALL_SAFE,
}

Forecast = tuple[float, bool]  # a stated chance, and whether it came true


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    topics: Counter[str] = field(default_factory=Counter)
    held: defaultdict[Topic, list[Forecast]] = field(default_factory=lambda: defaultdict(list))
    swept: list[Forecast] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def add(self, round_: Round, view: View, advice: Advice) -> None:
        checked, chances = Checked(round_, view, advice), {}
        for own in checked.moves:
            checked.contrast(own)
            for reason in checked.reasons(own):
                self.topics[reason.topic] += 1
                if subject := checked.subject(reason, own):
                    played, seat, cards = subject
                    came_true = any(card in played.after.hands[seat] for card in cards)
                    # Many moves leave the same danger. It is one forecast, however often it is stated.
                    chances[seat, cards] = reason.topic, (reason.chance or 0, came_true)
        for topic, forecast in chances.values():
            self.held[topic].append(forecast)
        best, *others = checked.moves
        worse = [other for other in others if not other.close]
        unexplained = bool(others) and not any(map(_is_merit, best.option.reasons))
        self.counts.update(
            positions=1,
            hints=bool(others),
            unexplained=unexplained,
            unexplained_equal=unexplained and not worse,
            worse=len(worse),
            unexplained_worse=sum(each.option.reasons[0].topic in _EXPLAINS_NOTHING for each in worse),
        )
        self.topics[f"nudge: {checked.nudge().focus}"] += 1
        self.seconds.append(_explaining_time(view, advice))


def _is_merit(reason: Reason) -> bool:
    says_why = reason.stance in (GAINS, AVOIDS) or reason.topic in (Topic.RISKY_CAPTURE, Topic.SETTLED)
    return (says_why or reason.topic is Topic.TAKES_NOTHING) and reason.topic not in _EXPLAINS_NOTHING


def _explaining_time(view: View, advice: Advice) -> float:
    estimates = [Estimate(o.move, o.margin, o.error, o.loss, o.loss_error) for o in advice.options]
    endings.cache_clear()
    start = time.process_time()
    advice_from(view, estimates, advice.beliefs or Beliefs.by_counting(view), searched=True)
    return time.process_time() - start


def any_rules(chooser: random.Random) -> Rules:
    name = chooser.choice(list(PRESETS))
    switches = {switch: chooser.random() < 0.25 for switch in ON_OFF_SWITCHES}
    switches = {switch: on != getattr(Rules(), switch) for switch, on in switches.items()}
    if switches["fifteen"]:
        switches |= {"ace_takes_all": False, "faces_take_sums": True}
    return Rules.preset(name, players=chooser.choice(PRESETS[name].player_counts), **switches)


def play_round(match: Match, tally: Tally, options: argparse.Namespace, chooser: random.Random) -> Match:
    risk = None
    while not match.round.is_over:
        view, seed = match.view(match.turn), chooser.getrandbits(32)
        advice = advise(view, iterations=options.iterations, seed=seed)
        tally.add(match.round, view, advice)
        player = options.players[match.turn % len(options.players)]
        move: Move = advice.best
        if player != "hint":
            move = choose(view, player, iterations=options.iterations, seed=seed)
        if risk:
            tally.swept.append((risk, view.is_scopa(move)))
        risks = (r.chance for r in advice.option(move).reasons if r.topic is Topic.SWEEP and "%" in str(r))
        risk = None if match.rules.a_perdere else next(risks, None)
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


def print_forecasts(label: str, forecasts: list[Forecast]) -> None:
    if forecasts:
        stated, came_true = (statistics.fmean(column) for column in zip(*forecasts, strict=True))
        print(f"| {label} | {len(forecasts)} | {stated:.1%} | {came_true:.1%} |")


def report(game: str, tally: Tally, *, kinds: bool) -> None:
    counts = tally.counts
    print(f"\n## {game}\n\n{counts['positions']} positions checked, and no untrue claim.")
    print(
        f"Hints with no real reason: {counts['unexplained']} of {counts['hints']} "
        f"({counts['unexplained'] / counts['hints']:.1%}), "
        f"{counts['unexplained_equal']} of them where every move is about equal.\n"
        f"Worse moves with no simple reason: {counts['unexplained_worse']} of {counts['worse']}.\n"
        f"Explaining: {1000 * statistics.fmean(tally.seconds):.1f} ms on average, "
        f"{1000 * max(tally.seconds):.0f} ms at most.\n"
    )
    print("| Stated chance | Forecasts | Mean stated | Came true |\n|---|---|---|---|")
    everything = [forecast for forecasts in tally.held.values() for forecast in forecasts]
    guesses = [forecast for forecast in everything if 0 < forecast[0] < 1]
    print_forecasts("proved impossible", [forecast for forecast in everything if forecast[0] == 0])
    for place in range(BINS):
        label = f"{100 * place // BINS}-{100 * (place + 1) // BINS}%"
        print_forecasts(label, [forecast for forecast in guesses if int(BINS * forecast[0]) == place])
    print_forecasts("proved certain", [forecast for forecast in everything if forecast[0] == 1])
    for topic, forecasts in sorted(tally.held.items()):
        print_forecasts(topic, [forecast for forecast in forecasts if 0 < forecast[0] < 1])
    print_forecasts("scopa really made after the move played", tally.swept)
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
