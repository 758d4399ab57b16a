"""The environment: an episode is one round, and each seat is an agent."""

import random
from typing import Any, ClassVar, SupportsIndex

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from scopa_learn.env.actions import action_count, move_of
from scopa_learn.env.observations import observation_of, observation_space
from scopa_learn.game import Round, Rules, ScopaError, Score, View, read_round
from scopa_learn.game.arguments import read_whole_seed
from scopa_learn.game.matta import MATTA, PLAIN
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.rules import require_rules


def env(rules: Rules | None = None, render_mode: str | None = None) -> AECEnv:
    """A PettingZoo AEC environment for these rules, by default Scopa for two. Call `reset` to deal."""
    return OrderEnforcingWrapper(RoundEnv(Rules() if rules is None else rules, render_mode))


class RoundEnv(AECEnv):  # type: ignore[misc]
    """The agent "player_0" has seat 0, and leads. All the reward comes with the last card."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "scopa_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    round: Round  # with every card: it is for the experimenter, and not for an agent

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        require_rules(rules)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ScopaError(f'render_mode must be "ansi", "human" or None, not {repr(render_mode)[:40]}.')
        super().__init__()
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.observation_spaces = {agent: observation_space(rules) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(action_count(rules)) for agent in self.possible_agents}
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `Round.deal(rules, seed)`, or start from `options["round"]`. A seed fixes later deals too."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(seed := read_whole_seed(seed))
        start = (options or {}).get("round") or Round.deal(self.rules, seed)
        if isinstance(start, str):
            start = read_round(start)
        if not isinstance(start, Round) or start.rules != self.rules or start.is_over:
            raise ScopaError(f'options["round"] must be an unfinished Round of {self.rules!r}.')
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_to(start)

    def step(self, action: SupportsIndex | MoveLike | None) -> None:
        """Make an action or a move. An illegal one raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        elif action is None:
            raise ScopaError(f"{agent} has to play a card. The action is None only once the round is over.")
        elif isinstance(action, MoveLike):
            self._move_to(self.round.play(action))
        else:
            self._move_to(self.round.play(move_of(self.view(agent), action)))

    def view(self, agent: str) -> View:
        """What `agent` knows, as the coach and bots take it."""
        if agent not in self.possible_agents:
            raise ScopaError(f"The agents are {', '.join(self.possible_agents)}, not {repr(agent)[:40]}.")
        return self.round.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return observation_of(self.view(agent))

    def render(self) -> str | None:
        """What the agent to play can see, as text. In the mode "human" it is printed instead."""
        text = _as_text(self.round.view(self.round.turn), self.possible_agents)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is a `render`."""

    def _move_to(self, round_: Round) -> None:
        self.round, self.agent_selection = round_, self.possible_agents[round_.turn]
        if round_.is_over:
            self._reward(round_.score())
        if self.render_mode == "human":
            self.render()

    def _reward(self, score: Score) -> None:
        """End the episode. Each side gets its points less the mean of the others', as the coach counts."""
        rules, points = self.rules, score.points
        for seat, agent in enumerate(self.possible_agents):
            own = points[rules.side_of(seat)]
            self.rewards[agent] = rules.aim * (own * rules.sides - sum(points)) / (rules.sides - 1)
            self.terminations[agent], self.infos[agent] = True, {"points": own}
            if rules.cappotto:
                self.infos[agent]["cappotto"] = score.cappotto == rules.side_of(seat)
        self._accumulate_rewards()


def _as_text(view: View, agents: list[str]) -> str:
    lines = [f"{agents[play.seat]} played {play.move}" for play in view.history[-1:]]
    for side, (pile, scope) in enumerate(zip(view.piles, view.scope, strict=True)):
        lines.append(f"{' and '.join(agents[side :: view.rules.sides])}: pile {len(pile)}, scope {scope}")
    for agent, cards in zip(agents, view.face_up, strict=True):
        lines += [f"{agent} has declared, and holds {cards}"] if cards else []
    if view.matta_value != PLAIN:
        lines.append(f"{MATTA} counts as {view.matta_value}")
    lines.append(f"stock {view.stock_size}, table {view.table or 'empty'}")
    lines.append("the round is over" if view.is_over else f"{agents[view.seat]} to play from {view.hand}")
    return "\n".join(lines)
