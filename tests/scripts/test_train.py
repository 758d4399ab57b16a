import random

import numpy as np

from scopa_learn import Rules
from scopa_learn.coach.arena import duel
from scopa_learn.coach.compiled import features, vectors, weights
from scripts import train
from tests.variants import VARIANTS


def test_every_game_has_a_trained_network_and_every_network_a_game():
    families = {weights.family(rules) for rules in [*VARIANTS, Rules(fifteen=True, a_perdere=True)]}
    assert families == set(train.STEPS) == {file.stem for file in weights.FOLDER.iterdir()}
    for family in families:
        assert weights.load(family).any()
        networks = 1 + (family in train.WATCHED)
        assert weights.load(family).shape == (networks, features.FEATURES, vectors.WIDTH)
        assert {weights.family(train.pick_rules(family, random.Random(seed))) for seed in range(20)} == {
            family
        }


def test_a_short_training_repeats_and_learns_to_beat_chance(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    monkeypatch.setattr(weights, "load", weights.load.__wrapped__)
    trained = []
    for steps in (2, 2, 60):
        train.train("scopa", seed=3, share=steps / train.STEPS["scopa"], folder=tmp_path)
        trained.append(weights.load("scopa"))
    assert np.array_equal(trained[0], trained[1])
    monkeypatch.setattr(weights, "load", lambda _family: trained[2])
    assert duel("instinct", "random", deals=40, cores=1).overall.margin.low > 0.5
