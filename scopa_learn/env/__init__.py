"""Scopa as a PettingZoo environment, for reinforcement learning. It needs the extra `[rl]`."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        'scopa_learn.env needs PettingZoo. In the folder of Scopa Learn, run: pip install ".[rl]"',
        name="pettingzoo",
    )

from scopa_learn.env.actions import action_of, move_of
from scopa_learn.env.observations import observation_of, observation_parts
from scopa_learn.env.round_env import env

__all__ = ["action_of", "env", "move_of", "observation_of", "observation_parts"]
